// Lets the Boardglass referee play your Ludo. Fill in each TODO with a call to your own classes.
// The rules belong in those classes, and not here. `boardglass referee ludo --example` shows how.
//
//   javac -d out -sourcepath src LudoAdapter.java
//   boardglass referee ludo -- java -cp out LudoAdapter
//
// The referee writes a line, and reads one back. Print nothing else to standard output.
//
//   new           Start a game. Every token is in its corner, and A is to move.
//   roll 6 1      The player to move has rolled 6 and chooses their token 1. Token 0 is a pass.
//                 A choice that the rules forbid changes nothing.
//
// Two levels need no order of play. --level moves sends place and move instead of roll, and
// --level position sends place and play. Fill in only what your level needs.
//
//   place B 1 12  Put token 1 of B on progress 12.
//   move B 1 3    Move it on by 3 squares. No rule applies.
//   play B 1 3    B has rolled 3 and chooses that token. Apply the rules of a move, captures included.
//
// The answer to every line is who is to move, and the progress of each token: B 3 - - - - - - -
// Progress is 0 on a token's own start square, 39 on its last ring square, and then 40 and 41
// in the goal. For another board, give the referee --ring, --goal and --tokens.

import java.util.Scanner;

public class LudoAdapter {
    /** With --players 2 the seats are "AC", and with 3 "ABC". */
    private static final String SEATS = "ABCD";
    /** With --rules classic or --tokens 4 there are 4. */
    private static final int TOKENS_EACH = 2;
    private static final int IN_CORNER = -1;

    // TODO: a field for your game. If it is in a package, import it, and make what you call public.

    private void newGame() {
        throw new UnsupportedOperationException("TODO: newGame");
    }

    /** If your game refuses a choice with an exception, catch that here. */
    private void roll(int die, int token) {
        throw new UnsupportedOperationException("TODO: roll");
    }

    /** Only for --level moves and position. */
    private void place(char seat, int token, int progress) {
        throw new UnsupportedOperationException("TODO: place");
    }

    /** Only for --level moves. */
    private void move(char seat, int token, int steps) {
        throw new UnsupportedOperationException("TODO: move");
    }

    /** Only for --level position. A move that the rules forbid changes nothing. */
    private void play(char seat, int token, int die) {
        throw new UnsupportedOperationException("TODO: play");
    }

    /** 'A' to 'D', or '-' once the game is over. Below --level game, '-' will do. */
    private char toMove() {
        throw new UnsupportedOperationException("TODO: toMove");
    }

    /** The progress of a seat's token, or IN_CORNER. Tokens count from 1. */
    private int progress(char seat, int token) {
        throw new UnsupportedOperationException("TODO: progress");
    }

    // Nothing below needs a change.

    private boolean hasBegun;

    /** Lets `boardglass debug` draw your game. For another board, begin the text with "--ring 52\n". */
    String viewBoard() {
        return hasBegun ? answer() : "No game has begun yet.";
    }

    private String answer() {
        StringBuilder answer = new StringBuilder().append(toMove());
        for (char seat : SEATS.toCharArray()) {
            for (int token = 1; token <= TOKENS_EACH; token++) {
                int progress = progress(seat, token);
                answer.append(progress == IN_CORNER ? " -" : " " + progress);
            }
        }
        return answer.toString();
    }

    public static void main(String[] args) {
        // What your game prints goes to standard error, so that it is not taken for an answer.
        java.io.PrintStream referee = System.out;
        System.setOut(System.err);
        LudoAdapter adapter = new LudoAdapter();
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) {
            String word = in.next();
            switch (word) {
                case "new" -> adapter.newGame();
                case "roll" -> adapter.roll(in.nextInt(), in.nextInt());
                case "place" -> adapter.place(in.next().charAt(0), in.nextInt(), in.nextInt());
                case "move" -> adapter.move(in.next().charAt(0), in.nextInt(), in.nextInt());
                case "play" -> adapter.play(in.next().charAt(0), in.nextInt(), in.nextInt());
                default -> throw new IllegalArgumentException("unknown word: " + word);
            }
            adapter.hasBegun = true;
            referee.println(adapter.answer());
            referee.flush();
        }
    }
}

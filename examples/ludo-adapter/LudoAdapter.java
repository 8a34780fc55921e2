// The Java template, filled in for the small Ludo in src. In this folder, run:
//
//   javac -d out -sourcepath src LudoAdapter.java
//   boardglass referee ludo -- java -cp out LudoAdapter
//
// Each method is one line, because the game has one method for a whole turn, Game.takeTurn. The loop
// that rolls and asks is in Main, and the referee takes its place. If your own loop also holds the
// rules, move all that comes after the roll and the question into such a method first.
//
// Then break a rule in Board.java, compile again, and see what the referee says.

import ludo.Game;
import ludo.Player;
import ludo.Token;

import java.util.Scanner;

public class LudoAdapter {
    /** With --players 2 the seats are "AC", and with 3 "ABC". */
    private static final String SEATS = "ABCD";
    /** With --rules classic or --tokens 4 there are 4. */
    private static final int TOKENS_EACH = 2;
    private static final int IN_CORNER = -1;

    private Game game;

    private void newGame() {
        game = new Game();
    }

    /** If your game refuses a choice with an exception, catch that here. */
    private void roll(int die, int token) {
        game.takeTurn(die, token);
    }

    /** Only for --level moves and position. */
    private void place(char seat, int token, int progress) {
        token(seat, token).placeAt(progress);
    }

    /** Only for --level moves. */
    private void move(char seat, int token, int steps) {
        token(seat, token).placeAt(progress(seat, token) + steps);
    }

    /** Only for --level position. A move that the rules forbid changes nothing. */
    private void play(char seat, int token, int die) {
        game.board().move(token(seat, token), die);
    }

    /** 'A' to 'D', or '-' once the game is over. Below --level game, '-' will do. */
    private char toMove() {
        return game.isOver() ? '-' : game.current().name().charAt(0);
    }

    /** The progress of a seat's token, or IN_CORNER. Tokens count from 1. */
    private int progress(char seat, int token) {
        return token(seat, token).progress();
    }

    private Token token(char seat, int number) {
        return game.board().token(Player.valueOf(String.valueOf(seat)), number);
    }

    // All below is as in the template.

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

// Lets the Boardglass referee play your Tsuro. Fill in each TODO with a call to your own classes.
// The rules belong in those classes, and not here. `boardglass referee tsuro --example` shows how.
//
//   javac -d out -sourcepath src TsuroAdapter.java
//   boardglass referee tsuro -- java -cp out TsuroAdapter
//
// The referee writes a line, and reads one back. Print nothing else to standard output.
//
//   new 2 1 1 1 3 2 6      Start a game for 2. A starts at row 1, column 1, port 1, and B at
//                          row 3, column 2, port 6. A is to move.
//   lay 1 2 3 18 26 35 47  The player to move lays the card 18 26 35 47 on row 1, column 2, after
//                          3 quarter turns clockwise. A move that the rules forbid changes nothing.
//   hand 1 18 26 35 47     Only with --rules official: the player to move now holds this 1 card.
//
// The answer to every line is who is to move, and for each token the empty cell that it faces
// and the port of that cell: A 1,1,1 3,2,6
// Rows and columns count from 1 at the top left. Ports go clockwise round a cell, whichever way
// its card is turned: top 1 2, right 3 4, bottom 5 6, left 7 8.

import java.util.Scanner;

public class TsuroAdapter {
    // TODO: a field for your game. If it is in a package, import it, and make what you call public.

    /** A {row, column, port} for each player. Player 0 is A. */
    private void newGame(int[][] starts) {
        throw new UnsupportedOperationException("TODO: newGame");
    }

    /**
     * The card is four pairs of ports, such as {{1, 8}, {2, 6}, {3, 5}, {4, 7}}. Under the course
     * rules, first give it to the player. If your game refuses with an exception, catch that here.
     */
    private void lay(int row, int column, int turns, int[][] card) {
        throw new UnsupportedOperationException("TODO: lay");
    }

    /** Only for --rules official. These cards replace the hand of the player to move. */
    private void hand(int[][][] cards) {
        throw new UnsupportedOperationException("TODO: hand");
    }

    /** The player to move, counted from 0, or -1 once the game is over. */
    private int toMove() {
        throw new UnsupportedOperationException("TODO: toMove");
    }

    /** The {row, column, port} that a player's token faces, or null if it is out. */
    private int[] place(int player) {
        throw new UnsupportedOperationException("TODO: place");
    }

    /** Asked only once the game is over. */
    private boolean hasWon(int player) {
        throw new UnsupportedOperationException("TODO: hasWon");
    }

    // Nothing below needs a change.

    private int players;
    /** The lines that have laid a card in this game. */
    private String laid = "";

    /** Lets `boardglass debug` draw your game. For another size, begin the text with "--size 4\n". */
    String viewBoard() {
        return players > 0 ? laid + answer() : "No game has begun yet.";
    }

    /** A card that is laid always moves a token, so a move was refused if the answer stays. */
    private void layAndNote(int row, int column, int turns, int[][] card) {
        String before = answer();
        String line = "lay " + row + " " + column + " " + turns;
        for (int[] path : card) line += " " + path[0] + path[1];
        lay(row, column, turns, card);
        if (!answer().equals(before)) laid += line + "\n";
    }

    private String answer() {
        int toMove = toMove();
        StringBuilder answer = new StringBuilder().append(toMove < 0 ? '-' : (char) ('A' + toMove));
        for (int player = 0; player < players; player++) {
            int[] place = place(player);
            answer.append(place == null ? " -" : " " + place[0] + "," + place[1] + "," + place[2]);
        }
        for (int player = 0; toMove < 0 && player < players; player++) {
            if (hasWon(player)) answer.append(' ').append((char) ('A' + player));
        }
        return answer.toString();
    }

    private static int[][] readCard(Scanner in) {
        int[][] card = new int[4][];
        for (int path = 0; path < 4; path++) {
            int pair = in.nextInt();
            card[path] = new int[] {pair / 10, pair % 10};
        }
        return card;
    }

    public static void main(String[] args) {
        // What your game prints goes to standard error, so that it is not taken for an answer.
        java.io.PrintStream referee = System.out;
        System.setOut(System.err);
        TsuroAdapter adapter = new TsuroAdapter();
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) {
            String word = in.next();
            switch (word) {
                case "new" -> {
                    int players = adapter.players = in.nextInt();
                    adapter.laid = "";
                    int[][] starts = new int[players][];
                    for (int player = 0; player < players; player++) {
                        starts[player] = new int[] {in.nextInt(), in.nextInt(), in.nextInt()};
                    }
                    adapter.newGame(starts);
                }
                case "hand" -> {
                    int[][][] cards = new int[in.nextInt()][][];
                    for (int index = 0; index < cards.length; index++) cards[index] = readCard(in);
                    adapter.hand(cards);
                }
                case "lay" -> adapter.layAndNote(in.nextInt(), in.nextInt(), in.nextInt(), readCard(in));
                default -> throw new IllegalArgumentException("unknown word: " + word);
            }
            referee.println(adapter.answer());
            referee.flush();
        }
    }
}

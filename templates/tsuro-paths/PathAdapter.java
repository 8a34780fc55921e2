// Lets the Boardglass referee turn your Tsuro cards and follow their paths. It needs no players and
// no order of play. Fill in each TODO with a call to your own classes.
//
//   javac -d out -sourcepath src PathAdapter.java
//   boardglass referee tsuro --level cards -- java -cp out PathAdapter
//
// The referee writes a line, and reads one back. Print nothing else to standard output.
//
// With --level cards:
//
//   turn 3 18 26 35 47   Turn the card 18 26 35 47 clockwise by 3 quarters. The answer is the ports
//                        that it then joins: 13 25 48 67
//
// With --level paths:
//
//   clear                Empty the grid. The answer is: ok
//   put 1 2 18 26 35 47  Put that card on row 1, column 2, unturned. The answer is: ok
//   follow 1 2 1         A token enters row 1, column 2 by port 1. The answer is the empty cell that
//                        it comes to, and that cell's port, or - if it leaves the grid: 1,1,3
//
// Rows and columns count from 1 at the top left. Ports go clockwise round a cell, whichever way
// its card is turned: top 1 2, right 3 4, bottom 5 6, left 7 8.

import java.util.Scanner;

public class PathAdapter {
    // TODO: a field for your grid. If it is in a package, import it, and make what you call public.

    /**
     * Only for --level cards. The port that a port leads to, once the card has been turned.
     * The card is four pairs of ports, such as {{1, 8}, {2, 6}, {3, 5}, {4, 7}}.
     */
    private int exitOf(int[][] card, int turns, int port) {
        throw new UnsupportedOperationException("TODO: exitOf");
    }

    private void clear() {
        throw new UnsupportedOperationException("TODO: clear");
    }

    private void put(int row, int column, int[][] card) {
        throw new UnsupportedOperationException("TODO: put");
    }

    /** The {row, column, port} that the token faces in the end, or null if it is out. */
    private int[] follow(int row, int column, int port) {
        throw new UnsupportedOperationException("TODO: follow");
    }

    // Nothing below needs a change.

    private String answerTo(String word, Scanner in) {
        switch (word) {
            case "clear" -> clear();
            case "put" -> put(in.nextInt(), in.nextInt(), readCard(in));
            case "turn" -> {
                return pairsOf(in.nextInt(), readCard(in));
            }
            case "follow" -> {
                int[] end = follow(in.nextInt(), in.nextInt(), in.nextInt());
                return end == null ? "-" : end[0] + "," + end[1] + "," + end[2];
            }
            default -> throw new IllegalArgumentException("unknown word: " + word);
        }
        return "ok";
    }

    private String pairsOf(int turns, int[][] card) {
        StringBuilder pairs = new StringBuilder();
        for (int port = 1; port <= 8; port++) pairs.append(" " + port + exitOf(card, turns, port));
        return pairs.toString();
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
        PathAdapter adapter = new PathAdapter();
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) {
            referee.println(adapter.answerTo(in.next(), in));
            referee.flush();
        }
    }
}

package ladders;

import java.util.Map;

/** Thirty squares that wind upwards, with ladders and snakes. */
class Board {
    static final int ROWS = 5, COLUMNS = 6, LAST = ROWS * COLUMNS;

    private static final Map<Integer, Integer> LADDERS = Map.of(3, 14, 8, 17);
    private static final Map<Integer, Integer> SNAKES = Map.of(21, 9, 27, 11);

    final Square[][] squares = new Square[ROWS][COLUMNS];

    Board() {
        for (int number = 1; number <= LAST; number++) {
            squares[rowOf(number)][columnOf(number)] = new Square(number);
        }
    }

    void add(Token token) {
        squareOf(token).tokens.add(token);
    }

    void move(Token token, int roll) {
        squareOf(token).tokens.remove(token);
        token.position = Math.min(token.position + roll, LAST);
        if (LADDERS.containsKey(token.position)) {
            climb(token, LADDERS.get(token.position));
        } else if (SNAKES.containsKey(token.position)) {
            slide(token, SNAKES.get(token.position));
        }
        add(token);
    }

    private void climb(Token token, int top) {
        System.out.println(token + " climbs to " + top);
        token.position += top;
    }

    private void slide(Token token, int tail) {
        System.out.println(token + " slides to " + tail);
        token.position = tail;
    }

    private Square squareOf(Token token) {
        return squares[rowOf(token.position)][columnOf(token.position)];
    }

    private static int rowOf(int number) {
        return ROWS - 1 - (number - 1) / COLUMNS;
    }

    private static int columnOf(int number) {
        int along = (number - 1) % COLUMNS;
        boolean runsRight = (number - 1) / COLUMNS % 2 == 0;
        return runsRight ? along : COLUMNS - 1 - along;
    }
}

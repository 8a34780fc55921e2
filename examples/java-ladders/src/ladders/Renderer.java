package ladders;

/** Draws a board for the terminal, with its tokens in colour. */
class Renderer {
    private static final String[] COLOURS = {"\u001b[31m", "\u001b[34m", "\u001b[32m"};
    private static final String PLAIN = "\u001b[0m";

    static String render(Board board) {
        StringBuilder text = new StringBuilder();
        for (Square[] row : board.squares) {
            for (Square square : row) {
                text.append(render(square));
            }
            text.append("|\n");
        }
        return text.toString();
    }

    private static String render(Square square) {
        String text = String.format("|%2d", square.number);
        for (Token token : square.tokens) {
            text += COLOURS[token.colour.ordinal()] + token.colour.name().charAt(0) + PLAIN;
        }
        return text + " ".repeat(COLOURS.length - square.tokens.size());
    }
}

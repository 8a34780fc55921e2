package ladders;

/** A player's token, and the number of the square that it stands on. */
class Token {
    enum Colour { RED, BLUE, GREEN }

    final Colour colour;
    int position = 1;

    Token(Colour colour) {
        this.colour = colour;
    }

    @Override
    public String toString() {
        return colour.name();
    }
}

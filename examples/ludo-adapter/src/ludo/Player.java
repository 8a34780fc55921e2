package ludo;

/** A seat at the board. Knows where on the ring its tokens enter. */
public enum Player {
    A, B, C, D;

    public int start() {
        return ordinal() * Board.RING / values().length;
    }

    public Player next() {
        return values()[(ordinal() + 1) % values().length];
    }
}

package ludo;

/** A playing piece. Knows how far it has come along its player's route. */
public class Token {
    public static final int IN_CORNER = -1;

    private final Player player;
    private int progress = IN_CORNER;

    public Token(Player player) {
        this.player = player;
    }

    public Player player() {
        return player;
    }

    public int progress() {
        return progress;
    }

    public boolean isInCorner() {
        return progress == IN_CORNER;
    }

    public boolean isInGoal() {
        return progress >= Board.RING;
    }

    public void placeAt(int newProgress) {
        progress = newProgress;
    }

    /** The progress that a roll would take it to. */
    public int targetOf(int roll) {
        return isInCorner() ? 0 : progress + roll;
    }

    /** Whether both stand on the same square of the ring. */
    public boolean meets(Token other) {
        return isOnRing() && other.isOnRing() && square() == other.square();
    }

    private boolean isOnRing() {
        return !isInCorner() && !isInGoal();
    }

    private int square() {
        return (player.start() + progress) % Board.RING;
    }
}

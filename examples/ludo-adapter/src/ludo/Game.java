package ludo;

/** Keeps the order of play. It neither rolls nor asks, so a test or the referee can do both. */
public class Game {
    public static final int PASS = 0;

    private final Board board = new Board();
    private Player current = Player.A;

    public Board board() {
        return board;
    }

    /** The player to move, or the winner once the game is over. */
    public Player current() {
        return current;
    }

    public boolean isOver() {
        return board.hasWon(current);
    }

    /** Plays a roll with a token, or with PASS. Tells whether the rules allow that. */
    public boolean takeTurn(int roll, int token) {
        if (isOver()) {
            return false;
        }
        boolean passes = token == PASS;
        boolean isAllowed = passes ? !board.canMove(current, roll) : board.move(board.token(current, token), roll);
        boolean rollsAgain = roll == Board.SIX && !passes;
        if (isAllowed && !rollsAgain && !isOver()) {
            current = current.next();
        }
        return isAllowed;
    }
}

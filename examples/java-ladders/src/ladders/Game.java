package ladders;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;

/** Snakes and ladders for three. It has one planted fault. */
public class Game {
    private final Board board = new Board();
    private final Deque<Token> tokens = new ArrayDeque<>();
    private final Random die = new Random(1);

    Game() {
        for (Token.Colour colour : Token.Colour.values()) {
            Token token = new Token(colour);
            tokens.add(token);
            board.add(token);
        }
    }

    void play() {
        Token token;
        do {
            token = tokens.remove();
            int roll = 1 + die.nextInt(6);
            System.out.println(token + " rolls " + roll);
            board.move(token, roll);
            System.out.print(Renderer.render(board));
            tokens.add(token);
        } while (token.position < Board.LAST);
        System.out.println(token + " wins");
    }

    public static void main(String[] args) {
        new Game().play();
    }
}

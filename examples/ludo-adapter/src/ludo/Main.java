package ludo;

import java.util.Random;
import java.util.Scanner;

/** Ludo at the console. This loop rolls and asks, and leaves every rule to the game. */
public class Main {
    public static void main(String[] args) {
        Game game = new Game();
        Random die = new Random();
        Scanner in = new Scanner(System.in);
        while (!game.isOver()) {
            int roll = 1 + die.nextInt(Board.SIX);
            System.out.println(game.current() + " rolls " + roll + ".");
            // The game allows a pass only if no token can move.
            int token = Game.PASS;
            while (!game.takeTurn(roll, token)) {
                token = ask(game, in);
            }
        }
        System.out.println(game.current() + " wins.");
    }

    private static int ask(Game game, Scanner in) {
        for (int number = 1; number <= Board.TOKENS_EACH; number++) {
            Token token = game.board().token(game.current(), number);
            System.out.println("  " + number + ": " + (token.isInCorner() ? "in the corner" : "at " + token.progress()));
        }
        System.out.print("Which token? ");
        while (!in.hasNext("[1-" + Board.TOKENS_EACH + "]")) {
            System.out.print("There is no token " + in.next() + ". Which token? ");
        }
        return in.nextInt();
    }
}

package ludo;

import java.util.ArrayList;
import java.util.List;

/** Holds the tokens, and knows the rules of a single move. Whose turn it is, it does not know. */
public class Board {
    public static final int RING = 40;
    public static final int GOAL = 2;
    public static final int TOKENS_EACH = 2;
    public static final int SIX = 6;

    private final List<Token> tokens = new ArrayList<>();

    public Board() {
        for (Player player : Player.values()) {
            for (int count = 0; count < TOKENS_EACH; count++) {
                tokens.add(new Token(player));
            }
        }
    }

    /** A player's token, counted from 1. */
    public Token token(Player player, int number) {
        return tokensOf(player).get(number - 1);
    }

    /** Whether a roll lets any token of a player move. */
    public boolean canMove(Player player, int roll) {
        return tokensOf(player).stream().anyMatch(token -> allows(token, roll));
    }

    public boolean hasWon(Player player) {
        return tokensOf(player).stream().allMatch(Token::isInGoal);
    }

    /** Moves a token and captures what it lands on, if the rules allow. Tells whether they do. */
    public boolean move(Token token, int roll) {
        if (!allows(token, roll)) {
            return false;
        }
        token.placeAt(token.targetOf(roll));
        for (Token other : tokens) {
            if (other != token && other.meets(token)) {
                other.placeAt(Token.IN_CORNER);
            }
        }
        return true;
    }

    private boolean allows(Token token, int roll) {
        Player player = token.player();
        boolean mustEnter = roll == SIX && hasTokenAt(player, Token.IN_CORNER) && !hasTokenAt(player, 0);
        if (token.isInCorner() || mustEnter) {
            return token.isInCorner() && mustEnter;
        }
        int target = token.targetOf(roll);
        return !token.isInGoal() && target < RING + GOAL && !hasTokenAt(player, target);
    }

    private boolean hasTokenAt(Player player, int progress) {
        return tokensOf(player).stream().anyMatch(token -> token.progress() == progress);
    }

    private List<Token> tokensOf(Player player) {
        return tokens.stream().filter(token -> token.player() == player).toList();
    }
}

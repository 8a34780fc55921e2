package ladders;

import java.util.ArrayList;
import java.util.List;

/** A numbered square, and the tokens on it. */
class Square {
    final int number;
    final List<Token> tokens = new ArrayList<>();

    Square(int number) {
        this.number = number;
    }

    @Override
    public String toString() {
        return "" + number;
    }
}

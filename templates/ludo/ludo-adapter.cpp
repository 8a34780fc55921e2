// Lets the Boardglass referee play your Ludo. Fill in each TODO with a call to your own classes.
// The rules belong in those classes, and not here. `boardglass referee ludo --example` shows how.
//
//   g++ -g -I src -o ludo-adapter ludo-adapter.cpp (and your .cpp files, but for the one with main)
//   boardglass referee ludo -- ./ludo-adapter
//
// The referee writes a line, and reads one back. Print nothing else to standard output.
//
//   new           Start a game. Every token is in its corner, and A is to move.
//   roll 6 1      The player to move has rolled 6 and chooses their token 1. Token 0 is a pass.
//                 A choice that the rules forbid changes nothing.
//
// Two levels need no order of play. --level moves sends place and move instead of roll, and
// --level position sends place and play. Fill in only what your level needs.
//
//   place B 1 12  Put token 1 of B on progress 12.
//   move B 1 3    Move it on by 3 squares. No rule applies.
//   play B 1 3    B has rolled 3 and chooses that token. Apply the rules of a move, captures included.
//
// The answer to every line is who is to move, and the progress of each token: B 3 - - - - - - -
// Progress is 0 on a token's own start square, 39 on its last ring square, and then 40 and 41
// in the goal. For another board, give the referee --ring, --goal and --tokens.

#include <iostream>
#include <stdexcept>
#include <string>

// TODO: include your game's header

class LudoAdapter {
public:
    static const int IN_CORNER = -1;

    void newGame() {
        throw std::logic_error("TODO: newGame");
    }

    // If your game refuses a choice with an exception, catch that here.
    void roll(int die, int token) {
        throw std::logic_error("TODO: roll");
    }

    // Only for --level moves and position.
    void place(char seat, int token, int progress) {
        throw std::logic_error("TODO: place");
    }

    // Only for --level moves.
    void move(char seat, int token, int steps) {
        throw std::logic_error("TODO: move");
    }

    // Only for --level position. A move that the rules forbid changes nothing.
    void play(char seat, int token, int die) {
        throw std::logic_error("TODO: play");
    }

    // 'A' to 'D', or '-' once the game is over. Below --level game, '-' will do.
    char toMove() {
        throw std::logic_error("TODO: toMove");
    }

    // The progress of a seat's token, or IN_CORNER. Tokens count from 1.
    int progress(char seat, int token) {
        throw std::logic_error("TODO: progress");
    }

    // With --players 2 the seats are "AC", and with 3 "ABC".
    const std::string seats = "ABCD";
    // With --rules classic or --tokens 4 there are 4.
    const int tokensEach = 2;

private:
    // TODO: a member for your game
};

// Nothing below needs a change.

static std::string answerOf(LudoAdapter& adapter) {
    std::string answer(1, adapter.toMove());
    for (char seat : adapter.seats) {
        for (int token = 1; token <= adapter.tokensEach; token++) {
            int progress = adapter.progress(seat, token);
            answer += progress == LudoAdapter::IN_CORNER ? " -" : " " + std::to_string(progress);
        }
    }
    return answer;
}

// Lets `boardglass debug` draw your game.
struct BoardOfAdapter {
    LudoAdapter& adapter;
    bool hasBegun;
    std::string viewBoard() const { return hasBegun ? answerOf(adapter) : "No game has begun yet."; }
};

int main() {
    // Your game's std::cout goes to standard error, so that it is not taken for an answer.
    std::ostream referee(std::cout.rdbuf(std::cerr.rdbuf()));
    LudoAdapter adapter;
    BoardOfAdapter board{adapter, false};
    std::string word;
    char seat;
    int token, number;
    while (std::cin >> word) {
        if (word == "new") adapter.newGame();
        else if (word == "roll" && std::cin >> number >> token) adapter.roll(number, token);
        else if (word == "place" && std::cin >> seat >> token >> number) adapter.place(seat, token, number);
        else if (word == "move" && std::cin >> seat >> token >> number) adapter.move(seat, token, number);
        else if (word == "play" && std::cin >> seat >> token >> number) adapter.play(seat, token, number);
        else throw std::invalid_argument("unknown word: " + word);
        board.hasBegun = true;
        referee << board.viewBoard() << std::endl;
    }
}

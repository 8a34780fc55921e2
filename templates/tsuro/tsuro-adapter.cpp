// Lets the Boardglass referee play your Tsuro. Fill in each TODO with a call to your own classes.
// The rules belong in those classes, and not here. `boardglass referee tsuro --example` shows how.
//
//   g++ -g -I src -o tsuro-adapter tsuro-adapter.cpp (and your .cpp files, but for the one with main)
//   boardglass referee tsuro -- ./tsuro-adapter
//
// The referee writes a line, and reads one back. Print nothing else to standard output.
//
//   new 2 1 1 1 3 2 6      Start a game for 2. A starts at row 1, column 1, port 1, and B at
//                          row 3, column 2, port 6. A is to move.
//   lay 1 2 3 18 26 35 47  The player to move lays the card 18 26 35 47 on row 1, column 2, after
//                          3 quarter turns clockwise. A move that the rules forbid changes nothing.
//   hand 1 18 26 35 47     Only with --rules official: the player to move now holds this 1 card.
//
// The answer to every line is who is to move, and for each token the empty cell that it faces
// and the port of that cell: A 1,1,1 3,2,6
// Rows and columns count from 1 at the top left. Ports go clockwise round a cell, whichever way
// its card is turned: top 1 2, right 3 4, bottom 5 6, left 7 8.

#include <iostream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

// TODO: include your game's header

class TsuroAdapter {
public:
    struct Place { int row, column, port; };
    // A card: four pairs of ports, such as {{1, 8}, {2, 6}, {3, 5}, {4, 7}}.
    using Pairs = std::vector<std::pair<int, int>>;

    // A start for each player. Player 0 is A.
    void newGame(const std::vector<Place>& starts) {
        throw std::logic_error("TODO: newGame");
    }

    // Under the course rules, first give the card to the player.
    // If your game refuses a move with an exception, catch that here.
    void lay(int row, int column, int turns, const Pairs& card) {
        throw std::logic_error("TODO: lay");
    }

    // Only for --rules official. These cards replace the hand of the player to move.
    void hand(const std::vector<Pairs>& cards) {
        throw std::logic_error("TODO: hand");
    }

    // The player to move, counted from 0, or -1 once the game is over.
    int toMove() {
        throw std::logic_error("TODO: toMove");
    }

    bool isOut(int player) {
        throw std::logic_error("TODO: isOut");
    }

    // What a player's token faces. Asked only if it is not out.
    Place place(int player) {
        throw std::logic_error("TODO: place");
    }

    // Asked only once the game is over.
    bool hasWon(int player) {
        throw std::logic_error("TODO: hasWon");
    }

private:
    // TODO: a member for your game
};

// Nothing below needs a change.

static std::string answerOf(TsuroAdapter& adapter, int players) {
    int toMove = adapter.toMove();
    std::string answer(1, toMove < 0 ? '-' : char('A' + toMove));
    for (int player = 0; player < players; player++) {
        if (adapter.isOut(player)) {
            answer += " -";
            continue;
        }
        TsuroAdapter::Place place = adapter.place(player);
        answer += " " + std::to_string(place.row) + "," + std::to_string(place.column) + ","
            + std::to_string(place.port);
    }
    for (int player = 0; toMove < 0 && player < players; player++) {
        if (adapter.hasWon(player)) answer += std::string(" ") + char('A' + player);
    }
    return answer;
}

static TsuroAdapter::Pairs readCard() {
    TsuroAdapter::Pairs card;
    for (int pair; card.size() < 4 && std::cin >> pair;) card.push_back({pair / 10, pair % 10});
    return card;
}

// Lets `boardglass debug` draw your game. For another size, begin the text with "--size 4\n".
struct LatestAnswer {
    std::string laid, text;
    std::string viewBoard() const { return laid + text; }
};

int main() {
    // Your game's std::cout goes to standard error, so that it is not taken for an answer.
    std::ostream referee(std::cout.rdbuf(std::cerr.rdbuf()));
    TsuroAdapter adapter;
    LatestAnswer answer;
    std::string word;
    int players = 0, count, row, column, turns;
    while (std::cin >> word) {
        if (word == "new" && std::cin >> players) {
            std::vector<TsuroAdapter::Place> starts(players);
            for (auto& start : starts) std::cin >> start.row >> start.column >> start.port;
            adapter.newGame(starts);
            answer.laid = "";
        } else if (word == "hand" && std::cin >> count) {
            std::vector<TsuroAdapter::Pairs> cards(count);
            for (auto& card : cards) card = readCard();
            adapter.hand(cards);
        } else if (word == "lay" && std::cin >> row >> column >> turns) {
            TsuroAdapter::Pairs card = readCard();
            adapter.lay(row, column, turns, card);
            // A card that is laid always moves a token, so a move was refused if the answer stays.
            if (answerOf(adapter, players) != answer.text) {
                std::string line = "lay";
                for (int number : {row, column, turns}) line += " " + std::to_string(number);
                for (auto path : card) line += " " + std::to_string(10 * path.first + path.second);
                answer.laid += line + "\n";
            }
        } else {
            throw std::invalid_argument("unknown word: " + word);
        }
        answer.text = answerOf(adapter, players);
        referee << answer.text << std::endl;
    }
}

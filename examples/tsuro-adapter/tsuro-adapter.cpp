// The C++ template, filled in for the small Tsuro in src. In this folder, run:
//
//   g++ -g -I src -o tsuro-adapter tsuro-adapter.cpp
//   boardglass referee tsuro -- ./tsuro-adapter
//
// The methods are short, because the game has one method for a whole turn, Game::takeTurn. The loop
// that deals and asks is in main.cpp, and the referee takes its place. If your own loop also holds the
// rules, move all that comes after the question into such a method first.
//
// Then break a rule in grid.h, compile again, and see what the referee says.

#include <iostream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "game.h"

class TsuroAdapter {
public:
    struct Place { int row, column, port; };
    // A card: four pairs of ports, such as {{1, 8}, {2, 6}, {3, 5}, {4, 7}}.
    using Pairs = std::vector<std::pair<int, int>>;

    // A start for each player. Player 0 is A.
    void newGame(const std::vector<Place>& starts) {
        std::vector<Spot> spots;
        for (const Place& start : starts) spots.push_back({start.row, start.column, start.port});
        game = Game(spots);
    }

    // Under the course rules, first give the card to the player.
    // If your game refuses a move with an exception, catch that here.
    void lay(int row, int column, int turns, const Pairs& card) {
        game.takeTurn(row, column, Card(card).turned(turns));
    }

    // Only for --rules official. These cards replace the hand of the player to move.
    void hand(const std::vector<Pairs>& cards) {
        throw std::logic_error("this game has only the course rules");
    }

    // The player to move, counted from 0, or -1 once the game is over.
    int toMove() {
        return game.isOver() ? -1 : game.current();
    }

    bool isOut(int player) {
        return game.isOut(player);
    }

    // What a player's token faces. Asked only if it is not out.
    Place place(int player) {
        Spot spot = game.token(player);
        return {spot.row, spot.column, spot.port};
    }

    // Asked only once the game is over.
    bool hasWon(int player) {
        return game.hasWon(player);
    }

private:
    Game game{std::vector<Spot>()};
};

// All below is as in the template.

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

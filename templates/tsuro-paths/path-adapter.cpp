// Lets the Boardglass referee turn your Tsuro cards and follow their paths. It needs no players and
// no order of play. Fill in each TODO with a call to your own classes.
//
//   g++ -g -I src -o path-adapter path-adapter.cpp (and your .cpp files, but for the one with main)
//   boardglass referee tsuro --level cards -- ./path-adapter
//
// The referee writes a line, and reads one back. Print nothing else to standard output.
//
// With --level cards:
//
//   turn 3 18 26 35 47   Turn the card 18 26 35 47 clockwise by 3 quarters. The answer is the ports
//                        that it then joins: 13 25 48 67
//
// With --level paths:
//
//   clear                Empty the grid. The answer is: ok
//   put 1 2 18 26 35 47  Put that card on row 1, column 2, unturned. The answer is: ok
//   follow 1 2 1         A token enters row 1, column 2 by port 1. The answer is the empty cell that
//                        it comes to, and that cell's port, or - if it leaves the grid: 1,1,3
//
// Rows and columns count from 1 at the top left. Ports go clockwise round a cell, whichever way
// its card is turned: top 1 2, right 3 4, bottom 5 6, left 7 8.

#include <iostream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

// TODO: include your game's header

class PathAdapter {
public:
    struct Place { int row, column, port; };
    // A card: four pairs of ports, such as {{1, 8}, {2, 6}, {3, 5}, {4, 7}}.
    using Pairs = std::vector<std::pair<int, int>>;

    // Only for --level cards. The port that a port leads to, once the card has been turned.
    int exitOf(const Pairs& card, int turns, int port) {
        throw std::logic_error("TODO: exitOf");
    }

    void clear() {
        throw std::logic_error("TODO: clear");
    }

    void put(int row, int column, const Pairs& card) {
        throw std::logic_error("TODO: put");
    }

    // Changes the place to what the token faces in the end. Tells whether it is still on the grid.
    bool follow(Place& place) {
        throw std::logic_error("TODO: follow");
    }

private:
    // TODO: a member for your grid
};

// Nothing below needs a change.

static PathAdapter::Pairs readCard() {
    PathAdapter::Pairs card;
    for (int pair; card.size() < 4 && std::cin >> pair;) card.push_back({pair / 10, pair % 10});
    return card;
}

int main() {
    // Your game's std::cout goes to standard error, so that it is not taken for an answer.
    std::ostream referee(std::cout.rdbuf(std::cerr.rdbuf()));
    PathAdapter adapter;
    PathAdapter::Place at;
    std::string word;
    int turns;
    while (std::cin >> word) {
        if (word == "turn" && std::cin >> turns) {
            PathAdapter::Pairs card = readCard();
            for (int port = 1; port <= 8; port++) referee << " " << port << adapter.exitOf(card, turns, port);
        } else if (word == "clear") {
            adapter.clear();
            referee << "ok";
        } else if (word == "put" && std::cin >> at.row >> at.column) {
            adapter.put(at.row, at.column, readCard());
            referee << "ok";
        } else if (word == "follow" && std::cin >> at.row >> at.column >> at.port) {
            if (adapter.follow(at)) referee << at.row << "," << at.column << "," << at.port;
            else referee << "-";
        } else {
            throw std::invalid_argument("unknown word: " + word);
        }
        referee << std::endl;
    }
}

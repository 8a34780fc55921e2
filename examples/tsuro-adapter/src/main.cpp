// Tsuro for two at the console. This loop deals and asks, and leaves every rule to the game.

#include <algorithm>
#include <iostream>
#include <random>

#include "game.h"

static Card deal(std::mt19937& chance) {
    std::vector<int> ports = {1, 2, 3, 4, 5, 6, 7, 8};
    std::shuffle(ports.begin(), ports.end(), chance);
    std::vector<std::pair<int, int>> pairs;
    for (int at = 0; at < Card::PORTS; at += 2) pairs.push_back({ports[at], ports[at + 1]});
    return Card(pairs);
}

static void show(const Game& game, const Card& card) {
    Spot token = game.token(game.current());
    std::cout << char('A' + game.current()) << " faces row " << token.row << ", column "
              << token.column << ", port " << token.port << ", and holds the card";
    for (int port = 1; port <= Card::PORTS; port++) {
        if (port < card.exitOf(port)) std::cout << " " << port << card.exitOf(port);
    }
    std::cout << ".\n";
}

int main() {
    std::mt19937 chance(std::random_device{}());
    const std::vector<Spot> starts = {{1, 1, 1}, {Grid::SIZE, Grid::SIZE, 5}};
    Game game(starts);
    while (!game.isOver()) {
        Card card = deal(chance);
        show(game, card);
        int row, column, turns;
        do {
            std::cout << "Row, column and quarter turns? ";
            if (!(std::cin >> row >> column >> turns)) return 0;
        } while (turns < 0 || !game.takeTurn(row, column, card.turned(turns)));
    }
    for (int player = 0; player < static_cast<int>(starts.size()); player++) {
        if (game.hasWon(player)) std::cout << char('A' + player) << " wins.\n";
    }
}

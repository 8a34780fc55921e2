#include "game.h"
#include <iostream>

void Game::play() {
    while (!isOver()) {
        takeTurn(players[turn % 2]);
        turn++;
    }
    std::cout << "The game is over.\n";
}

bool Game::isOver() const {
    for (const Player& player : players) {
        if (!board.contains(player.spot)) return true;
    }
    return turn == static_cast<int>(deck.size());
}

// A player turns the card until it keeps their token on the board.
void Game::takeTurn(Player& player) {
    Card card = deck[turn];
    for (int tries = 0; tries < 3 && !isSafe(player, card); tries++) {
        card = card.turned();
    }
    board.lay(player.spot, card);
    std::cout << player.name << " lays " << card.toString() << "\n";
    for (Player& each : players) {
        each.spot = board.follow(each.spot);
    }
}

bool Game::isSafe(const Player& player, const Card& card) const {
    Spot next = player.spot.through(card);
    if (!board.hasCard(next)) return board.contains(next);

    // The path goes on over other cards, so try the card out on a copy.
    Board trial = board;
    trial.lay(player.spot, card);
    return trial.contains(trial.follow(player.spot));
}

std::string Game::viewBoard() const {
    std::string answer(1, players[turn % 2].name);
    for (const Player& player : players) {
        answer += " " + (board.contains(player.spot) ? player.spot.toString() : "-");
    }
    return board.layLines() + answer;
}

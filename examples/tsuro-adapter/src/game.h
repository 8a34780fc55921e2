#pragma once

#include <algorithm>
#include <vector>

#include "grid.h"

// Keeps the order of play. It neither deals nor asks, so a test or the referee can do both.
class Game {
public:
    explicit Game(const std::vector<Spot>& starts) : tokens(starts) {}

    int current() const { return turn; }
    Spot token(int player) const { return tokens[player]; }
    bool isOut(int player) const { return !grid.contains(tokens[player].row, tokens[player].column); }
    bool isOver() const { return !winners.empty(); }
    bool hasWon(int player) const { return std::count(winners.begin(), winners.end(), player) > 0; }

    // Lays a card for the player to move. Tells whether the rules allow that.
    bool takeTurn(int row, int column, const Card& card) {
        if (isOver() || !grid.contains(row, column) || grid.hasCard(row, column)) return false;
        std::vector<int> before = playersLeft();
        grid.put(row, column, card);
        // Two tokens that meet each go back along the other's path, and so both reach the rim.
        for (Spot& token : tokens) token = grid.follow(token);
        std::vector<int> left = playersLeft();
        if (left.size() > 1) passTurn();
        else winners = left.empty() ? before : left;
        return true;
    }

private:
    int players() const { return static_cast<int>(tokens.size()); }

    std::vector<int> playersLeft() const {
        std::vector<int> left;
        for (int player = 0; player < players(); player++) {
            if (!isOut(player)) left.push_back(player);
        }
        return left;
    }

    void passTurn() {
        do turn = (turn + 1) % players();
        while (isOut(turn));
    }

    Grid grid;
    std::vector<Spot> tokens;
    std::vector<int> winners;
    int turn = 0;
};

#pragma once
#include <vector>
#include "board.h"

struct Player {
    char name;
    Spot spot;
};

class Game {
public:
    void play();

    // The position in the referee's words, which the debugger draws as a board.
    std::string viewBoard() const;

private:
    Board board{4};
    std::vector<Player> players{{'A', {1, 2, 1}}, {'B', {4, 3, 5}}};
    std::vector<Card> deck{
        Card("15 26 37 48"), Card("16 25 38 47"), Card("13 26 48 57"), Card("14 27 36 58"),
        Card("18 23 45 67"), Card("17 24 35 68"), Card("15 27 36 48"), Card("16 28 35 47"),
    };
    int turn = 0;

    bool isOver() const;
    void takeTurn(Player& player);
    bool isSafe(const Player& player, const Card& card) const;
};

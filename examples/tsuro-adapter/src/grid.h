#pragma once

#include <map>
#include <utility>

#include "card.h"

// One port of one cell. Rows and columns count from 1.
struct Spot {
    int row, column, port;
};

// Holds the cards, and follows their paths. It knows no players.
class Grid {
public:
    static const int SIZE = 3;

    bool contains(int row, int column) const {
        return row >= 1 && row <= SIZE && column >= 1 && column <= SIZE;
    }

    bool hasCard(int row, int column) const { return cards.count({row, column}) > 0; }

    void put(int row, int column, const Card& card) { cards.insert({{row, column}, card}); }

    // Where the path from a spot ends: before an empty cell, or outside the grid.
    Spot follow(Spot spot) const {
        while (hasCard(spot.row, spot.column)) {
            int exit = cards.at({spot.row, spot.column}).exitOf(spot.port);
            spot = across({spot.row, spot.column, exit});
        }
        return spot;
    }

private:
    // The same point, as the neighbouring cell knows it.
    static Spot across(Spot spot) {
        static const int DOWN[] = {-1, 0, 1, 0}, RIGHT[] = {0, 1, 0, -1};
        static const int FACING[] = {0, 6, 5, 8, 7, 2, 1, 4, 3};
        int side = (spot.port - 1) / 2;
        return {spot.row + DOWN[side], spot.column + RIGHT[side], FACING[spot.port]};
    }

    std::map<std::pair<int, int>, Card> cards;
};

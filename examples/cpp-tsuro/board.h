#pragma once
#include "card.h"

// A square, and the port by which a token is about to enter it. Rows and columns count from 1.
struct Spot {
    int row;
    int column;
    int port;

    Spot through(const Card& card) const;
    std::string toString() const;
};

class Board {
public:
    explicit Board(int size);
    ~Board();

    bool contains(Spot spot) const;
    bool hasCard(Spot spot) const;
    void lay(Spot spot, const Card& card);
    Spot follow(Spot spot) const;
    std::string layLines() const;

private:
    int size;
    Card* cards;

    int indexOf(Spot spot) const { return (spot.row - 1) * size + spot.column - 1; }
};

#include "board.h"

Spot Spot::through(const Card& card) const {
    int exit = card.exitFrom(port);
    if (exit <= 2) return {row - 1, column, 7 - exit};
    if (exit <= 4) return {row, column + 1, 11 - exit};
    if (exit <= 6) return {row + 1, column, 7 - exit};
    return {row, column - 1, 11 - exit};
}

std::string Spot::toString() const {
    return std::to_string(row) + "," + std::to_string(column) + "," + std::to_string(port);
}

Board::Board(int size) : size(size) {
    cards = new Card[size * size];
}

Board::~Board() {
    delete[] cards;
}

bool Board::contains(Spot spot) const {
    return spot.row >= 1 && spot.row <= size && spot.column >= 1 && spot.column <= size;
}

bool Board::hasCard(Spot spot) const {
    return contains(spot) && !cards[indexOf(spot)].isBlank();
}

void Board::lay(Spot spot, const Card& card) {
    cards[indexOf(spot)] = card;
}

// Where a token ends up: in front of an empty square, or off the board.
Spot Board::follow(Spot spot) const {
    while (hasCard(spot)) {
        spot = spot.through(cards[indexOf(spot)]);
    }
    return spot;
}

std::string Board::layLines() const {
    std::string lines = "--size " + std::to_string(size) + "\n";
    for (int index = 0; index < size * size; index++) {
        if (cards[index].isBlank()) continue;
        lines += "lay " + std::to_string(index / size + 1) + " " + std::to_string(index % size + 1);
        lines += " 0 " + cards[index].toString() + "\n";
    }
    return lines;
}

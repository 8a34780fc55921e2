#pragma once

#include <array>
#include <utility>
#include <vector>

// A path card. Its ports go clockwise from the left one of its top side, from 1 to 8.
class Card {
public:
    static const int PORTS = 8;

    explicit Card(const std::vector<std::pair<int, int>>& pairs) {
        for (const auto& pair : pairs) {
            exits[pair.first] = pair.second;
            exits[pair.second] = pair.first;
        }
    }

    int exitOf(int port) const { return exits[port]; }

    // This card after some quarter turns clockwise.
    Card turned(int turns) const {
        Card card = *this;
        for (int port = 1; port <= PORTS; port++) {
            card.exits[turn(port, turns)] = turn(exits[port], turns);
        }
        return card;
    }

private:
    static int turn(int port, int turns) { return (port - 1 + 2 * turns) % PORTS + 1; }

    std::array<int, PORTS + 1> exits{};
};

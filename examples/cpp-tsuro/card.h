#pragma once
#include <string>

// Four paths between eight ports, which are numbered clockwise from the left one at the top.
class Card {
public:
    Card() = default;
    explicit Card(const std::string& paths);

    bool isBlank() const { return exits[0] == 0; }
    int exitFrom(int port) const { return exits[port - 1]; }
    Card turned() const;
    std::string toString() const;

private:
    int exits[8] = {};
};

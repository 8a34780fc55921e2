#include "card.h"

// The paths are written like "14 27 36 58".
Card::Card(const std::string& paths) {
    for (int at = 0; at < 12; at += 3) {
        int from = paths[at] - '0';
        int to = paths[at + 1] - '0';
        exits[from - 1] = to;
        exits[to - 1] = from;
    }
}

Card Card::turned() const {
    Card result;
    for (int port = 1; port <= 8; port++) {
        result.exits[(port + 1) % 8] = (exitFrom(port) + 1) % 8 + 1;
    }
    return result;
}

std::string Card::toString() const {
    std::string text;
    for (int port = 1; port <= 8; port++) {
        if (exitFrom(port) < port) continue;
        if (!text.empty()) text += " ";
        text += std::to_string(port) + std::to_string(exitFrom(port));
    }
    return text;
}

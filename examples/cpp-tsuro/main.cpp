#include "game.h"

int main() {
    Game game;
    game.play();
}

// Plays the game with no window. Run it with: cmake -B build && cmake --build build && ctest --test-dir build
#include "../game.cpp"  // NOLINT(bugprone-suspicious-include): the whole game is that one file.

#include <ennichi/trial.hpp>

#include <cstdio>

int main() try {
    for (int level = 1; level <= 3; ++level) {
        Trial<MyGame> trial({.level = level, .seconds = 5});
        trial.tick(Input{}, ticks(5));  // Five seconds of touching nothing.
        if (!trial.lost()) {
            std::printf("Doing nothing should lose level %d.\n", level);
            return 1;
        }
    }
} catch (const std::exception& error) {
    std::printf("The game threw an exception: %s\n", error.what());
    return 1;
}

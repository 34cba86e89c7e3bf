#pragma once

#include "snake.hpp"

namespace snake {

/// Asks a bot for a way once in each step, and presses the arrow in time for it.
class Reins {
public:
    Input play(const Snake& snake, const Hand& hand, auto choose);

private:
    /// A slow hand must choose some steps ahead. These are the ways chosen for steps still to come.
    std::vector<Cell> chosen_;
    int steps_seen_ = 0;
};

/// Heads for the nearest food by any step that leaves it a way to its own tail, which it can follow for ever.
class Expert {
public:
    Input play(const Snake& snake, Hand& hand);

private:
    Reins reins_;
};

/// Plays like a person of `hand.skill`, who looks for the next dango after each bite, and turns late or the wrong way.
class Cpu {
public:
    Input play(const Snake& snake, Hand& hand);

private:
    Reins reins_;
    int meals_seen_ = 0;
    int looks_until_ = 0;
};

}  // namespace snake

#pragma once

#include "snake.hpp"

namespace snake {

/// Heads for the nearest food by any step that leaves it a way to its own tail, which it can follow for ever.
class Expert {
public:
    Input play(const Snake& snake, Hand& hand);

private:
    /// A slow hand must choose some steps ahead. These are the ways chosen for steps still to come.
    std::vector<Cell> chosen_;
    int steps_seen_ = 0;
};

}  // namespace snake

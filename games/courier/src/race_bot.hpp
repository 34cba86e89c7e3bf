// The race's CPU.
#pragma once

#include "race.hpp"

namespace courier {

/// Waits for the most tempting star of the coming lap, and presses with a person's timing.
class Rival {
public:
    Input play(const Race& race, Hand& hand);

private:
    void choose(const Race& race, Hand& hand);

    int launch_at_ = -1;  ///< By the clock.
    int target_ = 0;
    float hoped_for_ = 0;  ///< What the target was worth when it was chosen.
};

}  // namespace courier

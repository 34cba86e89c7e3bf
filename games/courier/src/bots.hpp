// Two bots that plan, and four that only watch the prediction line. The tests expect those four to fail the missions,
// which shows that the missions take thought.
#pragma once

#include "courier.hpp"
#include "route.hpp"

namespace courier {

/// Flies the best route that it can find, and searches again if it misses a launch.
class Expert {
public:
    std::optional<Input> play(const Courier& game, Hand& hand);

private:
    std::optional<RouteSearch> search_;
    bool searching_ = false;
    int launches_before_ = 0;  ///< How many launches the voyage had made when the search began.
};

/// Plays like a person of `hand.skill`: it thinks of few routes, follows whims, lets chances go by and presses late.
class Visitor {
public:
    std::optional<Input> play(const Courier& game, Hand& hand);

private:
    void choose_launch(const Voyage& voyage, Hand& hand);

    std::optional<RouteSearch> search_;
    int earliest_ = 0;    ///< By the clock, when it will have got its bearings.
    int launch_at_ = -1;  ///< By the clock.
};

/// Launches whenever the line is gold for a star that is `fewest` to `most` numbers ahead.
Input launch_on_gold(const Voyage& voyage, int fewest, int most);

template <int fewest, int most>
struct OnGold {
    static Input play(const Courier& game, Hand& /*hand*/) { return launch_on_gold(game.voyage, fewest, most); }
};

using AnyGold = OnGold<-99, 99>;
using ForwardGold = OnGold<1, 99>;
using InOrder = OnGold<1, 1>;

/// Launches at one of the gold ticks of the coming lap, each as likely as any other.
class RandomGold {
public:
    Input play(const Courier& game, Hand& hand);

private:
    int launch_at_ = -1;
};

}  // namespace courier

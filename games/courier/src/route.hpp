// Searches for the route that scores most, among those that a person could fly.
#pragma once

#include "flight.hpp"

namespace courier {

/// What a route may ask of its pilot. Times are in ticks.
struct Reflexes {
    int margin = 12;             ///< The line is gold for this long on both sides of each launch.
    int settling = ticks(0.25);  ///< From a landing to the next launch.
    int foresight = 200;         ///< How many routes the pilot keeps in mind.
};

struct Route {
    std::vector<int> launches;  ///< By the clock.
    int arrives = 0;
    int score = 0;
};

/// A beam search, one launch deeper in each round. It works in small steps, so that a bot can think between frames.
class RouteSearch {
public:
    /// The first launch is at `earliest` by the clock, or later.
    RouteSearch(const Progress& from, int earliest, Reflexes reflexes);

    /// Tries every launch from one orbit. False once the search is over.
    bool step(const Chart& chart);
    [[nodiscard]] const std::optional<Route>& best() const { return best_; }

private:
    struct Stop {
        Progress progress;
        std::vector<int> launches;
    };

    void explore(const Chart& chart, const Stop& stop);
    void reach(const Chart& chart, Stop stop);
    void next_round();

    int earliest_;
    Reflexes reflexes_;
    std::vector<Stop> round_, reached_;
    std::optional<Route> best_;
};

/// A run of ticks, by the clock, in which a launch lands on one star.
struct Window {
    int star = 0;
    int opens = 0, closes = 0;

    [[nodiscard]] int middle() const { return (opens + closes) / 2; }
};

/// The windows that a pilot sees coming in one lap, in order.
std::vector<Window> windows_of_lap(const Chart& chart, const Progress& progress, int from);

/// The whole search at once, from the start.
std::optional<Route> best_route(const Chart& chart, Reflexes reflexes = {});

}  // namespace courier

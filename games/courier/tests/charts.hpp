// What the tests share.
#pragma once

#include "src/chart_file.hpp"
#include "src/courier.hpp"
#include "support/games.hpp"

namespace courier {

inline const std::vector<std::string> practices{"practice-1", "practice-2", "practice-3"};
inline const std::vector<std::string> missions{"mission-1", "mission-2", "mission-3", "mission-4", "mission-5",
                                               "mission-6", "mission-7", "mission-8", "mission-9"};

inline std::vector<std::string> full_courses() {
    std::vector<std::string> all = practices;
    all.insert(all.end(), missions.begin(), missions.end());
    return all;
}

inline Chart chart_of(std::string_view course, int level = 1, int seed = 1) {
    return Trial<Courier>(test::setup_of("courier", course, level, seed)).game.voyage.chart;
}

/// Waits for the line to be gold for a star, and flies there.
inline void hop(Voyage& voyage, int star) {
    const auto aimed = [&] { return voyage.prediction().safe() && voyage.prediction().star == star; };
    while (!voyage.over() && (voyage.paused() || !aimed())) voyage.tick(voyage.paused());
    voyage.tick(true);
    while (voyage.phase == Phase::flight) voyage.tick(false);
    REQUIRE(voyage.progress.orbit.star == star);
}

}  // namespace courier

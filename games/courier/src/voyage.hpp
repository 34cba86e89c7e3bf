// The rules: one ship on one chart, moved by one button.
#pragma once

#include "flight.hpp"

namespace courier {

/// `notice` is the pause at the home port that says what is unmet. `adrift` follows a flight that did not land.
enum class Phase : std::uint8_t { route_map, orbit, flight, notice, adrift };
enum class Fate : std::uint8_t { none, arrived, meteor, gate, edge, fuel, time };

struct Voyage {
    Chart chart;
    Progress progress = set_out(chart);
    Flight flight{};  ///< The flight in progress, or else the last one.
    Phase phase = chart.is_full ? Phase::route_map : Phase::orbit;
    Fate fate = Fate::none;
    int clock = 0;
    int age = 0;  ///< Ticks in this phase, whether or not the clock ran.
    int launches = 0;
    int score = 0;
    /// The fewest ticks for which the line was gold around any safe launch; 0 before the first.
    int min_window = 0;

    /// By the clock, the last press that was refused. A full course's first launch must be gold, so that a press which
    /// was meant for the screens before it wrecks nobody.
    std::optional<int> refused_at{};

    void tick(bool pressed);

    [[nodiscard]] bool paused() const { return phase == Phase::route_map || phase == Phase::notice; }
    [[nodiscard]] bool over() const { return fate != Fate::none; }
    [[nodiscard]] bool at_home() const { return chart.stars[progress.orbit.star].role == Role::home; }
    /// What a press in the next tick would bring.
    [[nodiscard]] Flight prediction() const { return predict(chart, progress, clock); }

private:
    void enter(Phase next);
    void launch();
    void arrive();
};

}  // namespace courier

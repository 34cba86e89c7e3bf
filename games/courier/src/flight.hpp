// Where a launch ends. The rules, the prediction line and the bots all ask `plot`, so they cannot disagree.
#pragma once

#include "chart.hpp"

namespace courier {

inline constexpr int look_ahead = ticks(2.5);

struct Orbit {
    int star = 0;
    int since = 0;  ///< The clock when the ship was at `angle`.
    float angle = 0;
    int turn = 1;
    float pace = orbit_step;

    [[nodiscard]] float angle_at(float clock) const { return angle + turn * pace * (clock - since); }
};

/// The state of a voyage as of its last landing.
struct Progress {
    Orbit orbit;
    int fuel = 0;
    StarSet visited = 0;
    StarSet unmet = 0;  ///< The errands that remain.
};

/// `unknown` is only for a prediction that cannot see as far as the end.
enum class Contact : std::uint8_t { star, meteor, gate, edge, unknown };

struct Flight {
    Vec2 from, step, to;
    int launched = 0, arrives = 0;  ///< By the clock.
    Contact contact = Contact::edge;
    int star = -1;  ///< The star or the gate that it meets.

    [[nodiscard]] bool safe() const { return contact == Contact::star; }
};

Progress set_out(const Chart& chart);
bool is_locked(const Chart& chart, const Progress& progress, int star);
bool is_shut(const Chart& chart, const Progress& progress, int star, int clock);

/// The whole flight of a ship that leaves its orbit when the clock reads `clock`.
Flight plot(const Chart& chart, const Progress& progress, int clock);
/// As much of that flight as the player is shown.
Flight predict(const Chart& chart, const Progress& progress, int clock);
/// The progress after `flight`, which must be safe.
Progress land(const Chart& chart, Progress progress, const Flight& flight);

/// For how many ticks on end, up to `most`, the line stays gold for the star of `flight` after its launch (`way` 1)
/// or had been so before it (`way` -1).
int leeway(const Chart& chart, const Progress& progress, const Flight& flight, int way, int most);

bool is_complete(const Chart& chart, const Progress& progress);
int deliveries(const Progress& progress);

inline constexpr int delivery_points = 250;
constexpr int arrival_points(int ticks_left) { return 500 + 15 * ticks_left / ticks_per_second; }

}  // namespace courier

// A bot is a struct with `Input play(const Game&, Hand&)`. Like `draw`, it may read the game but not change it.
// A bot that needs a long search returns `std::optional<Input>` instead. It does a fraction of a millisecond's work in
// each call and answers `thinking` until it is ready; the game does not tick meanwhile.
#pragma once

#include <ennichi/input.hpp>
#include <ennichi/rng.hpp>

#include <optional>

namespace ennichi {

inline constexpr std::nullopt_t thinking = std::nullopt;

/// Pixels a second, when keys or a stick steer the pointer.
inline constexpr float steered_pointer_speed = 1100;
/// The most that a Rush speeds its games up.
inline constexpr float top_rush_speed = 1.75F;

struct HandLimits {
    int reaction = 0;   ///< Ticks from a bot's answer until the game gets it.
    int press_gap = 0;  ///< The fewest ticks between two presses. One that comes sooner is lost.
    float reach = 0;    ///< The most pixels that the pointer moves in a tick; 0 is no limit.
};

/// A person at a Rush's top speed, who reacts in a quarter of a second and presses ten times a second.
/// A game's own bots play its rush courses within these limits.
inline constexpr HandLimits rush_hand{.reaction = ticks(0.25 * top_rush_speed),
                                      .press_gap = ticks(0.1 * top_rush_speed),
                                      .reach = steered_pointer_speed * seconds_per_tick / top_rush_speed};

/// A person of this skill at a party course. Its bots play within these limits, unless they have their own.
constexpr HandLimits party_hand(float skill) {
    return {.reaction = ticks(mix(0.3F, 0.2F, skill)), .press_gap = ticks(mix(0.14F, 0.11F, skill))};
}

/// A bot's own state, which the host keeps: its random numbers, its limits and its pointer.
struct Hand {
    Rng rng;
    HandLimits limits;
    Vec2 pointer = screen.centre();  ///< Where its answers so far have taken the pointer.
    bool can_press = true;
    int tick = 0;     ///< How many answers it has given.
    int seat = 0;     ///< On a party course, the one that it plays.
    float skill = 1;  ///< 0 for `novice` and an easy CPU, 0.5 for a fair one, and otherwise 1.

    /// The seconds by which to lead a moving target.
    [[nodiscard]] float lead() const { return limits.reaction * seconds_per_tick; }
    [[nodiscard]] bool reaches(Vec2 at) const { return limits.reach == 0 || distance(pointer, at) <= limits.reach; }
    /// Moves toward `at`, and clicks once there.
    [[nodiscard]] Input click(Vec2 at) const {
        return reaches(at) && can_press ? Input{}.click(at) : Input{}.point(at);
    }
    /// Ends the run unfinished.
    [[nodiscard]] static Input give_up() { return Input{}.tap(Button::menu); }
};

}  // namespace ennichi

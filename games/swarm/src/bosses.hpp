// The three bosses and their attacks.
#pragma once

#include "patterns.hpp"

#include <ennichi/colour.hpp>

#include <array>
#include <string_view>

namespace swarm {

struct Attack {
    std::string_view name;  ///< Shown while it is announced.
    Pattern pattern;
    int volleys;
    int gap;  ///< Ticks between volleys, at about heat 2.
};

struct BossKind {
    static constexpr int phase_count = 3;

    std::string_view name, sprite, arm;
    Colour colour;
    /// In each phase it takes two attacks by turns.
    std::array<std::array<const Attack*, 2>, phase_count> phases;
};

namespace attacks {
inline constexpr Attack fan_dance{"@fan-dance", patterns::fan_dance, 5, ticks(0.42)};
inline constexpr Attack spit{"@spit", patterns::spit, 5, ticks(0.36)};
inline constexpr Attack ripples{"@ripples", patterns::ripples, 5, ticks(0.45)};
inline constexpr Attack whirl{"@whirl", patterns::whirl, 18, ticks(0.14)};
inline constexpr Attack stare{"@stare", patterns::stare, 8, ticks(0.24)};
inline constexpr Attack gate{"@gate", patterns::gate, 3, ticks(1.0)};
inline constexpr Attack pincer{"@pincer", patterns::pincer, 5, ticks(0.42)};
inline constexpr Attack rain{"@rain", patterns::rain, 10, ticks(0.26)};
inline constexpr Attack lightning{"@lightning", patterns::lightning, 4, ticks(0.6)};
inline constexpr Attack drum_roll{"@drum-roll", patterns::drum_roll, 6, ticks(0.4)};
}  // namespace attacks

namespace bosses {
using namespace attacks;

inline constexpr BossKind octopus{
    "@octopus", "octopus", "octopus-arm", rgb(0xFF6B4A), {{{&fan_dance, &spit}, {&ripples, &pincer}, {&whirl, &spit}}}};
inline constexpr BossKind daruma{
    "@daruma", "daruma", "daruma-arm", palette::gold, {{{&stare, &ripples}, {&gate, &pincer}, {&fan_dance, &stare}}}};
inline constexpr BossKind thunder{"@thunder",
                                  "thunder",
                                  "thunder-arm",
                                  palette::sky,
                                  {{{&lightning, &rain}, {&drum_roll, &stare}, {&whirl, &lightning}}}};

inline constexpr std::array all{&octopus, &daruma, &thunder};
}  // namespace bosses

}  // namespace swarm

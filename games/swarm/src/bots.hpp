// Bots that see what a player sees: where things are, and how they are moving.
#pragma once

#include "battle.hpp"

#include <ennichi/bot.hpp>

namespace swarm {

struct Skill {
    int plan_every;       ///< Ticks.
    float foresight;      ///< Seconds that it looks ahead.
    float aim_error;      ///< Pixels.
    bool adept;           ///< It allows for its own reaction time, leads its targets, focuses and uses bombs.
    float oversight = 0;  ///< The chance that it makes a plan without a look at the hazards.
};

inline constexpr Skill expert_skill{.plan_every = 8, .foresight = 0.7F, .aim_error = 0, .adept = true};
inline constexpr Skill novice_skill{.plan_every = 16, .foresight = 0.7F, .aim_error = 50, .adept = false};

/// From a child who has never played, at 0, to a keen player, at 1.
constexpr Skill person_of(float skill) {
    return {.plan_every = ticks(mix(0.45F, 0.16F, skill)),
            .foresight = mix(0.5F, 0.7F, skill),
            .aim_error = mix(170, 25, skill),
            .adept = skill > 0.75F,
            .oversight = mix(0.7F, 0.25F, skill)};
}

/// A few times a second it picks the safest place within reach that is near where it would like to shoot from.
class Pilot {
public:
    /// Flies the ship of the hand's seat.
    Input fly(const Battle& battle, const Skill& skill, Hand& hand);

private:
    struct Hazard {
        Vec2 at, velocity;
        float radius;
    };

    void plan(const Battle& battle, Hand& hand);
    void note_hazards(const Battle& battle, float lead);
    [[nodiscard]] Vec2 best_post(const Battle& battle, const Ship& ship, float lead) const;
    /// Whether shots in the air, and those that its answers so far will fire, are enough for an enemy.
    [[nodiscard]] bool doomed(const Enemy& enemy, const Battle& battle) const;
    /// The risk of flying straight to a place and waiting there. It stops adding up once past `enough`.
    [[nodiscard]] float risk(Vec2 place, float enough) const;

    Skill skill_{};
    Pool<Hazard> hazards_{256};
    Pool<float> volleys_to_come_{8};  ///< The x of each volley that its answers so far will fire.
    std::array<Vec2, 64> steps_{};    ///< Its latest answers, some of which have not reached the ship yet.
    Vec2 at_;                         ///< Where the ship will be once they have.
    Vec2 going_to_;
    float aim_off_ = 0;
    bool focus_ = false, bomb_ = false;
};

}  // namespace swarm

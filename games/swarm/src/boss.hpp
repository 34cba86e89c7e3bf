// A boss in battle: it arrives, then announces, attacks and rests, and reels between phases.
#pragma once

#include "bosses.hpp"

#include <ennichi/rng.hpp>

namespace swarm {

class Boss {
public:
    enum class State : std::uint8_t { arriving, announcing, attacking, resting, reeling };
    static constexpr int announcement = ticks(0.8);

    Boss(const BossKind& boss_kind, int total_health, Rng rng)
        : kind(&boss_kind), full_health_(total_health), health_(total_health), rng_(rng) {}

    /// True if it fires in this tick.
    bool act(Pool<Bullet>& bullets, Vec2 ship, float heat);
    /// True if that ends a phase, or the boss.
    bool hurt(int damage);
    /// Fires the attack's next volley. The view does so too, into a list of its own, to show what is coming.
    void fire(Pool<Bullet>& bullets, Vec2 ship, float heat) const;

    [[nodiscard]] Circle body() const { return {at, 80}; }
    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] int ticks_in_state() const { return age_ - state_since_; }
    [[nodiscard]] int age() const { return age_; }
    [[nodiscard]] bool armoured() const { return state_ == State::arriving || state_ == State::reeling; }
    [[nodiscard]] bool beaten() const { return health_ == 0; }
    [[nodiscard]] float health_share() const { return static_cast<float>(health_) / full_health_; }
    [[nodiscard]] int phase() const { return phase_; }
    [[nodiscard]] const Attack& attack() const { return *kind->phases[phase_][attacks_ % 2]; }

    const BossKind* kind;
    Vec2 at{field.centre().x, -130}, before = at;
    int hit_at = long_ago;

private:
    void enter(State state);

    int full_health_, health_;
    Rng rng_;
    float side_ = rng_.sign();
    State state_ = State::arriving;
    int age_ = 0, state_since_ = 0;
    int phase_ = 0, attacks_ = 0, volley_ = 0;
    float luck_ = 0, until_volley_ = 0;
};

}  // namespace swarm

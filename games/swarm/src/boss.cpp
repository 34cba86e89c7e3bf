#include "boss.hpp"

namespace swarm {
namespace {

constexpr int arriving_time = ticks(1), resting_time = ticks(0.3), reel = ticks(0.9);

}  // namespace

bool Boss::act(Pool<Bullet>& bullets, Vec2 ship, float heat) {
    ++age_;
    before = at;
    const float roaming = std::max(0, age_ - arriving_time) * seconds_per_tick;
    at = {field.centre().x + side_ * 120 * swing(roaming * 0.13F),
          mix(-130, 170, ease_out(progress(age_, 0, arriving_time))) + 8 * swing(roaming * 0.4F)};

    const auto after = [this](int wait, State next) {
        if (ticks_in_state() >= wait) enter(next);
        return false;
    };
    switch (state_) {
    case State::arriving: return after(arriving_time, State::announcing);
    case State::resting: return after(resting_time, State::announcing);
    case State::reeling: return after(reel, State::announcing);
    case State::announcing: return after(announcement, State::attacking);
    case State::attacking: break;
    }

    until_volley_ -= pace_at(heat);
    if (until_volley_ > 0) return false;
    fire(bullets, ship, heat);
    until_volley_ = attack().gap;
    ++volley_;
    if (volley_ == attack().volleys) {
        ++attacks_;
        enter(State::resting);
    }
    return true;
}

bool Boss::hurt(int damage) {
    if (armoured() || beaten()) return false;
    // No blow carries over into the next phase, so every phase is played.
    const int phase_ends_at = full_health_ * (BossKind::phase_count - 1 - phase_) / BossKind::phase_count;
    health_ = std::max(health_ - damage, phase_ends_at);
    if (health_ > phase_ends_at) return false;
    if (!beaten()) ++phase_;
    attacks_ = 0;
    enter(State::reeling);
    return true;
}

void Boss::fire(Pool<Bullet>& bullets, Vec2 ship, float heat) const {
    attack().pattern({bullets, at, ship, heat, volley_, luck_});
}

void Boss::enter(State state) {
    state_ = state;
    state_since_ = age_;
    if (state != State::announcing) return;
    luck_ = rng_.real();
    volley_ = 0;
    until_volley_ = 0;
}

}  // namespace swarm

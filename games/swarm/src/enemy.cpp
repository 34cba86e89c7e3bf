#include "enemy.hpp"

namespace swarm {

Vec2 Route::place(float age) const {
    const float half = seconds / 2;
    const float along = rest == 0
                            ? age / seconds
                            : (ease_out(progress(age, 0, half)) + ease_in(progress(age - rest, half, seconds))) / 2;
    const Vec2 bend = through * 2 - (from + to) / 2;
    const Vec2 point = mix(mix(from, bend, along), mix(bend, to, along), along);
    return point + Vec2{field.centre().x + sway * swing(age * 0.3F), 0};
}

void Enemy::fly(Vec2 ship, float heat) {
    constexpr float dive_speed = 480;
    if (++age <= 0) return;
    before = at;
    if (kind->trait == Trait::dives && until_dive() == warning)
        dive = heading(angle_of(ship - at)) * (dive_speed * pace_at(heat) * seconds_per_tick);
    if (dive == Vec2{})
        at = route.place(age * seconds_per_tick);
    else if (!aiming())
        at += dive;
}

bool Enemy::reloads(float heat) {
    if (kind->reload == 0 || !in_sight()) return false;
    until_volley -= pace_at(heat) * std::min(1.0F, pace_at(heat));  // Slower still for beginners.
    if (until_volley > 0) return false;
    until_volley = ticks(kind->reload);
    ++volleys;
    return true;
}

bool Enemy::has_left() const {
    return dive == Vec2{} ? age * seconds_per_tick > route.seconds + route.rest : !field.grown(60).contains(at);
}

bool Enemy::shut() const {
    if (kind->trait != Trait::shuts) return false;
    const bool just_fired = volleys > 0 && ticks(kind->reload) - until_volley < warning;
    return until_volley > warning && !just_fired;
}

}  // namespace swarm

#include "enemy.hpp"

namespace swarm {

Vec2 Route::place(float age) const {
    const float half = seconds / 2;
    float along = age / seconds;
    if (rest != 0) {
        const float arriving = ease_out(progress(age, 0, half));
        const float leaving = ease_in(progress(age - rest, half, seconds));
        along = (arriving + leaving) / 2;
    }
    // A quadratic Bézier curve, with the control point that takes it through `through` half way along.
    const Vec2 bend = through * 2 - (from + to) / 2;
    const Vec2 point = mix(mix(from, bend, along), mix(bend, to, along), along);
    return point + Vec2{field.centre().x + sway * swing(age * 0.3F), 0};
}

void Enemy::fly(Vec2 ship, float heat) {
    constexpr float dive_speed = 480;
    ++age;
    if (age <= 0) return;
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
    if (dive != Vec2{}) return !field.grown(60).contains(at);
    return age * seconds_per_tick > route.seconds + route.rest;
}

bool Enemy::shut() const {
    if (kind->trait != Trait::shuts) return false;
    const bool just_fired = volleys > 0 && ticks(kind->reload) - until_volley < warning;
    return until_volley > warning && !just_fired;
}

}  // namespace swarm

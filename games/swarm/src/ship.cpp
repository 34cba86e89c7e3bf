#include "ship.hpp"

#include <array>

namespace swarm {
namespace {

bool is_pointing(const Input& input) {
    // A pointer that merely lies somewhere when play starts must not drag the ship there.
    const Vec2 nowhere = Input{}.pointer();
    const bool moved = input.pointer_moved() && input.pointer_before != nowhere;
    return (moved || input.held(Button::pointer)) && input.pointer() != nowhere && !input.hovers(bomb_button) &&
           !input.hovers(focus_button);
}

}  // namespace

float Ship::stride(bool focusing) const {
    if (adrift) return drifting_speed * seconds_per_tick;
    return (focusing ? focus_speed : top_speed) * seconds_per_tick;
}

void Ship::steer(const Input& input) {
    const Vec2 direction = input.direction();
    if (direction != Vec2{} && !input.held(Button::pointer))
        goal.reset();
    else if (is_pointing(input))
        goal = airspace.nearest(input.pointer());

    // A finger is always held, so a held pointer focuses only once the ship has caught up with it.
    focused = input.held(Button::a) || (goal && input.held(Button::pointer) && Circle{at, 24}.contains(*goal));
    const float reach = stride(focused);
    before = at;
    at = airspace.nearest(goal ? approach(at, *goal, reach) : at + direction * reach);
}

bool Ship::fire(Pool<Shot>& shots) {
    --reload;
    if (reload > 0) return false;
    reload = focused ? focus_reload_time : reload_time;
    // More streams are each weaker, so that a player who has missed the stars can still beat a boss.
    const int streams = 2 + power;
    const int damage = std::array{6, 5, 4, 4}[power];
    const float unfocused_gap = power == 0 ? 26 : 18;
    const float gap = focused ? 9 : unfocused_gap;
    for (int stream = 0; stream < streams; ++stream) {
        const float across = stream - (streams - 1) / 2.0F;
        const float lean = focused || power == 0 ? 0 : 0.05F * across;
        shots.add({at + Vec2{across * gap, -34}, Vec2{lean, -1} * (Shot::speed * seconds_per_tick), damage, seat});
    }
    return true;
}

}  // namespace swarm

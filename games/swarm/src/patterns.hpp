// Every way that bullets are fired. A pattern is one volley; a boss's attack repeats it.
#pragma once

#include "gun.hpp"

namespace swarm::patterns {

/// Where a boss's right hand, right eye and mouth are, from its centre.
inline constexpr Vec2 hand{148, -44}, eye{30, -6}, mouth{0, 26};

constexpr Vec2 on_side(Vec2 part, float side) { return {part.x * side, part.y}; }

inline void sting(const Gun& gun) { gun.fan(gun.aim(), gun.heat < 3 ? 1 : 3, 0.3F, 210); }

/// From level 3, every second moth answers back as it falls.
inline void parting_shot(const Gun& gun) {
    if (gun.heat >= 3 && gun.volley % 2 == 0 && gun.target.y - gun.at.y > 200) gun.fire(gun.aim(), 160);
}

inline void glare(const Gun& gun) {
    for (int bullet = 0; bullet < gun.more(1, 1); ++bullet) gun.fire(gun.aim(), 250 - 30 * bullet);
}

inline void halo(const Gun& gun) { gun.ring(gun.aim(), gun.more(9, 5), 160); }

inline void splash(const Gun& gun) { gun.ring(down, gun.more(5, 2), 150); }

inline void pearls(const Gun& gun) { gun.fan(down, gun.more(3, 2), 0.26F, 200); }

inline void fan_dance(const Gun& gun) {
    const Gun fan = gun.from(on_side(hand, gun.side()));
    fan.fan(fan.aim(), 1 + 2 * gun.more(2, 1), 0.36F - 0.02F * gun.heat, 200);
}

inline void spit(const Gun& gun) {
    const Gun lips = gun.from(mouth);
    lips.fan(lips.aim(), 1 + 2 * gun.more(1, 0.5F), 0.36F, 260);
}

inline void ripples(const Gun& gun) {
    const int count = gun.more(16, 7);
    const Gun lips = gun.from(mouth);
    lips.ring(lips.aim() + pi * gun.volley / count, count, 180);
}

inline void whirl(const Gun& gun) {
    const float turn = gun.luck < 0.5F ? -0.23F : 0.23F;
    gun.from(mouth).ring(gun.luck * tau + turn * gun.volley, gun.more(4, 1.5F), 200);
}

inline void stare(const Gun& gun) {
    const Gun pupil = gun.from(on_side(eye, gun.side()));
    pupil.fan(pupil.aim(), gun.heat < 2 ? 1 : 3, 0.45F, 300);
}

/// A wall across the field, with a door that is never far from the last one.
inline void gate(const Gun& gun) {
    const float door = field.centre().x + 150 * swing(gun.luck + 0.17F * gun.volley);
    const float half_door = std::max(50.0F, 95 - 11 * gun.heat);
    for (int brick = 0; brick < 18; ++brick) {
        const Vec2 place{field.x + 15 + 30 * brick, 150};
        if (std::abs(place.x - door) > half_door) gun.from(place - gun.at).fire(down, 170);
    }
}

inline void pincer(const Gun& gun) {
    for (const float side : {-1.0F, 1.0F}) {
        const Gun fist = gun.from(on_side(hand, side));
        fist.fan(fist.aim(), gun.more(1, 1), 0.34F, 230);
    }
}

inline void rain(const Gun& gun) {
    const int count = gun.more(3, 1);
    for (int drop = 0; drop < count; ++drop) {
        // Steps of the golden ratio spread the volleys evenly, so that no column stays safe.
        const float across = wrap(gun.luck + 0.618F * gun.volley, 1.0F);
        gun.from(field.at((drop + across) / count, 0.1F) - gun.at).fire(down + 0.1F * gun.side(), 220);
    }
}

inline void lightning(const Gun& gun) {
    const Gun drum = gun.from(on_side(hand, gun.side()));
    for (int bullet = 0; bullet < 4; ++bullet) drum.fan(drum.aim(), gun.heat < 2 ? 1 : 3, 0.5F, 340 - 28 * bullet);
}

inline void drum_roll(const Gun& gun) {
    gun.from(on_side(hand, gun.side())).ring(gun.luck + 0.4F * gun.volley, gun.more(12, 5), 180);
}

}  // namespace swarm::patterns

// The rules of the tank: swimming, scooping, stealing and tearing.
#pragma once

#include <ennichi/party.hpp>

namespace fish_tank {
using namespace ennichi;

inline constexpr Ellipse water{screen.centre(), {470, 244}};
/// Each seat's bowl.
inline constexpr std::array bowls{Vec2{72, 308}, Vec2{1208, 308}, Vec2{72, 418}, Vec2{1208, 418}};
inline constexpr int nobody = -1, long_ago = -ticks(10);

// Speeds are in pixels a tick.
inline constexpr float scoop_radius = 54, scoop_speed = 3.6F, laden_speed = 2.5F, bump_speed = 2.6F, thrash_speed = 9;
inline constexpr float fish_speed = 1, giant_speed = 1.5F;
/// How far from a scoop's middle a dip reaches a small fish, and the giant or another scoop.
inline constexpr float fish_reach = 64, long_reach = 2 * scoop_radius + 26;
inline constexpr int misses_to_tear = 3;
inline constexpr int dip_time = ticks(0.35), mend_time = ticks(1.2);
inline constexpr int flap_time = ticks(1.1), leap_time = ticks(0.45), restock_time = ticks(1.4);
inline constexpr int omen_at = ticks(18.5), giant_at = ticks(20.5), payout_gap = ticks(0.4);
inline constexpr int black_points = 3, giant_points = 8;

/// The nearest point to `at` that is `margin` inside the rim.
inline Vec2 in_water(Vec2 at, float margin) {
    const Vec2 radii = water.radii - Vec2{margin, margin}, off = at - water.centre;
    const float out = length({off.x / radii.x, off.y / radii.y});
    return out > 1 ? water.centre + off / out : at;
}

enum class Kind : std::uint8_t { red, white, black, giant };

struct Fish {
    Kind kind = Kind::red;
    Vec2 at{}, course{1, 0}, goal{};
    int surfaced_at = long_ago;  ///< It is out of reach before this tick.
    int holder = nobody;
    int moved_at = long_ago;  ///< When it last changed hands.
    Vec2 moved_from{};

    [[nodiscard]] bool is_giant() const { return kind == Kind::giant; }
    [[nodiscard]] int points() const { return kind == Kind::black ? black_points : 1; }
    /// The first tick in which a dip can take it. Whoever has just got it has a moment to get away.
    [[nodiscard]] int open_at() const { return std::max(surfaced_at, moved_at + ticks(is_giant() ? 0.9 : 0.25)); }
    [[nodiscard]] float reach() const { return is_giant() || holder != nobody ? long_reach : fish_reach; }
    [[nodiscard]] Vec2 velocity() const { return course * (kind >= Kind::black ? giant_speed : fish_speed); }
};

struct Scoop {
    Vec2 at, before = at;
    Vec2 recoil{};
    int misses = 0;
    int dipped_at = long_ago, torn_at = long_ago, filled_at = long_ago;
    bool laden = false;
};

/// A fish on its way to a bowl.
struct Leap {
    Kind kind;
    Vec2 from;
    int seat, began_at;
};

struct Tank {
    std::vector<Scoop> scoops;
    std::vector<Fish> school;  ///< The giant is the last.
    std::vector<Leap> leaps;
    int now = 0;

    explicit Tank(Context& game) {
        for (const Vec2 at : game.starting_places(Rect::around(water.centre, {600, 250}))) scoops.push_back({at});
        for (int count = 0; count < 5 + game.player_count(); ++count) school.push_back(new_fish(game.rng(), long_ago));
        school.push_back({.kind = Kind::giant, .at = water.centre, .goal = water.centre, .surfaced_at = giant_at});
    }

    [[nodiscard]] const Fish& giant() const { return school.back(); }
    [[nodiscard]] bool is_torn(const Scoop& scoop) const { return now < scoop.torn_at + mend_time; }
    [[nodiscard]] bool can_dip(const Scoop& scoop) const {
        return !is_torn(scoop) && now >= scoop.dipped_at + dip_time;
    }

    void tick(Players players, Context& game) {
        now = game.tick();
        for (const Player player : players) steer(player);
        bump(game);
        for (Fish& fish : school) swim(fish, game.rng());
        if (game.over()) return;

        dip(players, game);
        for (Fish& fish : school)
            if (fish.holder != nobody) pay(fish, players[fish.holder], game);
        if (now == omen_at) game.sound("omen");
        if (now == giant_at) {
            game.sound("surface");
            game.burst(giant().at, palette::sky, 8, Particles::drops);
            game.shake(3);
        }
        if (game.time_is_up()) finish(players, game);
    }

    void draw(Canvas& canvas) const;

private:
    static Vec2 somewhere(Rng& rng) { return in_water(rng.point_in(Rect::around(water.centre, {820, 420})), 50); }

    static Fish new_fish(Rng& rng, int surfaces_at) {
        constexpr std::array kinds{Kind::red, Kind::red, Kind::red, Kind::white, Kind::white, Kind::black};
        Fish fish{.kind = rng.pick(kinds), .surfaced_at = surfaces_at};
        fish.at = somewhere(rng);
        fish.goal = somewhere(rng);
        fish.course = rng.direction();
        return fish;
    }

    void steer(const Player& player) {
        Scoop& scoop = scoops[player.seat];
        scoop.before = scoop.at;
        scoop.laden = std::ranges::find(school, player.seat, &Fish::holder) != school.end();
        const Vec2 step = player.input.direction() * (scoop.laden ? laden_speed : scoop_speed);
        scoop.at = in_water(scoop.at + step + scoop.recoil, scoop_radius * 0.7F);
        scoop.recoil *= 0.93F;
        player.set_hero(scoop.at);
    }

    void bump(Context& game) {
        std::array<Vec2, abi::most_seats> pushes{};
        for (int one = 0; one < std::ssize(scoops); ++one)
            for (int other = 0; other < one; ++other) {
                const Vec2 apart = scoops[one].at - scoops[other].at;
                const float overlap = 2 * scoop_radius - length(apart);
                if (overlap <= 0) continue;
                const Vec2 away = normalised(apart);
                pushes[one] += away * overlap / 2;
                pushes[other] -= away * overlap / 2;
                if (overlap < bump_speed) continue;  // They only lean on each other.
                scoops[one].recoil += away * bump_speed;
                scoops[other].recoil -= away * bump_speed;
                game.sound("knock");
            }
        for (int seat = 0; seat < std::ssize(scoops); ++seat) scoops[seat].at += pushes[seat];
    }

    void swim(Fish& fish, Rng& rng) const {
        if (fish.holder != nobody) fish.at = scoops[fish.holder].at;
        if (fish.holder != nobody || now < fish.surfaced_at) return;
        if (Circle{fish.goal, 70}.contains(fish.at)) fish.goal = somewhere(rng);
        constexpr float turn = 0.022F;  // Radians a tick.
        const float side = cross(fish.course, fish.goal - fish.at) > 0 ? turn : -turn;
        fish.course = normalised(fish.course + perpendicular(fish.course) * side);
        fish.at = in_water(fish.at + fish.velocity(), 30);
    }

    /// Each fish goes to the nearest scoop that dips within reach of it. A scoop that gets none grows weaker.
    void dip(const Players& players, Context& game) {
        std::vector<int> dippers;
        for (const Player player : players)
            if (player.input.pressed(Button::a) && can_dip(scoops[player.seat])) dippers.push_back(player.seat);
        if (dippers.empty()) return;

        game.rng().shuffle(dippers);
        for (Fish& fish : school) {
            if (now < fish.open_at()) continue;
            const auto gap = [&](int seat) {
                return seat == fish.holder ? screen.width : distance(scoops[seat].at, fish.at);
            };
            const int nearest = std::ranges::min(dippers, {}, gap);
            if (gap(nearest) <= fish.reach()) take(fish, players[nearest], game);
        }
        for (const int seat : dippers) {
            Scoop& scoop = scoops[seat];
            scoop.dipped_at = now;
            game.burst(scoop.at, palette::sky, 2, Particles::drops);
            if (scoop.filled_at == now) continue;
            game.sound("splash");
            if (!scoop.laden && ++scoop.misses == misses_to_tear) tear(scoop, game);
        }
    }

    void take(Fish& fish, const Player& player, Context& game) {
        Scoop& scoop = scoops[player.seat];
        const bool stolen = fish.holder != nobody;
        if (stolen && scoop.filled_at != now) {
            player.add_feat();
            game.float_text(scoop.at - Vec2{0, 96}, "@stolen", player.colour());
        }
        if (fish.is_giant()) thrash(scoop);
        if (stolen && fish.is_giant()) tear(scoops[fish.holder], game);
        game.sound(stolen ? "snatch" : "scoop");
        scoop.filled_at = now;
        fish.holder = player.seat;
        fish.moved_at = now;
        fish.moved_from = fish.at;
        if (stolen && !fish.is_giant()) land(fish, player, game);
    }

    /// The giant's tail sweeps the other scoops away from the one that has it.
    void thrash(const Scoop& holder) {
        for (Scoop& scoop : scoops)
            if (distance(scoop.at, holder.at) < 2 * long_reach)
                scoop.recoil = normalised(scoop.at - holder.at) * thrash_speed;
    }

    void tear(Scoop& scoop, Context& game) const {
        scoop.misses = 0;
        scoop.torn_at = now;
        game.sound("tear");
        game.burst(scoop.at, palette::paper, 4, Particles::petals);
        game.float_text(scoop.at + Vec2{0, 70}, "@rip", palette::paper, 30);
    }

    /// A small fish leaps to the bowl once it has flapped for long enough. The giant pays for as long as it is held.
    void pay(Fish& fish, const Player& holder, Context& game) {
        const int held = now - fish.moved_at;
        if (fish.is_giant()) {
            if (held == 0 || held % payout_gap != 0) return;
            award(holder, 1, game);
            game.sound("chain", std::min(held / payout_gap, 10));
        } else if (held >= flap_time || game.time_is_up()) {
            land(fish, holder, game);
        }
    }

    /// Sends a small fish to a bowl, and another into the tank. They are slow to come while the giant is about.
    void land(Fish& fish, const Player& player, Context& game) {
        award(player, fish.points(), game);
        game.sound("bowl");
        std::erase_if(leaps, [&](const Leap& leap) { return now > leap.began_at + leap_time; });
        leaps.push_back({fish.kind, fish.at, player.seat, now});
        fish = new_fish(game.rng(), now + restock_time * (now < omen_at ? 1 : 3));
    }

    void award(const Player& player, int points, Context& game) const {
        player.add_score(points);
        game.float_points(scoops[player.seat].at - Vec2{0, 50}, points, player.colour());
    }

    /// The giant is its holder's. If the best scores are then level, it favours whoever is nearest.
    void finish(const Players& players, Context& game) const {
        if (giant().holder != nobody) award(players[giant().holder], giant_points, game);
        std::vector<int> seats;
        for (const Player player : players) seats.push_back(player.seat);
        game.rng().shuffle(seats);
        const Player best = players[std::ranges::max(seats, {}, [&](int seat) {
            return std::pair(players[seat].score(), -distance(scoops[seat].at, giant().at));
        })];
        const auto is_level = [&](int seat) { return seat != best.seat && players[seat].score() == best.score(); };
        if (best.score() > 0 && std::ranges::any_of(seats, is_level)) award(best, 1, game);
        game.sound("bagged");
    }
};

}  // namespace fish_tank

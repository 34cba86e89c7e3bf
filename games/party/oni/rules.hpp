// The oni, the three thieves and the peaches. Every place is a point on the ground.
#pragma once

#include <ennichi/party.hpp>

namespace oni {
using namespace ennichi;

constexpr int oni_seat = 0;
constexpr Rect ground{60, 225, 1150, 400}, island{70, 235, 930, 390}, orchard{100, 245, 540, 365};
constexpr float boat_edge = 1095;  // Thieves to the right of it are safe.
constexpr Vec2 stomp_reach{110, 80}, giant_place{210, 430};
constexpr float body_radius = 30, grab_reach = 50, rescue_reach = 75;

// Pixels a second.
constexpr float oni_speed = 290, leap_speed = 338, thief_speed = 360, drag_per_peach = 22;

// The oni stays in the air for as long as A is held, within these limits, to fool those who hop too soon.
constexpr int shortest_leap = ticks(0.32), longest_leap = ticks(0.8), fall_time = ticks(0.12), stomp_rest = ticks(0.6);
constexpr int hop_time = ticks(0.42), hop_rest = ticks(0.6), flat_time = ticks(2.2), grace_time = ticks(0.9);
constexpr int drop_time = ticks(0.5), giant_arrives = ticks(25), long_ago = -ticks(10);
constexpr int peach_count = 6, armful = 3, giant_worth = 5;

inline bool is_within_stomp(Vec2 centre, Vec2 at, float margin = 0) {
    return length({(at.x - centre.x) / (stomp_reach.x + margin), (at.y - centre.y) / (stomp_reach.y + margin)}) < 1;
}

struct Runner {
    Vec2 at, before = at, velocity{};
    float facing = 1;
    int jumped_at = long_ago, lands_at = long_ago;
    int flat_until = long_ago;
    int peaches = 0;
    bool has_giant = false;

    [[nodiscard]] int load() const { return peaches + (has_giant ? giant_worth : 0); }
    [[nodiscard]] bool has_room() const { return !has_giant && peaches < armful; }
    [[nodiscard]] float pace() const { return thief_speed - drag_per_peach * std::min(load(), giant_worth); }

    void run(Vec2 wanted, Rect bounds) {
        constexpr float grip = 0.16F;
        velocity = mix(velocity, wanted, grip);
        if (wanted.x != 0) facing = std::copysign(1.0F, wanted.x);
        before = at;
        at = bounds.nearest(at + velocity * seconds_per_tick);
    }
};

struct Peach {
    Vec2 at;
    int lands_at = 0;
    bool is_giant = false;
};

/// Peaches on their way to the oni's basket or the boat's, for show.
struct Haul {
    Vec2 from;
    int team = 0, count = 0, left_at = 0;
};

struct Oni {
    std::array<Runner, 4> runners;
    std::vector<Peach> peaches;
    std::vector<Haul> hauls;
    std::array<int, 2> scores{};
    int last_scorer = oni_seat;
    int now = 0;

    explicit Oni(Context& game) {
        std::array berths{300, 430, 560};
        game.rng().shuffle(berths);
        runners[oni_seat] = {{330, 440}};
        for (int seat = 1; seat < 4; ++seat) runners[seat] = {.at = {1160, berths[seat - 1]}, .facing = -1};
        for (int count = 0; count < peach_count; ++count) peaches.push_back({game.rng().point_in(orchard)});
    }

    void tick(Players players, Context& game) {
        now = game.tick();
        move_oni(players[oni_seat], game);
        for (int seat = 1; seat < 4; ++seat) move_thief(players[seat], game);
        for (const Player player : players) player.set_hero(runners[player.seat].at - Vec2{0, 40});
        if (game.over()) return;

        if (now == 1) game.sound("roar");
        if (now == giant_arrives) drop_giant(game);
        if (now == runners[oni_seat].lands_at) stomp(players, game);
        meet(game);
        pick_peaches(game);
        for (int seat = 1; seat < 4; ++seat)
            if (runners[seat].at.x > boat_edge) claim(runners[seat], players[seat], game);
        // A tie goes to the side that scored last.
        if (game.time_is_up() && scores[0] == scores[1]) players[last_scorer].add_score(1);
    }

    static void on_end(bool /*success*/, Context& game) { game.sound("hatch"); }

    void draw(Canvas& canvas) const;

    [[nodiscard]] bool is_flat(const Runner& runner) const { return now < runner.flat_until; }
    [[nodiscard]] bool is_in_air(const Runner& runner) const { return now < runner.lands_at; }
    [[nodiscard]] bool has_grace(const Runner& runner) const { return now < runner.flat_until + grace_time; }

private:
    void move_oni(const Player& player, Context& game) {
        Runner& oni = runners[oni_seat];
        const bool is_resting = !is_in_air(oni) && now < oni.lands_at + stomp_rest;
        if (player.input.pressed(Button::a) && !is_in_air(oni) && !is_resting) {
            oni.jumped_at = now;
            oni.lands_at = now + shortest_leap + fall_time;
            game.sound("leap");
        }
        if (player.input.held(Button::a) && oni.lands_at == now + fall_time - 1 && now < oni.jumped_at + longest_leap)
            ++oni.lands_at;
        const float speed = is_in_air(oni) ? leap_speed : oni_speed;
        oni.run(player.input.direction() * (is_resting ? speed / 3 : speed), island);
    }

    void move_thief(const Player& player, Context& game) {
        Runner& thief = runners[player.seat];
        if (player.input.pressed(Button::a) && !is_flat(thief) && now >= thief.lands_at + hop_rest) {
            thief.jumped_at = now;
            thief.lands_at = now + hop_time;
            game.sound("hop", player.seat);
        }
        thief.run(is_flat(thief) ? Vec2{} : player.input.direction() * thief.pace(), ground);
    }

    void drop_giant(Context& game) {
        peaches.push_back({giant_place, now + 2 * drop_time, true});
        game.sound("giant");
    }

    void stomp(Players players, Context& game) {
        const Vec2 centre = runners[oni_seat].at;
        game.sound("stomp");
        game.shake(5);
        for (int seat = 1; seat < 4; ++seat) {
            Runner& thief = runners[seat];
            if (is_in_air(thief) || has_grace(thief) || thief.at.x > boat_edge || !is_within_stomp(centre, thief.at))
                continue;
            thief.flat_until = now + flat_time;
            game.sound("squash");
            game.hit_stop(0.05F);
            claim(thief, players[oni_seat], game);
        }
    }

    /// All that a thief carries goes to one player's side.
    void claim(Runner& thief, const Player& player, Context& game) {
        const int load = thief.load();
        if (load == 0) return;
        player.add_score(load);
        player.add_feat();
        scores[player.team()] += load;
        last_scorer = player.seat;
        hauls.push_back({thief.at, player.team(), load, now});
        game.sound(player.seat == oni_seat ? "roar" : "stow", load - 1);
        game.float_text(thief.at - Vec2{0, 110}, "+" + std::to_string(load), highlight(player.colour()), 56);
        game.burst(thief.at, palette::sakura, 2 + load, Particles::petals);
        if (thief.has_giant) drop_giant(game);
        thief.peaches = 0;
        thief.has_giant = false;
    }

    /// Those on their feet push each other aside, and a thief's touch puts a flat friend back in shape.
    void meet(Context& game) {
        std::array<Vec2, 4> pushes;
        for (int seat = 1; seat < 4; ++seat)
            for (int other = 0; other < 4; ++other) {
                Runner& thief = runners[seat];
                const Runner& met = runners[other];
                if (other == seat || !Circle{thief.at, rescue_reach}.contains(met.at) || is_flat(met)) continue;
                if (other != oni_seat && is_flat(thief) && now > thief.flat_until - flat_time + hop_time)
                    revive(thief, game);
                if (is_in_air(thief) || is_in_air(met)) continue;
                const float depth = std::max(2 * body_radius - distance(thief.at, met.at), 0.0F);
                pushes[seat] += normalised(thief.at - met.at) * depth / 2;
            }
        for (int seat = 1; seat < 4; ++seat) runners[seat].at += pushes[seat];
    }

    void revive(Runner& thief, Context& game) const {
        thief.flat_until = now;
        game.sound("pop");
        game.float_text(thief.at - Vec2{0, 120}, "@saved", palette::paper, 28);
    }

    /// The nearest thief who has room for it, or none.
    Runner* picker_of(const Peach& peach) {
        Runner* nearest = nullptr;
        for (Runner& thief : std::span(runners).subspan(1)) {
            const bool has_room = peach.is_giant ? !thief.has_giant : thief.has_room();
            if (!has_room || is_flat(thief) || !Circle{peach.at, grab_reach}.contains(thief.at)) continue;
            if (nearest == nullptr || distance(thief.at, peach.at) < distance(nearest->at, peach.at)) nearest = &thief;
        }
        return nearest;
    }

    void pick_peaches(Context& game) {
        for (Peach& peach : peaches) {
            Runner* const thief = now >= peach.lands_at ? picker_of(peach) : nullptr;
            if (thief == nullptr) continue;
            game.sound("chain", thief->load());
            if (peach.is_giant) {
                thief->has_giant = true;
                peaches.pop_back();  // The giant is always the last.
                return;
            }
            ++thief->peaches;
            peach = {game.rng().point_in(orchard), now + 3 * drop_time};
        }
    }
};

}  // namespace oni

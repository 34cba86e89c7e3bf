// The table, the drums that the players ride, and the pucks.
#pragma once

#include <ennichi/party.hpp>

namespace hockey {
using namespace ennichi;

constexpr Rect rink{160, 130, 960, 490};
constexpr Vec2 middle = rink.centre();
constexpr float corner = 95, post_radius = 10, drum_radius = 44, puck_radius = 27;
constexpr float shared_lane = 70;                      // How far past the middle a drum may go.
constexpr float narrow_mouth = 105, wide_mouth = 145;  // From the middle of a goal to its post.

// Pixels a second.
constexpr float slide_speed = 430, smash_speed = 980, slowest_puck = 130, fastest_puck = 1150;
constexpr int smash_time = ticks(0.16), smash_rest = ticks(0.8), drop_time = ticks(0.8);
constexpr int feast_starts = ticks(26), longest_game = ticks(45), long_ago = -ticks(10);
constexpr int golden_worth = 3;

/// The tick when each puck joins the game. The last is golden.
constexpr std::array puck_arrivals{
    1, ticks(8), ticks(17), feast_starts, feast_starts + ticks(0.5), feast_starts + ticks(1)};

constexpr int team_of(int seat) { return seat / 2; }
/// The way that a team shoots: 1 is to the right.
constexpr float forward(int team) { return team == 0 ? 1 : -1; }
/// The goal that a team defends.
constexpr Vec2 goal_of(int team) { return rink.at(team, 0.5F); }

struct Disc {
    Vec2 at, before = at, velocity{};

    void move() {
        before = at;
        at += velocity * seconds_per_tick;
    }

    /// Moves `depth` out of something fixed, and bounces off it. True if it was heading in.
    bool rebound(Vec2 outward, float depth, float bounce) {
        if (depth <= 0) return false;
        at += outward * depth;
        const float closing = -dot(velocity, outward);
        if (closing > 0) velocity += outward * closing * (1 + bounce);
        return closing > 0;
    }

    bool keep_on_table(float radius, float bounce) {
        const Vec2 inward = rink.shrunk(corner).nearest(at) - at;
        return rebound(normalised(inward), length(inward) + radius - corner, bounce);
    }
};

/// Two discs of one weight part, and swap their speeds along the line between them. Returns how fast they met.
inline float collide(Disc& one, Disc& other, float radius) {
    if (!Circle{one.at, 2 * radius}.contains(other.at)) return 0;
    const Vec2 apart = normalised(other.at - one.at);
    const float depth = 2 * radius - distance(one.at, other.at);
    const float closing = std::max(dot(one.velocity - other.velocity, apart), 0.0F);
    one.at -= apart * depth / 2;
    other.at += apart * depth / 2;
    one.velocity -= apart * closing;
    other.velocity += apart * closing;
    return closing;
}

struct Drum : Disc {
    int smashed_at = long_ago, struck_at = long_ago;
};

struct Puck : Disc {
    int worth = 1;
    int lands_at = 0;
    int touched_by = -1;                // The last seat to hit it, if any has.
    std::array<int, 2> shooters{0, 2};  // Each team's last, who has the credit for a goal.
};

struct Hockey {
    std::array<Drum, 4> drums;
    std::vector<Puck> pucks;
    std::array<int, 2> eaten{}, ate_at{long_ago, long_ago};  // By each team's lion.
    float mouth = narrow_mouth;
    int now = 0, overtime_at = 0;

    explicit Hockey(Context& game) {
        const int lean = game.rng().sign();
        for (int seat = 0; seat < 4; ++seat) {
            const Vec2 back = seat % 2 == 0 ? Vec2{-220, 110 * lean} : Vec2{-360, -70 * lean};
            drums[seat] = {{middle + back * forward(team_of(seat))}};
        }
    }

    void tick(Players players, Context& game) {
        now = game.tick();
        for (const Player player : players) slide(player, game);
        jostle(game);
        if (game.over()) return;

        add_pucks(game);
        for (Puck& puck : pucks) {
            if (!is_live(puck)) continue;
            glide(puck, game);
            strike(puck, game);
            for (Puck& other : pucks)
                if (&other < &puck && is_live(other)) collide(puck, other, puck_radius);
            meet_edges(puck, players, game);
        }
        break_tie(game);
    }

    static void on_end(bool /*success*/, Context& game) { game.sound("burp"); }

    void draw(Canvas& canvas) const;

    [[nodiscard]] bool is_live(const Puck& puck) const { return now >= puck.lands_at; }
    [[nodiscard]] bool is_smashing(const Drum& drum) const { return now - drum.smashed_at < smash_time; }
    [[nodiscard]] bool can_smash(const Drum& drum) const { return now - drum.smashed_at >= smash_rest; }

private:
    void slide(const Player& player, Context& game) {
        constexpr float grip = 0.11F;
        Drum& drum = drums[player.seat];
        const Vec2 steer = player.input.direction();
        if (player.input.pressed(Button::a) && can_smash(drum)) {
            drum.smashed_at = now;
            drum.velocity = (steer == Vec2{} ? Vec2{forward(player.team()), 0} : normalised(steer)) * smash_speed;
            game.sound("lunge");
        }
        if (!is_smashing(drum)) drum.velocity = mix(drum.velocity, steer * slide_speed, grip);
        drum.move();
        player.set_hero(drum.at);
    }

    void jostle(Context& game) {
        for (int seat = 0; seat < 4; ++seat)
            for (int other = 0; other < seat; ++other) {
                if (collide(drums[seat], drums[other], drum_radius) < slide_speed) continue;
                drums[seat].struck_at = drums[other].struck_at = now;
                game.sound("tock", -5);
                game.burst(mix(drums[seat].at, drums[other].at, 0.5F), palette::fox, 2);
            }
        for (int seat = 0; seat < 4; ++seat) {
            Drum& drum = drums[seat];
            const float ahead = forward(team_of(seat));
            drum.rebound({-ahead, 0}, (drum.at.x - middle.x) * ahead - shared_lane, 0);
            drum.keep_on_table(drum_radius, 0);
        }
    }

    void add_pucks(Context& game) {
        if (now == feast_starts) game.sound("feast");
        if (now >= feast_starts) mouth = approach(mouth, wide_mouth, 0.5F);
        if (pucks.size() == puck_arrivals.size() || now < puck_arrivals[pucks.size()]) return;
        const int worth = pucks.size() + 1 == puck_arrivals.size() ? golden_worth : 1;
        pucks.push_back(served(worth, game.rng().below(2), game.rng()));
    }

    /// A puck that drops on the middle line, and drifts toward a team.
    [[nodiscard]] Puck served(int worth, int team, Rng& rng) const {
        const Vec2 at = middle + Vec2{0, rng.real(-170, 170)};
        const Vec2 drift = heading(rng.real(-1, 1)) * -forward(team) * slowest_puck;
        return {{at, at, drift}, worth, now + drop_time};
    }

    void glide(Puck& puck, Context& game) const {
        constexpr float drag = 0.9965F;
        if (now == puck.lands_at) game.sound("pop");
        puck.velocity =
            normalised(puck.velocity) * std::clamp(length(puck.velocity) * drag, slowest_puck, fastest_puck);
        puck.move();
    }

    /// Only the nearest drum hits it, so that no seat comes first.
    void strike(Puck& puck, Context& game) {
        constexpr float reach = drum_radius + puck_radius, bounce = 0.85F, audible = 120;
        const auto drum = std::ranges::min_element(
            drums, {}, [&](const Drum& each) { return dot(each.at - puck.at, each.at - puck.at); });
        if (!Circle{drum->at, reach}.contains(puck.at)) return;
        const Vec2 outward = normalised(puck.at - drum->at);
        const float closing = std::max(dot(drum->velocity - puck.velocity, outward), 0.0F);
        puck.at = drum->at + outward * reach;
        puck.velocity += outward * closing * (1 + bounce);
        puck.touched_by = static_cast<int>(drum - drums.begin());
        puck.shooters[team_of(puck.touched_by)] = puck.touched_by;
        if (closing < audible || now - drum->struck_at < ticks(0.1)) return;
        drum->struck_at = now;
        game.sound(is_smashing(*drum) ? "smash" : "tock");
        game.burst(puck.at, team_colours[team_of(puck.touched_by)], is_smashing(*drum) ? 4 : 1);
    }

    void meet_edges(Puck& puck, Players players, Context& game) {
        constexpr float bounce = 0.92F;
        if (std::abs(puck.at.y - middle.y) > mouth) {
            if (puck.keep_on_table(puck_radius, bounce) && length(puck.velocity) > slide_speed) game.sound("tock", -3);
            return;
        }
        const int lion = puck.at.x < middle.x ? 0 : 1;
        const Vec2 from_post = puck.at - goal_of(lion) - Vec2{0, std::copysign(mouth, puck.at.y - middle.y)};
        puck.rebound(normalised(from_post), puck_radius + post_radius - length(from_post), bounce);
        if (!rink.contains(puck.at)) swallow(puck, lion, players, game);
    }

    void swallow(Puck& puck, int lion, Players players, Context& game) {
        const Player shooter = players[puck.shooters[1 - lion]];
        const bool blunder =
            puck.touched_by >= 0 && team_of(puck.touched_by) == lion && !can_smash(drums[puck.touched_by]);
        shooter.add_score(puck.worth);
        if (puck.touched_by == shooter.seat) shooter.add_feat();
        eaten[lion] += puck.worth;
        ate_at[lion] = now;
        game.sound("chomp", puck.worth - 1);
        game.shake(2 * puck.worth);
        game.burst(puck.at, palette::gold, 8 * puck.worth, Particles::confetti);
        game.float_text(puck.at + Vec2{forward(lion) * 70, 0}, "+" + std::to_string(puck.worth),
                        highlight(team_colours[1 - lion]), 64);
        if (blunder) game.float_text(drums[puck.touched_by].at - Vec2{0, 100}, "@oops", palette::paper, 28);
        puck = served(puck.worth, lion, game.rng());
    }

    /// If the scores are level when time runs out, the next goal wins.
    void break_tie(Context& game) {
        if (!game.time_is_up() || eaten[0] != eaten[1] || now >= longest_game) return;
        game.hold_clock();
        if (overtime_at > 0) return;
        overtime_at = now;
        game.sound("feast", 2);
    }
};

}  // namespace hockey

// The rules of the bout. Places are on the ground, seen from above, with the ring's middle at (0, 0).
#pragma once

#include <ennichi/party.hpp>

namespace sumo {
using namespace ennichi;

inline constexpr int nobody = -1, long_ago = -ticks(10);

/// The ground is seen at a slant, which shortens it up the screen.
inline constexpr float slant = 0.52F;
constexpr Vec2 on_screen(Vec2 at) { return {640 + at.x, 384 + at.y * slant}; }
/// The direction on the ground that looks like this one on the screen.
inline Vec2 on_ground(Vec2 direction) { return normalised({direction.x, direction.y / slant}) * length(direction); }

/// The ring's radius from a tick on. Its edge cracks for `warning_time` before it falls away.
struct Stage {
    int from;
    float radius;
};
inline constexpr std::array stages{Stage{long_ago, 410}, Stage{ticks(8), 355}, Stage{ticks(15), 300},
                                   Stage{ticks(22), 240}, Stage{ticks(33), 150}};
inline constexpr int warning_time = ticks(1.5), double_from = stages[3].from, last_tick = ticks(38);
inline constexpr int push_points = 2, fall_points = -1;

// Speeds are in pixels a tick.
inline constexpr float walk_speed = 2.7F, dash_speed = 8, least_bounce = 1.6F, shove_speed = 0.8F, stomp_speed = 2.5F;
/// The share of the way to walking speed that a wrestler gains in a tick.
inline constexpr float grip = 0.045F;
inline constexpr int dash_time = ticks(0.25), rest_time = ticks(0.8), reel_time = ticks(0.3), blame_time = ticks(1.3);
/// A fall is a flight into the crowd, and then a leap back.
inline constexpr int flight_time = ticks(0.7), away_time = ticks(1.5);
inline constexpr int most_meals = 3;

struct Wrestler {
    Vec2 at, before = at, facing = -normalised(at);
    Vec2 velocity{}, fell_from{};
    int meals = 0;
    int touched_by = nobody;
    int touched_at = long_ago, dashed_at = long_ago, shoved_at = long_ago, fell_at = long_ago;

    [[nodiscard]] float size() const { return 1 + 0.15F * meals; }
    [[nodiscard]] float radius() const { return 44 * size(); }
    [[nodiscard]] float weight() const { return size() * size(); }
};

struct Bout {
    std::vector<Wrestler> wrestlers;
    int now = 0, stage = 0;
    int decider_from = 0;  ///< The tick when time ran out on level scores; 0 if it has not.

    explicit Bout(Context& game) {
        // Evenly round the ring, and each near their own corner.
        constexpr std::array order{0, 1, 3, 2};
        const float first = game.rng().real(-0.95F, -0.7F) * pi;
        for (int seat = 0; seat < game.player_count(); ++seat) {
            const int turn = std::min(order[seat], game.player_count() - 1);
            wrestlers.push_back({heading(first + tau * turn / game.player_count()) * 230});
        }
    }

    [[nodiscard]] float radius() const { return stages[stage].radius; }
    [[nodiscard]] bool is_crumbling() const {
        return stage + 1 < std::ssize(stages) && now >= stages[stage + 1].from - warning_time;
    }
    /// The radius of the part that is not about to fall.
    [[nodiscard]] float safe_radius() const { return stages[is_crumbling() ? stage + 1 : stage].radius; }
    [[nodiscard]] bool is_in(const Wrestler& one) const { return now >= one.fell_at + away_time; }
    [[nodiscard]] bool is_dashing(const Wrestler& one) const { return now < one.dashed_at + dash_time; }
    [[nodiscard]] bool is_reeling(const Wrestler& one) const { return now < one.shoved_at + reel_time; }
    [[nodiscard]] bool can_dash(const Wrestler& one) const {
        return is_in(one) && !is_reeling(one) && now >= one.dashed_at + rest_time;
    }

    void tick(Players players, Context& game) {
        if (game.over()) return;
        now = game.tick();
        crumble(game);
        for (const Player player : players) move(player, game);
        collide(game);
        judge(players, game);
        if (game.time_is_up() && now < last_tick && is_level(players)) {
            game.hold_clock();
            if (decider_from > 0) return;
            decider_from = now;
            game.sound("clappers");
        }
    }

    static void on_end(bool /*success*/, Context& game) { game.sound("cushions"); }

    void draw(Canvas& canvas) const;

private:
    static bool is_level(const Players& players) {
        std::vector<int> scores;
        for (const Player player : players) scores.push_back(player.score());
        return std::ranges::count(scores, std::ranges::max(scores)) > 1;
    }

    void crumble(Context& game) {
        if (!is_crumbling()) return;
        const int falls_at = stages[stage + 1].from;
        if (now == falls_at - warning_time) game.sound("creak");
        if (now < falls_at) return;
        ++stage;
        game.sound("crumble");
        game.shake();
        if (now == double_from) game.sound("clappers");
    }

    void move(const Player& player, Context& game) {
        Wrestler& one = wrestlers[player.seat];
        const Vec2 direction = on_ground(player.input.direction());
        one.before = one.at;
        if (!is_in(one)) {
            one.at = limited(one.at + direction * walk_speed, safe_radius() * 0.6F);  // They choose where to land.
        } else {
            if (direction != Vec2{} && !is_dashing(one)) one.facing = normalised(direction);
            if (player.input.pressed(Button::a) && can_dash(one)) {
                one.dashed_at = now;
                one.velocity = one.facing * dash_speed;
                game.sound("charge");
            }
            one.velocity = mix(one.velocity, is_reeling(one) ? Vec2{} : direction * walk_speed, grip);
            one.at += one.velocity;
        }
        player.set_hero(on_screen(one.at) - Vec2{0, 40});
    }

    /// Everyone is pushed by the others as they stood before any pushing, so that no seat goes first.
    void collide(Context& game) {
        std::array<Wrestler, abi::most_seats> stood{};
        std::ranges::copy(wrestlers, stood.begin());
        for (int seat = 0; seat < std::ssize(wrestlers); ++seat) {
            if (!is_in(stood[seat])) continue;
            if (now == stood[seat].fell_at + away_time) {
                game.sound("stomp");
                game.burst(on_screen(stood[seat].at), palette::paper, 5, Particles::petals);
            }
            float nearest = screen.width;
            for (int rival = 0; rival < std::ssize(wrestlers); ++rival) {
                if (rival == seat || !is_in(stood[rival])) continue;
                const float gap = distance(stood[seat].at, stood[rival].at);
                if (gap >= stood[seat].radius() + stood[rival].radius()) continue;
                push(wrestlers[seat], stood[seat], stood[rival], game);
                if (gap >= nearest) continue;
                nearest = gap;
                wrestlers[seat].touched_by = rival;
                wrestlers[seat].touched_at = now;
            }
        }
    }

    void push(Wrestler& one, const Wrestler& was, const Wrestler& rival, Context& game) const {
        const Vec2 apart = was.at - rival.at;
        const Vec2 away = apart == Vec2{} ? game.rng().direction() : normalised(apart);
        const float share = rival.weight() / (was.weight() + rival.weight());
        const float closing = dot(rival.velocity - was.velocity, away);
        one.at += away * (was.radius() + rival.radius() - length(apart)) * share;

        const bool stomped = now == rival.fell_at + away_time;
        if (closing <= 0 && !stomped) return;
        const bool shoved = is_dashing(rival) && dot(rival.facing, away) > 0;
        const float extra = (shoved ? shove_speed : 0) + (stomped ? stomp_speed : 0);
        one.velocity += away * (std::max(closing, least_bounce) + extra) * 2 * share;
        game.sound(extra > 0 ? "slap" : "boing");
        if (extra == 0) return;
        one.shoved_at = now;
        game.burst(on_screen(rival.at + apart / 2) - Vec2{0, 44}, palette::white, 3);
    }

    /// Gains count before losses, so that two who go out together fare alike.
    void judge(const Players& players, Context& game) {
        std::vector<int> fallen;
        for (const Player player : players) {
            const Wrestler& one = wrestlers[player.seat];
            if (!is_in(one) || length(one.at) <= radius() + 10) continue;
            fallen.push_back(player.seat);
            if (now < one.touched_at + blame_time) reward(players[one.touched_by], game);
        }
        for (const int seat : fallen) fall(players[seat], game);
    }

    void reward(const Player& player, Context& game) {
        const int points = push_points * (now >= double_from ? 2 : 1);
        player.add_score(points);
        player.add_feat();
        wrestlers[player.seat].meals = 0;
        game.float_points(on_screen(wrestlers[player.seat].at) - Vec2{0, 90}, points, player.colour());
        game.sound("point");
    }

    void fall(const Player& player, Context& game) {
        Wrestler& one = wrestlers[player.seat];
        if (player.score() > 0) {
            player.add_score(fall_points);
            game.float_text(on_screen(one.at), std::to_string(fall_points), palette::sakura);
        }
        game.sound("tumble");
        one.fell_at = now;
        one.fell_from = one.at;
        one.touched_at = long_ago;
        one.meals = std::min(one.meals + 1, most_meals);
        one.velocity = {};
        one.facing = -normalised(one.at);
        one.before = one.at = limited(one.at, safe_radius() * 0.5F);
    }
};

}  // namespace sumo

// The mallet and the three snatchers. Everyone holds A to go in, and lets go to back out.
#pragma once

#include <ennichi/party.hpp>

namespace mochi {
using namespace ennichi;

constexpr int pounder_seat = 0;
constexpr int swing_time = ticks(0.42), reel_time = ticks(1.15), feint_depth = ticks(0.08);
constexpr int dive_time = ticks(0.2), scoop_time = ticks(0.36), leave_time = ticks(0.3), flat_time = ticks(1.3);
// The more that a snatcher holds, the longer it takes to pull free.
constexpr int tug_time = ticks(0.06), tug_per_scoop = ticks(0.04);
constexpr int most_scoops = 6, pound_points = 1, squash_points = 1;
constexpr int golden_starts = ticks(23), long_ago = -ticks(10);

constexpr Vec2 mortar{650, 520};
/// Where a snatcher's feet are, in the mochi and on the bench.
constexpr Vec2 dig_place(int seat) { return mortar + Vec2{92 * (seat - 2), 8}; }
constexpr Vec2 bench_place(int seat) { return {815 + 128 * seat, 520}; }

struct Mallet {
    int swing = 0;  // It strikes at `swing_time`.
    int struck_at = long_ago;
    bool is_falling = false;
};

enum class Act : std::uint8_t { waiting, diving, digging, tugging, leaving, flat };

struct Snatcher {
    Act act = Act::waiting;
    int began_at = long_ago;
    int scoops = 0;

    [[nodiscard]] bool is_in_mochi() const { return act == Act::digging || act == Act::tugging; }
    [[nodiscard]] int time_to_pull_free() const { return tug_time + tug_per_scoop * scoops; }
};

struct Mochi {
    Mallet mallet;
    std::array<Snatcher, 3> snatchers;
    std::array<int, 2> scores{};
    int last_scorer = pounder_seat;
    int now = 0;

    void tick(Players players, Context& game) {
        now = game.tick();
        if (game.over()) return;
        if (now == golden_starts) game.sound("golden");
        for (int seat = 1; seat < 4; ++seat) snatch(players[seat], game);
        swing(players[pounder_seat], game);
        // A tie goes to the side that scored last.
        if (game.time_is_up() && scores[0] == scores[1]) players[last_scorer].add_score(1);
    }

    static void on_end(bool /*success*/, Context& game) { game.sound("served"); }

    void draw(Canvas& canvas) const;

    [[nodiscard]] const Snatcher& snatcher_in(int seat) const { return snatchers[seat - 1]; }
    [[nodiscard]] bool is_reeling() const { return now < mallet.struck_at + reel_time; }
    [[nodiscard]] bool is_golden() const { return now >= golden_starts; }
    [[nodiscard]] int worth(int points) const { return is_golden() ? 2 * points : points; }

private:
    void begin(Snatcher& snatcher, Act act) const {
        snatcher.act = act;
        snatcher.began_at = now;
    }

    void award(const Player& player, int points, Vec2 at, Context& game) {
        player.add_score(worth(points));
        scores[player.team()] += worth(points);
        last_scorer = player.seat;
        game.float_text(at, "+" + std::to_string(worth(points)), player.colour(), 40 + 4 * std::min(points, 10));
    }

    void snatch(const Player& player, Context& game) {
        Snatcher& snatcher = snatchers[player.seat - 1];
        const bool holds = player.input.held(Button::a);
        const int spent = now - snatcher.began_at;
        switch (snatcher.act) {
        case Act::waiting:
            if (!holds && !player.input.pressed(Button::a)) break;
            begin(snatcher, Act::diving);
            game.sound("dive", player.seat);
            break;
        case Act::diving:
            if (spent >= dive_time) begin(snatcher, Act::digging);
            break;
        case Act::digging:
            if (!holds)
                begin(snatcher, Act::tugging);
            else if (spent % scoop_time == 0 && snatcher.scoops < most_scoops)
                game.sound("scoop", ++snatcher.scoops);
            break;
        case Act::tugging:
            if (spent < snatcher.time_to_pull_free()) break;
            begin(snatcher, Act::leaving);
            game.sound("pop");
            break;
        case Act::leaving:
            if (spent >= leave_time) come_home(snatcher, player, game);
            break;
        case Act::flat:
            if (spent >= flat_time) begin(snatcher, Act::waiting);
            break;
        }
    }

    void come_home(Snatcher& snatcher, const Player& player, Context& game) {
        begin(snatcher, Act::waiting);
        if (snatcher.scoops == 0) return;
        if (snatcher.scoops >= most_scoops / 2) player.add_feat();
        game.sound("pickup", snatcher.scoops - 2);
        award(player, std::exchange(snatcher.scoops, 0), bench_place(player.seat) - Vec2{0, 170}, game);
    }

    void swing(const Player& player, Context& game) {
        const bool was_falling = std::exchange(mallet.is_falling, player.input.held(Button::a) && !is_reeling());
        if (mallet.is_falling && !was_falling) game.sound("heave");
        if (was_falling && !mallet.is_falling && mallet.swing >= feint_depth)
            game.float_text({230, 250}, "@feint", palette::paper, 30);
        mallet.swing = mallet.is_falling ? mallet.swing + 1 : std::max(mallet.swing - 2, 0);
        if (mallet.swing == swing_time) pound(player, game);
    }

    void pound(const Player& player, Context& game) {
        mallet = {.struck_at = now};
        int points = pound_points;
        for (Snatcher& snatcher : snatchers) {
            if (!snatcher.is_in_mochi()) continue;
            points += squash_points + 2 * std::exchange(snatcher.scoops, 0);
            begin(snatcher, Act::flat);
        }
        award(player, points, {400, 330}, game);
        game.sound("pound");
        game.shake();
        game.burst(mortar, is_golden() ? palette::gold : palette::white, 8, Particles::drops);
        if (points == pound_points) return;
        player.add_feat();
        game.sound("squish");
        game.hit_stop(0.08F);
    }
};

}  // namespace mochi

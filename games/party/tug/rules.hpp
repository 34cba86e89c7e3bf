// Leaning, heaving and the bouts.
#pragma once

#include <ennichi/party.hpp>

namespace tug {
using namespace ennichi;

constexpr int seats = 4, bouts_to_win = 2;
constexpr int bout_ticks = ticks(12), splash_ticks = ticks(2);
constexpr int firm_lean = ticks(0.25), full_lean = ticks(0.9), slip_lean = ticks(1.7);  // A lean is counted in ticks.
constexpr int recover_ticks = ticks(0.55), fallen_ticks = ticks(0.9), together_ticks = ticks(0.35);
constexpr int long_ago = -ticks(10), nobody = -1;
constexpr float heave_pixels = 5, together_factor = 2, off_guard_bonus = 0.5F;  // The bonus is for each rival.
constexpr float last_frenzy = 6;  // Heaves grow through a bout, to this many times their first strength.
constexpr float spit_after = 1;   // Seconds after a team falls.

constexpr Vec2 pond{640, 530};
constexpr float pier_edge = 115, front_place = 250, back_place = 400;  // From the middle.
constexpr float rope_to_win = front_place - pier_edge;

/// -1 for West and 1 for East.
constexpr float side_of(int team) { return team == 0 ? -1 : 1; }
constexpr int team_of(int seat) { return seat / 2; }
constexpr bool is_front(int seat) { return seat == 1 || seat == 2; }
constexpr int partner_of(int seat) { return seat ^ 1; }
constexpr std::array<int, 2> rivals_of(int seat) { return {seat ^ 2, seat ^ 3}; }

struct Puller {
    int lean = 0;
    int heaved_at = long_ago, twitched_at = long_ago, slipped_at = long_ago;

    [[nodiscard]] bool is_firm() const { return lean >= firm_lean; }
    [[nodiscard]] bool is_fallen(int now) const { return now - slipped_at < fallen_ticks; }
    [[nodiscard]] bool can_lean(int now) const { return !is_fallen(now) && now - heaved_at >= recover_ticks; }
    /// From 0 to 1. It grows slowly at first, so that mashing comes to little.
    [[nodiscard]] float strength() const { return ease_in(progress(lean, 0, full_lean)); }
};

struct Rules {
    std::array<Puller, seats> pullers;
    std::array<int, 2> wins{};
    float rope = 0, rope_before = 0, rope_goal = 0;  // How far it has gone toward East.
    int now = 0, began_at = 0, fell_at = long_ago;
    int losers = nobody;  // The team that is in the pond.

    [[nodiscard]] int bout_ticks_left() const { return began_at + bout_ticks - now; }
    [[nodiscard]] static Vec2 feet_of(int seat, float rope_at) {
        return pond + Vec2{rope_at + side_of(team_of(seat)) * (is_front(seat) ? front_place : back_place), 0};
    }

    void tick(Players players, Context& game) {
        now = game.tick();
        rope_before = rope;
        if (losers != nobody) return splash_about(game);

        // All are judged from how things stood before this tick, so that no seat comes first.
        const std::array were = pullers;
        for (const Player player : players) {
            if (player.input.held(Button::a))
                lean(player.seat, game);
            else if (pullers[player.seat].lean > 0)
                heave(player, were, players, game);
        }
        rope = mix(rope, rope_goal, 0.08F);
        if (bout_ticks_left() <= ticks(3) && bout_ticks_left() % ticks(1) == 0) game.sound("gulp");
        if (std::abs(rope) >= rope_to_win || bout_ticks_left() <= 0) end_bout(players, game);
    }

private:
    [[nodiscard]] Vec2 over_team(int team) const { return {pond.x + rope / 2 + side_of(team) * 340, 185}; }

    void lean(int seat, Context& game) {
        Puller& puller = pullers[seat];
        if (!puller.can_lean(now)) return;
        if (++puller.lean == full_lean) game.sound("creak", seat);
        if (puller.lean < slip_lean) return;
        puller.lean = 0;
        puller.slipped_at = now;
        game.sound("slip");
        game.float_text(feet_of(seat, rope) - Vec2{0, 140}, "@slipped", palette::paper, 30);
    }

    void heave(const Player& player, const std::array<Puller, seats>& were, Players players, Context& game) {
        const Puller& was = were[player.seat];
        Puller& puller = pullers[player.seat];
        puller.lean = 0;
        (was.is_firm() ? puller.heaved_at : puller.twitched_at) = now;

        // A heave that follows the partner's earns the bonus. If the two come in one tick, the first seat's does.
        const Puller& partner = were[partner_of(player.seat)];
        const bool at_once = partner.is_firm() && !players[partner_of(player.seat)].input.held(Button::a);
        const bool together =
            was.is_firm() && (now - partner.heaved_at <= together_ticks || (at_once && player.seat % 2 == 0));
        const auto off_guard =
            std::ranges::count_if(rivals_of(player.seat), [&](int rival) { return !were[rival].is_firm(); });
        const float frenzy = mix(1, last_frenzy, progress(now - began_at, 0, bout_ticks));
        rope_goal += side_of(player.team()) * heave_pixels * was.strength() * frenzy *
                     (together ? together_factor : 1) * (1 + off_guard_bonus * off_guard);

        game.sound(was.is_firm() ? "heave" : "clack", player.team() * 2);
        if (was.lean >= full_lean && off_guard > 0) player.add_feat();
        if (together) cheer(player, off_guard == 0, game);
    }

    void cheer(const Player& player, bool blocked, Context& game) const {
        game.sound("together", player.team() * 2);
        game.float_text(over_team(player.team()), "@together", palette::gold, 48);
        game.burst(over_team(player.team()), player.colour(), 6);
        if (blocked)
            game.float_text(pond + Vec2{rope, -110}, "@blocked", palette::paper, 32);
        else
            game.shake(3);
    }

    /// If time runs out the koi takes whoever is nearer, or whoever it fancies.
    void end_bout(Players players, Context& game) {
        const bool west_falls = rope == 0 ? game.rng().chance(0.5F) : rope > 0;
        losers = west_falls ? 0 : 1;
        fell_at = now;
        const int winners = 1 - losers;
        const int first = winners * 2, second = first + 1;
        // The team's score is the sum of its players', so only the last to heave gets the point.
        const Player hero = players[pullers[first].heaved_at > pullers[second].heaved_at ? first : second];
        hero.add_score(1);
        game.sound("plunge");
        game.hit_stop(0.12F);
        pullers = {};
        if (++wins[winners] == bouts_to_win) hero.win_for_team();
    }

    void splash_about(Context& game) {
        const int age = now - fell_at;
        if (age == ticks(0.45)) game.shake();
        if (age == ticks(0.45) || age == ticks(spit_after)) game.burst(pond, palette::sky, 30, Particles::drops);
        if (age == ticks(spit_after)) game.sound("spit");
        if (age < splash_ticks || game.over()) return;
        losers = nobody;
        began_at = now;
        rope = rope_before = rope_goal = 0;
        game.sound("go");
    }
};

}  // namespace tug

// What comes through the doors and when, and what a shot at it is worth.
#pragma once

#include <ennichi/party.hpp>

#include <functional>

namespace quick_draw {
using namespace ennichi;

constexpr int rounds = 6, tomatoes_each = 3, ogre_points = 2, last_points = 5;
constexpr int fake_ticks = ticks(0.7), shut_ticks = ticks(0.25), ogre_ticks = ticks(1.3), verdict_ticks = ticks(1.4);
constexpr int grace_ticks = ticks(0.4);  // As a round begins, a stray press is forgiven.
constexpr int long_ago = -ticks(10), nobody = -1, never = ticks(60);
constexpr float cheep_after = 1;  // Seconds into the outro.
constexpr Vec2 doorway{640, 262};

enum class Thing : std::uint8_t { ogre, daruma, apple, crab, tomato };
enum class Phase : std::uint8_t { waiting, ogre, verdict };

struct Showing {
    Thing thing = Thing::daruma;
    int since = long_ago;
    int sender = nobody;  // A tomato's.
};

struct Gunner {
    Vec2 at;
    int tomatoes = tomatoes_each;
    bool is_sending = false;  // Their tomato waits for its turn at the doors.
    bool has_shot = false;    // There is one cork for each round.
    bool blundered = false;
    int shot_at = long_ago;
    int best_time = never;
};

struct Rules {
    PerPlayer<Gunner> gunners;
    std::array<float, rounds - 1> waits{1.7F, 2.4F, 3.1F, 3.8F, 4.5F};
    Showing showing;
    Phase phase = Phase::waiting;
    int round = 0, now = 0, began_at = 0;  // The last is the phase's.
    int winner = nobody;                   // This round's.

    explicit Rules(Context& game) : gunners(game) {
        const float spacing = gunners.size() == 2 ? 620 : 960.0F / (gunners.size() - 1);
        for (int seat = 0; seat < gunners.size(); ++seat)
            gunners[seat].at = {640 + (seat - (gunners.size() - 1) / 2.0F) * spacing, 492};
        game.rng().shuffle(waits);
        start_round(game);
    }

    [[nodiscard]] bool is_last_round() const { return round == rounds - 1; }
    [[nodiscard]] bool doors_are_open() const { return phase != Phase::waiting || now - showing.since < fake_ticks; }

    void tick(Players players, Context& game) {
        now = game.tick();
        if (game.over()) {
            if (now == began_at + verdict_ticks + ticks(cheep_after)) game.sound("cheep");
            return;
        }
        for (const Player player : players) {
            player.set_hero(gunners[player].at + Vec2{0, 40});
            if (player.input.pressed(Button::a)) shoot(player, players, game);
            if (player.input.step().y > 0) send_tomato(gunners[player]);
        }
        if (phase == Phase::waiting)
            work_doors(game);
        else if (phase == Phase::ogre)
            judge(players, game);
        else if (now - began_at >= verdict_ticks)
            end_round(players, game);
    }

private:
    int ogre_due_ = 0, fake_due_ = 0;

    void enter(Phase next) {
        phase = next;
        began_at = now;
    }

    void start_round(Context& game) {
        enter(Phase::waiting);
        showing = {};
        winner = nobody;
        for (Gunner& gunner : gunners) gunner.has_shot = gunner.blundered = gunner.is_sending = false;
        const float wait = is_last_round() ? game.rng().real(4, 7) : waits[round] + game.rng().real(-0.3F, 0.3F);
        ogre_due_ = now + ticks(wait);
        fake_due_ = now + ticks(game.rng().real(1, 3));
        if (is_last_round()) game.music("last-duel");
        game.sound(is_last_round() ? "gong" : "clack");
    }

    void show(Thing thing, int sender, Context& game) {
        showing = {thing, now, sender};
        game.sound("doors");  // The same for all, so that the ear cannot tell them apart.
    }

    void send_tomato(Gunner& gunner) const {
        if (phase == Phase::waiting && gunner.tomatoes > 0) gunner.is_sending = true;
    }

    /// The ogre keeps his time, and barges past whatever is there. Tomatoes go before the stall's own fakes.
    void work_doors(Context& game) {
        if (now >= ogre_due_) {
            enter(Phase::ogre);
            return show(Thing::ogre, nobody, game);
        }
        if (now - showing.since < fake_ticks + shut_ticks || now - began_at < grace_ticks) return;
        if (const int sender = pick(game, &Gunner::is_sending); sender != nobody) {
            gunners[sender].is_sending = false;
            --gunners[sender].tomatoes;
            show(Thing::tomato, sender, game);
        } else if (now >= fake_due_ && ogre_due_ - now > fake_ticks + shut_ticks) {
            show(game.rng().pick(std::array{Thing::daruma, Thing::apple, Thing::crab}), nobody, game);
            fake_due_ = now + ticks(game.rng().real(1.2F, 3));
        }
    }

    /// The seat of a gunner who passes the test, by lot if several do.
    int pick(Context& game, const auto& test) const {
        int picked = nobody, found = 0;
        for (int seat = 0; seat < gunners.size(); ++seat)
            if (std::invoke(test, gunners[seat]) && game.rng().below(++found) == 0) picked = seat;
        return picked;
    }

    void shoot(const Player& player, Players players, Context& game) {
        Gunner& gunner = gunners[player];
        if (gunner.has_shot || (phase == Phase::waiting && now - began_at < grace_ticks)) return;
        if (phase == Phase::verdict && (winner == nobody || now - showing.since > ogre_ticks)) return;
        gunner.has_shot = true;
        gunner.shot_at = now;
        game.sound("cork");
        if (phase == Phase::waiting)
            punish(player, players, game);
        else
            gunner.best_time = std::min(gunner.best_time, now - showing.since);
    }

    void punish(const Player& player, Players players, Context& game) {
        gunners[player].blundered = true;
        player.add_score(-1);
        game.sound("washtub");
        game.float_text(gunners[player].at + Vec2{-90, -40}, "-1", palette::danger);
        game.float_text(gunners[player].at - Vec2{0, 130}, doors_are_open() ? "@fooled" : "@early", palette::paper, 30);
        if (!doors_are_open() || showing.sender == nobody || showing.sender == player.seat) return;
        const Player sender = players[showing.sender];
        sender.add_score(1);
        sender.add_feat();
        game.float_points(gunners[sender].at - Vec2{0, 110}, 1, sender.colour());
        game.burst(doorway, palette::vermilion, 16, Particles::drops);
    }

    void judge(Players players, Context& game) {
        winner = pick(game, [this](const Gunner& gunner) { return gunner.shot_at == now; });
        if (winner != nobody) {
            const int points = is_last_round() ? last_points : ogre_points;
            players[winner].add_score(points);
            game.float_points(gunners[winner].at + Vec2{-90, -40}, points);
            game.burst(doorway, players[winner].colour(), is_last_round() ? 40 : 20, Particles::confetti);
            game.sound("bullseye");
            game.shake();
            game.hit_stop(is_last_round() ? 0.25F : 0.05F);
            enter(Phase::verdict);
        } else if (now - began_at >= ogre_ticks) {
            game.sound("laugh");
            enter(Phase::verdict);
        }
    }

    void end_round(Players players, Context& game) {
        if (is_last_round()) {
            break_tie(players, game);
            return game.send_result(true);
        }
        ++round;
        start_round(game);
    }

    /// Of leaders who are level, the one with the quickest shot of the night gets a point more.
    void break_tie(Players players, Context& game) const {
        const auto rank = [&](int seat) { return std::pair(players[seat].score(), -gunners[seat].best_time); };
        int best = game.rng().below(players.size()), level = 0;
        for (const Player player : players)
            if (rank(player.seat) > rank(best)) best = player.seat;
        for (const Player player : players) level += player.score() == players[best].score() ? 1 : 0;
        if (level == 1 || gunners[best].best_time == never) return;
        players[best].add_score(1);
        game.float_text(gunners[best].at - Vec2{0, 130}, "@quickest", palette::gold, 30);
    }
};

}  // namespace quick_draw

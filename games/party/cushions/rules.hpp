// The rounds, the bumps and the scores.
#pragma once

#include "dancer.hpp"

namespace cushions {

constexpr int rounds = 5;
constexpr float elbow_room = 76, cushion_reach = 82, bump_reach = 240;
constexpr int scramble_ticks = ticks(3.5), bow_ticks = ticks(1.1), ticks_per_point = ticks(0.5);
constexpr int whistle_points = 3, golden_factor = 2;
constexpr float toot_after = 0.9F;  // Seconds into the outro.

constexpr std::array cushion_spots{Vec2{170, 430}, Vec2{1110, 430}, Vec2{240, 285}, Vec2{1040, 285},
                                   Vec2{240, 575}, Vec2{1040, 575}, Vec2{440, 425}, Vec2{840, 425}};
constexpr std::array golden_spots{Vec2{310, 440}, Vec2{970, 440}};

enum class Phase : std::uint8_t { dance, scramble, bow };

struct Rules {
    PerPlayer<Dancer> dancers;
    std::vector<Vec2> cushions;
    std::array<float, rounds - 1> dance_seconds{2.0F, 2.6F, 3.2F, 3.8F};
    Phase phase = Phase::dance;
    int round = 0, now = 0, began_at = 0, ends_at = 0;  // The last two are the phase's.

    explicit Rules(Context& game) : dancers(game) {
        game.rng().shuffle(dance_seconds);
        float angle = game.rng().real(0, tau);
        for (Dancer& dancer : dancers) dancer.at = dancer.before = on_ring(angle += tau / dancers.size());
        start_dance(game);
    }

    [[nodiscard]] bool is_last_round() const { return round == rounds - 1; }
    [[nodiscard]] bool is_taken(int cushion) const {
        return std::ranges::count(dancers, cushion, &Dancer::cushion) > 0;
    }

    void tick(Players players, Context& game) {
        now = game.tick();
        for (Dancer& dancer : dancers) dancer.before = dancer.at;
        if (game.over()) {
            if (now == began_at + ticks(toot_after)) game.sound("toot");
            return;
        }
        for (const Player player : players)
            if (player.input.pressed(Button::a)) bump(dancers[player], game);
        for (const Player player : players) steer(player);
        collide(players, game);
        if (phase == Phase::scramble) {
            for (int cushion = 0; cushion < std::ssize(cushions); ++cushion) offer(cushion, game);
            if (now < ends_at && (ends_at - now) % ticks_per_point == 0) pay_sitters(1, players, game);
        }
        if (now >= ends_at) advance(players, game);
    }

private:
    void enter(Phase next, int length) {
        phase = next;
        began_at = now;
        ends_at = now + length;
    }

    void start_dance(Context& game) {
        const float seconds = is_last_round() ? 3 : dance_seconds[round];
        enter(Phase::dance, ticks(seconds + game.rng().real(-0.3F, 0.3F)));
        game.music(round % 2 == 0 ? "music" : "reply");
        for (Dancer& dancer : dancers) dancer.cushion = standing;
        auto spots = cushion_spots;
        game.rng().shuffle(spots);
        cushions.assign(spots.begin(), spots.begin() + dancers.size() - 1);
        if (is_last_round()) cushions = {game.rng().pick(golden_spots)};
    }

    void advance(Players players, Context& game) {
        if (phase == Phase::dance) {
            enter(Phase::scramble, is_last_round() ? game.ticks_left() : scramble_ticks);
            game.music("scramble");
            game.sound("stop");
            game.shake(4);
        } else if (phase == Phase::scramble) {
            enter(Phase::bow, bow_ticks);
            pay_sitters(whistle_points, players, game);
            game.sound("whistle");
            if (is_last_round()) finish(players, game);
        } else {
            ++round;
            start_dance(game);
        }
    }

    /// A charge bends toward the nearest rival ahead, so that eight directions are enough.
    void bump(Dancer& dancer, Context& game) const {
        if (phase == Phase::bow || !dancer.can_bump(now)) return;
        dancer.bumped_at = now;
        game.sound(dancer.sits() ? "plump" : "whoosh");
        Vec2 aim = dancer.facing * bump_reach;
        for (const Dancer& rival : dancers) {
            const Vec2 to_rival = rival.before - dancer.before;
            if (dot(normalised(to_rival), dancer.facing) > 0.5F && length(to_rival) < length(aim)) aim = to_rival;
        }
        dancer.facing = normalised(aim);
    }

    void steer(const Player& player) {
        Dancer& dancer = dancers[player];
        const Vec2 way = player.input.direction();
        if (way != Vec2{} && !dancer.charges(now)) dancer.facing = normalised(way);
        if (dancer.sits())
            dancer.at = approach(dancer.at, cushions[dancer.cushion], bump_speed);
        else
            dancer.move(phase == Phase::dance ? dance_current(dancer.at) + way * dawdle_speed : way * run_speed, now);
        player.set_hero(dancer.at - Vec2{0, 40});
    }

    /// Every meeting is judged from how things stood before any of them, so that no seat comes first.
    void collide(Players players, Context& game) {
        std::array<Dancer, abi::most_seats> were;
        std::ranges::copy(dancers, were.begin());
        for (const Player player : players) {
            Dancer& dancer = dancers[player];
            const Dancer& was = were[player.seat];
            for (const Player other : players) {
                const Dancer& rival = were[other.seat];
                const Vec2 away = was.at - rival.at;
                if (other.seat == player.seat || !Circle{rival.at, elbow_room}.contains(was.at)) continue;
                if (!was.sits()) dancer.at += normalised(away) * ((elbow_room - length(away)) / 4);
                const bool is_hit = rival.charges(now) && !was.braces(now) && !was.is_dizzy(now);
                if (is_hit || (was.charges(now) && rival.braces(now))) {
                    dancer.fling(away, now);
                    celebrate_bump(other, rival, was, game);
                }
            }
            dancer.keep_in_bounds();
        }
    }

    static void celebrate_bump(const Player& player, const Dancer& bumper, const Dancer& victim, Context& game) {
        const bool bounced = bumper.sits();
        game.sound(bounced ? "boing" : "bonk");
        game.burst(mix(victim.at, bumper.at, 0.5F) - Vec2{0, 50}, player.colour(), 4);
        if (!bounced && !victim.sits()) return;
        game.float_text(victim.at - Vec2{0, 120}, bounced ? "@boing" : "@stolen", player.colour(), 32);
        if (!bounced) player.add_feat();
    }

    /// A free cushion goes to whoever is nearest, once they can reach it.
    void offer(int cushion, Context& game) {
        if (is_taken(cushion)) return;
        Dancer* nearest = nullptr;
        float reach = cushion_reach;
        for (Dancer& dancer : dancers) {
            const float gap = distance(dancer.at, cushions[cushion]);
            if (dancer.sits() || dancer.is_dizzy(now) || gap >= reach) continue;
            nearest = &dancer;
            reach = gap;
        }
        if (nearest == nullptr) return;
        nearest->cushion = cushion;
        nearest->sat_at = now;
        nearest->velocity = {};
        game.sound("plump");
    }

    void pay_sitters(int points, Players players, Context& game) const {
        const bool at_whistle = phase == Phase::bow;
        if (is_last_round()) points *= golden_factor;
        for (const Player player : players) {
            if (!dancers[player].sits()) continue;
            const Vec2 at = dancers[player].at;
            player.add_score(points);
            game.float_points(at + Vec2{72, -70}, points, player.colour());
            game.sound("chain", (now - began_at) / ticks_per_point);
            if (at_whistle) game.burst(at, player.colour(), 10, Particles::confetti);
        }
    }

    /// Of leaders who are level, the one closest to the golden cushion gets a point more.
    void finish(Players players, Context& game) const {
        const auto rank = [&](int seat) {
            return std::pair(players[seat].score(), -distance(dancers[seat].at, cushions.front()));
        };
        int best = 0, level = 0;
        for (const Player player : players)
            if (rank(player.seat) > rank(best)) best = player.seat;
        for (const Player player : players) level += player.score() == players[best].score() ? 1 : 0;
        if (level > 1) {
            players[best].add_score(1);
            game.float_text({640, 130}, "@closest", players[best].colour());
        }
        game.music("music");
        game.send_result(true);
    }
};

}  // namespace cushions

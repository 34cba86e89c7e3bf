// The rules of passing the firework. Places are on the pier, seen from above, with its middle at (0, 0).
#pragma once

#include <ennichi/party.hpp>

namespace hot_firework {
using namespace ennichi;

inline constexpr int nobody = -1, long_ago = -ticks(10);

inline constexpr Rect deck = Rect::around({}, {1100, 560});
/// The pier is seen at a slant, which shortens it up the screen.
inline constexpr float slant = 0.6F;
constexpr Vec2 on_screen(Vec2 at) { return {640 + at.x, 446 + at.y * slant}; }
/// The direction on the pier that looks like this one on the screen.
inline Vec2 on_deck(Vec2 direction) { return normalised({direction.x, direction.y / slant}) * length(direction); }

/// One firework. The last bursts as the course's time runs out.
struct Round {
    int lit_at, bursts_at;
    float radius, blast;
    int points;  ///< For each player who is outside the blast.
};
inline constexpr std::array rounds{Round{ticks(0.7), ticks(6), 34, 130, 3}, Round{ticks(7.7), ticks(12), 34, 130, 3},
                                   Round{ticks(13.7), ticks(18), 40, 160, 3},
                                   Round{ticks(19.7), ticks(23.5), 40, 160, 3},
                                   Round{ticks(26), ticks(34), 76, 290, 10}};

// Speeds are in pixels a tick.
inline constexpr float run_speed = 3, holder_speed = 3.5F, dash_speed = 7, throw_speed = 9, hop_speed = 3.3F;
inline constexpr float lunge_speed = 11;
inline constexpr float body_radius = 40, star_reach = 58;
/// A throw is aimed at anyone who is within the angle that has this cosine.
inline constexpr float aim_cone = 0.8F;
inline constexpr int juggle_time = ticks(0.45), no_return_time = ticks(0.9), rest_time = ticks(1.1);
inline constexpr int cling_time = ticks(0.6);
inline constexpr int dazed_time = ticks(1.1), star_gap = ticks(1.1), star_flight = ticks(0.5), star_life = ticks(5);

struct Guest {
    Vec2 at, before = at, facing = -normalised(at);
    Vec2 slide{};  ///< From a dash or a bump.
    int dashed_at = long_ago, singed_at = long_ago;
};

struct Firework {
    Vec2 at{}, before{}, velocity{};
    int holder = nobody, giver = nobody;
    int caught_at = long_ago, given_at = long_ago;
};

struct Star {
    Vec2 from, at;
    int shed_at;
};

struct Pier {
    std::vector<Guest> guests;
    std::vector<Star> stars;
    Firework firework;
    int now = 0, round_number = 0;
    Circle last_blast;
    int burst_at = long_ago;

    explicit Pier(Context& game) {
        // Evenly round the middle, and each near their own corner.
        constexpr std::array order{0, 1, 3, 2};
        const float first = game.rng().real(-0.9F, -0.7F) * pi;
        for (int seat = 0; seat < game.player_count(); ++seat) {
            const int turn = std::min(order[seat], game.player_count() - 1);
            guests.push_back({heading(first + tau * turn / game.player_count()) * 290});
        }
        firework.holder = game.rng().below(guests.size());
        firework.before = firework.at = guests[firework.holder].at;
    }

    [[nodiscard]] const Round& round() const { return rounds[round_number]; }
    [[nodiscard]] bool is_last_round() const { return round_number + 1 == std::ssize(rounds); }
    [[nodiscard]] bool is_lit() const { return now >= round().lit_at; }
    [[nodiscard]] bool holds(int seat) const { return is_lit() && firework.holder == seat; }
    [[nodiscard]] bool is_dazed(int seat) const { return now < guests[seat].singed_at + dazed_time; }
    /// In its last moment it cannot be thrown, and if it is loose it lunges at someone.
    [[nodiscard]] bool clings() const { return now >= round().bursts_at - cling_time; }
    [[nodiscard]] bool can_pass() const { return now >= firework.caught_at + juggle_time; }
    [[nodiscard]] bool can_throw() const { return can_pass() && !clings(); }
    [[nodiscard]] bool can_dash(int seat) const { return now >= guests[seat].dashed_at + rest_time; }
    /// Only a lunge takes it straight back to whoever passed it.
    [[nodiscard]] bool can_catch(int seat) const {
        if (firework.holder == nobody && clings()) return true;
        return seat != firework.holder && (seat != firework.giver || now >= firework.given_at + no_return_time);
    }

    /// The nearest player who may be given the firework and suits `wanted`; nobody if there is none.
    [[nodiscard]] int nearest_catcher(const auto& wanted) const {
        int nearest = nobody;
        float least = screen.width * 2;
        for (int seat = 0; seat < std::ssize(guests); ++seat) {
            const Vec2 way = guests[seat].at - firework.at;
            if (!can_catch(seat) || length(way) >= least || !wanted(way)) continue;
            least = length(way);
            nearest = seat;
        }
        return nearest;
    }

    /// The direction that the holder's throw would take.
    [[nodiscard]] Vec2 aim() const {
        const Vec2 facing = guests[firework.holder].facing;
        const int target = nearest_catcher([&](Vec2 way) { return dot(normalised(way), facing) > aim_cone; });
        return target == nobody ? facing : normalised(guests[target].at - firework.at);
    }

    void tick(Players players, Context& game) {
        if (game.over()) return;
        now = game.tick();
        for (const Player player : players) run(player, game);
        bump();
        gather_stars(players, game);
        carry();
        if (!is_lit()) return;
        if (firework.holder != nobody && can_throw() && players[firework.holder].input.pressed(Button::a)) toss(game);
        pass(players, game);
        burn(game);
        if (now == round().bursts_at) burst(players, game);
    }

    void draw(Canvas& canvas) const;

private:
    void run(const Player& player, Context& game) {
        Guest& guest = guests[player.seat];
        const Vec2 direction = is_dazed(player.seat) ? Vec2{} : on_deck(player.input.direction());
        if (direction != Vec2{}) guest.facing = normalised(direction);
        if (player.input.pressed(Button::a) && !holds(player.seat) && !is_dazed(player.seat) && can_dash(player.seat)) {
            guest.dashed_at = now;
            guest.slide = guest.facing * dash_speed;
            game.sound("dash");
        }
        guest.before = guest.at;
        guest.at = deck.nearest(guest.at + direction * (holds(player.seat) ? holder_speed : run_speed) + guest.slide);
        guest.slide *= 0.94F;
        player.set_hero(on_screen(guest.at) - Vec2{0, 40});
    }

    /// Players push each other apart, and hand on the speed of a dash.
    void bump() {
        std::array<Vec2, abi::most_seats> pushes{}, knocks{};
        for (int one = 0; one < std::ssize(guests); ++one)
            for (int other = 0; other < one; ++other) {
                const Vec2 apart = guests[one].at - guests[other].at;
                const float overlap = 2 * body_radius - length(apart);
                if (overlap <= 0) continue;
                const Vec2 away = normalised(apart);
                const Vec2 knock = away * 1.3F * std::max(dot(guests[other].slide - guests[one].slide, away), 0.0F);
                pushes[one] += away * overlap / 2;
                pushes[other] -= away * overlap / 2;
                knocks[one] += knock;
                knocks[other] -= knock;
            }
        for (int seat = 0; seat < std::ssize(guests); ++seat) {
            guests[seat].at = deck.nearest(guests[seat].at + pushes[seat]);
            guests[seat].slide = limited(guests[seat].slide + knocks[seat], throw_speed);
        }
    }

    /// A star goes to the nearest player whose hands are free.
    void gather_stars(const Players& players, Context& game) {
        std::erase_if(stars, [&](const Star& star) {
            if (now < star.shed_at + star_flight) return false;
            int nearest = nobody;
            float least = star_reach;
            for (int seat = 0; seat < std::ssize(guests); ++seat) {
                const float gap = distance(guests[seat].at, star.at);
                if (gap >= least || holds(seat) || is_dazed(seat)) continue;
                least = gap;
                nearest = seat;
            }
            if (nearest == nobody) return now >= star.shed_at + star_life;
            award(players[nearest], 1, game);
            game.sound("twinkle");
            return true;
        });
    }

    /// A firework that nobody holds bounces off the edges, slows, and hops after whoever is nearest.
    void carry() {
        firework.before = firework.at;
        if (firework.holder != nobody) {
            firework.at = guests[firework.holder].at;
            return;
        }
        const int friend_seat = nearest_catcher([](Vec2) { return true; });
        const Vec2 longing = normalised(guests[friend_seat].at - firework.at);
        firework.velocity = clings() ? longing * lunge_speed : mix(firework.velocity, longing * hop_speed, 0.018F);
        const Vec2 next = firework.at + firework.velocity;
        firework.at = deck.nearest(next);
        if (firework.at.x != next.x) firework.velocity.x *= -0.6F;
        if (firework.at.y != next.y) firework.velocity.y *= -0.6F;
    }

    void toss(Context& game) {
        firework.velocity = aim() * throw_speed;
        let_go();
        game.sound("toss");
    }

    void let_go() {
        guests[firework.holder].dashed_at = now - rest_time * 2 / 3;  // A second press by mistake is not a dash.
        firework.giver = std::exchange(firework.holder, nobody);
        firework.given_at = now;
    }

    void pass(const Players& players, Context& game) {
        const bool held = firework.holder != nobody;
        if (held && !can_pass()) return;
        const float reach = held ? 2 * body_radius + 8 : body_radius + round().radius;
        const int catcher = nearest_catcher([&](Vec2 way) { return length(way) <= reach; });
        if (catcher == nobody) return;
        if (held) let_go();
        if (catcher != firework.giver) players[firework.giver].add_feat();
        firework.holder = catcher;
        firework.caught_at = now;
        game.sound("hug");
        game.burst(on_screen(guests[catcher].at) - Vec2{0, 100}, palette::fox, 3);
    }

    void burn(Context& game) {
        if (now == round().lit_at) {
            firework.caught_at = now;
            game.sound(is_last_round() ? "thud" : "hug");
            if (is_last_round()) game.shake();
        }
        const int left = round().bursts_at - now;
        if (left > 0 && left <= ticks(2) && left % ticks(0.5) == 0) game.sound("fizz", 4 - left / ticks(0.5));
        if (left > star_flight && left % star_gap == 0) shed_star(game.rng());
    }

    void shed_star(Rng& rng) {
        const float range = rng.real(130, 260);
        stars.push_back({firework.at, deck.shrunk(30).nearest(firework.at + rng.direction() * range), now});
    }

    void burst(const Players& players, Context& game) {
        last_blast = {firework.at, round().blast};
        burst_at = now;
        for (const Player player : players) {
            if (last_blast.contains(guests[player.seat].at))
                guests[player.seat].singed_at = now;
            else
                award(player, round().points, game);
        }
        game.sound(is_last_round() ? "finale" : "bang");
        game.shake(3);
        game.burst(on_screen(firework.at), palette::gold, 8);

        const std::vector<int> leaders = leaders_of(players);
        if (is_last_round()) {
            // Of players who are level, the one who got furthest away wins.
            const auto gap = [&](int seat) { return distance(guests[seat].at, firework.at); };
            if (leaders.size() > 1) award(players[std::ranges::max(leaders, {}, gap)], 1, game);
            game.send_result(true);
            return;
        }
        for (int count = 0; count < players.size(); ++count) shed_star(game.rng());
        ++round_number;
        firework = {.holder = game.rng().pick(leaders)};
        firework.before = firework.at = guests[firework.holder].at;
    }

    static std::vector<int> leaders_of(const Players& players) {
        std::vector<int> leaders;
        int best = 0;
        for (const Player player : players) best = std::max(best, player.score());
        for (const Player player : players)
            if (player.score() == best) leaders.push_back(player.seat);
        return leaders;
    }

    void award(const Player& player, int points, Context& game) const {
        player.add_score(points);
        game.float_points(on_screen(guests[player.seat].at) - Vec2{0, 130}, points, player.colour());
    }
};

}  // namespace hot_firework

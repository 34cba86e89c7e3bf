// The rules: what moves, what hits what, and what it scores. The director says what comes.
#pragma once

#include "boss.hpp"
#include "formations.hpp"
#include "ship.hpp"

#include <ennichi/context.hpp>

#include <algorithm>
#include <optional>
#include <utility>

namespace swarm {

/// Kills in quick succession.
struct Chain {
    static constexpr int patience = ticks(1.3), links_per_step = 10, most_multiplier = 8;

    int links = 0, longest = 0;
    int ticks_left = 0;
    int grew_at = long_ago;

    [[nodiscard]] int multiplier() const { return std::min(1 + links / links_per_step, most_multiplier); }
};

struct Star {
    Vec2 at, step;
    bool taken = false;
};

/// A firework bomb, which sweeps bullets away as it opens.
struct Blast {
    static constexpr int duration = ticks(1.1);

    Vec2 at;
    int age = 0;
    int seat = 0;  ///< Of the ship that set it off.

    [[nodiscard]] Circle reach() const { return {at, 760 * ease_out(progress(age, 0, duration))}; }
};

/// Where something was shot down, for the view.
struct Wreck {
    Vec2 at;
    int tick = long_ago;
    bool big = false;
};

class Battle {
public:
    /// The benchmark asks for more room than any course needs.
    explicit Battle(int ship_count = 1, int most_bullets = 1024, int most_enemies = 128)
        : shots(64 * ship_count), bullets(most_bullets), enemies(most_enemies), targets_(most_enemies) {
        for (int seat = 0; seat < ship_count; ++seat) ships.push_back({.seat = seat});
    }

    void launch(const Wave& wave);
    /// A tick is `fly` for each ship, and then `advance` for all the rest.
    void fly(Ship& ship, const Input& input, Context& game);
    void advance(Context& game);
    void set_off_bomb(Ship& ship, Context& game);

    [[nodiscard]] bool clear() const { return enemies.empty() && !boss; }
    /// The ship that an enemy at `at` aims at, and that a star there is drawn to. One that is adrift comes last.
    [[nodiscard]] const Ship& nearest_ship(Vec2 at) const {
        if (ships.size() == 1) return ship();
        const auto remoteness = [at](const Ship& one) { return std::pair(one.adrift, dot(one.at - at, one.at - at)); };
        return *std::ranges::min_element(ships, {}, remoteness);
    }

    // For a battle with one ship.
    [[nodiscard]] Ship& ship() { return ships.front(); }
    [[nodiscard]] const Ship& ship() const { return ships.front(); }
    void tick(const Input& input, Context& game) {
        fly(ship(), input, game);
        advance(game);
    }

    float heat = 1;
    std::vector<Ship> ships;  ///< By seat.
    Chain chain;
    Pool<Shot> shots;
    Pool<Bullet> bullets;
    Pool<Enemy> enemies;
    Pool<Star> stars{16};
    std::optional<Boss> boss;
    std::optional<Blast> blast;
    int kills = 0, wipe_outs = 0, bosses_beaten = 0;

    // What the view shows for a while afterwards.
    std::array<Wreck, 8> wrecks{};
    std::optional<Boss> fallen_boss;
    int boss_fell_at = long_ago;

private:
    /// An enemy in sight, packed small because every shot looks at each.
    struct Target {
        Vec2 at;
        float reach;
        Enemy* enemy;
    };

    // battle.cpp: movement and collisions.
    void move_enemies(Context& game);
    void move_boss(Context& game);
    void move_shots(Context& game);
    void land(Shot& shot, Context& game);
    void move_bullets(Context& game);
    void move_stars(Context& game);
    void move_blast(Context& game);

    // outcomes.cpp: what comes of them.
    void hurt(Enemy& enemy, int damage, Ship& by, Context& game);
    void shoot_down(const Enemy& enemy, Ship& by, Context& game);
    void hurt_boss(int damage, Context& game);
    void beat_boss(Context& game);
    void hit_ship(Ship& ship, Context& game);
    void drop_stars(Vec2 at, float falling);
    void collect(Vec2 star, Ship& ship, Context& game);
    void pay_all(Vec2 at, int points, Context& game);
    void sweep_bullets(Context& game);

    Pool<Target> targets_;
    /// How many of each recent wave have yet to be shot down. One that escapes is never counted off.
    std::array<int, 16> standing_{};
    int waves_ = 0;
};

}  // namespace swarm

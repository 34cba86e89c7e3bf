// The rules: what moves, what hits what, and what it scores. The director says what comes.
#pragma once

#include "boss.hpp"
#include "formations.hpp"
#include "ship.hpp"

#include <ennichi/context.hpp>

#include <optional>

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
};

/// A firework bomb, which sweeps bullets away as it opens.
struct Blast {
    static constexpr int duration = ticks(1.1);

    Vec2 at;
    int age = 0;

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
    explicit Battle(int most_bullets = 1024, int most_enemies = 128)
        : bullets(most_bullets), enemies(most_enemies), targets_(most_enemies) {}

    void launch(const Wave& wave);
    void tick(const Input& input, Context& game);
    [[nodiscard]] bool clear() const { return enemies.empty() && !boss; }

    float heat = 1;
    Ship ship;
    Chain chain;
    Pool<Shot> shots{64};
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
    [[nodiscard]] bool touches_ship(Vec2 from, Vec2 to, float radius) const;

    // outcomes.cpp: what comes of them.
    void hurt(Enemy& enemy, int damage, Context& game);
    void shoot_down(const Enemy& enemy, Context& game);
    void hurt_boss(int damage, Context& game);
    void beat_boss(Context& game);
    void hit_ship(Context& game);
    void collect(Vec2 star, Context& game);
    void set_off_bomb(Context& game);
    void sweep_bullets(Context& game);

    Pool<Target> targets_;
    /// How many of each recent wave have yet to be shot down. One that escapes is never counted off.
    std::array<int, 16> standing_{};
    int waves_ = 0;
};

}  // namespace swarm

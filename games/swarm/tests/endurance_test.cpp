#include "support/games.hpp"
#include "swarm.hpp"

#include <cstdlib>
#include <new>

using namespace swarm;

namespace {

thread_local long allocations = 0;

bool finite(Vec2 v) { return std::isfinite(v.x) && std::isfinite(v.y); }

/// No list is even full, so nothing has been dropped to keep it within bounds.
template <class T>
bool sound(const Pool<T>& pool) {
    return !pool.full() && std::all_of(pool.begin(), pool.end(), [](const T& item) { return finite(item.at); });
}

bool sound(const Battle& battle) {
    return sound(battle.bullets) && sound(battle.shots) && sound(battle.enemies) && sound(battle.stars) &&
           finite(battle.ship().at) && (!battle.boss || finite(battle.boss->at)) && std::isfinite(battle.heat);
}

}  // namespace

// Kept out of line, or g++ pairs `free` with `new` and warns.
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(size + 1)) return memory;
    throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

TEST_CASE("an hour of play stays bounded and finite, and allocates nothing") {
    const long before_making = allocations;
    Trial<Swarm> trial(test::setup_of("swarm", "endless", 3));
    Bot<expert_skill> expert;
    Hand hand;
    const long made = allocations;
    REQUIRE(made > before_making);

    int unsound = 0;
    for (; hand.tick < ticks(3600); ++hand.tick) {
        const int score = trial.score();
        trial.game.battle.ship().lives = 3;
        trial.tick(expert.play(trial.game, hand));
        if (!sound(trial.game.battle) || trial.score() < score) ++unsound;
    }
    const long played = allocations;
    CHECK(played == made);
    CHECK(unsound == 0);
    CHECK(trial.game.battle.bosses_beaten > 30);
    CHECK_FALSE(trial.context().over());
}

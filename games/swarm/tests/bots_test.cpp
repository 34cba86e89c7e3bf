#include "support/games.hpp"

using namespace ennichi;
using test::win_rate;

TEST_CASE("the expert clears festival and campaign on 95% of seeds at every level") {
    for (int level = 1; level <= 3; ++level) {
        CAPTURE(level);
        CHECK(win_rate("swarm", "festival", level, 100) >= 0.95);
        CHECK(win_rate("swarm", "campaign", level, 100) >= 0.95);
    }
}

TEST_CASE("the novice gets a good go at level 1, and seldom clears level 3") {
    int lasted = 0;
    for (int seed = 1; seed <= 100; ++seed)
        if (test::play("swarm", "festival", 1, seed, "novice").ticks >= ticks(45)) ++lasted;
    CHECK(lasted >= 90);
    CHECK(win_rate("swarm", "festival", 3, 100, "novice") < 0.2);
}

TEST_CASE("neither idling nor mashing clears a full course") {
    for (const std::string bot : {"idle", "masher"})
        for (const std::string course : {"festival", "campaign"})
            for (int level = 1; level <= 3; ++level) {
                INFO(bot, " on ", course, " at level ", level);
                CHECK(win_rate("swarm", course, level, 100, bot) < 0.02);
            }
}

TEST_CASE("rush and boss are always won by a hand at top speed, and seldom by luck") {
    for (const std::string course : {"rush", "boss"})
        for (int level = 1; level <= 3; ++level) {
            INFO(course, " at level ", level);
            CHECK(win_rate("swarm", course, level, 200) == 1);
            // The host limits the expert's hand only on a rush course.
            if (course == "boss") CHECK(win_rate("swarm", course, level, 200, "steady") == 1);
            CHECK(win_rate("swarm", course, level, 200, "idle") <= 0.1);
            CHECK(win_rate("swarm", course, level, 200, "masher") <= (level == 3 ? 0.15 : 0.35));
        }
}

TEST_CASE("a CPU scores like a child, a visitor or a keen player") {
    const auto mean_score = [](float skill) {
        constexpr int seeds = 30;
        const GameRef game = test::built_games().game("swarm");
        int total = 0;
        for (int seed = 1; seed <= seeds; ++seed)
            total += test::simulate({game, game->course("festival"), 1, seed}, "cpu", {.skill = skill}).result.score;
        return total / seeds;
    };
    CHECK(std::abs(mean_score(0) - 60000) < 20000);
    CHECK(std::abs(mean_score(0.5F) - 120000) < 30000);
    CHECK(std::abs(mean_score(1) - 230000) < 25000);
}

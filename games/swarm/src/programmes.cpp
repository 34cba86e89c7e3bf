// What each course of game.json is made of.
#include "director.hpp"

#include <stdexcept>
#include <string>

namespace swarm {

Programme programme_of(std::string_view course, int level) {
    using enum Bag;
    using namespace bosses;
    const int step = level - 1;
    const int health = 1800 + 600 * step;

    if (course == "festival") return {.acts = {{0, {gentle, lively, fierce}, 60, &octopus, health}}};
    if (course == "campaign")
        return {.acts = {{0, {gentle, lively, gentle, lively}, 76, &octopus, health + 1000},
                         {1, {lively, fierce, gentle, wild}, 76, &daruma, health + 1500},
                         {2, {fierce, wild, lively, wild}, 76, &thunder, health + 2000}},
                .relights = true,
                .heat_per_act = 0.25F};
    if (course == "endless")
        return {.acts = {{0, {gentle, lively}, 36, &octopus, health + 500},
                         {1, {lively, fierce}, 36, &daruma, health + 1000},
                         {2, {fierce, wild}, 36, &thunder, health + 1500}},
                .repeats = true,
                .heat_per_act = 0.5F};
    if (course == "rush") return {.acts = {{step, {std::array{rush_1, rush_2, rush_3}[step]}}}, .lives = 1, .bombs = 0};
    if (course == "boss") return {.acts = {{step, {}, 0, all[step], 1600}}, .lives = 2, .bombs = 1};
    throw std::invalid_argument("Swarm has no course \"" + std::string(course) + "\": add it to programmes.cpp");
}

Programme programme_together(int players, int boss) {
    // A small squadron has fewer guns, and waits longer for rescue too.
    constexpr std::array health_by_players{0, 0, 2350, 4150, 6080};
    const Act act{.area = boss,
                  .bags = {Bag::gentle, Bag::lively},
                  .seconds = 19,
                  .boss = bosses::all[boss],
                  .boss_health = health_by_players[players],
                  .most_waves = 2 + 2 * players};
    return {.acts = {act}, .lives = 1, .bombs = 1};
}

}  // namespace swarm

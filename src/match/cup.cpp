#include "match/cup.hpp"

namespace ennichi::cup {

std::vector<RunSpec> programme(const std::vector<GameRef>& games, int courses, std::int64_t seed) {
    constexpr std::size_t gentlest = 3;  // A party is no place for a game's last mission.
    Rng rng(seed);
    std::vector<std::pair<GameRef, Courses>> offers;
    for (const GameRef& game : games) {
        Courses fit = game->courses_of(CourseKind::full);
        std::erase_if(fit,
                      [](const auto& course) { return course->time_limit == 0 || course->time_limit > ticks(120); });
        fit.resize(std::min(fit.size(), gentlest));
        rng.shuffle(fit);
        if (!fit.empty()) offers.emplace_back(game, std::move(fit));
    }
    rng.shuffle(offers);
    std::vector<RunSpec> specs;
    for (std::size_t round = 0; !offers.empty() && std::ssize(specs) < courses; ++round) {
        const auto& [game, fit] = offers[round % offers.size()];
        specs.emplace_back(game, fit[round / offers.size() % fit.size()], 1,
                           static_cast<std::int64_t>(rng.bits() & largest_seed));
    }
    return specs;
}

}  // namespace ennichi::cup

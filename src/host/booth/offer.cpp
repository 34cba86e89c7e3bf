#include "host/booth/offer.hpp"

namespace ennichi {
namespace {

bool chosen(const BoothSettings& settings, const std::string& key, bool otherwise) {
    const auto found = settings.offer.find(key);
    return found != settings.offer.end() ? found->second : otherwise;
}

}  // namespace

bool is_on(const BoothSettings& settings, const std::string& game_or_mode) {
    return chosen(settings, game_or_mode, true);
}

bool is_on(const BoothSettings& settings, const Game& game, const Course& course) {
    const bool short_enough = course.time_limit > 0 && course.time_limit <= ticks(settings.longest_course);
    return chosen(settings, game.id + "/" + course.id, short_enough || course.kind != CourseKind::full);
}

Offer::Offer(const Catalogue& catalogue, const BoothSettings& settings, const DisabledGames& bench,
             const Speciality& only) {
    for (const GameRef& game : catalogue.games()) {
        if (bench.holds(game->id) || !(only.game.empty() ? is_on(settings, game->id) : game->id == only.game)) continue;
        Game offered = *game;
        std::erase_if(offered.courses, [&](const auto& course) {
            if (!only.course.empty()) return course->id != only.course;
            return !is_on(settings, *game, *course) || (only.rush && course->kind == CourseKind::full);
        });
        if (!offered.courses.empty()) games.push_back(std::make_shared<const Game>(std::move(offered)));
    }
    if (only.rush)
        modes[static_cast<int>(Mode::rush)] = true;
    else if (!only.game.empty())  // A microgame has no stall of its own.
        modes[static_cast<int>(Mode::practice)] = !games.empty() && games[0]->courses_of(CourseKind::full).empty();
    else
        for (std::size_t mode = 0; mode < modes.size(); ++mode)
            modes[mode] = !games.empty() && is_on(settings, std::string(mode_names[mode]));
}

}  // namespace ennichi

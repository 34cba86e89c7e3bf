#include "host/booth/booth_offer.hpp"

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

void narrow_for_booth(Offer& offer, const BoothSettings& settings, const Speciality& only) {
    offer.is_public = true;
    offer.levels = settings.levels;

    std::vector<GameRef> games;
    for (const GameRef& game : offer.games) {
        const bool wanted = only.game.empty() ? is_on(settings, game->id) : game->id == only.game;
        if (!wanted) continue;
        Game offered = *game;
        std::erase_if(offered.courses, [&](const auto& course) {
            if (!only.course.empty()) return course->id != only.course;
            return !is_on(settings, *game, *course) ||
                   (only.rush && (course->kind == CourseKind::full || course->is_shared()));
        });
        if (!offered.courses.empty()) games.push_back(std::make_shared<const Game>(std::move(offered)));
    }
    offer.games = std::move(games);

    offer.modes = {};
    if (offer.games.empty()) return;
    if (only.rush) offer.modes[static_cast<int>(Mode::rush)] = true;
    for (std::size_t mode = 0; mode < offer.modes.size() && !only.rush && only.game.empty(); ++mode)
        offer.modes[mode] = is_on(settings, std::string(mode_names[mode]));
    if (only.game.empty()) return;
    // A microgame has no stall of its own, so it is reached through Practice, and a party course through the lobby.
    offer.modes[static_cast<int>(Mode::practice)] = offer.games[0]->courses_of(CourseKind::full).empty();
    offer.modes[static_cast<int>(Mode::party)] = !offer.games[0]->courses_of(CourseKind::party).empty();
}

}  // namespace ennichi

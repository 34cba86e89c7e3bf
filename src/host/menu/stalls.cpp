#include "host/menu/stalls.hpp"

#include "match/rush.hpp"

#include <algorithm>

namespace ennichi {
namespace {

using namespace palette;

std::vector<RunSpec> rush_specs(const Offer& offer, bool only_added) {
    std::vector<RunSpec> specs;
    for (const GameRef& game : offer.games)
        for (const auto& course : game->courses_of(CourseKind::rush))
            if (game->added || !only_added) specs.emplace_back(game, course, 1, 0);
    return specs;
}

Stall stall_of(const GameRef& game, GameLibrary& library) {
    const auto first = game->courses_of(CourseKind::full).front();
    const bool names_author = game->added || game->blurb.empty();
    return {.id = game->id,
            .title = game->title,
            .blurb = names_author ? Words("@by", game->author) : Words(game->blurb),
            .colour = game->colour,
            .icon = library.icon(*game),
            .preview = {RunSpec(game, first, 1, 0)},
            .open = [game](Navigator& navigator) { navigator.open_courses(game); },
            .board = BoardKey{game->id, first->id},
            .game = game};
}

}  // namespace

std::vector<Stall> stalls_of(GameLibrary& library) {
    const Offer& offer = library.offer();
    const std::vector<RunSpec> quick = rush_specs(offer, false);
    const std::vector<RunSpec> added = rush_specs(offer, true);

    std::vector<Stall> stalls;
    const auto add_big_games = [&](bool of_the_club) {
        for (const GameRef& game : offer.games)
            if (game->added == of_the_club && !game->courses_of(CourseKind::full).empty())
                stalls.push_back(stall_of(game, library));
    };
    add_big_games(true);
    if (!added.empty() && offer.has(Mode::practice))
        stalls.push_back(
            {"club", "@club", "@club-blurb", teal, library.icon(*added.front().game), added, &Navigator::open_club});
    if (!added.empty() && offer.has(Mode::showcase))
        stalls.push_back(
            {"showcase", "@showcase", "@showcase-blurb", gold, "icon-rush", added,
             [](Navigator& navigator) { navigator.open_rush({.course = std::string(Rush::showcase_id)}); }});
    if (!quick.empty() && offer.has(Mode::rush))
        stalls.push_back({"rush", "@rush", "@rush-blurb", vermilion, "icon-rush", quick,
                          [](Navigator& navigator) { navigator.open_rush(); },
                          BoardKey{std::string(rush_id), std::string(Rush::endless_id)}});
    add_big_games(false);
    if (!offer.is_public) {
        if (quick.size() > added.size())
            stalls.push_back(
                {"daily", "@daily-rush", "@daily-blurb", gold, "icon-daily", quick, &Navigator::open_daily_rush});
        stalls.push_back(
            {"stamps", "@stamp-book", "@stamp-book-blurb", matcha, "icon-stamps", {}, &Navigator::open_stamp_book});
        stalls.push_back(
            {"booth", "@open-a-booth", "@booth-blurb", wood, "icon-booth", {}, &Navigator::open_booth_setup});
    }
    if (!quick.empty() && offer.has(Mode::practice))
        stalls.push_back({"practice", "@practice", "@practice-blurb", rgb(0xB48CFF), "icon-micro", quick,
                          &Navigator::open_practice});
    std::vector<RunSpec> shared;
    for (const GameRef& game : offer.games)
        for (const auto& course : game->courses_of(CourseKind::party)) shared.emplace_back(game, course, 1, 0);
    if (offer.has(Mode::party))
        stalls.push_back({"party", "@party", "@party-blurb", sakura, "icon-party", shared.empty() ? quick : shared,
                          [](Navigator& navigator) { navigator.open_lobby(); }});
    return stalls;
}

}  // namespace ennichi

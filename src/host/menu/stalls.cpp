#include "host/menu/stalls.hpp"

#include <algorithm>

namespace ennichi {
namespace {

using namespace palette;

std::vector<RunSpec> rush_specs(const Host& host, bool only_added) {
    std::vector<RunSpec> specs;
    for (const GameRef& game : host.games())
        for (const auto& course : game->courses_of(CourseKind::rush))
            if (game->added || !only_added) specs.emplace_back(game, course, 1, 0);
    // The microgames first: they read best in a small window, and cost least to start.
    std::ranges::stable_partition(specs, [](const RunSpec& spec) { return spec.game->courses.size() == 1; });
    return specs;
}

}  // namespace

std::vector<Stall> stalls_of(Host& host) {
    std::vector<Stall> stalls;
    const std::vector<RunSpec> quick = rush_specs(host, false);
    const std::vector<RunSpec> added = rush_specs(host, true);
    const std::vector<RunSpec> reversed(quick.rbegin(), quick.rend());
    if (!quick.empty() && host.policy->offers(Mode::rush))
        stalls.push_back({"@rush", "@rush-blurb", vermilion, "icon-rush", quick,
                          [&host] { return rush_scene(host, {alone(host.studio)}); },
                          BoardKey{std::string(rush_id), std::string(rush::endless)}});
    for (const GameRef& game : host.games()) {
        const Courses full = game->courses_of(CourseKind::full);
        if (full.empty()) continue;
        stalls.push_back({game->title,
                          game->blurb.empty() ? Words("@by", game->author) : Words(game->blurb),
                          game->colour,
                          host.icon(*game),
                          {RunSpec(game, full.front(), 1, 0)},
                          [&host, game] { return course_scene(host, game); },
                          BoardKey{game->id, full.front()->id},
                          game});
    }
    if (!added.empty() && host.policy->offers(Mode::showcase))
        stalls.push_back({"@showcase", "@showcase-blurb", gold, "icon-rush", added,
                          [&host] { return rush_scene(host, {alone(host.studio), true}); }});
    if (!quick.empty() && host.policy->offers(Mode::practice))
        stalls.push_back({"@practice", "@practice-blurb", rgb(0xB48CFF), "icon-micro", quick,
                          [&host] { return practice_scene(host); }});
    if (host.policy->offers(Mode::party))
        stalls.push_back(
            {"@party", "@party-blurb", sakura, "icon-party", reversed, [&host] { return party_scene(host); }});
    return stalls;
}

}  // namespace ennichi

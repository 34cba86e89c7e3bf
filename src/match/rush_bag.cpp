#include "match/rush_bag.hpp"

#include <algorithm>

namespace ennichi {

RushPace RushPace::of(std::int64_t rush_seed, int number, bool showcase) {
    constexpr int rounds_per_step = 4, percent_per_step = 15, opening_rounds = 3;
    Rng round_rng(Rng(rush_seed).bits() + number);
    const auto seed = static_cast<std::int64_t>(round_rng.bits() & largest_seed);
    if (showcase) return {.number = number, .level = 1, .speed = 1, .boss = false, .seed = seed};
    const int steps = (number - 1) / rounds_per_step;
    const int bosses_passed = (number - 1) / rounds_per_boss;
    return {.number = number,
            .level = std::min(1 + bosses_passed, top_level),
            .speed = std::min<double>((100 + steps * percent_per_step) / 100.0, top_rush_speed),
            .boss = number % rounds_per_boss == 0,
            .seed = seed,
            .opening = number <= opening_rounds};
}

RushBag::RushBag(const std::vector<GameRef>& games, std::int64_t seed) : rng_(Rng(seed).fork()) {
    for (const GameRef& game : games) {
        if (!game->courses_of(CourseKind::rush).empty()) quick_.all.push_back(game);
        if (!game->courses_of(CourseKind::boss).empty()) bosses_.all.push_back(game);
    }
}

std::optional<RunSpec> RushBag::draw(const RushPace& pace) {
    if (empty()) return std::nullopt;
    const bool boss = pace.boss && !bosses_.all.empty();
    Pile& pile = boss ? bosses_ : quick_;

    // If only one game has a boss, the round before a boss must not be that game's either.
    const bool lone_boss_is_next = bosses_.all.size() == 1 && (pace.number + 1) % RushPace::rounds_per_boss == 0;
    const auto is_no_repeat = [&](const GameRef& game) {
        return game != last_ && !(lone_boss_is_next && game == bosses_.all.front());
    };
    if (std::ranges::none_of(pile.left, is_no_repeat)) refill(pile);
    const auto is_preferred = [&](const GameRef& game) {
        if (!is_no_repeat(game)) return false;
        if (boss) return game->added || game->courses_of(CourseKind::full).empty();
        return pace.opening && std::ranges::all_of(game->courses_of(CourseKind::rush), &Course::opens);
    };
    auto drawn = std::ranges::find_if(pile.left, is_preferred);
    if (drawn == pile.left.end()) drawn = std::ranges::find_if(pile.left, is_no_repeat);
    if (drawn == pile.left.end()) {
        // There are too few games to avoid both kinds of repeat. Repeating the game just played is worse.
        drawn = pile.left.end() - 1;
        if (*drawn == last_ && drawn != pile.left.begin()) --drawn;
    }
    last_ = *drawn;
    pile.left.erase(drawn);
    return RunSpec(last_, rng_.pick(last_->courses_of(boss ? CourseKind::boss : CourseKind::rush)), pace.level,
                   pace.seed);
}

void RushBag::refill(Pile& pile) {
    std::vector<GameRef> played = pile.all;
    std::erase_if(played, [&](const GameRef& game) { return std::ranges::count(pile.left, game) > 0; });
    rng_.shuffle(played);
    pile.left.insert(pile.left.end(), played.begin(), played.end());
}

void RushBag::remove(const std::string& game_id) {
    for (std::vector<GameRef>* games : {&quick_.all, &quick_.left, &bosses_.all, &bosses_.left})
        std::erase_if(*games, [&](const GameRef& game) { return game->id == game_id; });
}

}  // namespace ennichi

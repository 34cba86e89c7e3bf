#include "match/cup.hpp"

#include <algorithm>

namespace ennichi {
namespace {

std::deque<RunSpec> programme(const std::vector<GameRef>& games, std::int64_t seed, int length) {
    constexpr std::size_t gentlest = 3;  // Only a game's first few courses are easy enough for a party.
    const auto is_too_long = [](const auto& course) {
        return course->time_limit == 0 || course->time_limit > ticks(120);
    };

    Rng rng(seed);
    std::vector<std::pair<GameRef, Courses>> offers;
    for (const GameRef& game : games) {
        Courses fit = game->courses_of(CourseKind::full);
        std::erase_if(fit, is_too_long);
        fit.resize(std::min(fit.size(), gentlest));
        rng.shuffle(fit);
        if (!fit.empty()) offers.emplace_back(game, std::move(fit));
    }
    rng.shuffle(offers);

    std::deque<RunSpec> specs;
    for (std::size_t round = 0; !offers.empty() && std::ssize(specs) < length; ++round) {
        const auto& [game, fit] = offers[round % offers.size()];
        const std::size_t turns_before = round / offers.size();
        specs.emplace_back(game, fit[turns_before % fit.size()], 1,
                           static_cast<std::int64_t>(rng.bits() & largest_seed));
    }
    return specs;
}

}  // namespace

Cup::Cup(const std::vector<GameRef>& games, int players, std::int64_t seed, int courses)
    : Match(players, "party"), seed_(seed), to_come_(programme(games, seed, courses)), points_(players),
      gains_(players) {}

std::optional<Round> Cup::draw_round() {
    if (decided()) return std::nullopt;
    return Round{to_come_.front()};
}

void Cup::score_round(const Course& course, const RoundRuns& runs) {
    if (!to_come_.empty()) to_come_.pop_front();
    std::ranges::fill(gains_, 0);
    // A course that fails or is left gives no points. A bot that gives up has merely lost.
    const auto has_left = [](const auto& run) { return run->ending == Ending::abandoned && run->bot.empty(); };
    if (has_failure(runs) || std::ranges::any_of(runs, has_left)) return;

    const auto is_better = [&](const auto& a, const auto& b) {
        return std::is_gt(course.compare(a->result, b->result));
    };
    const std::vector<int> places = places_of(runs, is_better);
    for (int player = 0; player < players(); ++player) {
        gains_[player] = points_by_place[places[player] - 1];
        points_[player] += gains_[player];
    }
}

void Cup::forget_game(const std::string& game_id) {
    std::erase_if(to_come_, [&](const RunSpec& spec) { return spec.game->id == game_id; });
}

bool Cup::calls_for(const Course& course, const Record& run) const {
    return rounds_played() < most_courses && course.kind == CourseKind::full && run.level == 1 && run.speed == 1;
}

Record Cup::record() const {
    Record header;
    header.course = id;
    header.seed = seed_;
    header.rules = version;
    return record_of_party(header, points_);
}

}  // namespace ennichi

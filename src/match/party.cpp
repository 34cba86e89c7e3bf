#include "match/party.hpp"

#include <algorithm>

namespace ennichi {
namespace {

constexpr int most_sudden_deaths = 3;
/// For all the party courses together, so that with their cards and the microgames a Party is under five minutes.
constexpr int most_shared_ticks = ticks(140), usual_ticks = ticks(30);

/// The last gets nothing, and so does everybody if they are all level.
std::vector<int> points_by_place(const std::vector<int>& places) {
    constexpr std::array points{6, 3, 1, 0};
    const int last = std::ranges::max(places);
    std::vector<int> gains(places.size());
    for (std::size_t index = 0; index < places.size(); ++index)
        if (places[index] < last) gains[index] = points.at(places[index] - 1);
    return gains;
}

std::vector<int> points_by_seat(const Course& course, const Result& result) {
    const int seats = static_cast<int>(result.seats.size());
    std::vector<int> places(seats);
    std::ranges::transform(result.seats, places.begin(), &SeatResult::place);
    std::vector<int> gains = points_by_place(places);
    for (int seat = 0; seat < seats && !course.teams.empty(); ++seat) {
        const bool is_alone = course.teams[seat < course.teams[0] ? 0 : 1] == 1;
        if (gains[seat] > 0 && !is_alone) gains[seat] = 4;
        if (course.teams.size() > 1) continue;
        const int score = result.seats[seat].score;
        const bool scored_most = score > 0 && score == std::ranges::max(result.seats, {}, &SeatResult::score).score;
        gains[seat] = (result.success ? 3 : 0) + (scored_most ? 2 : 0);
    }
    return gains;
}

/// A win is a point, and the first to finish gets two.
std::vector<int> points_for_microgame(const std::vector<Result>& results) {
    const auto haste = [](const Result& result) { return std::tuple(result.success, -result.ticks, result.score); };
    const auto quickest = haste(std::ranges::max(results, {}, haste));
    std::vector<int> gains(results.size());
    for (std::size_t index = 0; index < results.size(); ++index)
        if (results[index].success) gains[index] = haste(results[index]) == quickest ? 2 : 1;
    return gains;
}

}  // namespace

Party::Party(const std::vector<GameRef>& games, int players, std::int64_t seed, Format format,
             const std::optional<RunSpec>& only)
    : Match(players, "party"), seed_(seed), format_(format), rng_(seed), points_(players) {
    if (only) courses_.push_back(*only);
    for (const GameRef& game : only ? std::vector<GameRef>() : games)
        for (const auto& course : game->courses)
            if (course->is_shared() || course->kind == CourseKind::rush) courses_.emplace_back(game, course, 1, 0);
    std::erase_if(courses_, [players](const RunSpec& spec) {
        return spec.course->is_shared() && spec.course->most_seats < players;
    });
    rng_.shuffle(courses_);
}

std::string_view Party::plan() const {
    return std::array{"OMMMTAMMME", "OMMME", "A", "MMM"}[static_cast<int>(format_)];
}

bool Party::is_sudden_death() const {
    const int extra = rounds_played() - length();
    return is_mixed() && extra >= 0 && extra < most_sudden_deaths &&
           std::ranges::count(points_, std::ranges::max(points_)) > 1;
}

bool Party::in_play(int player) const { return !is_sudden_death() || points_[player] == std::ranges::max(points_); }

std::vector<int> Party::players_in_play() const {
    std::vector<int> found;
    for (int player = 0; player < players(); ++player)
        if (in_play(player)) found.push_back(player);
    return found;
}

std::int64_t Party::round_seed() const {
    return static_cast<std::int64_t>(Rng(seed_ + rounds_played() + 1).fork().bits() & largest_seed);
}

std::optional<Round> Party::draw_round() {
    if (decided()) return std::nullopt;
    const std::optional<RunSpec> drawn = draw_course(is_sudden_death() ? 'M' : plan()[rounds_played()]);
    if (!drawn) return std::nullopt;
    const bool is_late = rounds_played() >= length() / 2 && format_ == Format::full;
    const int level =
        format_ == Format::one_microgame ? rounds_played() + 1 : 1 + (is_late && !drawn->course->is_shared() ? 1 : 0);
    return Round{{drawn->game, drawn->course, level, round_seed()}, 1, seating_for(*drawn->course)};
}

/// The first that suits best. With none of the right kind, any will do.
std::optional<RunSpec> Party::draw_course(char kind) {
    const int shared_to_come = static_cast<int>(std::ranges::count_if(
        plan().substr(std::min(rounds_played() + 1, length())), [](char later) { return later != 'M'; }));
    const int ticks_to_spare = most_shared_ticks - shared_ticks_ - shared_to_come * usual_ticks;
    const auto suits = [&](const RunSpec& spec) {
        const Course& course = *spec.course;
        const bool can_be_played = !is_sudden_death() || course.fewest_seats <= std::ssize(players_in_play());
        const bool is_of_its_sort = (kind == 'O' && course.opens) || (kind == 'T' && course.teams.size() == 2) ||
                                    (kind == 'E' && course.teams.empty());
        return std::tuple(can_be_played, course.is_shared() == (kind != 'M'), course.time_limit <= ticks_to_spare,
                          is_of_its_sort);
    };
    const auto best = std::ranges::max_element(courses_, {}, suits);
    if (best == courses_.end() || !std::get<0>(suits(*best))) return std::nullopt;
    std::rotate(best, best + 1, courses_.end());
    const RunSpec& drawn = courses_.back();
    if (drawn.course->is_shared()) shared_ticks_ += drawn.course->time_limit;
    return drawn;
}

/// Teams are drawn anew each time, with the players spread over both before any CPU joins.
std::vector<int> Party::seating_for(const Course& course) {
    if (!course.is_shared()) return {};
    std::vector<int> seating = players_in_play();
    if (course.teams.size() == 2) rng_.shuffle(seating);
    for (int guest = players(); std::ssize(seating) < course.fewest_seats; ++guest) seating.push_back(guest);
    if (course.teams.size() == 2) std::swap(seating[1], seating[course.teams[0]]);
    return seating;
}

void Party::score_round(const Course& course, const RoundRuns& runs) {
    if (has_failure(runs)) return;
    std::vector<int> who = players_in_play(), gains;
    if (course.is_shared()) {
        who.resize(runs[0]->seats.size());
        std::ranges::transform(runs[0]->seats, who.begin(), &Record::SeatLog::number);
        gains = points_by_seat(course, runs[0]->result);
    } else {
        std::vector<Result> results(who.size());
        std::ranges::transform(who, results.begin(), [&](int player) { return runs[player]->result; });
        const auto is_better = [&](const Result& a, const Result& b) { return std::is_gt(course.compare(a, b)); };
        gains = course.kind == CourseKind::rush ? points_for_microgame(results)
                                                : points_by_place(places_of(results, is_better));
    }
    const int worth = is_double() ? 2 : 1;
    for (std::size_t index = 0; index < who.size(); ++index)
        if (who[index] < players()) points_[who[index]] += worth * gains[index];
}

void Party::forget_game(const std::string& game_id) {
    std::erase_if(courses_, [&](const RunSpec& spec) { return spec.game->id == game_id; });
}

bool Party::calls_for(const Course& course, const Record& run) const {
    for (int player = 0; player < players() && course.is_shared(); ++player)
        if (std::ranges::count(run.seats, player, &Record::SeatLog::number) != (in_play(player) ? 1 : 0)) return false;
    // A proof that stands in for a bot plays on its own seed.
    return !decided() && run.speed == 1 && (run.seed == round_seed() || !run.bot.empty());
}

Record Party::record() const {
    Record header;
    header.course = format_names[static_cast<int>(format_)];
    header.seed = seed_;
    header.rules = version;
    return record_of_party(header, points_);
}

}  // namespace ennichi

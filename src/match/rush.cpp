#include "match/rush.hpp"

#include <algorithm>

namespace ennichi {

namespace {

std::int64_t seed_of_day(std::string_view daily_id) {
    return static_cast<std::int64_t>(std::stoull(fingerprint(daily_id), nullptr, 16) & largest_seed);
}

}  // namespace

const Course& Rush::ranking() {
    static const Course course = [] {
        Course made;
        made.id = endless_id;
        made.has_levels = false;
        made.medals = {3, 9, 16};
        return made;
    }();
    return course;
}

std::string_view Rush::date_in(std::string_view course) {
    const std::string prefix = daily_id("");
    const bool is_daily = course.starts_with(prefix) && course.size() == daily_id("2027-01-02").size();
    return is_daily ? course.substr(prefix.size()) : "";
}

Rush::Rush(const std::vector<GameRef>& games, int players, std::int64_t seed, std::string_view course)
    : Match(players, players > 1 ? "party" : "rush"), seed_(date_in(course).empty() ? seed : seed_of_day(course)),
      course_(course), bag_(games, seed_), standings_(players) {}

bool Rush::too_few_are_left() const {
    const auto left = std::ranges::count_if(standings_, [](const Standing& standing) { return standing.lives > 0; });
    return left < (players() > 1 ? 2 : 1);
}

bool Rush::people_are_all_out() const {
    int people = 0, out = 0;
    for (int player = 0; player < players(); ++player) {
        if (runs_of(player).empty() || !runs_of(player).front().bot.empty()) continue;
        ++people;
        out += in_play(player) ? 0 : 1;
    }
    return people > 0 && out == people;
}

bool Rush::decided() const {
    if (is_showcase()) return bag_.empty();
    const bool last_game_has_failed = last_round_failed_ && bag_.empty();
    return too_few_are_left() || people_are_all_out() || last_game_has_failed;
}

std::optional<Round> Rush::draw_round() {
    if (decided()) return std::nullopt;
    const std::optional<RunSpec> spec = bag_.draw(pace());
    if (!spec) return std::nullopt;
    return Round{*spec, pace().speed};
}

void Rush::score_round(const Course& /*course*/, const RoundRuns& runs) {
    last_round_failed_ = has_failure(runs);
    for (int player = 0; player < players(); ++player) {
        Standing& standing = standings_[player];
        standing.won_last.reset();
        if (!runs[player]) continue;
        const Record& run = *runs[player];
        if (is_showcase()) bag_.remove(run.game);

        // A failure on any stage ends the round, and costs nothing to those who were still playing.
        const bool cut_short = run.ending != Ending::finished && last_round_failed_;
        if (!cut_short) standing.won_last = run.result.success;
        if (standing.won_last == true) ++standing.wins;
        if (standing.won_last == true && pace().boss) standing.lives = std::min(standing.lives + 1, most_lives);
        if (standing.won_last == false && !is_showcase()) --standing.lives;
        if (standing.lives > 0) ++standing.rounds_survived;
    }
}

bool Rush::calls_for(const Course& course, const Record& run) const {
    const RushPace due = pace();
    const bool right_kind = course.kind == CourseKind::rush || (due.boss && course.kind == CourseKind::boss);
    const bool right_level = run.level == (course.has_levels ? due.level : 1);
    // A proof that stands in for a bot plays on its own seed.
    const bool right_seed = run.seed == due.seed || !run.bot.empty();
    return !too_few_are_left() && right_kind && right_level && right_seed && run.speed == due.speed;
}

std::vector<int> Rush::marks() const {
    std::vector<int> survived(players());
    std::ranges::transform(standings_, survived.begin(), &Standing::rounds_survived);
    return survived;
}

Record Rush::record() const {
    Record header;
    header.game = rush_id;
    header.seed = seed_;
    header.rules = version;
    if (players() > 1) {
        header.course = in_party_id;
        return record_of_party(header, marks());
    }
    header.course = course_;
    Record made = record_of_player(header, 0, wins(0));
    if (!is_showcase() && decided()) made.medal = ranking().medal(made.result);
    return made;
}

}  // namespace ennichi

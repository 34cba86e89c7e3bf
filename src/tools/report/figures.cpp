#include "tools/report/figures.hpp"

#include "match/rush.hpp"

#include <algorithm>

namespace ennichi {
namespace {

/// The game, the course's place in it, the course and the level.
using Key = std::tuple<std::string, std::size_t, std::string, int>;

Phrase course_title(const Record& record, const Course* course) {
    if (record.carried) return Phrase::same(record.carried->title + " (own course)");
    if (course != nullptr && !course->title.empty()) return course->title;
    return Phrase::same(record.course);
}

CourseFigures& figures_for(const Record& record, const Catalogue& catalogue, std::map<Key, CourseFigures>& all) {
    const GameRef game = catalogue.find(record.game);
    const Course* course = record.game == rush_id && Rush::has_board(record.course) ? &Rush::ranking() : nullptr;
    std::size_t place = 0;
    for (; game && place < game->courses.size() && course == nullptr; ++place)
        if (!record.carried && game->courses[place]->id == record.course) course = game->courses[place].get();
    // Courses from players' files are all numbered from 1, so they are told apart by their layout.
    const std::string id = record.carried ? "~" + record.layout : record.course;
    const auto [entry, fresh] = all.try_emplace({record.game, place, id, record.level});
    if (fresh)
        entry->second = {
            .game = record.game, .title = course_title(record, course), .course = course, .level = record.level};
    return entry->second;
}

void count_result(const Play& play, CourseFigures& figures) {
    const Record& record = play.record;
    if (record.result.ticks == 0) return;
    ++figures.tries;
    figures.wins += int{record.result.success};
    if (record.ending != Ending::finished) return;
    figures.scores.push_back(record.result.score);
    const Course* course = figures.course;
    if (course != nullptr && course->medal(record.result) > 0) ++figures.medals;
    if (course == nullptr || play.hidden || play.round > 0 || !record.may_rank() ||
        !course->earns_a_place(record.result))
        return;
    if (figures.best == nullptr || std::is_gt(course->compare(record.result, figures.best->record.result)))
        figures.best = &play;
}

void count(const Play& play, CourseFigures& figures) {
    const Record& record = play.record;
    if (!record.bot.empty()) return figures.crashes.push_back(&play);  // It is no play, but its author must know.
    ++figures.plays;
    figures.retries += int{record.retry};
    figures.longest = std::max(figures.longest, record.result.ticks);
    if (play.rating) figures.ratings.push_back(*play.rating);
    if (record.ending == Ending::crashed) return figures.crashes.push_back(&play);
    if (record.ending == Ending::abandoned) figures.gave_up.push_back(record.result.ticks);
    if (play.first_input)
        figures.first_inputs.push_back(*play.first_input);
    else if (record.result.ticks > 0 && !play.is_match)
        ++figures.untouched;
    if (play.verified())
        count_result(play, figures);
    else
        ++figures.unverified;
}

/// A course with no clock may be lost only by giving up, and outside a playtest that leaves no record.
Balance balance_of(const CourseFigures& figures, bool giving_up_is_kept) {
    if (!figures.has_win_rate() || figures.tries < CourseFigures::fewest_tries) return Balance::unremarkable;
    const bool has_no_goal = figures.course != nullptr && figures.course->endless && figures.course->medals.empty();
    if (has_no_goal) return Balance::unremarkable;
    if (100 * figures.wins < CourseFigures::hard_below * figures.tries) return Balance::too_hard;
    const bool losses_show = giving_up_is_kept || (figures.course != nullptr && figures.course->time_limit > 0);
    const bool mostly_won = 100 * figures.wins > CourseFigures::easy_above * figures.tries;
    return losses_show && mostly_won ? Balance::too_easy : Balance::unremarkable;
}

}  // namespace

std::vector<CourseFigures> figures_of(const History& history, const Catalogue& catalogue) {
    std::map<Key, CourseFigures> all;
    for (const Play& play : history.plays) count(play, figures_for(play.record, catalogue, all));
    for (const FiledReport& filed : history.reports)
        if (filed.play) figures_for(filed.play->record, catalogue, all).reports.push_back(&filed);
    const bool giving_up_is_kept =
        std::ranges::any_of(all, [](const auto& entry) { return !entry.second.gave_up.empty(); });
    std::vector<CourseFigures> ordered;
    ordered.reserve(all.size());
    for (auto& [key, figures] : all) {
        const Course* course = figures.course;
        figures.endless = figures.wins == 0 && course != nullptr && course->time_limit == 0 && course->losses_rank &&
                          !course->medals.empty();
        if (figures.endless) figures.wins = figures.medals;
        figures.balance = balance_of(figures, giving_up_is_kept);
        ordered.push_back(std::move(figures));
    }
    return ordered;
}

std::vector<const CourseFigures*> worst_first(const std::vector<CourseFigures>& figures, Balance balance) {
    std::vector<const CourseFigures*> found;
    for (const CourseFigures& one : figures)
        if (one.balance == balance) found.push_back(&one);
    // Two wins and two losses more pull a small sample toward the middle.
    std::ranges::stable_sort(found, std::greater(), [](const CourseFigures* one) {
        return std::abs((one->wins + 2.0) / (one->tries + 4.0) - 0.5);
    });
    return found;
}

double median(std::vector<int> values) {
    std::ranges::sort(values);
    return (static_cast<double>(values[(values.size() - 1) / 2]) + values[values.size() / 2]) / 2;
}

}  // namespace ennichi

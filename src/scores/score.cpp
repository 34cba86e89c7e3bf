#include "scores/score.hpp"

#include "match/rush.hpp"

#include <ennichi/kit.hpp>

#include <algorithm>

namespace ennichi {

const Course* BoardKey::course_in(const Catalogue& catalogue) const {
    if (game == rush_id) return Rush::has_board(course) ? &Rush::ranking() : nullptr;
    const GameRef found = catalogue.find(game);
    return found ? found->find_course(course).get() : nullptr;
}

std::vector<Stamp> Stamp::earned_by(const Record& record) {
    std::vector<Stamp> stamps;
    if (record.ending != Ending::finished || !record.bot.empty()) return stamps;
    if (record.game == rush_id) stamps.push_back({record.game, std::string(Rush::endless_id)});
    for (const RoundRuns& runs : rounds_of(record))
        for (const std::optional<Record>& run : runs)
            if (run && run->ending == Ending::finished && (!run->carried || run->result.success))
                stamps.push_back({run->game, run->carried ? run->layout : run->course});
    return stamps;
}

Score Score::of(const Record& record, std::string file, const Catalogue& catalogue) {
    Score score{.board = {record.game, record.course, record.level},
                .identity = record.identity(),
                .file = std::move(file),
                .result = record.result,
                .played_at = record.played_at,
                .arrived_at = record.played_at,
                .stamps = Stamp::earned_by(record)};
    const Course* course = score.board.course_in(catalogue);
    if (course != nullptr && record.may_rank() && course->earns_a_place(record.result)) {
        score.standing = Standing::ranked;
        score.medal = course->medal(record.result);
    }
    std::erase_if(score.result.stats, [course](const auto& stat) {
        return course == nullptr || (stat.first != course->medal_measure.name &&
                                     std::ranges::count(course->order, stat.first, &Measure::name) == 0);
    });
    return score;
}

const std::string& Score::time(const std::string& now) const {
    // No run was played before Ennichi was written, or in the future.
    return played_at >= "2026" && played_at <= now ? played_at : arrived_at;
}

std::string value_text(const Measure& measure, int value) {
    return measure.name == "ticks" ? fmt::format("{:.2f}", value * seconds_per_tick) : kit::grouped(value);
}

Phrase board_title(const BoardKey& key, const Catalogue& catalogue) {
    const GameRef game = catalogue.find(key.game);
    if (const std::string date(Rush::date_in(key.course)); !game && !date.empty())
        return {"Rush of " + date, date + " の ラッシュ"};
    if (!game) return {"Rush", "ラッシュ"};
    const Course& course = *key.course_in(catalogue);
    const auto in = [&](Language language) {
        std::string title = game->title.in(language);
        if (game->courses.size() > 1) title += ": " + course.title.in(language);
        return course.has_levels ? fmt::format("{} Lv.{}", title, key.level) : title;
    };
    return {in(Language::english), in(Language::japanese)};
}

}  // namespace ennichi

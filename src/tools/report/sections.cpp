#include "tools/report/sections.hpp"

#include "scores/notes.hpp"
#include "stage/asset_names.hpp"
#include "system/places.hpp"

#include <algorithm>
#include <numeric>

namespace ennichi {
namespace {

const Html nothing = Html::of(R"(<span class="none">–</span>)");

double seconds(double ticks) { return ticks / ticks_per_second; }

/// The small print under a figure.
Html aside(bool shown, const Html& words) { return shown ? Html::of("<small>{}</small>", words) : Html(); }

Html wins_cell(const CourseFigures& row) {
    if (row.has_win_rate()) return win_rate(row);
    return row.scores.empty() ? nothing
                              : Html::of("<b>{}</b><small>{}, median</small>", median(row.scores),
                                         row.game == rush_id ? "games won" : "top score");
}

Html first_input_cell(const CourseFigures& row) {
    return Html::of("{}{}",
                    row.first_inputs.empty() ? nothing : Html::of("<b>{:.1f} s</b>", seconds(median(row.first_inputs))),
                    aside(row.untouched > 0, Html::of("{} never did", row.untouched)));
}

Html retries_cell(const CourseFigures& row) {
    return row.retries == 0 ? nothing
                            : Html::of("<b>{}</b><small>{:.0f}%</small>", row.retries, 100.0 * row.retries / row.plays);
}

Html gave_up_cell(const CourseFigures& row) {
    if (row.gave_up.empty()) return nothing;
    constexpr int bins = 12;
    const auto unstarted = std::ranges::count(row.gave_up, 0);
    return Html::of(
        "<b>{}</b>{}<small>at {:.0f} of {:.0f} s{}</small>", row.gave_up.size(),
        histogram(row.gave_up, 0, row.longest, bins, "When they gave up, from the start to the longest run"),
        seconds(median(row.gave_up)), seconds(row.longest),
        unstarted > 0 ? fmt::format(", {} unstarted", unstarted) : "");
}

Html rating_cell(const CourseFigures& row) {
    if (row.ratings.empty()) return nothing;
    const double mean = std::accumulate(row.ratings.begin(), row.ratings.end(), 0.0) / std::ssize(row.ratings);
    return Html::of("<b>{:.1f}</b>{}<small>{} rated</small>", mean,
                    histogram(row.ratings, 1, Note::top_rating, 3, "Not fun, OK, fun"), row.ratings.size());
}

std::string value_with_unit(const Measure& measure, int value) {
    if (measure.name == "ticks") return fmt::format("{:.2f} s", seconds(value));
    if (measure.name == "score") return kit::grouped(value);
    return fmt::format("{}: {}", measure.name, value);
}

Html best_cell(const CourseFigures& row) {
    if (row.best == nullptr) return nothing;
    const Measure& measure = row.course->shown_measure();
    const std::string shown = value_with_unit(measure, measure.of(row.best->record.result));
    return Html::of("<b>{}</b>{}", shown, aside(!row.best->name.empty(), Html::of("<bdi>{}</bdi>", row.best->name)));
}

Html badge(std::size_t count, const char* kind) {
    return count == 0 ? nothing : Html::of(R"(<b class="badge {}">{}</b>)", kind, count);
}

Html table_row(const CourseFigures& row) {
    const char* balance = std::array{"", "hard", "easy"}[static_cast<int>(row.balance)];
    Html tags;
    if (row.balance != Balance::unremarkable) tags += Html::of(R"(<b class="badge {0}">too {0}</b> )", balance);
    if (row.course != nullptr && row.course->kind != CourseKind::full)
        tags += Html(course_kind_names[static_cast<int>(row.course->kind)]);
    return Html::of(R"(<tr class="{}"><th scope="row">{}<small>{}</small><td><b>{}</b>{})"
                    "<td>{}<td>{}<td>{}<td>{}<td>{}<td>{}<td>{}<td>{}\n",
                    balance, course_name(row), tags, row.plays,
                    aside(row.unverified > 0, Html::of("{} unverified", row.unverified)), wins_cell(row),
                    first_input_cell(row), retries_cell(row), gave_up_cell(row), rating_cell(row), best_cell(row),
                    badge(row.reports.size(), "note"), badge(row.crashes.size(), "hard"));
}

/// One line for each way in which it failed.
Html crashes_of(const CourseFigures& row) {
    std::map<std::string, std::vector<const Play*>> by_failure;
    for (const Play* play : row.crashes) by_failure[play->record.failure].push_back(play);
    Html items;
    for (const auto& [failure, plays] : by_failure)
        items += Html::of(
            R"(<p class="crash"><b class="badge hard">crashed ×{}</b> {}: <q>{}</q>)"
            "<small>at tick {} of seed {}, <code>{}</code></small></p>",
            plays.size(), course_name(row), failure.empty() ? "no reason was given" : fmt::format("{:.300}", failure),
            plays.back()->record.result.ticks, plays.back()->record.seed, utf8(plays.back()->file.filename()));
    return items;
}

}  // namespace

Html both(const Phrase& phrase) {
    return phrase.japanese == phrase.english
               ? Html(phrase.english)
               : Html::of(R"({} <span lang="ja">{}</span>)", phrase.english, phrase.japanese);
}

Html course_name(const CourseFigures& row) {
    const bool levels = row.course != nullptr ? row.course->has_levels : row.level > 1;
    return Html::of("{}{}", row.title.english, levels ? fmt::format(", level {}", row.level) : "");
}

Html win_rate(const CourseFigures& row) {
    return Html::of("{}<b>{:.0f}%</b><small>{} of {} {}</small>", share_bar(row.win_rate()), 100 * row.win_rate(),
                    row.wins, row.tries, row.endless ? "got a medal" : "won");
}

std::string short_time(const std::string& time) {
    return is_time(time) ? time.substr(0, 10) + ' ' + time.substr(11, 5) : "at an unknown time";
}

Phrase Sections::title_of(const std::string& game) const {
    const GameRef found = catalogue_.find(game);
    if (found) return found->title;
    if (game == party_id) return {"Party", "パーティー"};
    return game == rush_id ? Phrase{"Rush", "ラッシュ"} : Phrase::same(game);
}

Html Sections::icon_of(const std::string& game) const {
    if (const GameRef found = catalogue_.find(game))
        if (const fs::path own = ennichi::icon_of(found->folder); !own.empty()) return picture(own);
    return picture(program_folder() / "assets" / "art" / (game == rush_id ? "icon-rush.svg" : "icon-micro.svg"));
}

Html Sections::report(const FiledReport& filed, const Html& where) const {
    const Report& report = filed.report;
    const bool pictured = &filed - history_.reports.data() < most_screenshots;
    return Html::of(
        "<figure>{}<figcaption>{}<b>{}</b><small>{}, version {}<br><code>{}</code></small></figcaption></figure>",
        pictured ? Html::of(R"(<img tabindex="0" alt="The screen" src="data:image/png;base64,{}">)", report.screenshot)
                 : Html(),
        report.note.empty() ? Html() : Html::of("<blockquote>{}</blockquote>", report.note), where,
        short_time(report.made_at), report.version, utf8(filed.file.filename()));
}

Html Sections::game(std::span<const CourseFigures> rows) const {
    const std::string& id = rows.front().game;
    const GameRef found = catalogue_.find(id);
    const Colour colour = found ? found->colour : palette::vermilion;
    Html table, crashes, reports;
    for (const CourseFigures& row : rows) {
        table += table_row(row);
        crashes += crashes_of(row);
        for (const FiledReport* filed : row.reports)
            reports += report(*filed,
                              Html::of("{}, at {:.1f} s", course_name(row), seconds(filed->play->record.result.ticks)));
    }
    return Html::of(
        R"(<section class="card stall" id="game-{}" style="--cloth:#{:02x}{:02x}{:02x}"><h2>{}{}</h2>)"
        R"(<div class="wide"><table><thead><tr><th>Course <span lang="ja">コース</span>)"
        R"(<th>Plays <span lang="ja">回数</span><th>Won <span lang="ja">勝率</span>)"
        R"(<th>First input <span lang="ja">初操作まで</span><th>Retries <span lang="ja">再挑戦</span>)"
        R"(<th>Gave up <span lang="ja">やめた所</span><th>Rating <span lang="ja">評価</span>)"
        R"(<th>Best <span lang="ja">最高</span><th>Reports <span lang="ja">報告</span>)"
        R"(<th>Crashes <span lang="ja">異常終了</span><tbody>{}</table></div>{}<div class="reports">{}</div></section>)",
        id, colour.red, colour.green, colour.blue, icon_of(id), both(title_of(id)), table, crashes, reports);
}

}  // namespace ennichi

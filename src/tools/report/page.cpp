#include "tools/report/page.hpp"

#include "system/places.hpp"
#include "system/platform.hpp"
#include "tools/report/sections.hpp"

#include <algorithm>

namespace ennichi {
namespace {

constexpr std::size_t most_on_top = 6, most_days = 10, most_notices = 200;

Html card(const Phrase& title, const Html& body, const char* kind = "") {
    return Html::of(R"(<section class="card {}"><h2>{}</h2>{}</section>)"
                    "\n",
                    kind, both(title), body);
}

/// When each run was played, in order. A record whose time cannot be read is left out.
std::vector<std::string> times_of(const History& history) {
    std::vector<std::string> times;
    for (const Play& play : history.plays)
        if (play.round == 0 && is_time(play.record.played_at)) times.push_back(play.record.played_at);
    return times;
}

Html masthead(const std::vector<std::string>& times) {
    const fs::path art = program_folder() / "assets" / "art";
    Html mascot;
    for (const char* part : {"tail", "fan", "body", "head", "smile"})
        mascot += picture(art / fmt::format("tomoshi-{}.svg", part));
    return Html::of(R"(<header>{}<div><h1>{}</h1><p>{}</p></div><div class="mascot">{}</div></header>)",
                    picture(art / "logo.svg"), both({"Playtest report", "プレイテストのまとめ"}),
                    times.empty() ? "No plays yet"
                                  : fmt::format("{} to {}", short_time(times.front()), short_time(times.back())),
                    mascot);
}

Html totals(const History& history, const std::vector<CourseFigures>& figures) {
    std::int64_t ticks = 0;
    for (const Play& play : history.plays)
        if (play.round == 0) ticks += play.record.result.ticks;
    std::size_t gave_up = 0, ratings = 0, crashes = 0;
    for (const CourseFigures& row : figures) {
        gave_up += row.gave_up.size();
        ratings += row.ratings.size();
        crashes += row.crashes.size();
    }
    const std::int64_t nearest_minutes = (ticks + ticks_per_second * 30) / (ticks_per_second * 60);
    const auto total = [](auto number, const Phrase& name) {
        return Html::of("<li><b>{}</b>{}", kit::grouped(static_cast<int>(number)), both(name));
    };
    return Html::of(R"(<ul class="totals">{}{}{}{}{}{}</ul>)", total(history.runs(), {"plays", "プレイ"}),
                    total(nearest_minutes, {"minutes", "分"}), total(gave_up, {"gave up", "中断"}),
                    total(ratings, {"ratings", "評価"}), total(history.reports.size(), {"reports", "報告"}),
                    total(crashes, {"crashes", "異常終了"}));
}

/// What a list of so many courses leaves out.
std::string beyond_the_list(std::size_t courses) {
    if (courses == 0) return "No course is here yet";
    if (courses <= most_on_top) return "That is all of them";
    return fmt::format("{} more are marked below", courses - most_on_top);
}

Html balance_list(const std::vector<CourseFigures>& figures, Balance balance, const Sections& sections) {
    const std::vector<const CourseFigures*> rows = worst_first(figures, balance);
    Html items;
    for (const CourseFigures* row : std::span(rows).first(std::min(rows.size(), most_on_top)))
        items += Html::of(R"(<li><a href="#game-{}">{}<small>{}</small></a><span>{}</span>)", row->game,
                          sections.title_of(row->game).english, course_name(*row), win_rate(*row));
    const bool hard = balance == Balance::too_hard;
    return Html::of(R"(<ol>{}</ol><p class="method">{}: {} {}% won, of at least {} verified runs.</p>)", items,
                    beyond_the_list(rows.size()), hard ? "under" : "over",
                    hard ? CourseFigures::hard_below : CourseFigures::easy_above, CourseFigures::fewest_tries);
}

Html when_played(const std::vector<std::string>& times) {
    if (times.empty()) return {};
    std::map<int, int> by_hour;
    std::map<std::string, int> by_day;
    for (const std::string& time : times) {
        // A time starts with YYYY-MM-DD, one separator and the hour.
        ++by_hour[std::stoi(time.substr(11, 2))];
        ++by_day[time.substr(0, 10)];
    }
    std::vector<Column> days;
    while (by_day.size() > most_days)
        by_day.erase(std::ranges::min_element(by_day, {}, [](const auto& day) { return day.second; }));
    days.reserve(by_day.size());
    for (const auto& [day, count] : by_day) days.push_back({day.substr(5), count});
    return Html::of(R"(<div class="pair">{}{}</div>)",
                    card({"Plays by hour", "時間帯別"}, hour_chart(by_hour, "Plays in each hour of the day")),
                    card({"Busiest days", "日別"}, column_chart(days, "Plays on each of the busiest days")));
}

/// A row of links to the games, and then a section for each, the most played first.
Html games(const std::vector<CourseFigures>& figures, const Sections& sections) {
    std::multimap<int, std::span<const CourseFigures>, std::greater<>> by_plays;
    for (auto first = figures.begin(), last = first; first != figures.end(); first = last) {
        int plays = 0;
        for (; last != figures.end() && last->game == first->game; ++last) plays += last->plays;
        by_plays.emplace(plays, std::span(first, last));
    }
    Html links, stalls;
    for (const auto& [plays, rows] : by_plays) {
        links += Html::of(R"(<a href="#game-{}">{} <b>{}</b></a>)", rows[0].game,
                          sections.title_of(rows[0].game).english, kit::grouped(plays));
        stalls += sections.game(rows);
    }
    return Html::of("<nav>{}</nav>{}", links, stalls);
}

Html other_reports(const History& history, const Sections& sections) {
    Html reports;
    for (const FiledReport& filed : history.reports)
        if (!filed.play) reports += sections.report(filed, Html::of("On the {} screen", filed.report.screen));
    if (reports.markup().empty()) return {};
    return card({"Other reports", "その他の報告"}, Html::of(R"(<div class="reports">{}</div>)", reports));
}

Html notices(const std::vector<std::string>& all) {
    if (all.empty()) return {};
    Html items;
    for (const std::string& notice : std::span(all).first(std::min(all.size(), most_notices)))
        items += Html::of("<li>{}", fmt::format("{:.500}", notice));
    if (all.size() > most_notices) items += Html::of("<li>and {} more", all.size() - most_notices);
    return Html::of(
        R"(<details class="card notices"{}><summary>{} {} not be used in full</summary><ul>{}</ul></details>)",
        all.size() <= 3 ? " open" : "", all.size(), all.size() == 1 ? "file could" : "files could", items);
}

Html footer(const History& history) {
    return Html::of(
        "<footer><p>Wins and bests come only from runs that gave the same result when replayed; one made under other "
        "rules or code is “unverified”. A Rush's rounds count under their own games too. Times are medians, and "
        "ratings run from 1 (not fun) to 5 (fun). Runs that were given up are kept only with <code>--playtest</code>. "
        "The newest {} reports have their screenshots: click one to enlarge it.</p>"
        "<p>Left out: {} copies, {} runs by bots. Written {}.</p></footer>",
        most_screenshots, history.copies, history.bots, short_time(local_time()));
}

}  // namespace

std::string write_page(const History& history, const Catalogue& catalogue) {
    const std::vector<CourseFigures> figures = figures_of(history, catalogue);
    const std::vector<std::string> times = times_of(history);
    const Sections sections(history, catalogue);
    const Html body = Html::of(
        R"({}<main>{}<div class="pair">{}{}</div>{}{}{}{}</main>{})", masthead(times), totals(history, figures),
        card({"Too hard", "むずかしすぎる"}, balance_list(figures, Balance::too_hard, sections), "hard"),
        card({"Too easy", "かんたんすぎる"}, balance_list(figures, Balance::too_easy, sections), "easy"),
        notices(history.notices), when_played(times), games(figures, sections), other_reports(history, sections),
        footer(history));
    return document(Language::english, "Ennichi playtest report", body).markup();
}

}  // namespace ennichi

#include "tools/report/festival.hpp"

#include "scores/boards.hpp"
#include "system/places.hpp"
#include "tools/report/sections.hpp"

#include <algorithm>

namespace ennichi {
namespace {

int hour_of(const std::string& time) { return std::stoi(time.substr(11, 2)); }

/// What happened on one date, since its day was started.
struct Day {
    std::string began;
    std::vector<const Play*> plays;
};

class FestivalPage {
public:
    FestivalPage(const History& history, const Catalogue& catalogue, Language language)
        : history_(history), catalogue_(catalogue), language_(language) {
        for (const Play& play : history.plays) {
            const std::string& time = play.record.played_at;
            if (!is_time(time)) continue;
            const std::string date(date_of(time)), began = std::max(date, history.notes.text(date, Note::Kind::day));
            if (time <= began) continue;  // The operator was trying the booth.
            days_[date].began = began;
            days_[date].plays.push_back(&play);
        }
    }

    [[nodiscard]] Html write() const {
        Html days;
        for (const auto& [date, day] : days_) days += day_section(date, day);
        const Html footer =
            Html::of("<footer>{}</footer>",
                     say({"A visitor is a person who played in a turn at a booth. Every score was confirmed by "
                          "replaying it. What was played before \"Start a new day\" is left out.",
                          "来場者は、ブースで1回の持ち時間に遊んだ人の数です。スコアはすべて再生して確かめています。「"
                          "新しい日を始める」より前のプレイは含みません。"}));
        return document(language_, title(),
                        Html::of("{}<main>{}{}{}</main>{}", masthead(), totals(), days, members(), footer));
    }

private:
    [[nodiscard]] std::string say(const Phrase& phrase) const { return phrase.in(language_); }
    [[nodiscard]] std::string club(Note::Kind kind) const { return history_.notes.text(Note::the_club, kind); }
    [[nodiscard]] std::string title() const { return say({"Festival report", "お祭りのまとめ"}); }
    static Html card(const std::string& heading, const Html& body) {
        return Html::of(R"(<section class="card"><h2>{}</h2>{}</section>)", heading, body);
    }
    static bool is_a_go(const Play* play) { return play->round == 0 && play->record.bot.empty(); }

    [[nodiscard]] Html masthead() const {
        const std::string logo = club(Note::Kind::club_logo);
        return Html::of("<header>{}<div><h1>{}<span>{}</span></h1><p>{}</p></div>{}</header>",
                        picture(program_folder() / "assets" / "art" / "logo.svg"), title(), club(Note::Kind::club_name),
                        club(Note::Kind::club_message),
                        logo.empty() ? Html()
                                     : Html::of(R"(<img class="logo" alt="" src="data:image/png;base64,{}">)", logo));
    }

    [[nodiscard]] Html totals() const {
        std::int64_t visitors = 0, plays = 0, played = 0, tickets = 0;
        for (const auto& [date, day] : days_) {
            visitors += history_.notes.visitors(day.began);
            tickets += std::ssize(history_.notes.all(Note::Kind::ticket, day.began));
            plays += std::ranges::count_if(day.plays, is_a_go);
            for (const Play* play : day.plays) played += is_a_go(play) ? play->record.result.ticks : 0;
        }
        const auto total = [this](std::int64_t number, const Phrase& name) {
            return Html::of("<li><b>{}</b>{}", kit::grouped(static_cast<int>(number)), say(name));
        };
        return Html::of(R"(<ul class="totals">{}{}{}{}</ul>)", total(visitors, {"visitors", "来場者"}),
                        total(plays, {"plays", "プレイ回数"}),
                        total((played + ticks(30)) / ticks(60), {"minutes played", "遊ばれた時間（分）"}),
                        total(tickets, {"prize tickets", "景品引換券"}));
    }

    [[nodiscard]] Html day_section(const std::string& date, const Day& day) const {
        std::map<int, int> plays, visitors;
        for (const Play* play : day.plays)
            if (is_a_go(play)) ++plays[hour_of(play->record.played_at)];
        for (const Note* visit : history_.notes.all(Note::Kind::visit, day.began))
            if (is_time(visit->subject)) visitors[hour_of(visit->subject)] += visit->value;
        const auto chart = [&](const Wording& heading, const std::map<int, int>& counts) {
            return counts.empty() ? Html() : card(say(heading(date)), hour_chart(counts, say(heading(date))));
        };
        return Html::of(R"(<div class="pair">{}{}</div>{})",
                        chart({"Visitors by hour, {}", "時間帯別の来場者 {}"}, visitors),
                        chart({"Plays by hour, {}", "時間帯別のプレイ {}"}, plays),
                        card(say(Wording{"Winners, {}", "入賞者 {}"}(date)), winners(date, day)));
    }

    [[nodiscard]] Html winners(const std::string& date, const Day& day) const {
        Boards boards(catalogue_);
        boards.set_day(date + "T23:59:59", "");
        for (const Play* play : day.plays) {
            if (play->round != 0 || !play->verified() || play->hidden) continue;
            Score score = Score::of(play->record, "", catalogue_);
            score.identity = play->identity;
            boards.enter(Note{play->identity, Note::Kind::name, play->name});
            boards.enter(std::move(score));
        }
        Html lists;
        for (const BoardKey& key : boards.keys()) {
            const Measure& measure = key.course_in(catalogue_)->shown_measure();
            Html rows;
            for (const Score& score : boards.board(key))
                if (const int rank = boards.rank(score).value_or(0); rank <= 3)
                    rows += Html::of("<li><span>{} <bdi>{}</bdi></span><b>{}</b>", say(Wording{"No. {}", "{}位"}(rank)),
                                     score.name.empty() ? score.played_at.substr(11, 5) : score.name,
                                     value_text(measure, measure.of(score.result)));
            lists += Html::of("<div><h3>{}{}</h3><ol>{}</ol></div>", sections_.icon_of(key.game),
                              say(board_title(key, catalogue_)), rows);
        }
        return Html::of(R"(<div class="winners">{}</div>)", lists);
    }

    struct Tally {
        int plays = 0, wins = 0, failures = 0;
        std::int64_t ticks = 0;
    };

    /// The club's own games first, and then the most played.
    [[nodiscard]] Html members() const {
        std::map<std::string, Tally> tallies;
        for (const auto& [date, day] : days_)
            for (const Play* play : day.plays) {
                Tally& tally = tallies[play->record.game];
                tally.failures += play->record.ending == Ending::crashed ? 1 : 0;
                if (!play->record.bot.empty()) continue;
                ++tally.plays;
                tally.wins += play->verified() && play->record.result.success ? 1 : 0;
                tally.ticks += play->record.result.ticks;
            }
        std::vector<GameRef> games = catalogue_.games();
        std::ranges::sort(games, {},
                          [&](const GameRef& game) { return std::tuple(-tallies[game->id].plays, game->id); });
        const auto table = [&](const Phrase& heading, bool added) {
            Html rows;
            for (const GameRef& game : games) {
                const Tally& tally = tallies[game->id];
                if (game->added != added || (!added && tally.plays == 0)) continue;
                rows += Html::of(R"(<tr><th scope="row">{}{}<td><bdi>{}</bdi><td><b>{}</b><td>{}<td>{:.1f}<td>{})",
                                 sections_.icon_of(game->id), say(game->title), game->author, tally.plays, tally.wins,
                                 tally.ticks / (60.0 * ticks_per_second), tally.failures);
            }
            if (rows.markup().empty()) return rows;
            return card(
                say(heading),
                Html::of(R"(<table class="games"><thead><tr><th>{}<th>{}<th>{}<th>{}<th>{}<th>{}<tbody>{}</table>)",
                         say({"Game", "ゲーム"}), say({"By", "作者"}), say({"Plays", "プレイ回数"}),
                         say({"Won", "クリア"}), say({"Minutes", "時間（分）"}), say({"Crashes", "止まった回数"}),
                         rows));
        };
        return Html::of("{}{}", table({"Our members' games", "部員のゲーム"}, true),
                        table({"Ennichi's games", "縁日のゲーム"}, false));
    }

    const History& history_;
    const Catalogue& catalogue_;
    Language language_;
    Sections sections_{history_, catalogue_};
    std::map<std::string, Day> days_;
};

}  // namespace

std::string write_festival(const History& history, const Catalogue& catalogue, Language language) {
    return FestivalPage(history, catalogue, language).write().markup();
}

}  // namespace ennichi

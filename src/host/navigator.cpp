#include "host/navigator.hpp"

#include "host/host.hpp"
#include "host/menu/preview.hpp"
#include "host/play/live_match.hpp"
#include "host/scenes.hpp"
#include "maker/import_scene.hpp"
#include "match/cup.hpp"
#include "match/rush.hpp"
#include "match/single_course.hpp"
#include "ui/message.hpp"

namespace ennichi {
namespace {

Preview preview_for(Host& host) { return {host.services, host.library}; }

LineupRef or_one_person(LineupRef lineup, const Host& host) {
    return lineup ? std::move(lineup) : alone(host.services.controllers);
}

std::shared_ptr<LiveMatch> put_on(Host& host, std::unique_ptr<Match> match, LineupRef lineup,
                                  LiveMatch::Labels labels) {
    return std::make_shared<LiveMatch>(host.services, host.library, host.scores, host.keeper, std::move(match),
                                       std::move(lineup), labels);
}

SceneRef single_course(Host& host, PlayOptions options) {
    if (host.library.disabled().holds(*options.game))
        return closed_stall_scene(host.ui(), *options.game, host.library.icon(*options.game),
                                  host.library.offer().is_public ? "" : "@turned-off");
    options.lineup = or_one_person(options.lineup, host);
    const RunSpec spec(options.game, options.course, options.level, options.seed ? *options.seed : host.seeds());
    auto match = std::make_unique<SingleCourse>(Round{spec, options.speed}, options.lineup->size(), options.mode);
    auto live = put_on(host, std::move(match), options.lineup, {options.seed.has_value(), options.retry});
    return play_scene(host.ui(), host.navigator, host.library, host.scores, std::move(live), std::move(options));
}

}  // namespace

void Navigator::open_if_admitted(const std::function<SceneRef()>& make) {
    if (!admits()) return;
    try {
        host_.app.push(make());
    } catch (const Error& error) {
        complain("@cannot-open", error.what());
    }
}

void Navigator::open_menu(int stall) {
    host_.app.push(menu_scene(host_.ui(), host_.services.assets, *this, host_.library, host_.scores, host_.settings,
                              preview_for(host_), stall));
}

void Navigator::open_settings(bool may_quit) {
    host_.app.push(settings_scene(host_.ui(), *this, host_.settings, may_quit, !host_.library.failed_games().empty()));
}

void Navigator::open_keys() { host_.app.push(keys_scene(host_.ui(), host_.settings)); }
void Navigator::open_pad_setup() { host_.app.push(pad_scene(host_.ui(), *this, host_.data_folder)); }
void Navigator::open_booth_setup() { host_.desk.open_setup(); }
void Navigator::open_credits() { host_.app.push(credits_scene(host_.ui(), host_.library.catalogue().games())); }
void Navigator::open_failed_games() { host_.app.push(failed_games_scene(host_.ui(), host_.library)); }

void Navigator::open_import(const std::vector<std::string>& packages) {
    if (host_.library.offer().is_public) return;
    host_.app.push(
        std::make_unique<ImportScene>(host_.ui(), host_.library.catalogue().folders(), host_.data_folder, packages));
}

void Navigator::open_boards(const BoardKey& board) {
    host_.app.push(boards_scene(host_.ui(), host_.scores, host_.library.catalogue(), board));
}

void Navigator::open_courses(const GameRef& game) {
    open_if_admitted(
        [&] { return course_scene(host_.ui(), *this, host_.library, host_.scores, preview_for(host_), game); });
}

void Navigator::open_practice() { open_courses(nullptr); }

void Navigator::open_club() {
    open_if_admitted([&] {
        return course_scene(host_.ui(), *this, host_.library, host_.scores, preview_for(host_), nullptr, true);
    });
}

void Navigator::open_play(PlayOptions options) {
    open_if_admitted([&] { return single_course(host_, std::move(options)); });
}

void Navigator::open_race(const BoardKey& board) {
    open_if_admitted([&] {
        const std::vector<Score>& scores = host_.scores.board(board);
        if (scores.empty()) throw Error("the best run has left the board, so there is nobody to race");
        const Record champion = host_.scores.record_of(scores.front());
        const RunSpec spec = RunSpec::of(champion, host_.library.catalogue().game(champion.game));
        const Lineup rivals{
            {Contestant::person(host_.services.controllers), Contestant{.champion_inputs = champion.inputs}}};
        return single_course(host_, {.game = spec.game,
                                     .course = spec.course,
                                     .level = spec.level,
                                     .seed = spec.seed,
                                     .lineup = std::make_shared<Lineup>(rivals),
                                     .mode = "race",
                                     .explain = false});
    });
}

void Navigator::open_rush(RushOptions options) {
    open_if_admitted([&] {
        std::vector<GameRef> games = host_.library.offer().games;
        if (options.showcase) std::erase_if(games, [](const GameRef& game) { return !game->added; });
        options.lineup = or_one_person(options.lineup, host_);
        const std::int64_t seed = options.seed ? *options.seed : host_.seeds();
        auto rush = std::make_unique<Rush>(games, options.lineup->size(), seed, options.showcase);
        auto live = put_on(host_, std::move(rush), options.lineup, {options.seed.has_value(), options.retry});
        return rush_scene(host_.ui(), *this, std::move(live), options);
    });
}

void Navigator::open_lobby() {
    open_if_admitted([&] { return lobby_scene(host_.ui(), *this); });
}

void Navigator::open_cup(const LineupRef& lineup, int courses) {
    open_if_admitted([&] {
        auto cup = std::make_unique<Cup>(host_.library.offer().games, lineup->size(), host_.seeds(), courses);
        if (cup->decided()) throw Error("there is no game with a full course of at most two minutes");
        return standings_scene(host_.ui(), *this, host_.library, put_on(host_, std::move(cup), lineup, {}));
    });
}

void Navigator::open_cup_course(const std::shared_ptr<LiveMatch>& cup, const RunSpec& spec) {
    open_if_admitted([&] {
        return play_scene(host_.ui(), *this, host_.library, host_.scores, cup,
                          {.game = spec.game, .course = spec.course, .lineup = cup->lineup(), .mode = "party"});
    });
}

void Navigator::open_replay(const Record& record, std::optional<int> at_tick) {
    open_if_admitted([&] { return replay_scene(host_.services, *this, host_.library.catalogue(), record, at_tick); });
}

void Navigator::open_pause(const LineupRef& lineup, const Action& retry, const Action& leave) {
    host_.app.push(
        pause_scene(host_.ui(), *this, lineup, !host_.library.offer().is_public, has_time() ? retry : Action(), leave));
}

void Navigator::open_seat_choice(const LineupRef& lineup) { host_.app.push(seat_scene(host_.ui(), lineup)); }

void Navigator::open_leaving() {
    host_.app.push(
        std::make_unique<QuestionScene>(host_.ui(), "@all-done-question", "@all-done-detail", "@done", end_turn));
}

void Navigator::open_result(ResultSummary summary) {
    host_.app.push(result_scene(host_.ui(), *this, host_.scores, host_.library.offer(), std::move(summary)));
}

void Navigator::open_name(const Score& score) {
    host_.app.push(name_scene(host_.ui(), host_.scores, host_.library.offer().period(),
                              host_.services.preferences.language, host_.last_name, score));
}

void Navigator::open_podium(std::vector<int> marks) { host_.app.push(podium_scene(host_.ui(), std::move(marks))); }

void Navigator::open_closed_stall(const GameRef& game, const std::string& detail) {
    const bool is_public = host_.library.offer().is_public;
    host_.app.push(closed_stall_scene(host_.ui(), *game, host_.library.icon(*game), is_public ? "" : detail));
}

void Navigator::complain(const Words& headline, const std::string& detail) {
    host_.services.sounds.effect("deny");
    host_.app.push(std::make_unique<MessageScene>(host_.ui(), headline, detail));
}

void Navigator::notice(const Words& headline, const std::string& detail) { host_.app.notice(headline, detail); }
void Navigator::quit() { host_.app.quit(); }

}  // namespace ennichi

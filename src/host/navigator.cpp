#include "host/navigator.hpp"

#include "host/host.hpp"
#include "host/menu/preview.hpp"
#include "host/play/bookmarks.hpp"
#include "host/play/live_match.hpp"
#include "host/scenes.hpp"
#include "maker/import_scene.hpp"
#include "match/party.hpp"
#include "match/rush.hpp"
#include "match/single_course.hpp"
#include "ui/message.hpp"

namespace ennichi {
namespace {

Preview preview_for(Host& host) { return {host.services, host.library, host.now()}; }

LineupRef or_one_person(LineupRef lineup, const Host& host) {
    return lineup ? std::move(lineup) : alone(host.services.controllers);
}

std::shared_ptr<LiveMatch> put_on(Host& host, std::unique_ptr<Match> match, LineupRef lineup,
                                  LiveMatch::Labels labels) {
    return std::make_shared<LiveMatch>(host.services, host.library, host.scores, host.keeper, std::move(match),
                                       std::move(lineup), std::move(labels));
}

void keep_place(Host& host, const RunSpec& spec, const std::optional<Record>& so_far) try {
    const Bookmarks bookmarks(host.data_folder);
    if (so_far)
        bookmarks.keep(spec, *so_far);
    else
        bookmarks.forget(spec);
} catch (const Error& error) {
    host.app.notice("@not-saved", error.what());
}

SceneRef single_course(Host& host, PlayOptions options) {
    if (host.library.disabled().holds(*options.game))
        return closed_stall_scene(host.ui(), *options.game, host.library.icon(*options.game),
                                  host.library.offer().is_public ? "" : "@turned-off");
    options.lineup = or_one_person(options.lineup, host);
    RunSpec spec(options.game, options.course, options.level, options.seed ? *options.seed : host.seeds());
    LiveMatch::Labels labels{options.seed.has_value(), options.retry};
    const bool plays_alone = options.lineup->size() == 1 && options.lineup->has_people();
    options.on_leaving = {};
    if (spec.course->time_limit == 0 && plays_alone && !options.seed && !host.library.offer().is_public) {
        if (!options.retry) labels.so_far = Bookmarks(host.data_folder).find(spec);
        if (labels.so_far) spec.seed = labels.so_far->seed;
        options.on_leaving = std::bind_front(keep_place, std::ref(host));
    }
    auto match = std::make_unique<SingleCourse>(Round{spec, options.speed}, options.lineup->size(), options.mode);
    auto live = put_on(host, std::move(match), options.lineup, std::move(labels));
    return play_scene(host.ui(), host.navigator, host.library, host.scores, preview_for(host), std::move(live),
                      std::move(options));
}

Party::Format format_of(const PartyChoice& choice, std::optional<int> seconds_left) {
    if (choice.course)
        return choice.course->course->kind == CourseKind::rush ? Party::Format::one_microgame : Party::Format::one_game;
    constexpr int usual_seconds = 240;
    const bool fits = seconds_left.value_or(usual_seconds) >= usual_seconds;
    return choice.kind == PartyChoice::Kind::party && fits ? Party::Format::full : Party::Format::brief;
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
    host_.app.push(
        menu_scene(host_.ui(), *this, host_.library, host_.scores, host_.settings, preview_for(host_), stall));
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

void Navigator::open_stamp_book() { host_.app.push(stamp_book_scene(host_.ui(), *this, host_.library, host_.scores)); }

void Navigator::open_collections(const GameRef& game) {
    host_.app.push(collections_scene(host_.ui(), game, host_.file_opener, host_.show_folder));
}

void Navigator::open_courses(const GameRef& game) {
    if (const std::optional<RunSpec> only = only_choice(game, host_.library.offer()))
        return open_play({only->game, only->course});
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
    if (options.course->is_shared() && (!options.lineup || options.lineup->has_people()))
        return open_lobby({PartyChoice::Kind::one_course, RunSpec(options.game, options.course, 1, 0)});
    open_if_admitted([&] { return single_course(host_, std::move(options)); });
}

void Navigator::open_race(const BoardKey& board) {
    open_if_admitted([&] {
        const std::vector<Score>& scores = host_.scores.board(board);
        if (scores.empty()) throw Error("the best run has left the board, so there is nobody to race");
        const Record champion = host_.scores.record_of(scores.front());
        const RunSpec spec = RunSpec::of(champion, host_.library.catalogue().game(champion.game));
        const Lineup rivals{
            {Contestant::person(host_.services.controllers),
             Contestant{.champion_inputs = champion.inputs, .champion_name = scores.front().name, .character = 1}}};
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
        if (options.course == Rush::showcase_id) std::erase_if(games, [](const GameRef& game) { return !game->added; });
        if (!Rush::date_in(options.course).empty())
            std::erase_if(games, [](const GameRef& game) { return game->added; });
        options.lineup = or_one_person(options.lineup, host_);
        const std::int64_t seed = options.seed ? *options.seed : host_.seeds();
        auto rush = std::make_unique<Rush>(games, options.lineup->size(), seed, options.course);
        auto live = put_on(host_, std::move(rush), options.lineup, {options.seed.has_value(), options.retry});
        return rush_scene(host_.ui(), *this, std::move(live), options);
    });
}

void Navigator::open_daily_rush() { open_rush({.course = Rush::daily_id(date_of(host_.now()))}); }

void Navigator::open_lobby(const PartyChoice& choice) {
    open_if_admitted([&] { return lobby_scene(host_.ui(), *this, choice); });
}

void Navigator::open_party_picker(const std::function<void(const PartyChoice&)>& take) {
    host_.app.push(picker_scene(host_.ui(), host_.library, take));
}

void Navigator::open_party(const LineupRef& lineup, const PartyChoice& choice) {
    if (choice.kind == PartyChoice::Kind::rush) return open_rush({lineup});
    open_if_admitted([&] {
        auto party = std::make_unique<Party>(host_.library.offer().games, lineup->size(), host_.seeds(),
                                             format_of(choice, seconds_left()), choice.course);
        return party_scene(host_.ui(), *this, host_.library, preview_for(host_),
                           put_on(host_, std::move(party), lineup, {}),
                           [this, lineup, choice] { open_party(lineup, choice); });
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

void Navigator::open_podium(const LiveMatch& match, const Action& again) {
    host_.app.push(podium_scene(host_.ui(), *this, match, host_.library.catalogue(), again));
}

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

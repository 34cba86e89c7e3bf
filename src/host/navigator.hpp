#pragma once

#include "host/party/party_choice.hpp"
#include "host/play/lineup.hpp"
#include "match/rush.hpp"
#include "scores/score.hpp"
#include "ui/scene.hpp"

namespace ennichi {

class Host;
class LiveMatch;
using Action = std::function<void()>;

/// One course, and how it is to be played.
struct PlayOptions {
    GameRef game;
    std::shared_ptr<const Course> course;
    int level = 1;
    std::optional<std::int64_t> seed{};  ///< A run on a given seed is not ranked.
    LineupRef lineup{};                  ///< Null is one person, with any device.
    double speed = 1;
    std::string mode = "solo";
    bool explain = true;         ///< With the how-to card.
    std::optional<Rect> from{};  ///< The preview that it zooms out of.
    bool retry = false;
    /// Given the run so far when it is left, or nothing when there is no place to keep. The Navigator sets it.
    std::function<void(const RunSpec&, const std::optional<Record>&)> on_leaving{};
};

struct RushOptions {
    LineupRef lineup{};  ///< Null is one person, with any device.
    std::string course{Rush::endless_id};
    std::optional<std::int64_t> seed{};
    bool retry = false;
};

/// What a result scene shows, and offers. An action that is empty is not offered.
struct ResultSummary {
    Words headline;
    bool happy;
    std::shared_ptr<const Course> course;
    Words measure;
    Record record;
    std::optional<Score> score;
    Action next{}, retry{}, race{}, leave{};
    std::optional<std::pair<Words, Result>> rival{};  ///< Of a race: the champion's name and result.
};

/// Opens the host's scenes. It alone knows what each is made from, so a scene holds only what it uses itself.
class Navigator {
public:
    explicit Navigator(Host& host) : host_(host) {}

    /// Asked before anything is opened that leads to more play.
    std::function<bool()> admits = [] { return true; };

    /// Of the visitor's turn, if that has a limit.
    std::function<std::optional<int>()> seconds_left = [] { return std::nullopt; };
    [[nodiscard]] bool has_time() const { return seconds_left() != 0; }
    /// Set while a visitor has something to be thanked for.
    Action end_turn;

    void open_menu(int stall = 0);
    void open_settings(bool may_quit);
    void open_keys();
    void open_pad_setup();
    void open_booth_setup();
    void open_credits();
    void open_failed_games();
    /// Never for strangers.
    void open_import(const std::vector<std::string>& packages = {});
    void open_boards(const BoardKey& board);
    void open_stamp_book();
    /// The files of courses that a player has brought for this game.
    void open_collections(const GameRef& game);

    // These ask `admits`, and say why if the scene cannot be made.
    /// A list of one is skipped.
    void open_courses(const GameRef& game);
    void open_practice();
    /// Practice, with only the club's own microgames.
    void open_club();
    /// People who ask for a party course get the lobby, with that course chosen.
    void open_play(PlayOptions options);
    /// Side by side with the best record of a board, which must have one.
    void open_race(const BoardKey& board);
    void open_rush(RushOptions options = {});
    /// Of the anthology's own games, so that it is the same on every machine.
    void open_daily_rush();
    void open_lobby(const PartyChoice& choice = {});
    void open_party_picker(const std::function<void(const PartyChoice&)>& take);
    void open_party(const LineupRef& lineup, const PartyChoice& choice = {});
    /// With no tick it plays from the start, but a report opens paused at its moment.
    void open_replay(const Record& record, std::optional<int> at_tick = {});

    /// `retry` may be empty. Each closes the pause first.
    void open_pause(const LineupRef& lineup, const Action& retry, const Action& leave);
    void open_seat_choice(const LineupRef& lineup);
    /// Asks whether the visitor has finished.
    void open_leaving();
    void open_result(ResultSummary summary);
    void open_name(const Score& score);
    void open_podium(const LiveMatch& match, const Action& again);
    /// Says that a game has failed. `detail` is not shown to strangers.
    void open_closed_stall(const GameRef& game, const std::string& detail);

    void complain(const Words& headline, const std::string& detail);
    void notice(const Words& headline, const std::string& detail = "");
    void quit();

private:
    void open_if_admitted(const std::function<std::unique_ptr<Scene>()>& make);

    Host& host_;
};

}  // namespace ennichi

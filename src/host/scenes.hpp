// The host's scenes, one file each. Those that load a game throw an Error if they cannot: see Host::open.
#pragma once

#include "host/host.hpp"
#include "host/play/lineup.hpp"

namespace ennichi {

using SceneRef = std::unique_ptr<Scene>;
using Action = std::function<void()>;

/// The street of stalls, of which there must be one.
SceneRef menu_scene(Host& host, int stall = 0);
/// A game's courses, with levels and bests.
SceneRef course_scene(Host& host, const GameRef& game);
/// Every microgame, to practise at any level and speed.
SceneRef practice_scene(Host& host);

/// A spec, and how it is to be played.
struct PlayOptions {
    RunSpec spec;
    LineupRef lineup;
    double speed = 1;
    bool seed_given = false;
    std::string mode = "solo";
    bool explain = true;         ///< With the how-to card.
    std::optional<Rect> from{};  ///< The preview that it zooms out of.
    /// Takes each player's result, in place of the result scene.
    std::function<void(const std::vector<Result>&)> after{};
    bool retry = false;
};
SceneRef play_scene(Host& host, PlayOptions outing);
/// Side by side with the best record of a board, which must have one.
SceneRef race_scene(Host& host, const BoardKey& board);

struct RushOuting {
    LineupRef lineup;
    bool showcase = false;
    std::optional<std::int64_t> seed{};
    bool retry = false;
    std::vector<Record> so_far{};  ///< Each player's, of a Rush that a crash interrupted.
    std::string without{};         ///< The game that crashed.
};
SceneRef rush_scene(Host& host, RushOuting outing);

/// `retry` may be empty. Each closes the pause first.
SceneRef pause_scene(Host& host, LineupRef lineup, const Action& retry, const Action& leave);

/// What a result scene shows, and offers. An action that is empty is not offered.
struct ResultSummary {
    Words headline;
    bool happy;
    std::shared_ptr<const Course> course;
    Words measure;
    Record record;
    std::optional<Score> score;
    Action next{}, retry{}, race{}, leave{};
};
SceneRef result_scene(Host& host, ResultSummary summary);
/// With no tick it plays from the start, but a report opens paused at its moment.
SceneRef replay_scene(Host& host, Record record, std::optional<int> at_tick = {});

SceneRef name_scene(Host& host, Score score);
/// Today's and all time's, side by side.
SceneRef boards_scene(Host& host, BoardKey key);
Words board_title(const BoardKey& key, const Host& host);

/// Where players join.
SceneRef party_scene(Host& host);
/// Courses in a row, with standings between them.
SceneRef cup_scene(Host& host, LineupRef lineup, int courses);
/// `marks` are what the players are placed by, higher first.
SceneRef podium_scene(Host& host, std::vector<int> marks);

SceneRef settings_scene(Host& host, bool may_quit);
SceneRef keys_scene(Host& host);
SceneRef credits_scene(Host& host);

}  // namespace ennichi

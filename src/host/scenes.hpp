// The host's scenes, and what each is made from. Only the Navigator calls these.
#pragma once

#include "host/navigator.hpp"
#include "scores/boards.hpp"
#include "ui/ui.hpp"

namespace ennichi {

class FileOpener;
class GameLibrary;
class LiveSettings;
struct Offer;
class Preview;
class ScoreBook;
using SceneRef = std::unique_ptr<Scene>;

// menu/
/// The street of stalls, of which there must be one.
/// Starts to load the menu's pictures.
void preload_street(Assets& art);
SceneRef menu_scene(Ui ui, Navigator& navigator, GameLibrary& library, const Boards& boards, LiveSettings& settings,
                    Preview preview, int stall);
/// A game's courses, with levels and bests. With no game, every microgame, to practise at any level and speed.
SceneRef course_scene(Ui ui, Navigator& navigator, GameLibrary& library, const Boards& boards, Preview preview,
                      const GameRef& game, bool only_added = false);
/// What a game's list would hold, if that is only one course at one level.
std::optional<RunSpec> only_choice(const GameRef& game, const Offer& offer);
SceneRef collections_scene(Ui ui, GameRef game, FileOpener& opener, std::function<void(const fs::path&)> show_folder);
SceneRef stamp_book_scene(Ui ui, Navigator& navigator, GameLibrary& library, const Boards& boards);
/// Today's and all time's, side by side.
SceneRef boards_scene(Ui ui, const Boards& boards, const Catalogue& catalogue, BoardKey key);
SceneRef settings_scene(Ui ui, Navigator& navigator, LiveSettings& settings, bool may_quit, bool games_have_failed);
SceneRef keys_scene(Ui ui, LiveSettings& settings);
SceneRef pad_scene(Ui ui, Navigator& navigator, const fs::path& data_folder);
SceneRef credits_scene(Ui ui, std::vector<GameRef> games);
SceneRef failed_games_scene(Ui ui, GameLibrary& library);

// play/
/// The match's next round, which `options` describe. The match ends with it.
SceneRef play_scene(Ui ui, Navigator& navigator, GameLibrary& library, const Boards& boards, Preview preview,
                    std::shared_ptr<LiveMatch> match, PlayOptions options);
/// Throws an Error if no game has a rush course.
SceneRef rush_scene(Ui ui, Navigator& navigator, std::shared_ptr<LiveMatch> match, RushOptions options);
SceneRef pause_scene(Ui ui, Navigator& navigator, LineupRef lineup, bool offers_settings, const Action& retry,
                     const Action& leave);
/// For the lineup's undecided pad.
SceneRef seat_scene(Ui ui, LineupRef lineup);
SceneRef result_scene(Ui ui, Navigator& navigator, const ScoreBook& scores, const Offer& offer, ResultSummary summary);
/// `last_name` is where the name starts from, and where it is left.
SceneRef name_scene(Ui ui, ScoreBook& scores, Period period, Language language, std::string& last_name, Score score);
/// Throws an Error if one of its games is not here.
SceneRef replay_scene(StageServices& services, Navigator& navigator, const Catalogue& catalogue, const Record& record,
                      std::optional<int> at_tick);
SceneRef closed_stall_scene(Ui ui, const Game& game, std::string icon, std::string detail);

// party/
/// Where players join.
SceneRef lobby_scene(Ui ui, Navigator& navigator, PartyChoice choice);
SceneRef picker_scene(Ui ui, GameLibrary& library, std::function<void(const PartyChoice&)> take);
/// Throws an Error if it has no game to play.
SceneRef party_scene(Ui ui, Navigator& navigator, GameLibrary& library, Preview preview,
                     std::shared_ptr<LiveMatch> match, Action again);
SceneRef podium_scene(Ui ui, Navigator& navigator, const LiveMatch& match, const Catalogue& catalogue, Action again);

}  // namespace ennichi

// A match with people at it. This is the one place where a round gets its stages, where a pause is asked for, where a
// game that fails is dropped, and where a match is saved. Scenes only show it.
#pragma once

#include "host/game_library.hpp"
#include "host/play/lineup.hpp"
#include "host/play/split_screen.hpp"
#include "host/record_keeper.hpp"
#include "match/match.hpp"

namespace ennichi {

class LiveMatch {
public:
    /// How the match was begun.
    struct Labels {
        bool seed_given = false, retry = false;
        std::optional<Record> so_far{};  ///< A run that was left, and that its player goes on with.
    };

    LiveMatch(StageServices& services, GameLibrary& library, const ScoreBook& scores, RecordKeeper& keeper,
              std::unique_ptr<Match> match, LineupRef lineup, Labels labels);

    [[nodiscard]] const Match& match() const { return *match_; }
    [[nodiscard]] bool was_left_before() const { return labels_.so_far.has_value(); }
    [[nodiscard]] const LineupRef& lineup() const { return lineup_; }

    /// Those that have been turned off since the match began, as when a destructor failed after an earlier round.
    void drop_disabled_games();
    /// Starts the stages of the next round. False if there is none, and then the match has ended.
    bool open_round();
    /// Null between rounds.
    [[nodiscard]] SplitScreen* stages() const { return stages_.get(); }
    /// Plays the round, and counts it as soon as it is decided. If that decides the match, it is saved too.
    void advance(double seconds);
    /// Ends the round, whether or not it is decided, and hands over its stages.
    std::unique_ptr<SplitScreen> close_round();
    /// Ends a round that has not begun, because its game has failed. Another game can be drawn in its place.
    void withdraw_round();
    /// A run of the round's course that nobody plays or sees, to learn how it begins.
    [[nodiscard]] std::unique_ptr<Stage> make_trial() const;

    /// Saves the match, as abandoned if it is not decided. Only the first call does anything.
    void end();
    /// While it is true, a result should not yet be shown.
    [[nodiscard]] bool saving() const { return scores_.store.saving(); }
    [[nodiscard]] Record record() const;
    /// Nothing until it has ended, or if it was not kept.
    [[nodiscard]] const std::optional<Score>& score() const { return score_; }

    /// Gives an event to the players. True if play should pause: somebody has asked, or a pad or the focus has gone.
    bool hear(const Event& event);

private:
    [[nodiscard]] std::unique_ptr<Stage> shared_stage(const Round& round) const;
    [[nodiscard]] std::unique_ptr<Stage> own_stage(const Round& round, int player) const;
    void keep_nobody_waiting();
    void update_tags();
    void count_round();

    StageServices& services_;
    GameLibrary& library_;
    const ScoreBook& scores_;
    RecordKeeper& keeper_;
    std::unique_ptr<Match> match_;
    LineupRef lineup_;
    Labels labels_;
    std::unique_ptr<SplitScreen> stages_;
    bool round_counted_ = false, ended_ = false;
    std::optional<Score> score_;
};

/// The pause button that a pointer needs. It shows only while one is in hand.
void draw_pause_button(Canvas& canvas);

}  // namespace ennichi

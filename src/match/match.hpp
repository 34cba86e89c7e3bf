// A match is a sequence of rounds for one to four players. It says what is next, takes each round's results, and gives
// the standings and one record. It has no window in it and runs no game: scenes and the verifier both drive it.
#pragma once

#include "catalogue/run_spec.hpp"

#include <set>

namespace ennichi {

/// What everyone who is still in play plays next: together on a party course, and otherwise each on a stage of their
/// own.
struct Round {
    RunSpec spec;
    double speed = 1;
    /// On a party course, the player in each seat. A number past the last player's is a CPU that makes up the numbers.
    std::vector<int> seating{};
};

class Match {
public:
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;
    virtual ~Match() = default;

    [[nodiscard]] int players() const { return static_cast<int>(runs_.size()); }
    /// Where it is played, as records name it.
    [[nodiscard]] const std::string& mode() const { return mode_; }
    [[nodiscard]] int rounds_played() const { return rounds_played_; }
    [[nodiscard]] virtual bool in_play(int /*player*/) const { return true; }
    /// It has reached the end that its rules give it.
    [[nodiscard]] virtual bool decided() const = 0;

    /// Chooses the next round. Nothing if the match is decided, or no game is left that works.
    virtual std::optional<Round> draw_round() = 0;
    /// Takes a round's results. A game that has failed in it is dropped.
    void count(const Course& course, RoundRuns runs);
    /// Whether to count a round that the players have left before its end.
    [[nodiscard]] virtual bool counts_unfinished_round() const { return true; }
    /// It will not be drawn again.
    void drop_game(const std::string& id);

    /// For the verifier: whether these runs are a round that the rules could have called for next.
    [[nodiscard]] bool expects(const Course& course, const RoundRuns& runs) const;

    /// What the players are placed by, higher first.
    [[nodiscard]] virtual std::vector<int> marks() const = 0;
    /// The same after each round so far.
    [[nodiscard]] const std::vector<std::vector<int>>& past_marks() const { return past_marks_; }
    /// Coming first is no win for a player who has lost everything.
    [[nodiscard]] virtual bool may_be_crowned(int player) const { return marks()[player] > 0; }
    /// In a match that has lives.
    [[nodiscard]] virtual std::optional<int> lives_left(int /*player*/) const { return std::nullopt; }
    [[nodiscard]] const std::vector<Record>& runs_of(int player) const { return runs_[player]; }
    /// The whole match so far. It is `abandoned` until it is decided.
    [[nodiscard]] virtual Record record() const = 0;

protected:
    Match(int players, std::string mode) : runs_(players), mode_(std::move(mode)) {}

    virtual void score_round(const Course& course, const RoundRuns& runs) = 0;
    virtual void forget_game(const std::string& /*id*/) {}
    [[nodiscard]] virtual bool calls_for(const Course& course, const Record& run) const = 0;

    /// A record like `header`, that holds one player's rounds.
    [[nodiscard]] Record record_of_player(Record header, int player, int score) const;
    /// A record like `header`, that holds each player's, with these scores.
    [[nodiscard]] Record record_of_party(Record header, const std::vector<int>& scores) const;

private:
    std::vector<std::vector<Record>> runs_;  // By player.
    std::vector<std::vector<int>> past_marks_;
    std::string mode_;
    int rounds_played_ = 0;
    std::set<std::string> dropped_games_;
};

/// Whether the game failed on anyone's stage.
bool has_failure(const RoundRuns& runs);

/// The players in order of their marks.
std::vector<int> best_first(const std::vector<int>& marks);

/// Each one's place, from 1. Equals share the better place, and the next is left empty.
template <class Thing>
std::vector<int> places_of(const std::vector<Thing>& things, auto is_better) {
    std::vector<int> places(things.size(), 1);
    for (std::size_t index = 0; index < things.size(); ++index)
        for (const Thing& other : things)
            if (is_better(other, things[index])) ++places[index];
    return places;
}

}  // namespace ennichi

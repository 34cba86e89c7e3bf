#pragma once

#include "match/match.hpp"
#include "match/rush_bag.hpp"

namespace ennichi {

/// Microgames back to back, faster and faster. Alone it lasts until four lives are gone, and in a Party until one
/// player is left, or no person is. A showcase plays each game once, and has no lives to lose.
class Rush : public Match {
public:
    /// Raise it with any change to what `calls_for` accepts.
    static constexpr int version = 1;
    static constexpr int most_lives = 4;
    /// Four beats of its music, at normal speed.
    static constexpr float interlude_seconds = 2;
    /// The `course` of its record.
    static constexpr std::string_view endless_id = "endless", showcase_id = "showcase", in_party_id = "rush";

    /// That of the Rush for a date such as "2027-01-02", whose seed is the same everywhere.
    static std::string daily_id(std::string_view date) { return "daily-" + std::string(date); }
    /// Empty for any other `course`.
    static std::string_view date_in(std::string_view course);
    static bool has_board(std::string_view course) { return course == endless_id || !date_in(course).empty(); }

    /// How a Rush ranks, by games won, and its medals.
    static const Course& ranking();

    /// The verifier passes no games, since it draws no rounds. A daily Rush has a seed of its own.
    Rush(const std::vector<GameRef>& games, int players, std::int64_t seed, std::string_view course = endless_id);

    [[nodiscard]] bool in_play(int player) const override { return lives(player) > 0; }
    [[nodiscard]] bool decided() const override;
    std::optional<Round> draw_round() override;
    [[nodiscard]] bool counts_unfinished_round() const override { return false; }
    /// The rounds that each has survived.
    [[nodiscard]] std::vector<int> marks() const override;
    [[nodiscard]] Record record() const override;
    [[nodiscard]] bool may_be_crowned(int player) const override { return lives(player) > 0; }
    [[nodiscard]] std::optional<int> lives_left(int player) const override { return lives(player); }

    [[nodiscard]] bool is_showcase() const { return course_ == showcase_id; }
    [[nodiscard]] bool is_daily() const { return !date_in(course_).empty(); }
    /// Of the round to be played next.
    [[nodiscard]] RushPace pace() const { return pace_of(rounds_played() + 1); }
    [[nodiscard]] RushPace pace_of(int round) const { return RushPace::of(seed_, round, is_showcase()); }
    [[nodiscard]] int lives(int player) const { return standings_[player].lives; }
    [[nodiscard]] int wins(int player) const { return standings_[player].wins; }
    /// Nothing for a player who was out in the last round, or whose game failed before they had won or lost it.
    [[nodiscard]] std::optional<bool> won_last_round(int player) const { return standings_[player].won_last; }

private:
    struct Standing {
        int lives = most_lives, wins = 0, rounds_survived = 0;
        std::optional<bool> won_last;
    };

    void score_round(const Course& course, const RoundRuns& runs) override;
    void forget_game(const std::string& id) override { bag_.remove(id); }
    [[nodiscard]] bool calls_for(const Course& course, const Record& run) const override;
    [[nodiscard]] bool too_few_are_left() const;
    [[nodiscard]] bool people_are_all_out() const;

    std::int64_t seed_;
    std::string course_;
    RushBag bag_;
    bool last_round_failed_ = false;
    std::vector<Standing> standings_;
};

}  // namespace ennichi

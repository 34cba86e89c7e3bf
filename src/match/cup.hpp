#pragma once

#include "match/match.hpp"

#include <deque>

namespace ennichi {

/// A Party's few full courses, with points by place.
class Cup : public Match {
public:
    /// Raise it with any change to what `calls_for` accepts, or to the points.
    static constexpr int version = 1;
    static constexpr int fewest_courses = 3, most_courses = 5;
    static constexpr std::array<int, most_players> points_by_place{10, 7, 5, 3};
    /// The `course` of its record.
    static constexpr std::string_view id = "cup";

    /// Picks courses that end within two minutes, from each game in turn; none if no game has such a course. The
    /// verifier passes no games, since it draws no rounds.
    Cup(const std::vector<GameRef>& games, int players, std::int64_t seed, int courses);

    [[nodiscard]] bool decided() const override { return to_come_.empty(); }
    std::optional<Round> draw_round() override;
    /// Each player's points.
    [[nodiscard]] std::vector<int> marks() const override { return points_; }
    [[nodiscard]] Record record() const override;

    /// The next first. It stays until its round is counted.
    [[nodiscard]] const std::deque<RunSpec>& courses_to_come() const { return to_come_; }
    [[nodiscard]] const std::vector<int>& last_gains() const { return gains_; }

private:
    void score_round(const Course& course, const RoundRuns& runs) override;
    void forget_game(const std::string& game_id) override;
    [[nodiscard]] bool calls_for(const Course& course, const Record& run) const override;

    std::int64_t seed_;
    std::deque<RunSpec> to_come_;
    std::vector<int> points_, gains_;
};

}  // namespace ennichi

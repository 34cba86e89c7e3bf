#pragma once

#include "match/match.hpp"

namespace ennichi {

/// One round. With a second player it is a race, and its record is still the first player's run alone.
class SingleCourse : public Match {
public:
    SingleCourse(Round round, int players, std::string mode)
        : Match(players, std::move(mode)), round_(std::move(round)) {}

    [[nodiscard]] bool decided() const override { return rounds_played() > 0; }
    std::optional<Round> draw_round() override { return decided() ? std::nullopt : std::optional(round_); }
    /// For each player, how many did worse.
    [[nodiscard]] std::vector<int> marks() const override { return beaten_; }
    [[nodiscard]] Record record() const override;

private:
    void score_round(const Course& course, const RoundRuns& runs) override;
    [[nodiscard]] bool calls_for(const Course& course, const Record& run) const override;

    Round round_;
    std::vector<int> beaten_ = std::vector<int>(players());
};

}  // namespace ennichi

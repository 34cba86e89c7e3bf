#pragma once

#include "match/match.hpp"

namespace ennichi {

/// Games that all share, with bursts of microgames between them, for points.
class Party : public Match {
public:
    /// Raise it with any change to what `calls_for` accepts, or to the points.
    static constexpr int version = 1;

    enum class Format : std::uint8_t { full, brief, one_game, one_microgame };
    /// The `course` of its record.
    static constexpr std::array<std::string_view, 4> format_names{"full", "brief", "one-game", "one-microgame"};

    /// With `only`, the format must be one of the last two. The verifier passes no games, since it draws no rounds.
    Party(const std::vector<GameRef>& games, int players, std::int64_t seed, Format format,
          const std::optional<RunSpec>& only = {});

    /// In a sudden death, only those who are level at the top.
    [[nodiscard]] bool in_play(int player) const override;
    [[nodiscard]] bool decided() const override { return rounds_played() >= length() && !is_sudden_death(); }
    std::optional<Round> draw_round() override;
    [[nodiscard]] bool counts_unfinished_round() const override { return false; }
    /// Each player's points.
    [[nodiscard]] std::vector<int> marks() const override { return points_; }
    [[nodiscard]] Record record() const override;

    /// In rounds, without any sudden death.
    [[nodiscard]] int length() const { return static_cast<int>(plan().size()); }
    /// These two are of the round to be played next.
    [[nodiscard]] bool is_double() const { return is_mixed() && rounds_played() == length() - 1; }
    [[nodiscard]] bool is_sudden_death() const;

private:
    void score_round(const Course& course, const RoundRuns& runs) override;
    void forget_game(const std::string& game_id) override;
    [[nodiscard]] bool calls_for(const Course& course, const Record& run) const override;

    /// A letter for each round: an Opener, a Microgame, a Team game, Any game, or one of Everyone against everyone.
    [[nodiscard]] std::string_view plan() const;
    [[nodiscard]] bool is_mixed() const { return format_ == Format::full || format_ == Format::brief; }
    [[nodiscard]] std::int64_t round_seed() const;
    [[nodiscard]] std::vector<int> players_in_play() const;
    std::optional<RunSpec> draw_course(char kind);
    std::vector<int> seating_for(const Course& course);

    std::int64_t seed_;
    Format format_;
    Rng rng_;
    std::vector<RunSpec> courses_;  // Shuffled. One that is played goes to the back.
    int shared_ticks_ = 0;          // The time limits of the party courses so far.
    std::vector<int> points_;
};

}  // namespace ennichi

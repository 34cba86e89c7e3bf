// What the plays of each game, course and level add up to.
#pragma once

#include "tools/report/history.hpp"

namespace ennichi {

enum class Balance : std::uint8_t { unremarkable, too_hard, too_easy };

struct CourseFigures {
    static constexpr int fewest_tries = 8;                  ///< Fewer are no ground for calling a course anything.
    static constexpr int hard_below = 30, easy_above = 90;  ///< Per cent won.

    std::string game;
    Phrase title;
    const Course* course = nullptr;  ///< Null if it is not installed.
    int level = 1;

    int plays = 0, retries = 0, unverified = 0, untouched = 0;
    int tries = 0, wins = 0;                 ///< Verified runs that got under way. To give up is not to win.
    std::vector<int> first_inputs, gave_up;  ///< In ticks.
    std::vector<int> scores, ratings;
    int longest = 0;
    const Play* best = nullptr;
    std::vector<const Play*> crashes;
    std::vector<const FiledReport*> reports;
    Balance balance = Balance::unremarkable;

    /// Guessed, and not read from `Course::endless`: the course has medals, no clock, ranks losses and was never won.
    /// Its `wins` are then the runs that earned a medal.
    bool endless = false;
    int medals = 0;

    [[nodiscard]] bool has_win_rate() const {
        const bool is_match = game == rush_id || (game == party_id && course == nullptr);
        const bool somebody_wins = course != nullptr && course->is_shared() && course->teams.size() != 1;
        return tries > 0 && !somebody_wins && (!is_match || endless);
    }
    [[nodiscard]] double win_rate() const { return static_cast<double>(wins) / tries; }
};

/// By game id, then in each game's own order. They point into both arguments.
std::vector<CourseFigures> figures_of(const History& history, const Catalogue& catalogue);
/// The clearest cases first: a win rate of few runs says less than the same rate of many.
std::vector<const CourseFigures*> worst_first(const std::vector<CourseFigures>& figures, Balance balance);

/// `values` must not be empty.
double median(std::vector<int> values);

}  // namespace ennichi

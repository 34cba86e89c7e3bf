// A course, the result of playing one, and the one comparison that boards, medals and Party all use.
#pragma once

#include "records/phrase.hpp"

#include <array>
#include <compare>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ennichi {

/// How one seat did, in a run that several shared.
struct SeatResult {
    int score = 0, place = 1, feats = 0;

    bool operator==(const SeatResult&) const = default;
};

struct Result {
    bool success = false;
    int score = 0;
    int ticks = 0;  ///< To the result, without the outro.
    std::map<std::string, int> stats{};
    std::vector<SeatResult> seats{};  ///< Only of a party course.

    bool operator==(const Result&) const = default;
};

/// "score", "ticks", "success" or a stat, and which way is better.
struct Measure {
    std::string name = "score";
    bool high_is_best = true;

    [[nodiscard]] int of(const Result& result) const;
    /// Greater is better.
    [[nodiscard]] std::strong_ordering compare(int a, int b) const { return high_is_best ? a <=> b : b <=> a; }
};

enum class CourseKind : std::uint8_t { full, rush, boss, party };
inline constexpr std::array<std::string_view, 4> course_kind_names{"full", "rush", "boss", "party"};

inline constexpr int top_level = 3;

struct Course {
    std::string id;
    Phrase title, chapter, command;
    CourseKind kind = CourseKind::full;
    std::string bytes;
    bool imported = false;  ///< From a player's own file.

    int time_limit = 0;  ///< In ticks; 0 is none.
    bool timeout_wins = false;
    bool idle_wins = false;  ///< Doing nothing is meant to win.
    bool endless = false;    ///< It is not meant to be won, so it needs no proof.
    bool has_levels = true;
    bool losses_rank = true;
    bool leads_on = false;  ///< A win offers the next course.
    std::vector<Measure> order{{}};
    Measure medal_measure;
    std::vector<int> medals;  ///< What bronze, silver and gold take.

    Phrase rule;  ///< The one that matters, for its card.
    bool opens =
        false;  ///< It is plain enough to open a Rush or, if it is a party course, loud enough to open a Party.
    std::string music;
    Vec2 timer{640, 72};
    Rect focus = screen;  ///< The part of its picture that must show when players are side by side.

    // These are for a party course.
    int fewest_seats = 1, most_seats = 1;
    std::vector<int> teams;  ///< The size of each. With one, all play together.
    Phrase award;

    [[nodiscard]] bool is_shared() const { return kind == CourseKind::party; }

    [[nodiscard]] int levels() const { return has_levels ? top_level : 1; }
    /// Greater is better. A result that ranks beats one that does not.
    [[nodiscard]] std::strong_ordering compare(const Result& a, const Result& b) const;
    [[nodiscard]] bool ranks(const Result& result) const { return result.success || losses_rank; }
    /// Whether it belongs on a board: it ranks, and has scored something.
    [[nodiscard]] bool earns_a_place(const Result& result) const;
    /// What screens show of a result: the first in `order` that is a number.
    [[nodiscard]] const Measure& shown_measure() const {
        const bool wins_come_first = order.size() > 1 && order[0].name == "success";
        return wins_come_first ? order[1] : order[0];
    }
    /// 0 is none and 3 is gold.
    [[nodiscard]] int medal(const Result& result) const;
    /// It falls short of its next medal by a tenth or less.
    [[nodiscard]] bool is_close_to_a_medal(const Result& result) const;
    /// Changes with anything here that the rules can see.
    [[nodiscard]] std::string layout() const;
};

/// 16 hexadecimal digits that tell texts apart. It guards against accidents, not against attack.
std::string fingerprint(std::string_view text);

}  // namespace ennichi

// Every course, and how far a player has come with it. It is worked out from the records, and is stored nowhere.
#pragma once

#include "scores/boards.hpp"

namespace ennichi {

struct StampBook {
    struct Line {
        std::shared_ptr<const Course> course;
        bool stamped;
        int medal;  ///< The best at any level.

        /// How far it has come: 0 is never played, 1 is played, and each medal adds one.
        [[nodiscard]] int progress() const { return medal + (stamped || medal > 0 ? 1 : 0); }
        [[nodiscard]] bool is_complete() const { return progress() > std::ssize(course->medals); }
    };
    struct Page {
        GameRef game;  ///< Null for the Rush.
        std::vector<Line> lines;

        /// The first of those that have come least far; null if all are complete.
        [[nodiscard]] const Line* next() const;
    };

    /// The Rush comes first, and then the big games, the microgames, the bosses and the party games.
    StampBook(const std::vector<GameRef>& games, const Boards& boards);

    std::vector<Page> pages;
    int stamps = 0, most_stamps = 0, medals = 0, most_medals = 0;

    /// The page to try next: one that was never played if there is one, and else the one that has come least far.
    [[nodiscard]] int next_page() const;
};

}  // namespace ennichi

#include "scores/stamp_book.hpp"

#include "match/rush.hpp"

#include <algorithm>

namespace ennichi {

const StampBook::Line* StampBook::Page::next() const {
    const Line* least = nullptr;
    for (const Line& line : lines)
        if (!line.is_complete() && (least == nullptr || line.progress() < least->progress())) least = &line;
    return least;
}

StampBook::StampBook(const std::vector<GameRef>& games, const Boards& boards) {
    const auto add_page = [&](const GameRef& game, const std::string& id, const Courses& courses) {
        Page& page = pages.emplace_back(Page{game, {}});
        for (const auto& course : courses) {
            Line& line = page.lines.emplace_back(Line{course, boards.has({id, course->id}), 0});
            for (int level = 1; level <= course->levels(); ++level)
                line.medal = std::max(line.medal, boards.medal({id, course->id, level}));
            stamps += line.progress() > 0 ? 1 : 0;
            ++most_stamps;
            medals += line.medal;
            most_medals += static_cast<int>(course->medals.size());
        }
    };
    add_page(nullptr, std::string(rush_id), {std::make_shared<Course>(Rush::ranking())});
    for (const CourseKind kind : {CourseKind::full, CourseKind::rush, CourseKind::boss, CourseKind::party})
        for (const GameRef& game : games)
            if (game->courses.front()->kind == kind) add_page(game, game->id, game->courses);
}

int StampBook::next_page() const {
    const auto order = [](const Page& page) {
        const bool was_played = std::ranges::any_of(page.lines, [](const Line& line) { return line.progress() > 0; });
        const Line* next = page.next();
        if (next == nullptr) return std::tuple(true, true, true, 0);
        // What needs friends comes after all that can be done alone.
        return std::tuple(false, next->course->is_shared(), was_played, next->progress());
    };
    return static_cast<int>(std::ranges::min_element(pages, {}, order) - pages.begin());
}

}  // namespace ennichi

// Each course fails on the line that has its id in a comment. Its title is part of what its author should be told.
#include <ennichi/game.hpp>

#include <vector>

using namespace ennichi;

// NOLINTBEGIN: these faults are the point.
// clang-format off
int descend(int depth) { return depth < 0 ? 0 : descend(depth | 1) + 1; }  // recursion
// clang-format on

struct Beginner {
    std::vector<int> points{10, 20, 30};
    int cells[3] = {};
    volatile int three = 3, none = 0;
    int* volatile target = nullptr;

    void tick(const Input& /*input*/, Context& game) {
        const std::string_view fault = game.course_id();
        const int& first = points[0];
        if (fault == "stale") points.resize(100);
        game.set_score(first);                                    // stale
        if (fault == "null") *target = 1;                         // null
        if (fault == "vector-index") points[three] = 1;           // vector-index
        if (fault == "array-index") cells[three] = 1;             // array-index
        if (fault == "at") points.at(three) = 1;                  // at
        if (fault == "zero") game.set_score(three / none);        // zero
        for (bool loops = fault == "loop"; loops;) none = three;  // loop
        if (fault == "recursion") game.set_score(descend(three));
    }

    void draw(Canvas& canvas) const { canvas.backdrop("night"); }
};
// NOLINTEND

ENNICHI_GAME(Beginner)

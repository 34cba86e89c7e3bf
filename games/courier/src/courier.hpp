// Star Courier as the host sees it: the voyage, joined to input, score, cues and the picture.
#pragma once

#include "voyage.hpp"

#include <ennichi/game.hpp>

namespace courier {

struct Courier {
    Voyage voyage;

    explicit Courier(Context& game);
    void tick(const Input& input, Context& game);
    void draw(Canvas& canvas) const;
    static void read_courses(std::string_view file, CourseShelf& shelf);
};

}  // namespace courier

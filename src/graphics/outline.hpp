// Shapes and letters are both outlines, and FreeType's rasteriser turns both into exact, sparse coverage.
#pragma once

#include "graphics/painter.hpp"
#include "system/handle.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

namespace ennichi {

class Outline {
public:
    void clear();
    /// A polygon, in pixels once it is placed.
    void add(std::span<const Vec2> corners, const Transform& place);
    void add(const FT_Outline& curves, const Transform& place);
    /// What it covers within `clip`, row by row downward. It lasts until the next call.
    std::span<const Span> spans(FT_Library library, Box clip);

private:
    void add_point(Vec2 at, int tag);

    std::vector<FT_Vector> points_;
    // These two are signed in some versions of FreeType and unsigned in others.
    std::vector<std::remove_pointer_t<decltype(FT_Outline::tags)>> tags_;
    std::vector<std::remove_pointer_t<decltype(FT_Outline::contours)>> ends_;
    std::vector<Span> spans_;
};

}  // namespace ennichi

// SVG is drawn by a program of its own, ennichi-svg, so that no other has to load the fifty libraries that it takes.
#pragma once

#include "graphics/image.hpp"
#include "system/files.hpp"

namespace ennichi {

/// The most pixels that an SVG is drawn with, when no size is asked for.
inline constexpr int largest_unasked_svg = 2048 * 2048;

/// What ennichi-svg writes. The pixels follow, as an Image holds them.
struct SvgHeader {
    Size own, drawn;
};

struct DrawnSvg {
    Size own;
    Image image;
    std::string gaps{};  ///< "LINE: what", on a line for each thing that is not drawn as a browser would draw it.
};

/// The whole of it, at its own size. Both throw an Error that names the file.
DrawnSvg draw_svg(const fs::path& file);
Image draw_svg(const fs::path& file, Box part, Size size);

}  // namespace ennichi

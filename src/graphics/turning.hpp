// pixman takes three times as long over a picture that is turned or mirrored, since it makes no use of flat colour.
#pragma once

#include "graphics/image.hpp"

namespace ennichi {

/// Rows of pixels with nothing between them.
template <class Pixel>
struct Rows {
    Pixel* pixels;
    Size size;
};

/// Fills `target` from `source` with a bilinear filter. `back` takes the target's pixels to the source's, around which
/// all is clear.
void turn_into(Rows<std::uint32_t> target, Rows<const std::uint32_t> source, const Transform& back);

}  // namespace ennichi

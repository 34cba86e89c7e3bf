#include "graphics/snapshot.hpp"

#include "graphics/bitmap_file.hpp"

namespace ennichi {

std::string snapshot(Painter& painter) {
    Image shot = painter.capture();
    for (std::uint32_t& pixel : shot.pixels) pixel |= 0xFF000000;  // A window's alpha means nothing.
    if (const float scale = std::min(screen.width / shot.size.width, screen.height / shot.size.height); scale < 1)
        shot = resample(shot, Size::of(shot.size.vec() * scale));

    return png_of(shot);
}

}  // namespace ennichi

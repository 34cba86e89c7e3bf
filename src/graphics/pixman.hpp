// Our images, as the library pixman sees them.
#pragma once

#include "graphics/image.hpp"
#include "system/handle.hpp"

#include <pixman.h>

#include <algorithm>

namespace ennichi {

using Pixman = Handle<pixman_image_t, pixman_image_unref>;

inline Pixman view_of(const std::uint32_t* pixels, Size size, int stride, bool opaque) {
    return Pixman(pixman_image_create_bits(opaque ? PIXMAN_x8r8g8b8 : PIXMAN_a8r8g8b8, size.width, size.height,
                                           const_cast<std::uint32_t*>(pixels), stride * 4));
}

inline Pixman view_of(const Image& image) {
    return view_of(image.pixels.data(), image.kept.size(), image.kept.width, image.opaque);
}

/// `back` takes the target's pixels to the source's.
inline void read_through(pixman_image_t* source, const Transform& back) {
    const auto fixed = [](float value) { return pixman_double_to_fixed(std::clamp(value, -32000.0F, 32000.0F)); };
    const pixman_transform_t matrix{{{fixed(back.across.x), fixed(back.down.x), fixed(back.origin.x)},
                                     {fixed(back.across.y), fixed(back.down.y), fixed(back.origin.y)},
                                     {0, 0, pixman_fixed_1}}};
    pixman_image_set_transform(source, &matrix);
}

}  // namespace ennichi

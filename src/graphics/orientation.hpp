#pragma once

#include <string_view>

namespace ennichi {

/// A JPEG's, by its EXIF tag: 1 is upright, 2 to 4 are mirrored or upside down, and 5 to 8 lie on their side.
int orientation_of(std::string_view bytes);

}  // namespace ennichi

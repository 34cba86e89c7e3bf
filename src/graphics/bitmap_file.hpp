// PNG, JPEG, WebP and GIF. Each function throws an Error.
#pragma once

#include "graphics/image.hpp"
#include "system/files.hpp"

namespace ennichi {

/// Whatever its ending says, turned as its camera's tag says. Of a GIF, the first frame. It is not trimmed.
Image read_bitmap(const fs::path& file);
/// With no alpha.
std::string png_of(const Image& image);
void save_png(const Image& image, const fs::path& file);

}  // namespace ennichi

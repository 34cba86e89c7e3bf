// The one typeface. A line of text becomes one image, with its outline and drop, which is kept while it is in use.
#pragma once

#include "graphics/painter.hpp"

#include <ennichi/abi.hpp>

namespace ennichi {

class Font {
public:
    explicit Font(const fs::path& file);
    ~Font();

    /// At size 1.
    float width(std::string_view words);
    /// The size in bytes of the most whole characters that fit in `width` at size 1, and of one at the least.
    std::size_t fitting(std::string_view words, float width);
    /// The characters of `words` that it cannot draw.
    std::string missing_from(std::string_view words);
    /// An image of the line, which is centred in it.
    const ImageRef& letter(const abi::Lettering& lettering, int pixel_size);
    /// The spans of any shape, from the same rasteriser. They last until the next call.
    std::span<const Span> cover(const abi::Fill& fill, const Transform& place, Box clip);
    void end_frame();

private:
    struct Face;
    std::unique_ptr<Face> face_;
};

}  // namespace ennichi

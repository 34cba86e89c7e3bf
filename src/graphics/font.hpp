// Text in the house style. A line becomes one image, with its outline and drop, which is kept while it is in use.
#pragma once

#include "graphics/recent.hpp"
#include "graphics/typeface.hpp"

#include <ennichi/abi.hpp>

namespace ennichi {

class Font {
public:
    /// Each character is set in the first of them that has it.
    explicit Font(std::vector<std::shared_ptr<Typeface>> typefaces) : typefaces_(std::move(typefaces)) {}
    /// A font that tries the typeface in `file` before these. Throws an Error if that is no font.
    [[nodiscard]] Font behind(const fs::path& file) const;

    /// At size 1.
    float width(std::string_view words);
    /// The size in bytes of the first line, if `words` are wrapped to `width` at size 1. It has a character at least.
    std::size_t fitting(std::string_view words, float width);
    /// The characters of `words` that it cannot draw.
    std::string missing_from(std::string_view words);
    /// An image of the line, which is centred in it.
    const ImageRef& letter(const abi::Lettering& lettering, int pixel_size);
    void end_frame();

private:
    /// Words that one typeface sets.
    struct Piece {
        Typeface* typeface;
        std::string words;
    };

    [[nodiscard]] Typeface* typeface_with(char32_t character) const;
    [[nodiscard]] std::vector<Piece> pieces_of(std::string_view words) const;
    [[nodiscard]] float measure(std::string_view words) const;
    [[nodiscard]] Image paint(const abi::Lettering& lettering, int pixel_size);

    std::vector<std::shared_ptr<Typeface>> typefaces_;
    Recent<ImageRef> lines_;
    std::size_t pixels_in_lines_ = 0;
    Recent<float> widths_;
    Recent<std::size_t> fittings_;
};

}  // namespace ennichi

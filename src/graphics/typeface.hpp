#pragma once

#include "graphics/image.hpp"
#include "system/files.hpp"

#include <array>

namespace ennichi {

inline constexpr std::array<std::string_view, 3> font_endings{".ttf", ".otf", ".ttc"};

/// How much of each pixel some letters cover, from 0 to 255.
struct Coverage {
    Size size;
    int stride = 0;
    std::shared_ptr<const std::uint8_t> rows;
    Vec2 start;  ///< Where the baseline begins.
};

/// One font file, set by SDL2_ttf. It is opened when it is first used, which throws an Error if it is no font.
class Typeface {
public:
    explicit Typeface(fs::path file);
    ~Typeface();

    [[nodiscard]] bool has(char32_t character);
    /// At size 1.
    [[nodiscard]] float width(const std::string& words);
    /// The letters themselves or, with a `border`, a band that reaches that many pixels to each side of their edges.
    [[nodiscard]] Coverage cover(const std::string& words, int pixel_size, int border);

private:
    struct Opened;
    Opened& opened();

    fs::path file_;
    std::unique_ptr<Opened> opened_;
};

}  // namespace ennichi

// Pixels in memory, and the files that they come from.
#pragma once

#include "system/files.hpp"

#include <ennichi/geometry.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace ennichi {

struct Size {
    int width = 0, height = 0;

    bool operator==(const Size&) const = default;
    /// The nearest whole size, of at least one pixel.
    static Size of(Vec2 size);
    [[nodiscard]] Vec2 vec() const { return {width, height}; }
    [[nodiscard]] int area() const { return width * height; }
};

/// A rectangle of whole pixels.
struct Box {
    int x = 0, y = 0, width = 0, height = 0;

    bool operator==(const Box&) const = default;
    static Box nearest(Rect rect);
    [[nodiscard]] Rect rect() const { return {x, y, width, height}; }
    [[nodiscard]] Size size() const { return {width, height}; }
    [[nodiscard]] bool empty() const { return width <= 0 || height <= 0; }
};

struct Image {
    static constexpr int longest_side = 8192;

    Size size;
    /// The part of it that `pixels` hold. A clear margin is left out, to save memory and drawing.
    Box kept;
    std::vector<std::uint32_t> pixels;  ///< ARGB, with the alpha multiplied in.
    bool opaque = false;

    Image() = default;
    explicit Image(Size whole) : size(whole), kept{0, 0, whole.width, whole.height}, pixels(whole.area()) {}
    /// Once a new image is painted, drops its clear margin and notes whether it is opaque.
    void trim();
};

using ImageRef = std::shared_ptr<const Image>;

// These throw an Error that names the file.
/// An SVG or PNG at its own size, or an SVG drawn afresh at another. The image is not trimmed.
Image decode_image(const fs::path& file, Size size = {});
void save_png(const Image& image, const fs::path& file);
/// The baked form is QOI, which loads thirty times faster than SVG draws.
void save_baked(const Image& image, const fs::path& file);
Image load_baked(const fs::path& file);

}  // namespace ennichi

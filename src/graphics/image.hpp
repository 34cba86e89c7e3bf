// Pixels in memory.
#pragma once

#include <ennichi/geometry.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace ennichi {

struct Size {
    int width = 0, height = 0;

    auto operator<=>(const Size&) const = default;
    /// The nearest whole size, of at least one pixel.
    static Size of(Vec2 size);
    [[nodiscard]] Vec2 vec() const { return {width, height}; }
    [[nodiscard]] int area() const { return width * height; }
    /// Shrunk if need be, keeping its shape.
    [[nodiscard]] Size within(int most_area) const;
};

/// A rectangle of whole pixels.
struct Box {
    int x = 0, y = 0, width = 0, height = 0;

    auto operator<=>(const Box&) const = default;
    static Box of(Size size) { return {0, 0, size.width, size.height}; }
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
    explicit Image(Size whole) : size(whole), kept(Box::of(whole)), pixels(whole.area()) {}
    /// Once a new image is painted, drops its clear margin and notes whether it is opaque.
    void trim();
    /// A copy of one part, which is not trimmed.
    [[nodiscard]] Image cut(Box part) const;
};

using ImageRef = std::shared_ptr<const Image>;

enum class Enlarging : std::uint8_t { as_squares, smoothly };
/// Shrinking takes in every pixel. The result is not trimmed.
Image resample(const Image& image, Size size, Enlarging enlarging = Enlarging::as_squares);

}  // namespace ennichi

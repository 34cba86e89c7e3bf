#include "graphics/turning.hpp"

#include <algorithm>
#include <span>

namespace ennichi {
namespace {

/// Places are counted in 65,536ths of a pixel.
constexpr int fraction_bits = 16;

std::int64_t in_fractions(float pixels) { return std::llrint(std::clamp(pixels, -1e6F, 1e6F) * (1 << fraction_bits)); }

/// With each channel in 16 bits of its own, one multiplication weighs all four.
constexpr std::uint64_t channels = 0x00FF00FF00FF00FF;
std::uint64_t spread(std::uint64_t pixel) { return (pixel | pixel << 24U) & channels; }
std::uint32_t gathered(std::uint64_t wide) { return static_cast<std::uint32_t>(wide | wide >> 24U); }

std::uint64_t between(std::uint64_t from, std::uint64_t to, std::int64_t place) {
    const std::uint64_t share = static_cast<std::uint64_t>(place) >> (fraction_bits - 8U) & 255U;
    return (from * (256 - share) + to * share) >> 8U & channels;
}

std::uint32_t pixel_at(Rows<const std::uint32_t> source, std::int64_t x, std::int64_t y) {
    const bool is_inside = x >= 0 && y >= 0 && x < source.size.width && y < source.size.height;
    return is_inside ? source.pixels[y * source.size.width + x] : 0;
}

std::uint32_t filtered(Rows<const std::uint32_t> source, std::int64_t across, std::int64_t down) {
    const std::int64_t x = across >> fraction_bits, y = down >> fraction_bits;
    const auto [width, height] = source.size;
    std::array<std::uint32_t, 4> square{};
    if (x >= 0 && y >= 0 && x < width - 1 && y < height - 1) {
        const std::uint32_t* first = source.pixels + y * width + x;
        square = {first[0], first[1], first[width], first[width + 1]};
    } else if (x >= -1 && y >= -1 && x < width && y < height) {
        square = {pixel_at(source, x, y), pixel_at(source, x + 1, y), pixel_at(source, x, y + 1),
                  pixel_at(source, x + 1, y + 1)};
    }
    if (square[0] == square[1] && square[0] == square[2] && square[0] == square[3]) return square[0];
    return gathered(between(between(spread(square[0]), spread(square[1]), across),
                            between(spread(square[2]), spread(square[3]), across), down));
}

}  // namespace

void turn_into(Rows<std::uint32_t> target, Rows<const std::uint32_t> source, const Transform& back) {
    const std::int64_t step_across = in_fractions(back.across.x), step_down = in_fractions(back.across.y);
    for (int y = 0; y < target.size.height; ++y) {
        const Vec2 start = back({0.5F, y + 0.5F}) - Vec2{0.5F, 0.5F};  // From middle to middle of the pixels.
        std::int64_t across = in_fractions(start.x), down = in_fractions(start.y);
        for (std::uint32_t& pixel : std::span(target.pixels + y * target.size.width, target.size.width)) {
            pixel = filtered(source, across, down);
            across += step_across;
            down += step_down;
        }
    }
}

}  // namespace ennichi

// Colours, and the festival's palette.
#pragma once

#include <ennichi/maths.hpp>

#include <cstdint>

namespace ennichi {

struct Colour {
    std::uint8_t red = 0, green = 0, blue = 0, alpha = 0;

    constexpr bool operator==(const Colour&) const = default;
    /// Keeps a share, 0 to 1, of its opacity.
    [[nodiscard]] constexpr Colour faded(float share) const {
        return {red, green, blue, static_cast<std::uint8_t>(alpha * std::clamp(share, 0.0F, 1.0F))};
    }
};

constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U), static_cast<std::uint8_t>(hex),
            255};
}

constexpr Colour mix(Colour from, Colour to, float share) {
    const auto channel = [share](float a, float b) {
        return static_cast<std::uint8_t>(mix(a, b, std::clamp(share, 0.0F, 1.0F)));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
            channel(from.alpha, to.alpha)};
}

namespace palette {
inline constexpr Colour none{};
inline constexpr Colour white = rgb(0xFFFFFF);
inline constexpr Colour ink = rgb(0x1B1035);  ///< Every outline, and text on light.
inline constexpr Colour night = rgb(0x1C1857);
inline constexpr Colour indigo = rgb(0x33288A);
inline constexpr Colour dusk = rgb(0x8A3F9E);
inline constexpr Colour mist = rgb(0x8479B0);   ///< The rim of dark cards.
inline constexpr Colour paper = rgb(0xFFF4DC);  ///< Cards, and text on dark.
inline constexpr Colour vermilion = rgb(0xCF2A2A);
inline constexpr Colour gold = rgb(0xFFC93C);  ///< What is chosen, and rewards.
inline constexpr Colour fox = rgb(0xFF9238);
inline constexpr Colour teal = rgb(0x22C7B0);
inline constexpr Colour sky = rgb(0x55BBFF);
inline constexpr Colour sakura = rgb(0xFF8FB8);
inline constexpr Colour matcha = rgb(0x8FD654);
inline constexpr Colour wood = rgb(0xD9995A);
inline constexpr Colour danger = rgb(0xFF3D8B);
}  // namespace palette

/// Shadows here are violet, never grey.
constexpr Colour shade(Colour base, float share = 0.25F) { return mix(base, rgb(0x3A1257), share); }
constexpr Colour highlight(Colour base, float share = 0.4F) { return mix(base, palette::paper, share); }

}  // namespace ennichi

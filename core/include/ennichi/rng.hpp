// Seeded chance that is the same on every platform, which the standard distributions and std::shuffle are not.
// Draw once in a statement: compilers evaluate a call's arguments in different orders.
#pragma once

#include <ennichi/geometry.hpp>

#include <cstdint>
#include <iterator>

namespace ennichi {

/// The SplitMix64 generator.
class Rng {
public:
    constexpr explicit Rng(std::uint64_t seed = 0) : state_(seed) {}
    constexpr bool operator==(const Rng&) const = default;

    constexpr std::uint64_t bits() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31U);
    }
    /// A whole number from 0 to `count` - 1.
    constexpr int below(auto count) {
        return static_cast<int>(((bits() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
    }
    /// A whole number from `low` to `high`, both included.
    constexpr int whole(int low, int high) { return low + below(high - low + 1); }
    constexpr float real(float low = 0, float high = 1) {
        return mix(low, high, static_cast<float>(bits() >> 40U) / (1U << 24U));
    }
    constexpr bool chance(float probability) { return real() < probability; }
    /// -1 or 1.
    constexpr int sign() { return below(2) * 2 - 1; }
    constexpr Vec2 point_in(Rect box) {
        const float across = real();
        return box.at(across, real());
    }
    Vec2 direction() { return heading(real(0, tau)); }
    constexpr auto pick(const auto& items) { return items[below(std::size(items))]; }
    constexpr void shuffle(auto& items) {
        for (auto count = std::size(items); count > 1; --count) std::swap(items[count - 1], items[below(count)]);
    }
    /// A generator of its own for one part of a game, so that draws elsewhere cannot change that part.
    constexpr Rng fork() { return Rng(bits()); }

private:
    std::uint64_t state_;
};

}  // namespace ennichi

// Seeded random numbers that are the same on every platform, unlike the standard distributions and std::shuffle.
// Draw at most one number in a statement, because compilers evaluate a call's arguments in different orders.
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
        const std::uint64_t fraction = bits() >> 32U;  // In units of 2^-32.
        return static_cast<int>((fraction * static_cast<std::uint64_t>(count)) >> 32U);
    }
    /// A whole number from `low` to `high`, both included.
    constexpr int whole(int low, int high) { return low + below(high - low + 1); }
    constexpr float real(float low = 0, float high = 1) {
        constexpr unsigned float_bits = 24;  // As many as a float holds exactly.
        const float share = static_cast<float>(bits() >> (64 - float_bits)) / (1U << float_bits);
        return mix(low, high, share);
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

#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace ennichi {

// A small room: four echoes that feed one another.
class Reverb {
public:
    // Adds the echoes of `mono` into `stereo`, which is interleaved and twice as long.
    void add(std::span<const float> mono, std::span<float> stereo);

private:
    struct Delay {
        explicit Delay(std::size_t frames) : line(frames) {}
        [[nodiscard]] float oldest() const { return line[at]; }
        void push(float value);

        std::vector<float> line;
        std::size_t at = 0;
    };

    // Prime lengths, so that echoes never pile up into a pitch.
    std::array<Delay, 2> diffusers_{Delay(241), Delay(613)};
    std::array<Delay, 4> walls_{Delay(1433), Delay(1867), Delay(2351), Delay(2909)};
    std::array<float, 4> dulled_{};
};

// Keeps any signal below full scale. It looks 1.3 ms ahead, so that it turns down smoothly instead of clipping.
class Limiter {
public:
    static constexpr std::size_t look_ahead = 64;

    void apply(std::span<float> stereo);

private:
    std::array<std::array<float, 2>, look_ahead> waiting_{};
    std::size_t at_ = 0;
    float gain_ = 1;
    float target_ = 1;
    float slope_ = 0;
};

}  // namespace ennichi

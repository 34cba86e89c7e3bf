#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace ennichi {

inline constexpr int sample_rate = 48'000;

[[nodiscard]] inline float hertz(float pitch) { return 440 * std::exp2((pitch - 69) / 12); }

class Wave;

struct Instrument {
    std::string_view name;
    void (*build)(Wave&) = nullptr;
    float pitch = 69;   // Of its sample, and of an "x".
    float seconds = 0;  // How long it rings. With 0 it is blown, and sounds for as long as a note is held.
    float level = 0;    // The peak of its sample.
    float pan = 0;
    float room = 0;     // How much of it goes to the reverb.
    float attack = 0;   // Seconds to swell.
    float release = 0;  // Seconds to die away after a note ends. With 0 it rings on.
    float vibrato = 0;  // In semitones.
};

struct Sample {
    static constexpr std::size_t loop_frames = sample_rate / 2;  // A blown sample repeats this much of its end.
    static constexpr std::size_t energy_stride = 256;

    std::vector<std::int16_t> frames;  // With one more than is played, to interpolate towards.
    std::vector<float> energy;         // The running integral of its square, at every stride, for judging loudness.
};

[[nodiscard]] std::span<const Instrument> instruments();
// One for each instrument. The first call synthesises them all, so keep it off the frame.
[[nodiscard]] const std::vector<Sample>& samples();

}  // namespace ennichi

#pragma once

#include "sound/instruments.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include <random>

namespace ennichi {

inline constexpr float steady = 1e9F;  // The decay of a sound that is blown rather than struck.

// One vibration of a skin, string, bar or column of air. Times are in seconds; a decay is the time to fall to 1/e.
struct Resonance {
    float ratio = 1;  // To the instrument's pitch.
    float level = 1;
    float decay = steady;
    float bend = 0;  // It starts this fraction sharp, as a hard-struck skin or string does.
    float bend_decay = 0.03F;
    float delay = 0;
};

// A band of noise: a stick's slap, a breath, spray.
struct Noise {
    float centre = 1000;  // In hertz.
    float sharpness = 1;  // The filter's Q.
    float level = 1;
    float decay = steady;
    float delay = 0;
};

// A sample in the making, as a sum of modes and noises. Steady ones repeat exactly every Sample::loop_frames.
class Wave {
public:
    explicit Wave(const Instrument& instrument)
        : instrument_(instrument),
          frames_(blown() ? frames_in(0.2F) + Sample::loop_frames : frames_in(instrument.seconds)) {}

    void ring(const Resonance& resonance) {
        constexpr float loop_hertz = float{sample_rate} / Sample::loop_frames;
        float frequency = hertz(instrument_.pitch) * resonance.ratio;
        if (resonance.decay == steady) frequency = std::round(frequency / loop_hertz) * loop_hertz;
        // A point turning about the origin draws a sine far more cheaply than std::sin does.
        double x = resonance.level, y = 0, turn_x = 1, turn_y = 0;
        const double fall = fall_per_frame(resonance.decay);
        for (std::size_t age = 0, i = frames_in(resonance.delay); i < frames_.size(); ++i, ++age) {
            if (age % 32 == 0) {
                if (x * x + y * y < 1e-9) break;
                const double bend =
                    resonance.bend * std::exp(-static_cast<double>(age) / (resonance.bend_decay * sample_rate));
                const double angle = 2 * std::numbers::pi * frequency * (1 + bend) / sample_rate;
                turn_x = fall * std::cos(angle);
                turn_y = fall * std::sin(angle);
            }
            frames_[i] += static_cast<float>(y);
            const double next_x = x * turn_x - y * turn_y;
            y = x * turn_y + y * turn_x;
            x = next_x;
        }
    }

    void rustle(const Noise& noise) {
        // Two state-variable band-pass filters in a row, since one lets too much fizz through.
        const float g = std::tan(std::numbers::pi_v<float> * noise.centre / sample_rate);
        const float scale = 1 / (1 + g * (g + 1 / noise.sharpness));
        std::array<std::array<float, 2>, 2> filters{};
        float level = noise.level * std::sqrt(sample_rate / noise.centre / noise.sharpness) / noise.sharpness;
        const float fall = fall_per_frame(noise.decay);
        const auto seed = random_();
        std::minstd_rand white(seed);
        for (auto i = frames_in(noise.delay); i < frames_.size(); ++i) {
            if (level <= 1e-5F) break;
            level *= fall;
            if (blown() && i % Sample::loop_frames == 0) white.seed(seed);
            float value = 2 * unit(white()) - 1;
            for (auto& [band, low] : filters) {
                value = scale * (band + g * (value - low));
                band = 2 * value - band;
                low += 2 * g * value;
            }
            frames_[i] += value * level;
        }
    }

    // Rounds off the peaks, which adds the overtones that let a small speaker suggest a deep sound.
    void overdrive(float amount) {
        for (auto& frame : frames_) frame = std::tanh(frame * amount);
    }

    float between(float low, float high) { return low + (high - low) * unit(random_()); }

    Sample finish() {
        const auto size = static_cast<float>(frames_.size());
        float peak = 0;
        for (float at = 0; auto& frame : frames_) {
            // A fade in over 16 frames, and for a struck sound a fade out over its last 35%, so that neither end
            // clicks.
            frame *= std::min(1.0F, at / 16);
            if (!blown()) frame *= std::min(1.0F, (size - at) / (0.35F * size));
            peak = std::max(peak, std::abs(frame));
            at += 1;
        }
        Sample sample;
        sample.frames.reserve(frames_.size() + 1);
        float energy = 0;
        for (const float frame : frames_) {
            if (sample.frames.size() % Sample::energy_stride == 0) sample.energy.push_back(energy);
            energy += frame * frame / (peak * peak * sample_rate);
            sample.frames.push_back(static_cast<std::int16_t>(frame / peak * 32767));
        }
        sample.frames.push_back(blown() ? sample.frames[frames_.size() - Sample::loop_frames] : std::int16_t{0});
        return sample;
    }

private:
    [[nodiscard]] bool blown() const { return instrument_.seconds == 0; }
    static std::size_t frames_in(float seconds) { return static_cast<std::size_t>(seconds * sample_rate); }
    static float fall_per_frame(float decay) { return std::exp(-1 / (decay * sample_rate)); }
    static float unit(std::uint_fast32_t draw) { return static_cast<float>(draw) / float{1U << 31U}; }

    const Instrument& instrument_;
    std::vector<float> frames_;
    std::minstd_rand0 random_{1879};
};

}  // namespace ennichi

#include "sound/instruments.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include <random>

namespace ennichi {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float steady = 1e9F;  // The decay of a sound that is blown rather than struck.

// One vibration of a skin, string, bar or column of air. Times are in seconds; a decay is the time to fall to 1/e.
struct Mode {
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

std::size_t frames_in(float seconds) { return static_cast<std::size_t>(seconds * sample_rate); }
float fall_per_frame(float decay) { return std::exp(-1 / (decay * sample_rate)); }

}  // namespace

// A sample in the making, as a sum of modes and noises. Steady ones repeat exactly every Sample::loop_frames.
class Wave {
public:
    explicit Wave(const Instrument& instrument)
        : instrument_(instrument),
          frames_(blown() ? frames_in(0.2F) + Sample::loop_frames : frames_in(instrument.seconds)) {}

    void ring(const Mode& mode) {
        constexpr float loop_hertz = float{sample_rate} / Sample::loop_frames;
        float frequency = hertz(instrument_.pitch) * mode.ratio;
        if (mode.decay == steady) frequency = std::round(frequency / loop_hertz) * loop_hertz;
        // A point turning about the origin draws a sine far more cheaply than std::sin does.
        double x = mode.level, y = 0, turn_x = 1, turn_y = 0;
        const double fall = fall_per_frame(mode.decay);
        for (std::size_t age = 0, i = frames_in(mode.delay); i < frames_.size(); ++i, ++age) {
            if (age % 32 == 0) {
                if (x * x + y * y < 1e-9) break;
                const double bend = mode.bend * std::exp(-static_cast<double>(age) / (mode.bend_decay * sample_rate));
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
        const float g = std::tan(pi * noise.centre / sample_rate);
        const float scale = 1 / (1 + g * (g + 1 / noise.sharpness));
        std::array<std::array<float, 2>, 2> filters{};
        float level = noise.level * std::sqrt(sample_rate / noise.centre / noise.sharpness) / noise.sharpness;
        const float fall = fall_per_frame(noise.decay);
        const auto seed = random_();
        std::minstd_rand white(seed);
        for (auto i = frames_in(noise.delay); i < frames_.size() && level > 1e-5F; ++i, level *= fall) {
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
    static float unit(std::uint_fast32_t draw) { return static_cast<float>(draw) / float{1U << 31U}; }

    const Instrument& instrument_;
    std::vector<float> frames_;
    std::minstd_rand0 random_{1879};
};

namespace {

// The modes of a round skin are not harmonic, and the higher ones die first.
void skin(Wave& wave, float decay, float bend, float brightness) {
    wave.ring({1, 1, decay, bend, 0.02F});
    for (const float ratio : {1.59F, 2.14F, 2.30F, 2.65F, 2.92F, 3.50F, 4.15F, 4.83F, 5.65F})
        wave.ring({ratio, brightness / ratio * wave.between(0.7F, 1.2F), decay * 0.8F / ratio, bend, 0.02F});
}

// A string plucked at `place` along its length lacks the harmonics that have a node there.
void string(Wave& wave, int harmonics, float place, float decay, float damping, float bend) {
    for (int harmonic = 1; harmonic <= harmonics; ++harmonic) {
        const auto n = static_cast<float>(harmonic);
        const float stiffness = 1 + 0.00006F * n * n;
        wave.ring(
            {n * stiffness, std::sin(pi * n * place) / std::pow(n, 1.35F), decay / (1 + damping * (n - 1)), bend});
    }
}

void pipe(Wave& wave, std::initializer_list<float> harmonics, float detune = 1) {
    for (float n = 1; const float level : harmonics) wave.ring({detune * n++, level});
}

void taiko(Wave& wave) {
    skin(wave, 0.17F, 0.4F, 0.9F);
    wave.ring({0.67F, 0.3F, 0.2F});  // The air in the barrel.
    wave.rustle({650, 0.8F, 0.45F, 0.035F});
    wave.rustle({2000, 0.7F, 0.3F, 0.009F});
    wave.overdrive(0.8F);
}

void shime(Wave& wave) {
    skin(wave, 0.045F, 0.12F, 1.2F);
    wave.rustle({2600, 0.7F, 0.7F, 0.012F});
    wave.overdrive(0.6F);
}

void rim(Wave& wave) {
    for (const float ratio : {1.0F, 1.47F, 2.09F, 2.9F}) wave.ring({ratio, 1 / ratio, 0.011F});
    wave.rustle({2400, 0.8F, 0.7F, 0.006F});
}

void clack(Wave& wave) {
    wave.ring({1, 1, 0.026F});
    wave.ring({1.83F, 0.5F, 0.015F});
    wave.ring({2.76F, 0.35F, 0.009F});
    wave.rustle({2800, 0.8F, 0.45F, 0.003F});
}

void kane(Wave& wave) {
    for (const float ratio : {1.0F, 1.51F, 2.03F, 2.67F, 3.42F, 4.36F}) {
        wave.ring({ratio, 1 / ratio, 0.11F / std::sqrt(ratio)});
        wave.ring({ratio * 1.007F, 0.4F / ratio, 0.09F});  // Cast metal is never quite round, so its modes beat.
    }
    wave.rustle({5000, 1, 0.6F, 0.004F});
}

void suzu(Wave& wave) {
    for (int jingle = 0; jingle < 28; ++jingle) {
        const float delay = jingle < 6 ? 0 : wave.between(0, 0.07F);
        wave.ring({.ratio = wave.between(1, 2.4F), .level = 1 - 9 * delay, .decay = 0.035F, .delay = delay});
    }
    wave.rustle({6500, 1, 0.7F, 0.03F});
}

void bell(Wave& wave) {
    wave.ring({1, 1, 0.3F});
    wave.ring({1.003F, 0.22F, 0.36F});
    wave.ring({2, 0.36F, 0.18F});
    wave.ring({3.01F, 0.2F, 0.1F});
    wave.ring({4.17F, 0.14F, 0.05F});
    wave.ring({5.43F, 0.08F, 0.025F});
    wave.rustle({4000, 1, 0.12F, 0.002F});
}

void gong(Wave& wave) {
    for (const float ratio : {1.0F, 1.012F, 2.0F, 2.02F, 2.74F, 3.0F, 4.07F, 5.4F})
        wave.ring({ratio, 1 / std::sqrt(ratio), 0.75F / std::sqrt(ratio), 0.01F, 0.2F});
    for (int shimmer = 0; shimmer < 24; ++shimmer)
        wave.ring({.ratio = wave.between(4, 24), .level = 0.07F, .decay = 0.3F, .delay = wave.between(0, 0.06F)});
    wave.rustle({500, 0.8F, 0.4F, 0.02F});
}

void bass(Wave& wave) {
    string(wave, 16, 0.21F, 0.45F, 0.5F, 0.008F);
    wave.rustle({900, 0.8F, 0.08F, 0.008F});
    wave.overdrive(1.3F);
}

void koto(Wave& wave) {
    string(wave, 18, 0.12F, 0.38F, 0.3F, 0.006F);
    wave.ring({1.002F, 0.1F, 0.5F});
    wave.rustle({3000, 1, 0.16F, 0.004F});  // The pick.
    wave.rustle({420, 2, 0.1F, 0.025F});    // The wooden body.
}

void shamisen(Wave& wave) {
    string(wave, 24, 0.08F, 0.17F, 0.1F, 0.018F);
    for (int n = 7; n <= 13; ++n)  // The string buzzes against the neck.
        wave.ring({static_cast<float>(n), wave.between(-0.06F, 0.06F), 0.17F, 0.018F});
    wave.rustle({1500, 0.7F, 0.25F, 0.008F});  // The plectrum slaps the skin.
    wave.ring({0.7F, 0.2F, 0.018F});
}

void flute(Wave& wave) {
    pipe(wave, {1, 0.27F, 0.24F, 0.07F, 0.045F, 0.015F});
    // Breath rings in the tube at the note's own harmonics, and is strongest as the note is tongued.
    wave.rustle({880, 14, 0.06F});
    wave.rustle({1760, 12, 0.04F});
    wave.rustle({3000, 0.9F, 0.05F});
    wave.rustle({2300, 1.2F, 0.4F, 0.025F});
}

void sho(Wave& wave) {
    pipe(wave, {1, 0.55F, 0.3F, 0.28F, 0.12F, 0.1F, 0.05F, 0.03F});
    pipe(wave, {0.25F, 0.2F, 0.12F, 0.08F}, 1.0045F);
    wave.rustle({2500, 1, 0.02F});
}

void whistle(Wave& wave) {
    pipe(wave, {1, 0.06F, 0.04F});
    wave.rustle({880, 8, 0.04F});
}

void buzz(Wave& wave) { pipe(wave, {1, 0.15F, 0.45F, 0.1F, 0.26F, 0.05F, 0.15F, 0.03F, 0.08F, 0.02F, 0.04F}); }

void hiss(Wave& wave) { wave.rustle({3500, 1.1F}); }

void wind(Wave& wave) {
    wave.rustle({880, 2.2F});
    wave.rustle({1900, 0.8F, 0.35F});
}

void puff(Wave& wave) {
    wave.rustle({880, 0.8F, 1, 0.055F});
    wave.rustle({2400, 0.8F, 0.45F, 0.025F});
}

// A bubble's note rises as it nears the surface.
void drop(Wave& wave) {
    wave.ring({1, 1, 0.04F, -0.5F, 0.016F});
    wave.rustle({3000, 1, 0.1F, 0.002F});
}

void splash(Wave& wave) {
    wave.ring({0.3F, 0.9F, 0.04F, -0.4F});
    wave.rustle({1100, 0.7F, 0.6F, 0.04F});
    wave.rustle({3000, 0.7F, 0.4F, 0.11F, 0.02F});
    for (int bubble = 0; bubble < 18; ++bubble) {
        const float delay = wave.between(0.02F, 0.32F);
        wave.ring({wave.between(0.7F, 2.8F), 0.7F - 1.6F * delay, 0.016F, -0.4F, 0.02F, delay});
    }
}

void boom(Wave& wave) {
    wave.ring({1, 0.8F, 0.16F, 1.8F, 0.04F});
    wave.rustle({160, 0.6F, 0.6F, 0.24F});
    wave.rustle({650, 0.6F, 0.7F, 0.15F});
    wave.rustle({1900, 0.6F, 0.5F, 0.06F});
    wave.overdrive(1);
}

void pop(Wave& wave) {
    wave.ring({1, 1, 0.02F, 1.1F, 0.005F});
    wave.rustle({1900, 0.8F, 0.45F, 0.005F});
}

void crackle(Wave& wave) {
    for (int spark = 0; spark < 46; ++spark) {
        const float delay = 0.6F * wave.between(0, 1) * wave.between(0.3F, 1);
        wave.rustle({wave.between(1500, 4500), 1.2F, wave.between(0.4F, 1), 0.002F, delay});
    }
}

constexpr float d2 = 38, a2 = 45, d3 = 50, d4 = 62, a4 = 69, d5 = 74, a5 = 81, d6 = 86, a6 = 93, a7 = 105;

// clang-format off
constexpr Instrument all[] = {
    // name      build     pitch seconds level  pan     room   attack  release vibrato
    {"taiko",    taiko,    a2,   0.8F,   0.40F, 0,      0.35F},
    {"shime",    shime,    a4,   0.22F,  0.27F, -0.3F,  0.3F},
    {"rim",      rim,      a5,   0.08F,  0.30F, 0.2F,   0.35F},
    {"clack",    clack,    d6,   0.15F,  0.34F, 0,      0.4F},
    {"kane",     kane,     a6,   0.45F,  0.17F, 0.45F,  0.3F},
    {"suzu",     suzu,     a7,   0.25F,  0.14F, -0.45F, 0.3F},
    {"gong",     gong,     d3,   2.2F,   0.36F, 0,      0.4F},
    {"bell",     bell,     d6,   1.2F,   0.24F, 0.1F,   0.5F},
    {"bass",     bass,     d3,   1.2F,   0.19F, 0,      0.05F, 0,      0.12F},
    {"koto",     koto,     a4,   1.3F,   0.28F, -0.35F, 0.45F},
    {"shamisen", shamisen, d4,   0.7F,   0.36F, 0.3F,   0.3F,  0,      0.35F},
    {"flute",    flute,    a5,   0,      0.17F, 0.05F,  0.55F, 0.025F, 0.09F,  0.22F},
    {"sho",      sho,      a4,   0,      0.07F, -0.15F, 0.7F,  0.25F,  0.5F},
    {"whistle",  whistle,  a5,   0,      0.14F, 0,      0.35F, 0.008F, 0.06F},
    {"buzz",     buzz,     a4,   0,      0.13F, 0,      0.2F,  0.003F, 0.05F},
    {"hiss",     hiss,     a7,   0,      0.20F, 0,      0.15F, 0.015F, 0.12F},
    {"wind",     wind,     a5,   0,      0.36F, 0,      0.3F,  0.09F,  0.25F},
    {"puff",     puff,     a5,   0.28F,  0.42F, 0,      0.3F},
    {"drop",     drop,     d6,   0.2F,   0.30F, 0,      0.5F},
    {"splash",   splash,   a5,   0.5F,   0.42F, 0,      0.35F},
    {"boom",     boom,     d2,   1.1F,   0.45F, 0,      0.4F},
    {"pop",      pop,      d5,   0.11F,  0.42F, 0,      0.25F},
    {"crackle",  crackle,  a7,   0.7F,   0.32F, 0,      0.5F},
};
// clang-format on

}  // namespace

std::span<const Instrument> instruments() { return all; }

const std::vector<Sample>& samples() {
    static const auto made = [] {
        std::vector<Sample> result;
        for (const auto& instrument : all) {
            Wave wave(instrument);
            instrument.build(wave);
            result.push_back(wave.finish());
        }
        return result;
    }();
    return made;
}

}  // namespace ennichi

#include "sound/instruments.hpp"

#include "sound/wave.hpp"

namespace ennichi {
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
        wave.ring({n * stiffness, std::sin(std::numbers::pi_v<float> * n * place) / std::pow(n, 1.35F),
                   decay / (1 + damping * (n - 1)), bend});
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
constexpr Instrument every_instrument[] = {
    // name      build     pitch seconds level  pan     room   attack  release vibrato
    {"taiko",    taiko,    a2,   0.8F,   0.37F, 0,      0.35F},
    {"shime",    shime,    a4,   0.22F,  0.31F, -0.3F,  0.3F},
    {"rim",      rim,      a5,   0.08F,  0.30F, 0.2F,   0.35F},
    {"clack",    clack,    d6,   0.15F,  0.34F, 0,      0.4F},
    {"kane",     kane,     a6,   0.45F,  0.25F, 0.45F,  0.3F},
    {"suzu",     suzu,     a7,   0.25F,  0.19F, -0.45F, 0.3F},
    {"gong",     gong,     d3,   2.2F,   0.36F, 0,      0.4F},
    {"bell",     bell,     d6,   1.2F,   0.24F, 0.1F,   0.5F},
    {"bass",     bass,     d3,   1.2F,   0.17F, 0,      0.05F, 0,      0.12F},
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

std::span<const Instrument> instruments() { return every_instrument; }

const std::vector<Sample>& samples() {
    static const auto made = [] {
        std::vector<Sample> result;
        for (const auto& instrument : every_instrument) {
            Wave wave(instrument);
            instrument.build(wave);
            result.push_back(wave.finish());
        }
        return result;
    }();
    return made;
}

}  // namespace ennichi

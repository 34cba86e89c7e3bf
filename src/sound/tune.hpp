#pragma once

#include <cstddef>
#include <filesystem>
#include <string_view>
#include <vector>

namespace ennichi {

struct Tone {
    std::size_t instrument = 0;  // An index into instruments().
    float start = 0;             // In beats, with the swing applied.
    float length = 0;
    float pitch = 0;  // In MIDI semitones: A4 is 69.
    float end_pitch = 0;
    float gain = 1;
    float pan = 0;

    bool operator==(const Tone&) const = default;
};

// A piece of music or an effect, with its sections and repeats written out. docs/sound.md gives the format.
struct Tune {
    float tempo = 120;
    float beats = 0;
    bool loops = false;
    std::vector<Tone> notes;  // In order of start.

    [[nodiscard]] float seconds() const { return beats * 60 / tempo; }
    bool operator==(const Tune&) const = default;
};

inline constexpr std::size_t max_tune_bytes = 64 * 1024;

// Both throw std::runtime_error, as "NAME:LINE: the fault; its mend".
[[nodiscard]] Tune parse_tune(std::string_view text, std::string_view name);
[[nodiscard]] Tune load_tune(const std::filesystem::path& file);

}  // namespace ennichi

#pragma once

#include "system/files.hpp"

#include <array>
#include <memory>
#include <span>

namespace ennichi {

inline constexpr std::array<std::string_view, 5> sound_endings{".notes", ".wav", ".ogg", ".opus", ".mp3"};

/// A WAV, Ogg or MP3 file. It is read as it plays, so a long one costs no more memory than a short one.
class Recording {
public:
    /// Throws an Error that names the file.
    explicit Recording(const fs::path& path, bool loops = false);
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;
    ~Recording();

    const fs::path file;

    [[nodiscard]] double seconds() const;
    void seek(double seconds);
    /// Fills `stereo`, which is interleaved. At another speed the pitch changes too. False once it has ended.
    bool read(std::span<float> stereo, double speed = 1);

private:
    struct Decoder;
    std::unique_ptr<Decoder> decoder_;
};

/// Reads a sound of any kind to its end. Throws an Error that names the file if it cannot be played.
void try_sound(const fs::path& file);

}  // namespace ennichi

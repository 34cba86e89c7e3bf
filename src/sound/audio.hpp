#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace ennichi {

// The program's sound. It is silent until open() succeeds, every call is safe either way, and only probe() waits.
// A file is NAME.notes, NAME.ogg or NAME.wav; given no extension, the first of those that exists. One that cannot be
// read is named once on stderr and is silent. Have one Audio at a time, and destroy it before SDL_Quit().
class Audio {
public:
    Audio();
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    // Opens the device in the background; music asked for earlier starts then. Call it again after a device is lost.
    void open();
    // Opens the device and waits. Returns why there is no sound, or nothing.
    [[nodiscard]] std::optional<std::string> probe();

    void set_volumes(float music, float effects);  // 0 to 1
    // `step` moves the notes up or down the scale D E G A B. `pan` runs from -1 (left) to 1 (right).
    void play(const std::filesystem::path& file, int step = 0, float gain = 1, float pan = 0);
    // Loops. The same file goes on unless `restart`; an empty path fades out.
    void play_music(const std::filesystem::path& file, bool restart = false);
    void set_music_speed(float speed);  // Tempo only: the pitch is unchanged.
    void duck();                        // Music drops 6 dB for half a second.
    void set_muffled(bool muffled);     // Music is quieter while a game is paused.
    void forget();                      // Drops cached files, so that they are read again.

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace ennichi

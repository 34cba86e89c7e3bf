#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace ennichi {

// The program's sound. It is silent until open() succeeds, every call is safe either way, and only probe() waits.
// A file that cannot be read is named once on stderr and is silent. Destroy it before SDL_Quit().
class Audio {
public:
    Audio();
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    // Opens the device in the background; music asked for earlier starts then. Call it again whenever a device comes or
    // goes.
    void open();
    [[nodiscard]] bool is_open() const;
    // Opens the device and waits. Returns why there is no sound, or nothing.
    [[nodiscard]] std::optional<std::string> probe();

    void set_volumes(float music, float effects);  // 0 to 1
    // `step` moves the notes up or down the scale D E G A B. `pan` runs from -1 (left) to 1 (right).
    void play(const std::filesystem::path& file, int step = 0, float gain = 1, float pan = 0);
    // Fades out recordings of more than a few seconds, as when their game has gone.
    void end_long_effects();
    // Loops. The same file goes on unless `restart`; an empty path fades out. With a `tempo`, it plays only while it is
    // being told the time.
    void play_music(const std::filesystem::path& file, bool restart = false, float tempo = 0);
    // Call it every frame, and the music keeps to this time if it is that `file`. Soon after the last call it goes its
    // own way.
    void tell_music_time(const std::filesystem::path& file, double seconds, double speed);
    void set_music_speed(float speed);  // A tune keeps its pitch, and a recording does not.
    void duck();                        // Music drops 6 dB for half a second.
    void set_muffled(bool muffled);     // Music is quieter while a game is paused.
    void forget();                      // Drops cached files, so that they are read again.

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace ennichi

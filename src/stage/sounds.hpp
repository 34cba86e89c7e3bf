#pragma once

#include "sound/audio.hpp"
#include "stage/assets.hpp"

namespace ennichi {

/// The sound device, and the shared sounds by name.
class Sounds : public Audio {
public:
    explicit Sounds(Assets& shared) : shared_(shared) {}

    void effect(std::string_view name, int step = 0) { play(shared_.sound(name), step); }
    /// The same music goes on, unless it is to `restart`.
    void music(std::string_view name, float speed = 1, bool restart = false) {
        play_music(shared_.sound(name), restart);
        set_music_speed(speed);
    }

private:
    Assets& shared_;
};

}  // namespace ennichi

#pragma once

#include "sound/recording.hpp"
#include "sound/sequencer.hpp"

#include <optional>

namespace ennichi {

/// A piece is a tune, a recording or, for silence, neither.
struct Music {
    std::shared_ptr<const Tune> tune{};
    std::unique_ptr<Recording> recording{};
    /// If it is not 0, the piece plays only while it is being told the time, and a tune plays at this tempo.
    float tempo = 0;
};

/// Where the music should be now, by a game's ticks.
struct MusicTime {
    double seconds = 0;
    double speed = 1;
};

/// All the sound: tunes and recordings, music and effects. It knows nothing of devices, threads or clocks.
class Mixer {
public:
    void set(const Sequencer::Controls& controls) { controls_ = controls; }
    void duck() { sequencer_.duck(); }

    void play(std::shared_ptr<const Tune> tune, int step, float gain, float pan);
    /// A long one takes the place of itself, and waits while the music is muffled.
    void play(std::unique_ptr<Recording> recording, float gain, float pan);
    /// Fades out the recorded effects that are longer than any jingle.
    void end_long_effects();
    /// From its beginning. A tune that is playing already goes on, unless it is to `restart`.
    void play_music(Music music, bool restart);

    /// Fills `stereo`, which is interleaved. With a `time`, the music keeps to it.
    void render(std::span<float> stereo, std::optional<MusicTime> time = {});

private:
    struct Voice {
        std::unique_ptr<Recording> recording;
        bool is_music = false;
        float left = 1, right = 1;
        float life = 1;  // Falls to 0 once it is fading.
        bool fading = false;

        [[nodiscard]] bool is_long_effect() const;
    };

    /// The speed at which the music should play this stretch.
    double follow(MusicTime time, double seconds);
    void seek_music(double seconds);
    void mix(Voice& voice, std::span<float> stereo, double speed);

    Sequencer sequencer_;
    Sequencer::Controls controls_;
    Limiter limiter_;
    std::vector<Voice> voices_;
    std::vector<float> decoded_;

    bool waits_for_time_ = false, was_following_ = false;
    double tune_speed_ = 1;  // Brings a tune to the tempo that was asked for.
    double position_ = 0;    // In seconds of the music, counting on through its loops.
    double lag_ = 0;         // How far it has lately been behind the time.
    double drift_ = 0;       // The share by which the game's clock has been found to outrun the device's.
};

}  // namespace ennichi

#pragma once

#include "sound/filters.hpp"
#include "sound/instruments.hpp"
#include "sound/tune.hpp"

#include <memory>

namespace ennichi {

inline constexpr float music_loudness = -22;       // In LUFS: every piece is brought to this.
inline constexpr float retrigger_seconds = 0.03F;  // The same effect twice within this plays once.
inline constexpr float music_fade_seconds = 0.4F;

// Plays tunes on the instruments. It knows nothing of devices or threads, and render() does not allocate.
class Sequencer {
public:
    static constexpr std::size_t max_voices = 32;

    struct Controls {
        float music_volume = 1;
        float effects_volume = 1;
        float music_speed = 1;
        bool muffled = false;
    };

    Sequencer();

    void set(const Controls& controls) { controls_ = controls; }
    void play(std::shared_ptr<const Tune> tune, int step = 0, float gain = 1, float pan = 0);
    // If the same tune is already playing it goes on, unless `restart`. A null tune fades the music out.
    void play_music(std::shared_ptr<const Tune> tune, bool restart = false);
    // To this many seconds of the music at its own tempo, counting on through its loops.
    void seek_music(double seconds);
    void duck() { duck_seconds_ = 0.5F; }

    // Adds the next stretch of sound to `stereo`, which is interleaved. It is not yet limited.
    void render(std::span<float> stereo);

    // The music's volume with ducking and muffling, for recorded music to follow.
    [[nodiscard]] float music_level() const { return music_level_; }
    [[nodiscard]] std::size_t voices() const { return voices_.size(); }

private:
    enum class Role { effect, music, fading_music };

    // A tune that is being played.
    struct Playback {
        std::shared_ptr<const Tune> tune;
        Role role = Role::effect;
        int step = 0;
        float gain = 1;
        float pan = 0;
        float age = 0;
        double beat = 0;
        std::size_t next = 0;
    };

    // A note that is sounding. Times are in seconds.
    struct Voice {
        Tone note;  // With its playback's step, gain and pan.
        Role role = Role::effect;
        float length = 0;
        float age = 0;
        float release = 0;  // Not 0 once it is dying away.
        float life = 1;     // Falls to 0 over the release.
        float level = 0;    // As last mixed, for the next block to ramp from.
        float left = 0;
        float right = 0;
        std::uint64_t position = 0;  // In frames, with 32 bits of fraction.
    };

    void render_block(std::span<float> stereo);
    void advance(Playback& playback, float seconds);
    void start(const Playback& playback, Tone note, float beats_per_second);
    void make_room();
    void mix(Voice& voice, std::span<float> stereo, std::span<float> room) const;

    const std::vector<Sample>& samples_ = samples();
    Controls controls_;
    std::vector<Playback> playbacks_;
    std::vector<Voice> voices_;
    Reverb reverb_;
    float music_level_ = -1;  // Negative until the first block, which sets it with no ramp.
    float duck_seconds_ = 0;
};

}  // namespace ennichi

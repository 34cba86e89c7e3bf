#include "sound/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace ennichi {
namespace {

constexpr std::size_t most_recordings = 16;
constexpr float recording_level = 0.5F;  // Recordings usually peak at full scale; notes do not.
constexpr double longest_jingle = 5;

}  // namespace

bool Mixer::Voice::is_long_effect() const { return !is_music && recording->seconds() > longest_jingle; }

void Mixer::play(std::shared_ptr<const Tune> tune, int step, float gain, float pan) {
    sequencer_.play(std::move(tune), step, gain, pan);
}

void Mixer::play(std::unique_ptr<Recording> recording, float gain, float pan) {
    if (voices_.size() >= most_recordings) return;
    for (Voice& voice : voices_) voice.fading |= voice.is_long_effect() && voice.recording->file == recording->file;
    voices_.push_back({.recording = std::move(recording),
                       .left = gain * std::min(1.0F, 1 - pan),
                       .right = gain * std::min(1.0F, 1 + pan)});
}

void Mixer::end_long_effects() {
    for (Voice& voice : voices_) voice.fading |= voice.is_long_effect();
}

void Mixer::play_music(Music music, bool restart) {
    // Two rhythms at once would clash, so the old piece fades only if none follows.
    if (music.tune || music.recording) std::erase_if(voices_, [](const Voice& voice) { return voice.is_music; });
    for (Voice& voice : voices_) voice.fading |= voice.is_music;
    if (music.recording) voices_.push_back({.recording = std::move(music.recording), .is_music = true});

    waits_for_time_ = music.tempo > 0;
    tune_speed_ = music.tune && waits_for_time_ ? music.tempo / music.tune->tempo : 1;
    sequencer_.play_music(std::move(music.tune), restart);
    was_following_ = false;
}

void Mixer::seek_music(double seconds) {
    position_ = seconds;
    lag_ = 0;
    sequencer_.seek_music(seconds * tune_speed_);
    for (Voice& voice : voices_)
        if (voice.is_music && !voice.fading) voice.recording->seek(seconds);
}

double Mixer::follow(MusicTime time, double seconds) {
    constexpr double longest_lag = 0.08;
    const double lag = (time.seconds - position_) / time.speed;
    if (!was_following_ || std::abs(lag) > longest_lag) {
        seek_music(time.seconds);
        return time.speed;
    }
    // A device asks for sound at uneven times, and its clock is not the frames'. So the lag is smoothed, a little of it
    // is let be, and the rest is made up by a change of speed that is too slight to hear.
    constexpr double smoothing_seconds = 0.3, unheard_lag = 0.005, seconds_to_catch_up = 0.6, seconds_to_learn = 1.5,
                     most_change = 0.08;
    lag_ += (lag - lag_) * std::min(1.0, seconds / smoothing_seconds);
    const double to_make_up = lag_ - std::clamp(lag_, -unheard_lag, unheard_lag);
    drift_ = std::clamp(drift_ + to_make_up * seconds / seconds_to_learn, -most_change, most_change);
    return time.speed * (1 + std::clamp(drift_ + to_make_up / seconds_to_catch_up, -most_change, most_change));
}

void Mixer::render(std::span<float> stereo, std::optional<MusicTime> time) {
    const double seconds = stereo.size() / 2.0 / sample_rate;
    const double unguided_speed = waits_for_time_ ? 0 : controls_.music_speed;
    const double speed = time ? follow(*time, seconds) : unguided_speed;
    was_following_ = time.has_value();
    position_ += seconds * speed;

    std::ranges::fill(stereo, 0);
    Sequencer::Controls controls = controls_;
    controls.music_speed = static_cast<float>(speed * tune_speed_);
    sequencer_.set(controls);
    sequencer_.render(stereo);
    for (Voice& voice : voices_) mix(voice, stereo, voice.is_music ? speed : 1);
    std::erase_if(voices_, [](const Voice& voice) { return voice.life <= 0; });
    limiter_.apply(stereo);
}

void Mixer::mix(Voice& voice, std::span<float> stereo, double speed) {
    if (speed == 0 || (controls_.muffled && voice.is_long_effect() && !voice.fading)) return;
    decoded_.resize(stereo.size());
    const bool goes_on = voice.recording->read(decoded_, speed);
    const float level = recording_level * (voice.is_music ? sequencer_.music_level() : controls_.effects_volume);
    const float fade = voice.fading ? 1 / (music_fade_seconds * sample_rate) : 0;
    for (std::size_t at = 0; at + 1 < stereo.size(); at += 2) {
        voice.life = std::max(0.0F, voice.life - fade);
        stereo[at] += decoded_[at] * level * voice.life * voice.left;
        stereo[at + 1] += decoded_[at + 1] * level * voice.life * voice.right;
    }
    if (!goes_on) voice.life = 0;
}

}  // namespace ennichi

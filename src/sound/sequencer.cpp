#include "sound/sequencer.hpp"

#include <algorithm>
#include <numbers>

namespace ennichi {
namespace {

constexpr std::size_t block_frames = 64;  // Notes start, and pitches and levels are worked out, this often.
constexpr std::size_t spare_voices = 16;  // For stolen voices to fade out in.
constexpr std::size_t max_playbacks = 48;
constexpr float steal_seconds = 0.006F;
constexpr float pi = std::numbers::pi_v<float>;

// Moves a pitch along the scale D E G A B. One outside the scale keeps its distance from the degree below it.
float stepped(float pitch, int steps) {
    constexpr std::array scale{0, 2, 5, 7, 9};
    const auto semitone_of = [&](int degree) { return degree / 5 * 12 + scale[static_cast<std::size_t>(degree % 5)]; };
    constexpr int low_d = 2 - 48;  // Four octaves under MIDI's lowest D, so that no degree is negative.
    const int above_low_d = static_cast<int>(pitch) - low_d;
    int degree = above_low_d / 12 * 5;
    while (semitone_of(degree + 1) <= above_low_d) ++degree;
    return pitch + static_cast<float>(semitone_of(degree + steps) - semitone_of(degree));
}

float playback_rate(const Instrument& instrument, float pitch) { return std::exp2((pitch - instrument.pitch) / 12); }

// Close to the K-weighting of ITU-R BS.1770, as a ratio of powers: deep notes count for less and high ones for more.
float ear_weight(float frequency) {
    const float deep = 1 / (1 + std::pow(38 / frequency, 2.0F));
    return deep * deep * (1 + 1.5F / (1 + std::pow(1700 / frequency, 4.0F)));
}

float energy_of(const Tone& note, float seconds) {
    const auto& instrument = instruments()[note.instrument];
    const auto& energy = samples()[note.instrument].energy;
    const float pitch = (note.pitch + note.end_pitch) / 2;
    const float rate = playback_rate(instrument, pitch);
    const float strides_per_second = float{sample_rate} / Sample::energy_stride;
    const float heard = std::max(seconds / 4, seconds - instrument.attack * 2 / 3) + instrument.release / 5;
    float total = energy.back() / rate;
    if (instrument.seconds == 0)
        total = energy.back() / static_cast<float>(energy.size()) * strides_per_second * heard;
    else if (instrument.release > 0)
        total = energy[std::min(energy.size() - 1, static_cast<std::size_t>(heard * rate * strides_per_second))] / rate;
    const float level = note.gain * instrument.level;
    return total * level * level * ear_weight(hertz(pitch)) * (1 + 0.8F * instrument.room * instrument.room);
}

// The gain that brings a piece to music_loudness. The energies of notes add up, so it need not be rendered.
float levelling_gain(const Tune& tune) {
    float energy = 1e-9F;
    for (const auto& note : tune.notes) energy += energy_of(note, note.length * 60 / tune.tempo);
    constexpr float lufs_offset = 0.691F;  // From the definition of loudness in ITU-R BS.1770.
    const float wanted = std::pow(10.0F, (music_loudness + lufs_offset) / 10) * tune.seconds();
    return std::min(8.0F, std::sqrt(wanted / (2 * energy)));  // Each note sounds in two channels.
}

}  // namespace

Sequencer::Sequencer() { voices_.reserve(max_voices + spare_voices); }

void Sequencer::play(std::shared_ptr<const Tune> tune, int step, float gain, float pan) {
    const auto just_played = [&](const Playback& other) { return other.tune == tune && other.age < retrigger_seconds; };
    if (playbacks_.size() >= max_playbacks || std::ranges::any_of(playbacks_, just_played)) return;
    playbacks_.push_back({std::move(tune), Role::effect, std::clamp(step, -15, 15), gain, pan});
}

void Sequencer::play_music(std::shared_ptr<const Tune> tune, bool restart) {
    const auto current = std::ranges::find(playbacks_, Role::music, &Playback::role);
    if (current != playbacks_.end()) {
        if (tune && !restart && *tune == *current->tune) return;
        // Two rhythms at once would clash. So the old piece stops if another follows, and otherwise plays as it fades.
        if (tune)
            playbacks_.erase(current);
        else
            current->role = Role::fading_music;
    }
    for (auto& voice : voices_)
        if (voice.role == Role::music && voice.release == 0) voice.release = music_fade_seconds;
    if (!tune) return;
    const float gain = levelling_gain(*tune);
    playbacks_.push_back({std::move(tune), Role::music, 0, gain});
}

void Sequencer::seek_music(double seconds) {
    const auto music = std::ranges::find(playbacks_, Role::music, &Playback::role);
    if (music == playbacks_.end()) return;
    const Tune& tune = *music->tune;
    music->beat = std::fmod(seconds * tune.tempo / 60, tune.beats);
    constexpr double just_missed = 0.04;  // In seconds: such a note is better late than never.
    const double first_beat = music->beat - just_missed * tune.tempo / 60;
    music->next = std::ranges::lower_bound(tune.notes, first_beat, {}, &Tone::start) - tune.notes.begin();
}

void Sequencer::render(std::span<float> stereo) {
    for (std::size_t at = 0; at + 1 < stereo.size(); at += 2 * block_frames)
        render_block(stereo.subspan(at, std::min(2 * block_frames, stereo.size() - at)));
}

void Sequencer::render_block(std::span<float> stereo) {
    std::array<float, block_frames> room_block{};
    const auto room = std::span(room_block).first(stereo.size() / 2);
    const float seconds = static_cast<float>(room.size()) / sample_rate;

    const float target = controls_.music_volume * (duck_seconds_ > 0 ? 0.5F : 1) * (controls_.muffled ? 0.3F : 1);
    if (music_level_ < 0) music_level_ = target;
    constexpr float seconds_to_fall = 0.05F, seconds_to_rise = 0.3F;
    music_level_ += std::clamp(target - music_level_, -seconds / seconds_to_fall, seconds / seconds_to_rise);
    duck_seconds_ = std::max(0.0F, duck_seconds_ - seconds);

    for (auto& playback : playbacks_) advance(playback, seconds);
    std::erase_if(playbacks_, [](const Playback& playback) {
        if (playback.role == Role::fading_music) return playback.gain < 0.01F;
        return playback.role == Role::effect && playback.next == playback.tune->notes.size() &&
               playback.age > retrigger_seconds;
    });
    for (auto& voice : voices_) mix(voice, stereo, room);
    std::erase_if(voices_, [](const Voice& voice) { return voice.life <= 0; });
    reverb_.add(room, stereo);
}

void Sequencer::advance(Playback& playback, float seconds) {
    const auto& tune = *playback.tune;
    const bool music = playback.role != Role::effect;
    const float beats_per_second = tune.tempo / 60 * (music ? controls_.music_speed : 1);
    if (playback.role == Role::fading_music) playback.gain *= 1 - 3 * seconds / music_fade_seconds;
    playback.age += seconds;
    if (beats_per_second == 0) return;
    playback.beat += static_cast<double>(seconds) * beats_per_second;
    while (true) {
        while (playback.next < tune.notes.size() && tune.notes[playback.next].start < playback.beat)
            start(playback, tune.notes[playback.next++], beats_per_second);
        if (!music || playback.beat <= tune.beats) return;
        // Notes that are sounding ring on as the music loops, so the join does not click.
        playback.beat -= tune.beats;
        playback.next = 0;
    }
}

void Sequencer::start(const Playback& playback, Tone note, float beats_per_second) {
    if (voices_.size() == max_voices + spare_voices) return;
    make_room();
    note.pitch = stepped(note.pitch, playback.step);
    note.end_pitch = stepped(note.end_pitch, playback.step);
    note.gain *= playback.gain * instruments()[note.instrument].level;
    const float pan = std::clamp(note.pan + playback.pan, -1.0F, 1.0F);
    voices_.push_back({.note = note,
                       .role = playback.role,
                       .length = note.length / beats_per_second,
                       .left = std::sqrt(1 - pan),
                       .right = std::sqrt(1 + pan)});
}

// At the cap, the voice that will be missed least fades out quickly.
void Sequencer::make_room() {
    if (voices_.size() < max_voices) return;
    const auto worth = [](const Voice& voice) {
        const auto& instrument = instruments()[voice.note.instrument];
        const float rung = instrument.seconds > 0 ? voice.age / instrument.seconds : 0;
        return voice.note.gain * voice.life * std::exp(-5 * rung);
    };
    Voice* weakest = nullptr;
    std::size_t sounding = 0;
    for (auto& voice : voices_) {
        if (voice.release == steal_seconds) continue;
        ++sounding;
        if (weakest == nullptr || worth(voice) < worth(*weakest)) weakest = &voice;
    }
    if (sounding >= max_voices) weakest->release = steal_seconds;
}

void Sequencer::mix(Voice& voice, std::span<float> stereo, std::span<float> room) const {
    const auto& note = voice.note;
    const auto& instrument = instruments()[note.instrument];
    const auto& frames = samples_[note.instrument].frames;
    const auto count = static_cast<float>(room.size());
    const bool first_block = voice.age == 0;
    voice.age += count / sample_rate;
    if (voice.release == 0 && voice.age >= voice.length) voice.release = instrument.release;
    if (voice.release > 0) voice.life = std::max(0.0F, voice.life - count / sample_rate / voice.release);

    float pitch = std::lerp(note.pitch, note.end_pitch, std::min(1.0F, voice.age / voice.length));
    float target = note.gain * voice.life * voice.life / 32768;
    target *= voice.role == Role::effect ? controls_.effects_volume : music_level_;
    if (instrument.attack > 0)
        target *= std::min(1.0F, voice.age / instrument.attack);
    else if (first_block)
        voice.level = target;  // A struck sample has its own attack.
    if (instrument.vibrato > 0) {
        // A player scoops up into a note, and lets the vibrato grow only on a long one.
        const float waver = std::sin(2 * pi * 5.6F * voice.age) * std::clamp((voice.age - 0.14F) / 0.3F, 0.0F, 1.0F);
        const float scoop = 2.5F * std::max(0.0F, 1 - voice.age / 0.05F);
        pitch += instrument.vibrato * (waver - scoop);
        target *= 1 + 0.12F * waver;
    }

    constexpr float one_frame = 0x1p32F;  // Positions have 32 bits of fraction.
    const auto stride = static_cast<std::uint64_t>(playback_rate(instrument, pitch) * one_frame);
    const auto end = std::uint64_t{frames.size() - 1} << 32U;
    const float ramp = (target - voice.level) / count;
    // Copies, because the compiler must otherwise suppose that writing the sound changes them.
    const float left = voice.left, right = voice.right, send = instrument.room;
    float level = voice.level;
    auto position = voice.position;
    for (std::size_t i = 0; i < room.size(); ++i, position += stride, level += ramp) {
        if (position >= end) {
            if (instrument.seconds > 0) {
                voice.life = 0;
                return;
            }
            position -= std::uint64_t{Sample::loop_frames} << 32U;
        }
        const auto* pair = &frames[position >> 32U];
        const float fraction = static_cast<float>(static_cast<std::uint32_t>(position)) / one_frame;
        const float value = level * (static_cast<float>(pair[0]) + fraction * static_cast<float>(pair[1] - pair[0]));
        stereo[2 * i] += value * left;
        stereo[2 * i + 1] += value * right;
        room[i] += value * send;
    }
    voice.level = target;
    voice.position = position;
}

}  // namespace ennichi

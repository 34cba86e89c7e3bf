#include "sound/audio.hpp"

#include "sound/sequencer.hpp"
#include "system/terminal.hpp"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <cstdio>
#include <map>
#include <mutex>
#include <set>
#include <stdexcept>
#include <thread>
#include <utility>

namespace ennichi {
namespace {

namespace fs = std::filesystem;

constexpr int buffer_frames = 512;
constexpr int recording_channels = 16;
constexpr float recording_level = MIX_MAX_VOLUME / 2.0F;  // Recordings usually peak at full scale; notes do not.
constexpr std::size_t max_waiting_effects = 64;

// Like std::clamp, but NaN gives `otherwise`.
float within(float value, float low, float high, float otherwise) {
    return std::isnan(value) ? otherwise : std::clamp(value, low, high);
}

std::string utf8(const fs::path& file) {
    const auto text = file.u8string();
    return {text.begin(), text.end()};
}

fs::path with_extension(const fs::path& file) {
    if (file.has_extension()) return file;
    for (const char* extension : {".notes", ".ogg", ".wav"})
        if (auto candidate = fs::path(file) += extension; fs::exists(candidate)) return candidate;
    throw std::runtime_error(utf8(file) + ": there is no such .notes, .ogg or .wav file; check its name and folder");
}

template <class T>
std::shared_ptr<T> recording(T* loaded, void (*free)(T*), const fs::path& file) {
    if (loaded == nullptr)
        throw std::runtime_error(fmt::format("{}: {}; use a WAV or Ogg Vorbis file", utf8(file), Mix_GetError()));
    return {loaded, free};
}

// What a file turned out to be. All are empty when it could not be read.
struct Sound {
    std::shared_ptr<const Tune> tune;
    std::shared_ptr<Mix_Chunk> chunk;
    std::shared_ptr<Mix_Music> stream;
    Uint64 quiet_until = 0;  // In SDL ticks: a chunk is not played again before this.
};

Sound load(const fs::path& name, bool as_music) {
    const auto file = with_extension(name);
    Sound sound;
    if (SDL_strcasecmp(utf8(file.extension()).c_str(), ".notes") == 0)
        sound.tune = std::make_shared<Tune>(load_tune(file));
    else if (as_music)
        sound.stream = recording(Mix_LoadMUS(utf8(file).c_str()), Mix_FreeMusic, file);
    else
        sound.chunk = recording(Mix_LoadWAV(utf8(file).c_str()), Mix_FreeChunk, file);
    return sound;
}

struct Effect {
    fs::path file;
    int step = 0;
    float gain = 1;
    float pan = 0;
};

// What the frame has asked for since the worker last looked.
struct Requests {
    bool open = false;
    bool forget = false;
    bool quit = false;
    std::optional<fs::path> music;
    bool restart = false;
    std::vector<Effect> effects;
};

}  // namespace

// Three threads meet here. The frame only leaves requests; a worker opens the device and reads files; SDL's audio
// thread renders. So neither the frame nor the sound ever waits for a disk or a driver.
class Audio::Impl {
public:
    std::atomic<float> music_volume = 1;
    std::atomic<float> effects_volume = 1;
    std::atomic<float> music_speed = 1;
    std::atomic<bool> muffled = false;
    std::atomic<bool> duck = false;
    std::atomic<bool> is_open = false;

    ~Impl() {
        ask([](Requests& requests) { requests.quit = true; });
        worker_.join();
    }

    template <class Change>
    void ask(Change change) {
        {
            const std::scoped_lock lock(requests_mutex_);
            change(requests_);
            asked_ = true;
        }
        changed_.notify_all();
    }

    std::optional<std::string> wait_for_open() {
        std::unique_lock lock(requests_mutex_);
        changed_.wait(lock, [&] { return !asked_ && !working_; });
        return fault_;
    }

private:
    Requests next_requests() {
        std::unique_lock lock(requests_mutex_);
        working_ = false;
        changed_.notify_all();
        changed_.wait(lock, [&] { return asked_; });
        asked_ = false;
        working_ = true;
        return std::exchange(requests_, {});
    }

    void work() {
        for (auto requests = next_requests(); !requests.quit; requests = next_requests()) {
            if (requests.forget) forget();
            if (requests.open) fault_ = open_device();
            if (requests.music) music_file_ = *requests.music;
            if (!is_open) continue;
            if (requests.open || requests.music) start_music(requests.restart);
            for (const auto& effect : requests.effects) start_effect(effect);
        }
        close_device();
        if (has_subsystem_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
        SDL_TLSCleanup();  // SDL frees its error text only for threads that it started.
    }

    std::optional<std::string> open_device() {
        close_device();
        has_subsystem_ = has_subsystem_ || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        // Floats, so that nothing clips before the limiter. SDL converts for a device that wants something else.
        if (!has_subsystem_ || Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, buffer_frames, nullptr, 0) != 0)
            return fmt::format("no sound device could be opened ({}); connect speakers or headphones", SDL_GetError());
        if (!sequencer_) sequencer_.emplace();
        Mix_AllocateChannels(recording_channels);
        Mix_SetPostMix(
            [](void* self, Uint8* bytes, int size) {
                static_cast<Impl*>(self)->render(
                    {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
            },
            this);
        is_open = true;
        return std::nullopt;
    }

    void close_device() {
        if (!is_open) return;
        is_open = false;
        Mix_SetPostMix(nullptr, nullptr);
        stream_file_.clear();
        forget();
        Mix_CloseAudio();
    }

    void forget() {
        // Recorded music holds its file open, so it is dropped too unless it is the current music.
        if (stream_ && stream_file_.empty()) {
            Mix_HaltMusic();
            stream_.reset();
        }
        sounds_.clear();
    }

    Sound& sound(const fs::path& file, bool as_music) {
        const auto [entry, is_new] = sounds_.try_emplace({file, as_music});
        try {
            if (is_new && !file.empty()) entry->second = load(file, as_music);
        } catch (const std::exception& error) {
            if (reported_.insert(error.what()).second) say(error.what());
        }
        return entry->second;
    }

    void start_music(bool restart) {
        const auto& music = sound(music_file_, true);
        if (!music.stream) {
            if (!stream_file_.empty()) Mix_FadeOutMusic(static_cast<int>(music_fade_seconds * 1000));
            stream_file_.clear();
        } else if (restart || stream_file_ != music_file_) {
            Mix_HaltMusic();  // Or SDL_mixer would wait for a fade to end.
            stream_ = music.stream;
            stream_file_ = music_file_;
            Mix_FadeInMusic(stream_.get(), -1, 30);
        }
        const std::scoped_lock lock(sequencer_mutex_);
        sequencer_->play_music(music.tune, restart);
    }

    void start_effect(const Effect& effect) {
        auto& loaded = sound(effect.file, false);
        if (loaded.tune) {
            const std::scoped_lock lock(sequencer_mutex_);
            sequencer_->play(loaded.tune, effect.step, effect.gain, effect.pan);
        }
        if (!loaded.chunk || SDL_GetTicks64() < loaded.quiet_until) return;
        const int channel = Mix_GroupAvailable(-1);
        if (channel < 0) return;
        loaded.quiet_until = SDL_GetTicks64() + static_cast<Uint64>(retrigger_seconds * 1000);
        const auto side = [](float pan) { return static_cast<Uint8>(255 * std::min(1.0F, 1 + pan)); };
        Mix_Volume(channel, static_cast<int>(recording_level * effect.gain * effects_volume));
        Mix_SetPanning(channel, side(-effect.pan), side(effect.pan));
        Mix_PlayChannel(channel, loaded.chunk.get(), 0);
    }

    // On SDL's audio thread, with the recordings already in `stereo`.
    void render(std::span<float> stereo) {
        const std::scoped_lock lock(sequencer_mutex_);
        sequencer_->set({music_volume, effects_volume, music_speed, muffled});
        const bool duck_was_asked = duck.exchange(false);
        if (duck_was_asked) sequencer_->duck();
        sequencer_->render(stereo);
        limiter_.apply(stereo);
        Mix_VolumeMusic(static_cast<int>(recording_level * sequencer_->music_level()));
    }

    std::mutex requests_mutex_;
    std::condition_variable changed_;
    Requests requests_;
    bool asked_ = false;
    bool working_ = false;

    // Only the worker thread changes these.
    bool has_subsystem_ = false;
    std::optional<std::string> fault_;
    std::map<std::pair<fs::path, bool>, Sound> sounds_;
    std::set<std::string> reported_;
    fs::path music_file_;
    fs::path stream_file_;
    std::shared_ptr<Mix_Music> stream_;

    // SDL_mixer holds its own lock around render(). Calling SDL_mixer while holding this one could therefore deadlock.
    std::mutex sequencer_mutex_;
    std::optional<Sequencer> sequencer_;
    Limiter limiter_;

    std::thread worker_{[this] { work(); }};  // Last, so that everything it uses exists.
};

Audio::Audio() : impl_(std::make_unique<Impl>()) {}
Audio::~Audio() = default;

void Audio::open() {
    impl_->ask([](Requests& requests) { requests.open = true; });
}

std::optional<std::string> Audio::probe() {
    open();
    return impl_->wait_for_open();
}

void Audio::set_volumes(float music, float effects) {
    impl_->music_volume = within(music, 0, 1, 0);
    impl_->effects_volume = within(effects, 0, 1, 0);
}

void Audio::play(const fs::path& file, int step, float gain, float pan) {
    if (!impl_->is_open) return;  // A late effect is worse than none.
    impl_->ask([&](Requests& requests) {
        if (requests.effects.size() < max_waiting_effects)
            requests.effects.push_back({file, step, within(gain, 0, 2, 0), within(pan, -1, 1, 0)});
    });
}

void Audio::play_music(const fs::path& file, bool restart) {
    impl_->ask([&](Requests& requests) {
        requests.music = file;
        requests.restart = requests.restart || restart;
    });
}

void Audio::set_music_speed(float speed) { impl_->music_speed = within(speed, 0.25F, 4, 1); }
void Audio::duck() { impl_->duck = true; }
void Audio::set_muffled(bool muffled) { impl_->muffled = muffled; }

void Audio::forget() {
    impl_->ask([](Requests& requests) { requests.forget = true; });
}

}  // namespace ennichi

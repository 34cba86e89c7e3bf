#include "sound/audio.hpp"

#include "sound/mixer.hpp"
#include "system/terminal.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <condition_variable>
#include <map>
#include <mutex>
#include <set>
#include <thread>
#include <utility>

namespace ennichi {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int buffer_frames = 512;
constexpr std::size_t max_waiting_effects = 64;

// Like std::clamp, but NaN gives `otherwise`.
float within(float value, float low, float high, float otherwise) {
    return std::isnan(value) ? otherwise : std::clamp(value, low, high);
}

bool is_tune(const fs::path& file) { return ending_of(utf8(file)) == ".notes"; }

struct Effect {
    fs::path file;
    int step = 0;
    float gain = 1;
    float pan = 0;
};

struct Piece {
    fs::path file;
    float tempo = 0;

    bool operator==(const Piece&) const = default;
};

struct ToldTime {
    std::size_t file_hash = 0;
    MusicTime time;
    Clock::time_point at;
};

// What the frame has asked for since the worker last looked.
struct Requests {
    bool open = false;
    bool forget = false;
    bool quit = false;
    bool end_long_effects = false;
    std::optional<Piece> music;
    bool restart = false;
    std::vector<Effect> effects;
};

}  // namespace

// Three threads meet here. The frame only leaves requests; a worker opens the device and the files; SDL's audio
// thread renders. So the frame never waits for a disk or a driver.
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

    void tell(const ToldTime& told) {
        const std::scoped_lock lock(told_mutex_);
        told_ = told;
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
            if (requests.music) wanted_ = *requests.music;
            if (!is_open) continue;
            if (requests.end_long_effects) lend_mixer()->end_long_effects();
            if (requests.restart || playing_ != wanted_) start_music(requests.restart);
            for (const auto& effect : requests.effects) start_effect(effect);
        }
        close_device();
        if (has_subsystem_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
        SDL_TLSCleanup();  // SDL frees its error text only for threads that it started.
    }

    std::optional<std::string> open_device() {
        if (is_open && SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_PLAYING) return std::nullopt;
        close_device();
        has_subsystem_ = has_subsystem_ || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        // Floats, so that nothing clips before the limiter. SDL converts for a device that wants something else.
        const SDL_AudioSpec wanted{.freq = sample_rate,
                                   .format = AUDIO_F32SYS,
                                   .channels = 2,
                                   .samples = buffer_frames,
                                   .callback =
                                       [](void* self, Uint8* bytes, int size) {
                                           static_cast<Impl*>(self)->render(
                                               {reinterpret_cast<float*>(bytes), size / sizeof(float)});
                                       },
                                   .userdata = this};
        if (has_subsystem_) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        if (device_ == 0)
            return fmt::format("no sound device could be opened ({}); connect speakers or headphones", SDL_GetError());
        if (!mixer_) mixer_.emplace();
        SDL_PauseAudioDevice(device_, 0);
        is_open = true;
        return std::nullopt;
    }

    void close_device() {
        is_open = false;
        if (device_ != 0) SDL_CloseAudioDevice(std::exchange(device_, 0));
    }

    void forget() {
        tunes_.clear();
        quiet_until_.clear();
    }

    // The audio thread waits for as long as the result lives.
    std::shared_ptr<Mixer> lend_mixer() {
        SDL_LockAudioDevice(device_);
        return {&*mixer_, [this](Mixer*) { SDL_UnlockAudioDevice(device_); }};
    }

    // Null if it cannot be read.
    auto read(auto open) -> decltype(open()) try { return open(); } catch (const std::exception& error) {
        if (reported_.insert(error.what()).second) say(error.what());
        return nullptr;
    }

    const std::shared_ptr<const Tune>& tune(const fs::path& file) {
        const auto [entry, is_new] = tunes_.try_emplace(file);
        if (is_new) entry->second = read([&] { return std::make_shared<const Tune>(load_tune(file)); });
        return entry->second;
    }

    std::unique_ptr<Recording> recording(const fs::path& file, bool loops) {
        return file.empty() ? nullptr : read([&] { return std::make_unique<Recording>(file, loops); });
    }

    void start_music(bool restart) {
        playing_ = wanted_;
        Music music{.tempo = wanted_.tempo};
        if (is_tune(wanted_.file))
            music.tune = tune(wanted_.file);
        else
            music.recording = recording(wanted_.file, true);
        const auto mixer = lend_mixer();
        mixer->play_music(std::move(music), restart);
        playing_hash_ = fs::hash_value(wanted_.file);
    }

    void start_effect(const Effect& effect) {
        if (is_tune(effect.file)) {
            if (const auto& notes = tune(effect.file)) lend_mixer()->play(notes, effect.step, effect.gain, effect.pan);
            return;
        }
        Clock::time_point& quiet_until = quiet_until_[effect.file];
        if (Clock::now() < quiet_until) return;
        quiet_until = Clock::now() + std::chrono::milliseconds(std::lround(retrigger_seconds * 1000));
        if (auto opened = recording(effect.file, false)) lend_mixer()->play(std::move(opened), effect.gain, effect.pan);
    }

    // The rest is on SDL's audio thread.
    std::optional<MusicTime> music_time() {
        constexpr double longest_frame = 0.15;
        const std::scoped_lock lock(told_mutex_);
        const double since = std::chrono::duration<double>(Clock::now() - told_.at).count();
        if (told_.file_hash != playing_hash_ || since > longest_frame) return std::nullopt;
        return MusicTime{told_.time.seconds + since * told_.time.speed, told_.time.speed};
    }

    void render(std::span<float> stereo) {
        mixer_->set({music_volume, effects_volume, music_speed, muffled});
        if (duck.exchange(false)) mixer_->duck();
        mixer_->render(stereo, music_time());
    }

    std::mutex requests_mutex_;
    std::condition_variable changed_;
    Requests requests_;
    bool asked_ = false;
    bool working_ = false;

    // Only the worker thread changes these.
    bool has_subsystem_ = false;
    std::optional<std::string> fault_;
    SDL_AudioDeviceID device_ = 0;
    std::map<fs::path, std::shared_ptr<const Tune>> tunes_;
    std::map<fs::path, Clock::time_point> quiet_until_;
    std::set<std::string> reported_;
    Piece wanted_, playing_;

    // The device's lock guards these.
    std::optional<Mixer> mixer_;
    std::size_t playing_hash_ = 0;

    std::mutex told_mutex_;
    ToldTime told_;

    std::thread worker_{[this] { work(); }};  // Last, so that everything it uses exists.
};

Audio::Audio() : impl_(std::make_unique<Impl>()) {}
Audio::~Audio() = default;

void Audio::open() {
    impl_->ask([](Requests& requests) { requests.open = true; });
}

bool Audio::is_open() const { return impl_->is_open; }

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

void Audio::end_long_effects() {
    impl_->ask([](Requests& requests) { requests.end_long_effects = true; });
}

void Audio::tell_music_time(const fs::path& file, double seconds, double speed) {
    impl_->tell({fs::hash_value(file), {std::max(seconds, 0.0), speed}, Clock::now()});
}

void Audio::play_music(const fs::path& file, bool restart, float tempo) {
    impl_->ask([&](Requests& requests) {
        requests.music = Piece{file, within(tempo, 0, 1000, 0)};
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

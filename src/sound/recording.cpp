#include "sound/recording.hpp"

#include "sound/instruments.hpp"
#include "sound/tune.hpp"
#include "system/error.hpp"
#include "system/handle.hpp"

#include <samplerate.h>
#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ennichi {
namespace {

constexpr int frames_read_at_once = 1024;

using SoundFile = Handle<SNDFILE, sf_close>;

SoundFile open_sound(const fs::path& file, SF_INFO& format) {
    SoundFile opened(sf_open(utf8(file).c_str(), SFM_READ, &format));
    if (!opened) throw Error("{}: is not a WAV, Ogg or MP3 that can be read", utf8(file));
    if (format.frames <= 0) throw Error("{}: holds no sound", utf8(file));
    return opened;
}

}  // namespace

struct Recording::Decoder {
    Decoder(const fs::path& path, bool looping) : file(open_sound(path, format)), loops(looping) {}

    SF_INFO format{};
    SoundFile file;
    bool loops;
    std::vector<float> stored = std::vector<float>(frames_read_at_once * format.channels);
    std::array<float, 2 * frames_read_at_once> stereo{};
    int unused_fault = 0;
    Handle<SRC_STATE, src_delete> converter{src_callback_new(next_block, SRC_SINC_FASTEST, 2, &unused_fault, this)};

    /// The converter calls this for more, as stereo.
    static long next_block(void* self, float** block) {
        auto& decoder = *static_cast<Decoder*>(self);
        sf_count_t frames = sf_readf_float(decoder.file.get(), decoder.stored.data(), frames_read_at_once);
        if (frames == 0 && decoder.loops && sf_seek(decoder.file.get(), 0, SEEK_SET) == 0)
            frames = sf_readf_float(decoder.file.get(), decoder.stored.data(), frames_read_at_once);
        const int channels = decoder.format.channels;
        for (int frame = 0; frame < frames; ++frame) {
            const std::span<const float> all(&decoder.stored[frame * channels], channels);
            const float surround = channels > 2 ? std::reduce(all.begin() + 2, all.end()) / 2 : 0;
            decoder.stereo[2 * frame] = all[0] + surround;
            decoder.stereo[2 * frame + 1] = all[channels > 1 ? 1 : 0] + surround;
        }
        *block = decoder.stereo.data();
        return static_cast<long>(frames);
    }
};

Recording::Recording(const fs::path& path, bool loops) : file(path), decoder_(std::make_unique<Decoder>(path, loops)) {}
Recording::~Recording() = default;

double Recording::seconds() const { return static_cast<double>(decoder_->format.frames) / decoder_->format.samplerate; }

void Recording::seek(double seconds) {
    sf_seek(decoder_->file.get(), std::llround(seconds * decoder_->format.samplerate) % decoder_->format.frames,
            SEEK_SET);
    src_reset(decoder_->converter.get());
}

bool Recording::read(std::span<float> stereo, double speed) {
    const double ratio = sample_rate / (decoder_->format.samplerate * speed);
    src_set_ratio(decoder_->converter.get(), ratio);
    const auto wanted = static_cast<long>(stereo.size() / 2);
    const long frames = std::max(src_callback_read(decoder_->converter.get(), ratio, wanted, stereo.data()), 0L);
    std::ranges::fill(stereo.subspan(2 * frames), 0);
    return frames == wanted;
}

void try_sound(const fs::path& file) {
    if (ending_of(utf8(file)) == ".notes") {
        std::ignore = load_tune(file);
        return;
    }
    SF_INFO format{};
    const SoundFile opened = open_sound(file, format);
    std::vector<float> block(frames_read_at_once * format.channels);
    sf_count_t frames = 0;
    while (const sf_count_t more = sf_readf_float(opened.get(), block.data(), frames_read_at_once)) frames += more;
    if (frames == 0 || sf_error(opened.get()) != SF_ERR_NO_ERROR)
        throw Error("{}: is damaged after {} s", utf8(file), frames / format.samplerate);
}

}  // namespace ennichi

#include "graphics/art.hpp"

#include "system/terminal.hpp"

#include <SDL_thread.h>

#include <algorithm>

namespace ennichi {
namespace {

constexpr int frames_until_steady = 6;
constexpr int frames_until_packed = 30, frames_kept = 180;
constexpr int largest_rung = 768 * 768, largest_rung_of_photo = 2048 * 2048;
/// Pixel art up to this size is enlarged within the frame, so that it is never seen blurred.
constexpr int largest_made_at_once = 256 * 256;

bool ready(const auto& coming) { return coming.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }

/// The worker makes it in its turn, unless a frame needs it sooner and makes it itself. It is null if that fails.
template <class Make>
auto make_on(Worker& worker, std::weak_ptr<const char> wanted, bool names_faults, Make make) {
    std::shared_future coming =
        std::async(std::launch::deferred, [make = std::move(make), names_faults]() -> decltype(make()) {
            try {
                return make();
            } catch (const std::exception& error) {
                if (names_faults) say(error.what());
                return nullptr;
            }
        });
    worker.post([coming, wanted = std::move(wanted)] {
        if (!wanted.expired()) coming.wait();
    });
    return coming;
}

ImageRef finished(Image image) {
    image.trim();
    return std::make_shared<const Image>(std::move(image));
}

}  // namespace

Picture::Picture(Art& art, fs::path file)
    : art_(art), file_(make_on(art.loader_, alive_, art.names_faults,
                               [file = std::move(file)] { return std::make_shared<const PictureFile>(file); })),
      copy_used_at_(art.frame_) {}

bool Picture::loaded() const { return art_.exact_ || ready(file_); }

const ImageRef& Picture::nearest(Box part, Size size) {
    const PictureFile& file = *file_.get();
    const bool is_whole = part.size() == file.size();
    if (is_whole && size == file.copy_size()) return copy();
    const ImageRef* best = &variant(part, size, is_steady(size));

    // A filter stretches well only within a factor of two, so a sprite that is growing or shrinking is drawn from the
    // nearest doubling or halving of its own size.
    if (!*best) {
        const float scale = std::max(size.vec().x / part.width, size.vec().y / part.height);
        const Size rung = Size::of(part.size().vec() * std::exp2(std::ceil(std::log2(scale) - 0.3F)));
        if (is_whole && rung == file.copy_size()) return copy();
        best = &variant(part, rung, rung.area() <= (file.copy_is_rough() ? largest_rung_of_photo : largest_rung));
    }
    if (is_whole) return *best ? *best : copy();

    ImageRef& latest = latest_of_frames_[part];
    if (*best) latest = *best;
    if (!latest) latest = finished(file.sketch(part));
    return latest;
}

const ImageRef& Picture::copy() {
    if (!copy_) copy_ = file_.get()->copy();
    copy_used_at_ = art_.frame_;
    return copy_;
}

bool Picture::is_steady(Size size) {
    const int now = art_.frame_;
    Streak& streak = streaks_.try_emplace(size, Streak{now, now}).first->second;
    streak.last_frame = now;
    return art_.exact_ || now - streak.first_frame >= frames_until_steady;
}

const ImageRef& Picture::variant(Box part, Size size, bool wanted) {
    static const ImageRef none;
    auto found = variants_.find({part, size});
    if (found == variants_.end()) {
        if (!wanted) return none;
        copy_used_at_ = art_.frame_;
        const auto make = [file = file_.get(), part, size] { return finished(file->make(part, size)); };
        found = variants_
                    .emplace(std::pair(part, size),
                             Variant{.coming = make_on(art_.sharpener_, alive_, art_.names_faults, make)})
                    .first;
    }
    Variant& known = found->second;
    known.last_frame = art_.frame_;
    if (known.image) return known.image;
    const PictureFile& file = *file_.get();
    const bool is_quick =
        !file.is_svg() && !file.copy_is_rough() && std::max(size.area(), part.size().area()) <= largest_made_at_once;
    if (art_.exact_ || is_quick || ready(known.coming)) known.image = known.coming.get();
    return known.image;
}

void Picture::expire() {
    const int patience = variants_.empty() ? frames_until_packed : frames_until_steady;
    if (art_.spares_memory && latest_of_frames_.empty() && art_.frame_ - copy_used_at_ > patience && ready(file_) &&
        readable()) {
        copy_.reset();
        file_.get()->pack_away();
    }
    std::erase_if(streaks_, [this](const auto& streak) { return streak.second.last_frame < art_.frame_; });
    // In a large window a stretched stand-in costs much, so the size that was shown last is kept.
    int latest = 0;
    for (const auto& [part_and_size, known] : variants_) latest = std::max(latest, known.last_frame);
    const int now = art_.spares_memory ? art_.frame_ : latest;
    std::erase_if(variants_, [now](const auto& known) { return now - known.second.last_frame > frames_kept; });
}

Art::Art(bool exact) : exact_(exact) {
    // A late frame shows more than a picture that is soft for a moment longer.
    if (!exact) sharpener_.post([] { SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW); });
}

std::shared_ptr<Picture> Art::picture(const fs::path& file) {
    std::shared_ptr<Picture> picture = pictures_[file].lock();
    if (!picture) pictures_[file] = picture = std::make_shared<Picture>(*this, file);
    return picture;
}

void Art::finish() {
    loader_.wait();
    sharpener_.wait();
    end_frame();
}

void Art::end_frame() {
    std::erase_if(pictures_, [](const auto& entry) { return entry.second.expired(); });
    for (const auto& [file, picture] : pictures_) picture.lock()->expire();
    ++frame_;
}

}  // namespace ennichi

#include "graphics/art.hpp"

#include "graphics/painter.hpp"
#include "system/terminal.hpp"

#include <algorithm>

namespace ennichi {
namespace {

constexpr int frames_until_steady = 6;
constexpr int frames_kept = 180;
constexpr int largest_rung = 768 * 768;

bool ready(const std::shared_future<ImageRef>& image) {
    return image.valid() && image.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

/// The worker makes the image in its turn, unless a frame needs it sooner and makes it itself.
std::shared_future<ImageRef> make_on(Worker& worker, std::weak_ptr<const char> wanted, std::function<Image()> make) {
    std::shared_future<ImageRef> coming = std::async(std::launch::deferred, [make = std::move(make)]() -> ImageRef {
        try {
            Image image = make();
            image.trim();
            return std::make_shared<const Image>(std::move(image));
        } catch (const std::exception& error) {
            say(error.what());
            return nullptr;
        }
    });
    worker.post([coming, wanted = std::move(wanted)] {
        if (!wanted.expired()) coming.wait();
    });
    return coming;
}

}  // namespace

Picture::Picture(Art& art, fs::path file) : art_(art), file_(std::move(file)) {
    natural_ = make_on(art.loader_, alive_, [file = file_] {
        const fs::path baked = fs::path(file) += ".qoi";
        return fs::exists(baked) ? load_baked(baked) : decode_image(file);
    });
}

bool Picture::loaded() const { return art_.exact_ || ready(natural_); }

const ImageRef& Picture::nearest(Size size) {
    const Size own = natural()->size;
    if (size == own) return natural();
    if (const Variant& exact = want(size, art_.exact_ ? 0 : frames_until_steady); exact.image) return exact.image;

    // A filter stretches well only within a factor of two, so a sprite that is growing or shrinking is drawn from the
    // nearest doubling or halving of its own size.
    const float scale = std::max(size.vec().x / own.width, size.vec().y / own.height);
    const Size rung = Size::of(own.vec() * std::exp2(std::ceil(std::log2(scale) - 0.3F)));
    if (rung != own && rung.area() <= largest_rung)
        if (const Variant& near = want(rung, 0); near.image) return near.image;
    return natural();
}

Picture::Variant& Picture::want(Size size, int patience) {
    const int now = art_.frame_;
    auto variant = std::ranges::find(variants_, size, &Variant::size);
    if (variant == variants_.end()) variant = variants_.insert(variant, {size, now, now});
    variant->last_frame = now;
    if (variant->image) return *variant;

    if (!variant->coming.valid() && now - variant->first_frame >= patience)
        variant->coming = make_on(art_.sharpener_, alive_, [file = file_, image = natural(), size] {
            const float scale = size.vec().x / image->size.width;
            const bool same_shape = std::abs(image->size.height * scale - size.height) <= 1.5F;
            return file.extension() == ".svg" && scale > 1 && same_shape ? decode_image(file, size)
                                                                         : resample(*image, size);
        });
    if (ready(variant->coming) || art_.exact_) variant->image = variant->coming.get();
    return *variant;
}

void Picture::expire() {
    std::erase_if(variants_, [this](const Variant& variant) {
        // A size that was only passed through has no image, and is forgotten at once.
        const int kept_for = variant.coming.valid() ? frames_kept : 0;
        return art_.frame_ - variant.last_frame > kept_for;
    });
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

#include "stage/canvas_backend.hpp"

namespace ennichi {
namespace {

CanvasBackend& self(void* host) { return *static_cast<CanvasBackend*>(host); }

}  // namespace

CanvasBackend::CanvasBackend(Graphics& graphics, Assets& assets, Box viewport, const abi::Moment& moment,
                             KeyNames key_names)
    : graphics_(graphics), assets_(assets), key_names_(std::move(key_names)),
      to_pixels_(
          Transform::of({viewport.x, viewport.y}, {viewport.width / screen.width, viewport.height / screen.height})),
      clip_(viewport), surface_{} {
    surface_ = {
        .host = this,
        .moment = moment,
        .pixels_per_unit = to_pixels_.scale(),
        .clip = [](void* host,
                   Rect box) { self(host).clip_ = Box::nearest(self(host).to_pixels_.bounds(screen.overlap(box))); },
        .fill =
            [](void* host, const abi::Fill* call) {
                CanvasBackend& backend = self(host);
                backend.graphics_.painter.fill(backend.graphics_.font.cover(*call, backend.to_pixels_, backend.clip_),
                                               call->colour);
            },
        .sprite = [](void* host, const abi::Sprite* call) { self(host).sprite(*call); },
        .lettering = [](void* host, const abi::Lettering* call) { self(host).lettering(*call); },
        .cues =
            [](void* host) {
                if (self(host).on_cues) self(host).on_cues();
            },
        .sprite_size = [](void* host,
                          abi::Bytes name) { return self(host).picture(name.view()).natural()->size.vec(); },
        .width = [](void* host, abi::Bytes words) { return self(host).graphics_.font.width(words.view()); },
        .translate = [](void* host, abi::Bytes words,
                        Language language) { return abi::Bytes(self(host).assets_.translate(words.view(), language)); },
        .key_name = [](void* host,
                       Button button) { return abi::Bytes(self(host).key_names_.at(static_cast<int>(button))); },
        .fitting = [](void* host, abi::Bytes words,
                      float width) { return self(host).graphics_.font.fitting(words.view(), width); }};
}

Picture& CanvasBackend::picture(std::string_view name) {
    if (last_picture_ == nullptr || name != last_name_) {
        last_picture_ = &assets_.picture(name);
        last_name_ = name;
    }
    return *last_picture_;
}

bool CanvasBackend::shows(const Transform& place, Vec2 size) const {
    // Every comparison with NaN is false, so such a place shows nothing.
    const float area = std::abs(cross(place.across, place.down)) * size.x * size.y;
    const Rect bounds = place.bounds(Rect::around({}, size));
    const bool has_sane_size = area >= 1 && area < 1e9F && bounds.width < 1e6F && bounds.height < 1e6F;
    return has_sane_size && !clip_.empty() && bounds.touches(clip_.rect());
}

void CanvasBackend::sprite(const abi::Sprite& call) {
    Picture& sprite = picture(call.name.view());
    const Vec2 natural = sprite.natural()->size.vec();
    const Transform place = to_pixels_ * call.place;
    if (call.tint.alpha == 0 || !shows(place, natural)) return;
    const ImageRef& image =
        sprite.nearest(Size::of({length(place.across) * natural.x, length(place.down) * natural.y}));
    stamp(image, place * Transform::of({}, {natural.x / image->size.width, natural.y / image->size.height}), call.tint,
          call.flash);
}

void CanvasBackend::lettering(const abi::Lettering& call) {
    if (on_lettering) on_lettering(call);
    const Transform place = to_pixels_ * call.place;
    const Vec2 extent = Vec2{graphics_.font.width(call.words.view()) + 1, 2} * call.size;
    if (call.words.size == 0 || call.alpha <= 0 || !shows(place, extent)) return;
    // Making letters is slow, and text in a scaled view may be growing. So it is made only at three sizes for each
    // doubling, and shrunk from the next one up. Large letters bear stretching, and are made at one size alone.
    constexpr float large = 90, most_pixels = 700;
    constexpr float steps_per_doubling = 3, tolerance = 0.01F;
    const float steps = std::ceil(steps_per_doubling * std::log2(call.place.scale()) - tolerance);
    const float zoom = call.size >= large ? 1 : std::exp2(steps / steps_per_doubling);
    const float wanted_pixels = std::round(call.size * to_pixels_.scale() * zoom);
    const float pixels = wanted_pixels >= 1 ? std::min(wanted_pixels, most_pixels) : 1;
    const bool pixel_for_pixel = zoom == 1 && pixels < most_pixels;
    const float shrink = pixel_for_pixel ? 1 / to_pixels_.scale() : call.size / pixels;
    stamp(graphics_.font.letter(call, static_cast<int>(pixels)), place * Transform::of({}, {shrink, shrink}),
          palette::white.faded(call.alpha), 0);
}

void CanvasBackend::stamp(const ImageRef& image, Transform place, Colour tint, float flash) {
    const Vec2 size = image->size.vec();
    constexpr float most_pixels_off = 0.51F;
    const bool upright = place.across.y == 0 && place.down.x == 0;
    const float width_off = std::abs(place.across.x - 1) * size.x;
    const float height_off = std::abs(place.down.y - 1) * size.y;
    const bool true_size = upright && width_off <= most_pixels_off && height_off <= most_pixels_off;
    // An image at its true size is moved onto whole pixels, where it is sharp and needs only a plain copy.
    const Vec2 corner = place.origin - size / 2;
    place = true_size ? Transform{.origin = {std::floor(corner.x + 0.5F), std::floor(corner.y + 0.5F)}}
                      : place * Transform{.origin = -size / 2};
    graphics_.painter.draw(image, place, clip_, tint, flash);
}

}  // namespace ennichi

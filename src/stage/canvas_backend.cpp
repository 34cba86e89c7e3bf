#include "stage/canvas_backend.hpp"

namespace ennichi {
namespace {

CanvasBackend& self(void* host) { return *static_cast<CanvasBackend*>(host); }

}  // namespace

CanvasBackend::CanvasBackend(Studio& studio, Assets& assets, Box viewport, abi::Moment moment, Controller hand)
    : studio_(studio), assets_(assets), hand_(hand),
      to_pixels_(
          Transform::of({viewport.x, viewport.y}, {viewport.width / screen.width, viewport.height / screen.height})),
      clip_(viewport), surface_{} {
    moment.language = studio.language;
    moment.reduced_motion = studio.reduced_motion;
    moment.device = hand.device;
    surface_ = {
        .host = this,
        .moment = moment,
        .pixels_per_unit = to_pixels_.scale(),
        .clip = [](void* host,
                   Rect box) { self(host).clip_ = Box::nearest(self(host).to_pixels_.bounds(screen.overlap(box))); },
        .fill =
            [](void* host, const abi::Fill* call) {
                CanvasBackend& backend = self(host);
                backend.studio_.painter.fill(backend.studio_.font.cover(*call, backend.to_pixels_, backend.clip_),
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
        .width = [](void* host, abi::Bytes words) { return self(host).studio_.font.width(words.view()); },
        .translate = [](void* host, abi::Bytes words,
                        Language language) { return abi::Bytes(self(host).assets_.translate(words.view(), language)); },
        .key_name =
            [](void* host, Button button) {
                const CanvasBackend& backend = self(host);
                const auto& keys =
                    backend.studio_.bindings[backend.hand_.device == Device::keyboard ? backend.hand_.unit : 0];
                const std::string_view name =
                    button <= Button::y ? keys[static_cast<int>(button)] : std::string_view("Esc");
                return abi::Bytes(name == "Return" ? "Enter" : name == "Backspace" ? "BS" : name);
            }};
}

Picture& CanvasBackend::picture(std::string_view name) {
    if (last_picture_ == nullptr || name != last_name_) {
        last_picture_ = &assets_.picture(name);
        last_name_ = name;
    }
    return *last_picture_;
}

bool CanvasBackend::shows(const Transform& place, Vec2 size) const {
    // Written so that a place that is not a number shows nothing.
    const float area = std::abs(cross(place.across, place.down)) * size.x * size.y;
    return area >= 1 && area < 1e9F && !clip_.empty() && place.bounds(Rect::around({}, size)).touches(clip_.rect());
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
    const Vec2 extent = Vec2{studio_.font.width(call.words.view()) + 1, 2} * call.size;
    if (call.words.size == 0 || call.alpha <= 0 || !shows(place, extent)) return;
    // Text in a scaled view may be growing, so it is lettered only at every third of a doubling, and shrunk from there.
    // Large letters are slow to make, and bear stretching, so they are made at only one size.
    const bool large = call.size >= 90;
    const float zoom = large ? 1 : std::exp2(std::ceil(3 * std::log2(call.place.scale()) - 0.01F) / 3);
    const float true_size = call.size * to_pixels_.scale();
    const float pixels = std::clamp(std::round(true_size * zoom), 1.0F, 700.0F);
    const float shrink = zoom == 1 && pixels < 700 ? 1 / to_pixels_.scale() : call.size / pixels;
    stamp(studio_.font.letter(call, static_cast<int>(pixels)), place * Transform::of({}, {shrink, shrink}),
          palette::white.faded(call.alpha), 0);
}

void CanvasBackend::stamp(const ImageRef& image, Transform place, Colour tint, float flash) {
    const Vec2 size = image->size.vec();
    const bool true_size = place.across.y == 0 && place.down.x == 0 && std::abs(place.across.x - 1) * size.x <= 0.51F &&
                           std::abs(place.down.y - 1) * size.y <= 0.51F;
    // On whole pixels it is sharp, and a plain copy.
    const Vec2 corner = place.origin - size / 2;
    place = true_size ? Transform{.origin = {std::floor(corner.x + 0.5F), std::floor(corner.y + 0.5F)}}
                      : place * Transform{.origin = -size / 2};
    studio_.painter.draw(image, place, clip_, tint, flash);
}

}  // namespace ennichi

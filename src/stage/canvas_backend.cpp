#include "stage/canvas_backend.hpp"

#include "system/text.hpp"

#include <utility>

namespace ennichi {
namespace {

CanvasBackend& self(void* host) { return *static_cast<CanvasBackend*>(host); }

Vec2 in_pixels(const Transform& place, Vec2 size) {
    return {length(place.across) * size.x, length(place.down) * size.y};
}

/// From the pixels of an image, to those of what it stands for.
Transform stretch(const Image& image, Vec2 size) {
    return Transform::of({}, {size.x / image.size.width, size.y / image.size.height});
}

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
                backend.graphics_.painter->fill(
                    backend.graphics_.rasteriser.cover(*call, backend.to_pixels_, backend.clip_), call->colour);
            },
        .sprite = [](void* host, const abi::Sprite* call) { self(host).sprite(*call); },
        .lettering = [](void* host, const abi::Lettering* call) { self(host).lettering(*call); },
        .cues = [](void* host) { self(host).cues(); },
        .sprite_size = [](void* host, abi::Bytes name) { return self(host).picture(name.view()).size().vec(); },
        .width = [](void* host, abi::Bytes words) { return self(host).font_->width(words.view()); },
        .translate = [](void* host, abi::Bytes words,
                        Language language) { return abi::Bytes(self(host).assets_.translate(words.view(), language)); },
        .key_name = [](void* host,
                       Button button) { return abi::Bytes(self(host).key_names_.at(static_cast<int>(button))); },
        .fitting = [](void* host, abi::Bytes words,
                      float width) { return self(host).font_->fitting(words.view(), width); },
        .frame = [](void* host, const abi::Sprite* call, const abi::Cell* cell) { self(host).frame(*call, *cell); },
        .font = [](void* host, abi::Bytes name) { self(host).font_ = &self(host).assets_.font(name.view()); },
        .camera = [](void* host, const Transform* to_screen) { self(host).camera_ = *to_screen; }};
    if (!graphics.painter->is_blind()) return;
    // Letters are made while the pictures load, so nothing waits for those.
    surface_.fill = [](void*, const abi::Fill*) {};
    surface_.sprite = [](void* host, const abi::Sprite* call) { self(host).assets_.preload({call->name.view()}); };
    surface_.sprite_size = [](void*, abi::Bytes) { return Vec2{1, 1}; };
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
    const bool has_sane_size = area >= 1 && area < 1e10F && bounds.width < 1e7F && bounds.height < 1e7F;
    return has_sane_size && !clip_.empty() && bounds.touches(clip_.rect());
}

void CanvasBackend::sprite(const abi::Sprite& call) {
    Picture& sprite = picture(call.name.view());
    const Vec2 own = sprite.size().vec();
    const Transform place = to_pixels_ * call.place;
    if (call.tint.alpha == 0 || !shows(place, own)) return;
    const ImageRef& image = sprite.nearest(Box::of(sprite.size()), Size::of(in_pixels(place, own)));
    stamp(image, place * stretch(*image, own), call.tint, call.flash);
}

void CanvasBackend::frame(const abi::Sprite& call, abi::Cell cell) {
    const Vec2 own{cell.width, cell.height};
    const Transform place = to_pixels_ * call.place;
    if (call.tint.alpha == 0 || !shows(place, own)) return;
    const std::optional<Box> part = assets_.frame(call.name.view(), cell);
    Picture& sheet = picture(part ? call.name.view() : "missing");
    // Its size is rounded up, so that tiles may overlap by a pixel but never leave a gap.
    constexpr float nearly_half = 0.49F;
    const Size size = Size::of(in_pixels(place, own) + Vec2{nearly_half, nearly_half});
    const ImageRef& image = sheet.nearest(part.value_or(Box::of(sheet.size())), size);
    stamp(image, place * stretch(*image, own), call.tint, call.flash, 1);
}

void CanvasBackend::cues() {
    Font* const in_use = std::exchange(font_, &assets_.font());
    if (on_cues) on_cues();
    font_ = in_use;
}

void CanvasBackend::lettering(const abi::Lettering& call) {
    const Transform place = to_pixels_ * call.place;
    const float ems = font_->width(call.words.view()) + 1;
    const bool is_seen = shows(place, Vec2{ems, 2} * call.size);
    if (on_lettering && (is_seen || clip_ == Box::nearest(to_pixels_.bounds(screen))))
        on_lettering(call, to_pixels_.scale());
    if (call.words.size == 0 || call.alpha <= 0 || !is_seen) return;
    if (letters_blocked_out) return block_out(call);
    // Making letters is slow, and text in a scaled view may be growing. So it is made only at three sizes for each
    // doubling, and shrunk from the next one up. Large letters bear stretching, and are made at one size alone.
    constexpr float large = 90, most_pixels = 700, widest_line = 8000;
    constexpr float steps_per_doubling = 3, tolerance = 0.01F;
    const float steps = std::ceil(steps_per_doubling * std::log2(call.place.scale()) - tolerance);
    const float zoom = call.size >= large ? 1 : std::exp2(steps / steps_per_doubling);
    const float wanted_pixels = std::round(call.size * to_pixels_.scale() * zoom);
    const float pixels = wanted_pixels >= 1 ? std::min(wanted_pixels, most_pixels) : 1;
    const bool pixel_for_pixel = zoom == 1 && pixels < most_pixels;
    const float shrink = pixel_for_pixel ? 1 / to_pixels_.scale() : call.size / pixels;
    if (ems * pixels > widest_line) return letter_in_pieces(call, pixels, shrink);
    stamp(font_->letter(call, static_cast<int>(pixels)), place * Transform::of({}, {shrink, shrink}),
          palette::white.faded(call.alpha));
}

void CanvasBackend::block_out(const abi::Lettering& call) {
    const Vec2 half = Vec2{font_->width(call.words.view()), 0.8F} * call.size / 2;
    const std::array corners{call.place(-half), call.place({half.x, -half.y}), call.place(half),
                             call.place({-half.x, half.y})};
    const int end = corners.size();
    const abi::Fill block{corners.data(), &end, 1, letters_blocked_out->faded(call.alpha)};
    surface_.fill(this, &block);
}

/// For a line that is too long for one image, such as a ticker. Only the pieces that show are made. All their rims come
/// before any outline, and those before any letter, so that no piece covers its neighbour.
void CanvasBackend::letter_in_pieces(const abi::Lettering& call, float pixels, float shrink) {
    constexpr std::size_t characters_in_a_piece = 8;
    const std::u32string characters = characters_of(composed(call.words.view()));
    std::vector<std::string> pieces;
    float sum = 0;
    for (std::size_t first = 0; first < characters.size(); first += characters_in_a_piece)
        sum += font_->width(pieces.emplace_back(text_of(characters.substr(first, characters_in_a_piece))));

    // Each piece's width is rounded, so they are spread to the width of the whole.
    const float whole = font_->width(call.words.view()) * pixels;
    const Transform line = to_pixels_ * call.place * Transform::of({}, {shrink, shrink});
    std::vector<std::pair<std::string_view, Transform>> shown;
    for (float left = -whole / 2; const std::string& words : pieces) {
        const float width = font_->width(words) / sum * whole;
        const Transform place = line * Transform{.origin = {left + width / 2, 0}};
        if (shows(place, {width + pixels, 2 * pixels})) shown.emplace_back(words, place);
        left += width;
    }

    std::array layers{call, call, call};
    layers[1].rim = layers[2].rim = layers[2].outline = palette::none;
    for (abi::Lettering& layer : layers)
        for (const auto& [words, place] : shown) {
            layer.words = words;
            stamp(font_->letter(layer, static_cast<int>(pixels)), place, palette::white.faded(call.alpha));
        }
}

void CanvasBackend::stamp(const ImageRef& image, Transform place, Colour tint, float flash, float most_pixels_off) {
    const Vec2 size = image->size.vec();
    const auto rounded = [](Vec2 value) { return Vec2{std::floor(value.x + 0.5F), std::floor(value.y + 0.5F)}; };
    // The nearest way to lay it pixel on pixel: as it is, mirrored, or turned by right angles.
    Transform exact{rounded(place.across), rounded(place.down), place.origin};
    const bool is_near = dot(exact.across, exact.across) == 1 && dot(exact.down, exact.down) == 1 &&
                         dot(exact.across, exact.down) == 0 &&
                         length(place.across - exact.across) * size.x <= most_pixels_off &&
                         length(place.down - exact.down) * size.y <= most_pixels_off;
    exact.origin = rounded(exact(-size / 2));
    graphics_.painter->draw(image, is_near ? exact : place * Transform{.origin = -size / 2}, clip_, tint, flash);
}

}  // namespace ennichi

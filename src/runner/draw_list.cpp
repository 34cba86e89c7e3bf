#include "runner/draw_list.hpp"

#include "runner/wire.hpp"
#include "system/text.hpp"

#include <algorithm>
#include <utility>

namespace ennichi {
namespace {

abi::Bytes shortened(abi::Bytes words) { return words.view().substr(0, DrawList::longest_words); }

/// Each contour must end at or after the one before, and within the points.
bool are_contours(const std::vector<int>& ends, std::size_t points) {
    return std::ranges::is_sorted(ends) &&
           (ends.empty() || (ends.front() >= 0 && std::cmp_less_equal(ends.back(), points)));
}

}  // namespace

void DrawList::add(Step step, const auto&... values) {
    const std::size_t before = bytes_.size();
    if (before >= largest) return;
    WireWriter wire(bytes_);
    wire(UpTo{step, Step::cues}, values...);
    if (!wire.all_finite() || bytes_.size() > 2 * largest) bytes_.resize(before);
}

void DrawList::clip(Rect box) { add(Step::clip, box); }
void DrawList::font(abi::Bytes name) { add(Step::font, shortened(name)); }
void DrawList::camera(const Transform& to_screen) { add(Step::camera, to_screen); }
void DrawList::cues() { add(Step::cues); }

void DrawList::fill(const abi::Fill& fill) {
    if (fill.contours <= 0) return;
    const std::span<const int> ends(fill.contour_ends, fill.contours);
    add(Step::fill, std::span<const Vec2>(fill.points, ends.back()), ends, fill.colour);
}

void DrawList::sprite(abi::Sprite sprite) {
    sprite.name = shortened(sprite.name);
    add(Step::sprite, sprite);
}

void DrawList::frame(abi::Sprite sprite, abi::Cell cell) {
    sprite.name = shortened(sprite.name);
    add(Step::frame, sprite, cell);
}

void DrawList::lettering(abi::Lettering lettering) {
    const std::string words = abridged(lettering.words.view(), longest_words);
    lettering.words = std::string_view(words);
    add(Step::lettering, lettering);
}

void DrawList::check() const {
    play(blank_surface(), [] { return true; });
}

void DrawList::play(const abi::Surface& surface, const std::function<bool()>& keep_going) const {
    constexpr int calls_between_asking = 16;
    WireReader wire(bytes_);
    std::vector<Vec2> points;
    std::vector<int> contour_ends;
    for (int call = 1; !wire.at_end(); ++call) {
        if (call % calls_between_asking == 0 && !keep_going()) return;
        Step step{};
        wire(UpTo{step, Step::cues});
        if (step == Step::clip) {
            Rect box;
            wire(box);
            surface.clip(surface.host, box);
        } else if (step == Step::fill) {
            Colour colour;
            wire(points, contour_ends, colour);
            WireReader::expect(are_contours(contour_ends, points.size()));
            const abi::Fill fill{points.data(), contour_ends.data(), static_cast<int>(contour_ends.size()), colour};
            surface.fill(surface.host, &fill);
        } else if (step == Step::sprite) {
            abi::Sprite sprite{};
            wire(sprite);
            surface.sprite(surface.host, &sprite);
        } else if (step == Step::frame) {
            abi::Sprite sprite{};
            abi::Cell cell{};
            wire(sprite, cell);
            surface.frame(surface.host, &sprite, &cell);
        } else if (step == Step::font) {
            abi::Bytes name;
            wire(name);
            surface.font(surface.host, name);
        } else if (step == Step::camera) {
            Transform to_screen;
            wire(to_screen);
            surface.camera(surface.host, &to_screen);
        } else if (step == Step::lettering) {
            abi::Lettering lettering{};
            wire(lettering);
            surface.lettering(surface.host, &lettering);
            if (!keep_going()) return;  // One line can take as long as thousands of other calls.
        } else {
            surface.cues(surface.host);
        }
    }
}

abi::Surface blank_surface() {
    return {.host = nullptr,
            .moment = {},
            .pixels_per_unit = 0.01F,  // So that curves are made of few points.
            .clip = [](void*, Rect) {},
            .fill = [](void*, const abi::Fill*) {},
            .sprite = [](void*, const abi::Sprite*) {},
            .lettering = [](void*, const abi::Lettering*) {},
            .cues = [](void*) {},
            .sprite_size = [](void*, abi::Bytes) { return Vec2{64, 64}; },
            .width = [](void*, abi::Bytes words) { return words.size * 0.5F; },
            .translate = [](void*, abi::Bytes key, Language) { return key; },
            .key_name = [](void*, Button) { return abi::Bytes("Key"); },
            .fitting = [](void*, abi::Bytes words, float) { return words.size; },
            .frame = [](void*, const abi::Sprite*, const abi::Cell*) {},
            .font = [](void*, abi::Bytes) {},
            .camera = [](void*, const Transform*) {}};
}

}  // namespace ennichi

#include "graphics/image.hpp"

#include <algorithm>

namespace ennichi {
namespace {

int whole(float value) {
    return std::isnan(value) ? 0 : static_cast<int>(std::floor(std::clamp(value, -3e4F, 3e4F) + 0.5F));
}

}  // namespace

Size Size::of(Vec2 size) {
    return {std::clamp(whole(size.x), 1, Image::longest_side), std::clamp(whole(size.y), 1, Image::longest_side)};
}

Size Size::within(int most_area) const {
    const float scale = std::min({1.0F, std::sqrt(most_area / (vec().x * vec().y)),
                                  static_cast<float>(Image::longest_side) / std::max(width, height)});
    return of(vec() * scale);
}

Box Box::nearest(Rect rect) {
    return {whole(rect.x), whole(rect.y), whole(rect.right()) - whole(rect.x), whole(rect.bottom()) - whole(rect.y)};
}

void Image::trim() {
    std::uint32_t common = ~0U;
    for (const std::uint32_t pixel : pixels) common &= pixel;
    opaque = common >= 0xFE000000;  // Rounding gives some solid pixels an alpha of 254.
    if (opaque) return;

    int left = size.width, right = 0, top = size.height, bottom = 0;
    for (int y = 0; y < size.height; ++y) {
        const std::uint32_t* row = &pixels[y * size.width];
        int first = 0, last = size.width;
        while (first < last && row[first] == 0) ++first;
        while (first < last && row[last - 1] == 0) --last;
        if (first == last) continue;
        left = std::min(left, first);
        right = std::max(right, last);
        top = std::min(top, y);
        bottom = y + 1;
    }
    kept = right > left ? Box{left, top, right - left, bottom - top} : Box{0, 0, 1, 1};
    std::vector<std::uint32_t> inner(kept.size().area());
    for (int y = 0; y < kept.height; ++y)
        std::copy_n(&pixels[(kept.y + y) * size.width + kept.x], kept.width, &inner[y * kept.width]);
    pixels = std::move(inner);
}

Image Image::cut(Box part) const {
    Image piece(part.size());
    const Box held = Box::nearest(part.rect().overlap(kept.rect()));
    for (int y = held.y; y < held.y + held.height && held.width > 0; ++y)
        std::copy_n(&pixels[(y - kept.y) * kept.width + held.x - kept.x], held.width,
                    &piece.pixels[(y - part.y) * part.width + held.x - part.x]);
    piece.opaque = opaque && held == part;
    return piece;
}

}  // namespace ennichi

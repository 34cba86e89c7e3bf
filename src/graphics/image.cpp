#include "graphics/image.hpp"

#include "system/error.hpp"
#include "system/handle.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <cstring>
#include <fstream>

#define QOI_IMPLEMENTATION
#define QOI_NO_STDIO
#include <qoi.h>

namespace ennichi {
namespace {

using Surface = Handle<SDL_Surface, SDL_FreeSurface>;
constexpr std::size_t largest_file = 64 * megabyte;

int whole(float value) {
    return std::isnan(value) ? 0 : static_cast<int>(std::floor(std::clamp(value, -3e4F, 3e4F) + 0.5F));
}

/// Null if the stream holds no such picture.
Surface read_surface(SDL_RWops* stream, bool is_svg, Size size) {
    if (stream == nullptr) return nullptr;
    return Surface(is_svg ? IMG_LoadSizedSVG_RW(stream, size.width, size.height) : IMG_LoadPNG_RW(stream));
}

}  // namespace

Size Size::of(Vec2 size) {
    return {std::clamp(whole(size.x), 1, Image::longest_side), std::clamp(whole(size.y), 1, Image::longest_side)};
}

Box Box::nearest(Rect rect) {
    return {whole(rect.x), whole(rect.y), whole(rect.right()) - whole(rect.x), whole(rect.bottom()) - whole(rect.y)};
}

void Image::trim() {
    std::uint32_t common = ~0U;
    for (const std::uint32_t pixel : pixels) common &= pixel;
    opaque = common >= 0xFE000000;  // The SVG rasteriser's rounding gives some solid pixels an alpha of 254.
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

Image decode_image(const fs::path& file, Size size) {
    const std::string bytes = read_file(file, largest_file);
    const Handle<SDL_RWops, SDL_RWclose> stream(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())));
    const Surface decoded = read_surface(stream.get(), file.extension() == ".svg", size);
    const Surface plain(decoded ? SDL_ConvertSurfaceFormat(decoded.get(), SDL_PIXELFORMAT_ARGB8888, 0) : nullptr);
    if (!plain) throw Error("{}: is not a picture that can be drawn: {}", utf8(file), SDL_GetError());
    if (std::max(plain->w, plain->h) > Image::longest_side)
        throw Error("{}: has a side longer than the limit of {} pixels", utf8(file), Image::longest_side);

    // An SVG keeps its shape, so it may come out a pixel off the size that was asked for.
    Image image(size == Size{} ? Size{plain->w, plain->h} : size);
    const int width = std::min(plain->w, image.size.width);
    for (int y = 0; y < image.size.height; ++y) {
        std::uint32_t* row = &image.pixels[y * image.size.width];
        SDL_PremultiplyAlpha(width, 1, SDL_PIXELFORMAT_ARGB8888,
                             static_cast<const char*>(plain->pixels) + std::min(y, plain->h - 1) * plain->pitch,
                             plain->pitch, SDL_PIXELFORMAT_ARGB8888, row, width * 4);
        std::fill(row + width, row + image.size.width, row[width - 1]);
    }
    return image;
}

void save_png(const Image& image, const fs::path& file) {
    const Surface surface(SDL_CreateRGBSurfaceWithFormatFrom(const_cast<std::uint32_t*>(image.pixels.data()),
                                                             image.size.width, image.size.height, 32,
                                                             image.size.width * 4, SDL_PIXELFORMAT_XRGB8888));
    if (IMG_SavePNG(surface.get(), utf8(file).c_str()) != 0)
        throw Error("{}: cannot be written: {}", utf8(file), SDL_GetError());
}

void save_baked(const Image& image, const fs::path& file) {
    const qoi_desc shape{static_cast<unsigned>(image.size.width), static_cast<unsigned>(image.size.height), 4,
                         QOI_SRGB};
    int length = 0;
    const Handle<void, std::free> bytes(qoi_encode(image.pixels.data(), &shape, &length));
    if (!bytes) throw Error("{}: cannot be written", utf8(file));
    std::ofstream stream(file, std::ios::binary);
    stream.write(static_cast<const char*>(bytes.get()), length).flush();
    if (!stream) throw Error("{}: cannot be written", utf8(file));
}

Image load_baked(const fs::path& file) {
    const std::string bytes = read_file(file, largest_file);
    qoi_desc shape{};
    const Handle<void, std::free> pixels(qoi_decode(bytes.data(), static_cast<int>(bytes.size()), &shape, 4));
    if (!pixels) throw Error("{}: is damaged; build the game again", utf8(file));
    Image image;
    image.size = {static_cast<int>(shape.width), static_cast<int>(shape.height)};
    image.kept = {0, 0, image.size.width, image.size.height};
    const auto* first = static_cast<const std::uint32_t*>(pixels.get());
    image.pixels.assign(first, first + image.size.area());
    return image;
}

}  // namespace ennichi

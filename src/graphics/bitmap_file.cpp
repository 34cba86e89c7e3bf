#include "graphics/bitmap_file.hpp"

#include "graphics/orientation.hpp"
#include "system/error.hpp"
#include "system/handle.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <cstring>
#include <mutex>
#include <span>

namespace ennichi {
namespace {

using Surface = Handle<SDL_Surface, SDL_FreeSurface>;

constexpr std::size_t largest_file = 200 * megabyte;
constexpr int longest_side = 16384;

Image upright(Image stored, int orientation) {
    if (orientation == 1) return stored;
    const bool on_its_side = orientation >= 5;
    const bool right_first = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool bottom_first = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const auto [width, height] = stored.size;
    Image image(on_its_side ? Size{height, width} : stored.size);
    for (int y = 0; y < image.size.height; ++y)
        for (int x = 0; x < image.size.width; ++x) {
            const int column = on_its_side ? y : x, row = on_its_side ? x : y;
            image.pixels[y * image.size.width + x] = stored.pixels[(bottom_first ? height - 1 - row : row) * width +
                                                                   (right_first ? width - 1 - column : column)];
        }
    return image;
}

Surface surface_over(const Image& image, SDL_PixelFormatEnum format) {
    return Surface(SDL_CreateRGBSurfaceWithFormatFrom(const_cast<std::uint32_t*>(image.pixels.data()), image.size.width,
                                                      image.size.height, 32, image.size.width * 4, format));
}

/// SDL2_image would do this when it is first used, which is not safe on several threads.
void start_decoders() {
    static std::once_flag once;
    std::call_once(once, IMG_Init, IMG_INIT_JPG | IMG_INIT_PNG | IMG_INIT_WEBP);
}

/// SDL2_image passes on the four inks of a JPEG that was made for print, as if they were colours and alpha.
void mix_inks(SDL_Surface& surface) {
    const std::span bytes(static_cast<std::uint8_t*>(surface.pixels), surface.h * surface.pitch);
    for (std::size_t at = 0; at < bytes.size(); at += 4) {
        const auto light = [&](int ink) { return static_cast<Uint8>(bytes[at + ink] * bytes[at + 3] / 255); };
        const Uint32 pixel = SDL_MapRGB(surface.format, light(0), light(1), light(2));
        std::memcpy(&bytes[at], &pixel, sizeof pixel);
    }
}

/// A decoder fills the rest of such a JPEG with grey, and says nothing.
bool is_cut_short(std::string_view jpeg) {
    // Each segment before the pixels gives its length. One of them may hold a thumbnail, which has an end of its own.
    std::size_t at = 2;
    while (at + 4 < jpeg.size() && jpeg[at] == '\xFF' && jpeg[at + 1] != '\xDA')
        at += 2 + static_cast<std::uint8_t>(jpeg[at + 2]) * 256 + static_cast<std::uint8_t>(jpeg[at + 3]);
    return jpeg.find("\xFF\xD9", at) == std::string_view::npos;
}

Image decode(std::string_view bytes, const fs::path& file) {
    const bool is_jpeg = bytes.starts_with("\xFF\xD8");
    if (is_jpeg && is_cut_short(bytes)) throw Error("{}: is only the first part of a JPEG", utf8(file));
    start_decoders();
    const Handle<SDL_RWops, SDL_RWclose> stream(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())));
    const Surface decoded(stream && IMG_isSVG(stream.get()) == 0 ? IMG_Load_RW(stream.get(), 0) : nullptr);
    if (!decoded && bytes.starts_with("RIFF") && bytes.substr(0, 1000).find("ANIM") != std::string_view::npos)
        throw Error("{}: is an animated WebP; save one frame of it, or save it as a GIF", utf8(file));
    if (!decoded) throw Error("{}: is not a PNG, JPEG, WebP or GIF that can be read: {}", utf8(file), SDL_GetError());
    if (std::max(decoded->w, decoded->h) > longest_side)
        throw Error("{}: has a side longer than the limit of {} pixels", utf8(file), longest_side);

    if (is_jpeg && decoded->format->BytesPerPixel == 4) mix_inks(*decoded);

    // Copying leaves a palette's see-through colour as it finds it, which is clear.
    Image image({decoded->w, decoded->h});
    SDL_SetSurfaceBlendMode(decoded.get(), SDL_BLENDMODE_NONE);
    SDL_BlitSurface(decoded.get(), nullptr, surface_over(image, SDL_PIXELFORMAT_ARGB8888).get(), nullptr);
    SDL_PremultiplyAlpha(decoded->w, decoded->h, SDL_PIXELFORMAT_ARGB8888, image.pixels.data(), decoded->w * 4,
                         SDL_PIXELFORMAT_ARGB8888, image.pixels.data(), decoded->w * 4);
    return image;
}

}  // namespace

Image read_bitmap(const fs::path& file) {
    const std::string bytes = read_file(file, largest_file);
    return upright(decode(bytes, file), orientation_of(bytes));
}

std::string png_of(const Image& image) {
    start_decoders();
    std::string bytes(image.pixels.size() * 4 + megabyte, '\0');  // Room for a picture that does not compress at all.
    const Handle<SDL_RWops, SDL_RWclose> stream(SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())));
    if (IMG_SavePNG_RW(surface_over(image, SDL_PIXELFORMAT_XRGB8888).get(), stream.get(), 0) != 0)
        throw Error("a PNG cannot be made: {}", SDL_GetError());
    bytes.resize(SDL_RWtell(stream.get()));
    return bytes;
}

void save_png(const Image& image, const fs::path& file) {
    if (IMG_SavePNG(surface_over(image, SDL_PIXELFORMAT_XRGB8888).get(), utf8(file).c_str()) != 0)
        throw Error("{}: cannot be written: {}", utf8(file), SDL_GetError());
}

}  // namespace ennichi

#include "graphics/snapshot.hpp"

#include "system/error.hpp"
#include "system/handle.hpp"

#include <SDL_image.h>

namespace ennichi {

std::string snapshot(Painter& painter) {
    Image shot = painter.capture();
    for (std::uint32_t& pixel : shot.pixels) pixel |= 0xFF000000;  // A window's alpha means nothing.
    if (const float scale = std::min(screen.width / shot.size.width, screen.height / shot.size.height); scale < 1)
        shot = resample(shot, Size::of(shot.size.vec() * scale));

    const Handle<SDL_Surface, SDL_FreeSurface> surface(SDL_CreateRGBSurfaceWithFormatFrom(
        shot.pixels.data(), shot.size.width, shot.size.height, 32, shot.size.width * 4, SDL_PIXELFORMAT_XRGB8888));
    std::string bytes(shot.pixels.size() * 4 + megabyte, '\0');  // Room for a picture that does not compress at all.
    const Handle<SDL_RWops, SDL_RWclose> stream(SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())));
    if (IMG_SavePNG_RW(surface.get(), stream.get(), 0) != 0)
        throw Error("the screenshot cannot be made: {}", SDL_GetError());
    bytes.resize(SDL_RWtell(stream.get()));
    return bytes;
}

}  // namespace ennichi

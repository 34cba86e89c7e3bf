#include "graphics/typeface.hpp"

#include "system/error.hpp"
#include "system/handle.hpp"

#include <SDL_ttf.h>

#include <mutex>

namespace ennichi {
namespace {

constexpr int measuring_size = 256;

/// All fonts share one FreeType library, which only one thread at a time may add to or take from.
std::mutex library_mutex;

void close_font(TTF_Font* font) {
    const std::scoped_lock lock(library_mutex);
    TTF_CloseFont(font);
}

using TtfFont = Handle<TTF_Font, close_font>;

TtfFont open_font(const fs::path& file) {
    const std::scoped_lock lock(library_mutex);
    if (TTF_WasInit() == 0) TTF_Init();
    TtfFont font(TTF_OpenFont(utf8(file).c_str(), measuring_size));
    if (!font) throw Error("{}: is missing, or is not a font", utf8(file));
    // Unhinted letters have the same shape and width at every size.
    TTF_SetFontHinting(font.get(), TTF_HINTING_NONE);
    return font;
}

}  // namespace

/// A font forgets its glyphs when its size changes, so the one that measures is never resized.
struct Typeface::Opened {
    explicit Opened(const fs::path& file) : measuring(open_font(file)), drawing(open_font(file)) {}

    TtfFont measuring, drawing;
};

Typeface::Typeface(fs::path file) : file_(std::move(file)) {}
Typeface::~Typeface() = default;

Typeface::Opened& Typeface::opened() {
    if (!opened_) opened_ = std::make_unique<Opened>(file_);
    return *opened_;
}

bool Typeface::has(char32_t character) { return TTF_GlyphIsProvided32(opened().measuring.get(), character) != 0; }

float Typeface::width(const std::string& words) {
    int pixels = 0;
    TTF_SizeUTF8(opened().measuring.get(), words.c_str(), &pixels, nullptr);
    return static_cast<float>(pixels) / measuring_size;
}

Coverage Typeface::cover(const std::string& words, int pixel_size, int border) {
    TTF_Font* font = opened().drawing.get();
    TTF_SetFontSize(font, pixel_size);
    TTF_SetFontOutline(font, border);
    // From black to white, each pixel's place in the palette is its coverage.
    const std::shared_ptr<SDL_Surface> surface(
        TTF_RenderUTF8_Shaded(font, words.c_str(), {255, 255, 255, 255}, {0, 0, 0, 255}), SDL_FreeSurface);
    if (!surface) return {};
    return {.size = {surface->w, surface->h},
            .stride = surface->pitch,
            .rows = {surface, static_cast<const std::uint8_t*>(surface->pixels)},
            .start = {border, TTF_FontAscent(font) - border}};  // The ascent counts the border twice.
}

}  // namespace ennichi

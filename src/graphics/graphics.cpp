#include "graphics/graphics.hpp"

#include "graphics/window.hpp"
#include "system/heap.hpp"

namespace ennichi {

Graphics::Graphics(Painter& with, bool exact, const fs::path& font_folder)
    : painter(&with), art(exact), font({std::make_shared<Typeface>(font_folder / "house.otf"),
                                        std::make_shared<Typeface>(font_folder / "fallback.ttf")}) {
    keep_heap_compact();
}

std::shared_ptr<Font> Graphics::font_in(const fs::path& file) {
    std::shared_ptr<Font> own = own_fonts_[file].lock();
    if (!own) own_fonts_[file] = own = std::make_shared<Font>(font.behind(file));
    return own;
}

void Graphics::begin_frame() {
    const Size window = painter->begin_frame();
    viewport = letterbox(window);
    art.spares_memory = viewport.width <= screen.width;  // A larger frame has no time to spare.
    if (viewport.size() == window) return;
    std::vector<Span> bars;
    for (int y = 0; y < window.height; ++y) {
        const auto add_bar = [&](int from, int to) {
            if (from < to)
                bars.push_back({static_cast<std::int16_t>(from), static_cast<std::int16_t>(y),
                                static_cast<std::uint16_t>(to - from), 255});
        };
        if (y < viewport.y || y >= viewport.y + viewport.height) {
            add_bar(0, window.width);
        } else {
            add_bar(0, viewport.x);
            add_bar(viewport.x + viewport.width, window.width);
        }
    }
    painter->fill(bars, palette::ink);
}

void Graphics::end_frame() {
    painter->present();
    art.end_frame();
    font.end_frame();
    std::erase_if(own_fonts_, [](const auto& entry) { return entry.second.expired(); });
    for (const auto& [file, own] : own_fonts_) own.lock()->end_frame();
}

}  // namespace ennichi

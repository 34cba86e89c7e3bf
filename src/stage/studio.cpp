#include "stage/studio.hpp"

#include "graphics/window.hpp"
#include "system/heap.hpp"

namespace ennichi {
namespace {

Texts read_all_texts(const fs::path& folder) {
    Texts texts;
    for (const fs::path& file : entries_of(folder)) texts.merge(read_texts(file));
    return texts;
}

}  // namespace

Studio::Studio(Painter& with, bool exact, const fs::path& folder)
    : painter(with), art(exact), font(folder / "font" / "font.otf"), texts(read_all_texts(folder / "text")),
      assets(art, folder, texts) {
    keep_heap_compact();
    if (!assets.has_picture("missing"))
        throw Error("{}: the shared art is missing; install Ennichi again", utf8(folder));
}

void Studio::begin_frame() {
    const Size window = painter.begin_frame();
    viewport = letterbox(window);
    if (viewport.size() == window) return;
    std::vector<Span> bars;
    for (int y = 0; y < window.height; ++y) {
        const auto bar = [&](int from, int to) {
            if (from < to)
                bars.push_back({static_cast<std::int16_t>(from), static_cast<std::int16_t>(y),
                                static_cast<std::uint16_t>(to - from), 255});
        };
        const bool beside = y >= viewport.y && y < viewport.y + viewport.height;
        bar(0, beside ? viewport.x : window.width);
        if (beside) bar(viewport.x + viewport.width, window.width);
    }
    painter.fill(bars, palette::ink);
}

void Studio::end_frame() {
    painter.present();
    art.end_frame();
    font.end_frame();
}

}  // namespace ennichi

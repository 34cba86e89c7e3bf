#pragma once

#include "graphics/art.hpp"
#include "graphics/font.hpp"
#include "graphics/rasteriser.hpp"

#include <map>

namespace ennichi {

/// What every picture is made with.
class Graphics {
public:
    /// An `exact` one waits for every sprite at its true size, as a screenshot should.
    Graphics(Painter& with, bool exact, const fs::path& font_folder);

    Painter* painter;  ///< It may be changed while there are no layers.
    Art art;
    Rasteriser rasteriser;
    Font font;     ///< The house font.
    Box viewport;  ///< The screen's place in the window.

    /// A game's own, with the house font behind it. Everyone who holds one file's font shares it. Throws an Error if
    /// the file is no font.
    std::shared_ptr<Font> font_in(const fs::path& file);

    /// Paints the bars on either side of the viewport.
    void begin_frame();
    void end_frame();

private:
    std::map<fs::path, std::weak_ptr<Font>> own_fonts_;
};

}  // namespace ennichi

#pragma once

#include "graphics/art.hpp"
#include "graphics/font.hpp"

namespace ennichi {

/// What every picture is made with.
struct Graphics {
    /// An `exact` one waits for every sprite at its true size, as a screenshot should.
    Graphics(Painter& with, bool exact, const fs::path& font_file);

    Painter& painter;
    Art art;
    Font font;
    Box viewport;  ///< The screen's place in the window.

    /// Paints the bars on either side of the viewport.
    void begin_frame();
    void end_frame();
};

}  // namespace ennichi

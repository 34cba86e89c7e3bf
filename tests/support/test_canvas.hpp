#pragma once

#include "stage/canvas_backend.hpp"
#include "stage/stage_services.hpp"
#include "support/games.hpp"

namespace ennichi::test {

/// A canvas with the assets in a folder, and no game.
class TestCanvas {
    std::unique_ptr<Painter> painter_;

public:
    explicit TestCanvas(const fs::path& folder, Size window = {1280, 720}, bool exact = true)
        : painter_(make_cpu_painter(nullptr, window)), services(*painter_, exact),
          assets(services.graphics, folder, services.texts, &services.assets) {
        services.assets.names_missing = false;
    }

    StageServices services;
    Assets assets;

    /// One frame, on black. Its pixels have no alpha.
    Image look(const std::function<void(Canvas&)>& draw) {
        services.graphics.begin_frame();
        CanvasBackend backend(services.graphics, assets, services.graphics.viewport, {}, {});
        Canvas canvas(backend.surface());
        canvas.clear(rgb(0));
        draw(canvas);
        Image shot = painter_->capture();
        for (std::uint32_t& pixel : shot.pixels) pixel &= 0xFFFFFFU;
        services.graphics.end_frame();
        return shot;
    }
};

inline std::uint32_t pixel_at(const Image& image, int x, int y) { return image.pixels.at(y * image.size.width + x); }

/// The box around all that is not black.
inline Box inked(const Image& shot) {
    Image copy = shot;
    copy.trim();
    return copy.kept;
}

}  // namespace ennichi::test

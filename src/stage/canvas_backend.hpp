// The host's side of a Canvas: it takes one picture's calls to the painter, in pixels.
#pragma once

#include "stage/studio.hpp"

#include <functional>

namespace ennichi {

class CanvasBackend {
public:
    /// Draws the screen into `viewport` of whatever the painter is aimed at. `hand` decides how controls are pictured.
    CanvasBackend(Studio& studio, Assets& assets, Box viewport, abi::Moment moment, Controller hand);
    CanvasBackend(const CanvasBackend&) = delete;
    CanvasBackend& operator=(const CanvasBackend&) = delete;

    [[nodiscard]] const abi::Surface& surface() const { return surface_; }
    /// Called when a game asks for its cues.
    std::function<void()> on_cues;
    /// Sees every line of text on every backend, so that a test can proofread the screens.
    static inline std::function<void(const abi::Lettering&)> on_lettering;

private:
    void sprite(const abi::Sprite& call);
    void lettering(const abi::Lettering& call);
    /// `place` is that of its middle, at one unit a pixel.
    void stamp(const ImageRef& image, Transform place, Colour tint, float flash);
    [[nodiscard]] bool shows(const Transform& place, Vec2 size) const;
    Picture& picture(std::string_view name);

    Studio& studio_;
    Assets& assets_;
    Controller hand_;
    Transform to_pixels_;
    Box clip_;
    abi::Surface surface_;
    // Games draw one sprite many times over.
    std::string last_name_;
    Picture* last_picture_ = nullptr;
};

}  // namespace ennichi

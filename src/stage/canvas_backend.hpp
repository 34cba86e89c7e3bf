// The host's side of a Canvas: it takes one picture's calls to the painter, in pixels.
#pragma once

#include "graphics/graphics.hpp"
#include "input/controllers.hpp"
#include "stage/assets.hpp"

#include <functional>

namespace ennichi {

class CanvasBackend {
public:
    /// Draws the screen into `viewport` of whatever the painter is aimed at.
    CanvasBackend(Graphics& graphics, Assets& assets, Box viewport, const abi::Moment& moment, KeyNames key_names);
    CanvasBackend(const CanvasBackend&) = delete;
    CanvasBackend& operator=(const CanvasBackend&) = delete;

    [[nodiscard]] const abi::Surface& surface() const { return surface_; }
    /// Called when a game asks for its cues.
    std::function<void()> on_cues;
    /// Sees every line of text on every canvas, so that a test can proofread the screens.
    static inline std::function<void(const abi::Lettering&)> on_lettering;

private:
    void sprite(const abi::Sprite& call);
    void lettering(const abi::Lettering& call);
    /// `place` puts the middle of the image, and scales its pixels.
    void stamp(const ImageRef& image, Transform place, Colour tint, float flash);
    [[nodiscard]] bool shows(const Transform& place, Vec2 size) const;
    Picture& picture(std::string_view name);

    Graphics& graphics_;
    Assets& assets_;
    KeyNames key_names_;
    Transform to_pixels_;
    Box clip_;
    abi::Surface surface_;
    // Games draw one sprite many times over.
    std::string last_name_;
    Picture* last_picture_ = nullptr;
};

}  // namespace ennichi

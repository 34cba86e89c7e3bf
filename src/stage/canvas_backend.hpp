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
    /// Takes the places of cues to the screen, as the picture has set it.
    [[nodiscard]] const Transform& camera() const { return camera_; }
    /// Called when a game asks for its cues.
    std::function<void()> on_cues;
    /// So that a test can proofread the screens: it sees every line of text that is not clipped away, and may have
    /// each drawn as a block of one colour.
    static inline std::function<void(const abi::Lettering&, float pixels_per_unit)> on_lettering;
    static inline std::optional<Colour> letters_blocked_out;

private:
    void sprite(const abi::Sprite& call);
    void frame(const abi::Sprite& call, abi::Cell cell);
    void cues();
    void lettering(const abi::Lettering& call);
    void block_out(const abi::Lettering& call);
    void letter_in_pieces(const abi::Lettering& call, float pixels, float shrink);
    /// `place` puts the middle of the image, and scales its pixels. If it is within `most_pixels_off` of the image's
    /// true size, the image is moved onto whole pixels, where it is sharp.
    void stamp(const ImageRef& image, Transform place, Colour tint, float flash = 0, float most_pixels_off = 0.51F);
    [[nodiscard]] bool shows(const Transform& place, Vec2 size) const;
    Picture& picture(std::string_view name);

    Graphics& graphics_;
    Assets& assets_;
    KeyNames key_names_;
    Transform to_pixels_;
    Box clip_;
    Font* font_ = &assets_.font();
    Transform camera_;
    abi::Surface surface_;
    // Games draw one sprite many times over.
    std::string last_name_;
    Picture* last_picture_ = nullptr;
};

}  // namespace ennichi

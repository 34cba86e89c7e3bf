// The few things that a renderer must do. Shapes arrive as spans and text as images, so both renderers are handed the
// same pixels, and draw the same picture.
#pragma once

#include "graphics/image.hpp"

#include <ennichi/colour.hpp>

#include <atomic>
#include <span>

struct SDL_Window;

namespace ennichi {

/// Pixels of one row that a shape covers equally.
struct Span {
    std::int16_t x, y;
    std::uint16_t length;
    std::uint8_t coverage;
};

/// An opaque offscreen texture. It must not outlive its painter.
class Layer {
public:
    explicit Layer(Size pixels) : size(pixels) { ++alive; }
    Layer(const Layer&) = delete;
    Layer& operator=(const Layer&) = delete;
    virtual ~Layer() { --alive; }

    const Size size;
    static inline std::atomic<int> alive = 0;  ///< So that a test can see a leak.
};

class Painter {
public:
    virtual ~Painter() = default;

    /// Whether what it is given is thrown away.
    [[nodiscard]] virtual bool is_blind() const { return false; }

    /// Aims at the window, and gives its size in pixels.
    virtual Size begin_frame() = 0;
    virtual void present() = 0;
    /// The frame so far. Call it before `present`.
    virtual Image capture() = 0;
    /// How many times this frame has gone to the GPU.
    [[nodiscard]] virtual int batches() const { return 0; }

    virtual std::unique_ptr<Layer> make_layer(Size size) = 0;
    /// Paints into a layer from now on; null is the window.
    virtual void aim(Layer* layer) = 0;

    virtual void fill(std::span<const Span> spans, Colour colour) = 0;
    /// `place` takes the image's own pixels to the target's. `flash` adds that much of it again.
    virtual void draw(const ImageRef& image, const Transform& place, Box clip, Colour tint, float flash) = 0;
    virtual void draw(const Layer& layer, Box where, Box clip, float alpha) = 0;
};

/// With no window it paints in memory, at `size`.
std::unique_ptr<Painter> make_cpu_painter(SDL_Window* window, Size size = {});
/// Null if the window cannot have one.
std::unique_ptr<Painter> make_gpu_painter(SDL_Window* window);

}  // namespace ennichi

// Paints with pixman, straight into the window's memory. With no GPU this costs a fraction of emulated OpenGL, and
// unlike SDL's own software renderer it turns and scales with a filter.
#include "graphics/painter.hpp"

#include "graphics/pixman.hpp"
#include "graphics/turning.hpp"
#include "system/error.hpp"

#include <SDL_video.h>

#include <algorithm>

namespace ennichi {
namespace {

Pixman solid(Colour colour) {
    // Multiplies the alpha in, and widens 8 bits to pixman's 16: 255 * 257 is 65535.
    const auto wide = [&](int channel) { return static_cast<std::uint16_t>(channel * colour.alpha / 255 * 257); };
    const pixman_color_t value{wide(colour.red), wide(colour.green), wide(colour.blue), wide(255)};
    return Pixman(pixman_image_create_solid_fill(&value));
}

struct CpuLayer : Layer {
    explicit CpuLayer(Size pixels) : Layer(pixels), image(pixels) { image.opaque = true; }
    Image image;
};

class CpuPainter : public Painter {
public:
    CpuPainter(SDL_Window* window, Size size) : window_(window), memory_(size) {}

    Size begin_frame() override {
        screen_ = {memory_.pixels.data(), memory_.size, memory_.size.width};
        if (window_ != nullptr) {
            surface_ = SDL_GetWindowSurface(window_);
            if (surface_ == nullptr) throw Error("the window cannot be drawn on: {}", SDL_GetError());
            const Size size{surface_->w / zoom(), surface_->h / zoom()};
            const bool in_place = direct() && zoom() == 1;
            if (!in_place && memory_.size != size) memory_ = Image(size);
            screen_ = in_place ? Target{static_cast<std::uint32_t*>(surface_->pixels), size, surface_->pitch / 4}
                               : Target{memory_.pixels.data(), size, size.width};
        }
        aim(nullptr);
        return screen_.size;
    }

    void present() override {
        if (window_ == nullptr) return;
        if (zoom() > 1)
            enlarge_into_window();
        else if (!direct())
            SDL_ConvertPixels(surface_->w, surface_->h, SDL_PIXELFORMAT_XRGB8888, screen_.pixels, screen_.stride * 4,
                              surface_->format->format, surface_->pixels, surface_->pitch);
        SDL_UpdateWindowSurface(window_);
    }

    Image capture() override {
        Image shot(screen_.size);
        for (int y = 0; y < shot.size.height; ++y)
            std::copy_n(screen_.pixels + y * screen_.stride, shot.size.width, &shot.pixels[y * shot.size.width]);
        return shot;
    }

    std::unique_ptr<Layer> make_layer(Size size) override { return std::make_unique<CpuLayer>(size); }

    void aim(Layer* layer) override {
        target_ = layer == nullptr
                      ? screen_
                      : Target{static_cast<CpuLayer*>(layer)->image.pixels.data(), layer->size, layer->size.width};
        canvas_ = view_of(target_.pixels, target_.size, target_.stride, true);
    }

    void fill(std::span<const Span> spans, Colour colour) override {
        const std::uint32_t red_blue = colour.red << 16U | colour.blue;
        const std::uint32_t green = colour.green << 8U;
        for (const Span& span : spans) {
            std::uint32_t* first = target_.pixels + span.y * target_.stride + span.x;
            // Coverage times alpha, rounded to a share of 256. The factor 258 / 65536 is about 256 / (255 * 255).
            const std::uint32_t share = (span.coverage * colour.alpha * 258U + 32768) >> 16U;
            if (share == 256) {
                std::fill_n(first, span.length, 0xFF000000 | red_blue | green);
                continue;
            }
            for (std::uint32_t& pixel : std::span(first, span.length)) {
                // Red and blue lie 16 bits apart, so one multiplication blends both.
                const std::uint32_t new_red_blue =
                    ((pixel & 0xFF00FFU) * (256 - share) + red_blue * share) & 0xFF00FF00;
                const std::uint32_t new_green = ((pixel & 0xFF00U) * (256 - share) + green * share) & 0xFF0000U;
                pixel = 0xFF000000 | ((new_red_blue | new_green) >> 8U);
            }
        }
    }

    void draw(const ImageRef& image, const Transform& place, Box clip, Colour tint, float flash) override {
        paint(*image, place, clip, tint, flash, PIXMAN_FILTER_BILINEAR);
    }

    void draw(const Layer& layer, Box where, Box clip, float alpha) override {
        const Vec2 scale{where.width / layer.size.vec().x, where.height / layer.size.vec().y};
        // It is scaled to a large size only in a zoom, which is too quick for a filter to be missed.
        const pixman_filter_t filter = scale.x > 0.5F ? PIXMAN_FILTER_NEAREST : PIXMAN_FILTER_BILINEAR;
        paint(static_cast<const CpuLayer&>(layer).image, Transform::of({where.x, where.y}, scale), clip,
              palette::white.faded(alpha), 0, filter);
    }

private:
    struct Target {
        std::uint32_t* pixels = nullptr;
        Size size;
        int stride = 0;
    };

    /// Whether the window's pixels are in a format that can be painted on with no conversion.
    [[nodiscard]] bool direct() const {
        return surface_->format->format == SDL_PIXELFORMAT_XRGB8888 ||
               surface_->format->format == SDL_PIXELFORMAT_ARGB8888;
    }

    /// A processor cannot paint 1440p or 4K sixty times a second, so there each pixel is shown as a square of this
    /// side.
    [[nodiscard]] int zoom() const {
        const Size least = Size::of(screen.size());
        return direct() ? std::max(1, std::min(surface_->w / least.width, surface_->h / least.height)) : 1;
    }

    void enlarge_into_window() {
        const int stride = surface_->pitch / 4, side = zoom();
        for (int y = 0; y < screen_.size.height; ++y) {
            const std::uint32_t* from = screen_.pixels + y * screen_.stride;
            std::uint32_t* row = static_cast<std::uint32_t*>(surface_->pixels) + side * y * stride;
            for (int column = 0; column < side; ++column)
                for (int x = 0, width = screen_.size.width; x < width; ++x) row[side * x + column] = from[x];
            for (int copy = 1; copy < side; ++copy) std::copy_n(row, surface_->w, row + copy * stride);
        }
    }

    void paint(const Image& image, const Transform& place, Box clip, Colour tint, float flash, pixman_filter_t filter) {
        const Transform kept = place * Transform{.origin = {image.kept.x, image.kept.y}};
        const bool upright = kept.across.y == 0 && kept.down.x == 0;
        const bool plain = upright && kept.across.x == 1 && kept.down.y == 1 &&
                           kept.origin == Vec2{std::floor(kept.origin.x), std::floor(kept.origin.y)};
        const bool hard_edged = plain || (upright && image.opaque);
        const Rect covered = kept.bounds({0, 0, image.kept.width, image.kept.height}).grown(hard_edged ? 0 : 1);
        const Box box = Box::nearest(clip.rect().overlap(covered));
        if (box.empty()) return;

        // pixman fades a scaled picture five times as fast if it is not told that it is opaque.
        Pixman source = view_of(image.pixels.data(), image.kept.size(), image.kept.width,
                                image.opaque && (plain || tint.alpha == 255));
        const bool is_white = tint.red == 255 && tint.green == 255 && tint.blue == 255;
        if (!is_white) source = tinted(source.get(), image.kept.size(), tint);
        const Transform back = kept.inverse() * Transform{.origin = {box.x, box.y}};
        const Box from = plain ? Box::nearest({back.origin.x, back.origin.y, 0, 0}) : Box{};
        if (!upright || (!hard_edged && (kept.across.x < 0 || kept.down.y < 0))) {
            source = turned({pixman_image_get_data(source.get()), image.kept.size()}, back, box.size());
        } else if (!plain) {
            read_through(source.get(), back);
            pixman_image_set_filter(source.get(), filter, nullptr, 0);
            if (hard_edged) pixman_image_set_repeat(source.get(), PIXMAN_REPEAT_PAD);
        }
        const auto composite = [&](pixman_op_t operation, float share) {
            const Pixman mask = share < 1 ? solid(palette::white.faded(share)) : nullptr;
            pixman_image_composite32(operation, source.get(), mask.get(), canvas_.get(), from.x, from.y, 0, 0, box.x,
                                     box.y, box.width, box.height);
        };
        composite(PIXMAN_OP_OVER, tint.alpha / 255.0F);
        if (flash > 0) composite(PIXMAN_OP_ADD, flash * tint.alpha / 255);
    }

    Pixman tinted(pixman_image_t* source, Size size, Colour tint) {
        tinted_.resize(std::max<std::size_t>(tinted_.size(), size.area()));
        Pixman result = view_of(tinted_.data(), size, size.width, false);
        const Pixman mask = solid({tint.red, tint.green, tint.blue, 255});
        pixman_image_set_component_alpha(mask.get(), 1);
        pixman_image_composite32(PIXMAN_OP_SRC, source, mask.get(), result.get(), 0, 0, 0, 0, 0, 0, size.width,
                                 size.height);
        return result;
    }

    Pixman turned(Rows<const std::uint32_t> source, const Transform& back, Size size) {
        turned_.resize(std::max<std::size_t>(turned_.size(), size.area()));
        turn_into({turned_.data(), size}, source, back);
        return view_of(turned_.data(), size, size.width, false);
    }

    SDL_Window* window_;
    SDL_Surface* surface_ = nullptr;
    Image memory_;  // Painted on when there is no window, or its pixels are too many or of another format.
    Target screen_, target_;
    Pixman canvas_;
    std::vector<std::uint32_t> tinted_, turned_;
};

}  // namespace

std::unique_ptr<Painter> make_cpu_painter(SDL_Window* window, Size size) {
    return std::make_unique<CpuPainter>(window, size);
}

}  // namespace ennichi

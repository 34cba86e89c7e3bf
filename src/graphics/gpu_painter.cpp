// Paints through SDL's renderer. Small images share one atlas texture, and shapes are drawn by tinting a white patch in
// its corner, so a frame takes few batches.
#include "graphics/painter.hpp"

#include "system/handle.hpp"

#include <SDL_events.h>
#include <SDL_render.h>

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

namespace ennichi {
namespace {

using Texture = Handle<SDL_Texture, SDL_DestroyTexture>;

constexpr int largest_in_atlas = 768;

struct GpuLayer : Layer {
    using Layer::Layer;
    mutable Texture texture;
    mutable int generation = -1;
};

SDL_Color premultiplied(Colour colour, float share) {
    const auto part = [&](int channel) {
        return static_cast<Uint8>(std::lround(channel * colour.alpha / 255.0F * share));
    };
    return {part(colour.red), part(colour.green), part(colour.blue), part(255)};
}

class GpuPainter : public Painter {
public:
    explicit GpuPainter(SDL_Renderer* renderer) : renderer_(renderer) {
        SDL_RendererInfo info;
        SDL_GetRendererInfo(renderer, &info);
        atlas_side_ = std::min(4096, info.max_texture_width);
        SDL_AddEventWatch(watch, this);
    }
    ~GpuPainter() override { SDL_DelEventWatch(watch, this); }

    Size begin_frame() override {
        batches_ = 0;
        if (lost_) {
            lost_ = false;
            homes_.clear();
            atlas_ = make_texture({atlas_side_, atlas_side_}, SDL_TEXTUREACCESS_STATIC);
            empty_atlas();
            ++generation_;
        }
        std::erase_if(homes_, [](const auto& home) { return home.second.image.expired(); });
        aim(nullptr);
        SDL_GetRendererOutputSize(renderer_.get(), &window_.width, &window_.height);
        return window_;
    }

    void present() override {
        flush();
        SDL_RenderPresent(renderer_.get());
    }

    Image capture() override {
        aim(nullptr);
        Image shot(window_);
        SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_ARGB8888, shot.pixels.data(), window_.width * 4);
        return shot;
    }

    [[nodiscard]] int batches() const override { return batches_; }

    std::unique_ptr<Layer> make_layer(Size size) override { return std::make_unique<GpuLayer>(size); }

    void aim(Layer* layer) override {
        flush();
        SDL_SetRenderTarget(renderer_.get(), layer == nullptr ? nullptr : texture_of(*layer));
        clip_ = {};
    }

    void fill(std::span<const Span> spans, Colour colour) override {
        // Spans are already clipped. Changing the clip would end the batch, so it is lifted only if it would cut one.
        const auto outside = [this](const Span& span) {
            return span.x < clip_.x || span.x + span.length > clip_.x + clip_.width || span.y < clip_.y ||
                   span.y >= clip_.y + clip_.height;
        };
        const bool clip_cuts_them = !clip_.empty() && std::ranges::any_of(spans, outside);
        use(atlas_.get(), clip_cuts_them ? Box{} : clip_);
        const Rect white{2.0F / atlas_side_, 2.0F / atlas_side_, 0, 0};
        // Rows that repeat, as along a card's straight sides, become one tall quad each.
        for (std::size_t row = 0; row < spans.size();) {
            std::size_t count = 1;
            while (row + count < spans.size() && spans[row + count].y == spans[row].y) ++count;
            int rows = 1;
            const auto repeats = [&](const Span& a, const Span& b) {
                return b.y == a.y + rows && a.x == b.x && a.length == b.length && a.coverage == b.coverage;
            };
            while (row + (rows + 1) * count <= spans.size() &&
                   std::ranges::equal(spans.subspan(row, count), spans.subspan(row + rows * count, count), repeats))
                ++rows;
            for (const Span& span : spans.subspan(row, count))
                quad({}, {span.x, span.y, span.length, rows}, white, premultiplied(colour, span.coverage / 255.0F));
            row += rows * count;
        }
    }

    void draw(const ImageRef& image, const Transform& place, Box clip, Colour tint, float flash) override {
        const Home& home = home_of(image);
        const Vec2 whole = home.own ? Vec2{home.box.width + 2, home.box.height + 2} : Vec2{atlas_side_, atlas_side_};
        const float fringe = image->opaque ? 0 : 0.5F;  // Where the filter fades an edge into its clear border.
        const Rect texels = home.box.rect().grown(fringe);
        const Rect source{texels.x / whole.x, texels.y / whole.y, texels.width / whole.x, texels.height / whole.y};
        use(home.own ? home.own.get() : atlas_.get(), clip);
        quad(place, image->kept.rect().grown(fringe), source, premultiplied(tint, 1));
        if (flash <= 0) return;
        SDL_Color light = premultiplied(tint, std::min(flash, 1.0F));
        light.a = 0;  // With premultiplied blending, an alpha of 0 adds the colour to what is there.
        quad(place, image->kept.rect().grown(fringe), source, light);
    }

    void draw(const Layer& layer, Box where, Box clip, float alpha) override {
        use(texture_of(layer), clip);
        quad({}, where.rect(), {0, 0, 1, 1}, premultiplied(palette::white, alpha));
        flush();  // The layer may be gone before the next call.
    }

private:
    struct Home {
        std::weak_ptr<const Image> image;
        Texture own;  // Null if the image is in the atlas.
        Box box;
    };

    /// Direct3D can lose every texture, as when the screen locks.
    static int watch(void* self, SDL_Event* event) {
        if (event->type == SDL_RENDER_DEVICE_RESET) static_cast<GpuPainter*>(self)->lost_ = true;
        return 0;
    }

    Texture make_texture(Size size, SDL_TextureAccess access) {
        Texture texture(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_ARGB8888, access, size.width, size.height));
        SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
        SDL_SetTextureBlendMode(
            texture.get(), SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                                      SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
                                                      SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD));
        return texture;
    }

    SDL_Texture* texture_of(const Layer& any) {
        const auto& layer = static_cast<const GpuLayer&>(any);
        if (layer.generation != generation_) {  // The layer is new, or its texture was lost with the device.
            layer.generation = generation_;
            layer.texture = make_texture(layer.size, SDL_TEXTUREACCESS_TARGET);
        }
        return layer.texture.get();
    }

    void empty_atlas() {
        flush();
        std::erase_if(homes_, [](const auto& home) { return !home.second.own; });
        shelves_ = {{4, 0, 0, 4}};
        std::array<std::uint32_t, 16> white{};
        white.fill(~0U);
        const SDL_Rect corner{0, 0, 4, 4};
        SDL_UpdateTexture(atlas_.get(), &corner, white.data(), 16);
    }

    /// The atlas is packed in shelves, each of which keeps where its free room starts.
    Box room_for(Size size) {
        const int height = (size.height + 15) / 16 * 16;  // Rounded up, so that similar images share a shelf.
        auto shelf = std::ranges::find_if(
            shelves_, [&](Box free) { return free.height == height && free.x + size.width <= atlas_side_; });
        if (shelf == shelves_.end()) {
            if (shelves_.back().y + shelves_.back().height + height > atlas_side_) empty_atlas();
            shelf = shelves_.insert(shelves_.end(), {0, shelves_.back().y + shelves_.back().height, 0, height});
        }
        const Box room{shelf->x, shelf->y, size.width, size.height};
        shelf->x += size.width;
        return room;
    }

    const Home& home_of(const ImageRef& image) {
        if (const auto known = homes_.find(image.get()); known != homes_.end()) {
            if (!known->second.image.expired()) return known->second;
            flush();  // Another image had this address, and its texture is about to go.
        }
        // A border of one pixel, clear or a copy of the edge, keeps neighbours out of the filter.
        const Size inner = image->kept.size();
        const Size size{inner.width + 2, inner.height + 2};
        std::vector<std::uint32_t> bordered(size.area());
        const std::uint32_t solid = image->opaque ? 0xFF000000 : 0;
        const int skip = image->opaque ? 0 : 1;
        for (int y = skip; y < size.height - skip; ++y) {
            const std::uint32_t* row = &image->pixels[std::clamp(y - 1, 0, inner.height - 1) * inner.width];
            for (int x = skip; x < size.width - skip; ++x)
                bordered[y * size.width + x] = row[std::clamp(x - 1, 0, inner.width - 1)] | solid;
        }
        Texture own = std::max(size.width, size.height) > largest_in_atlas
                          ? make_texture(size, SDL_TEXTUREACCESS_STATIC)
                          : nullptr;
        const Box room = own ? Box{0, 0, size.width, size.height} : room_for(size);
        const SDL_Rect target{room.x, room.y, room.width, room.height};
        SDL_UpdateTexture(own ? own.get() : atlas_.get(), &target, bordered.data(), size.width * 4);
        return homes_[image.get()] = {image, std::move(own), {room.x + 1, room.y + 1, inner.width, inner.height}};
    }

    void use(SDL_Texture* texture, Box clip) {
        if (texture == texture_ && clip == clip_) return;
        flush();
        texture_ = texture;
        clip_ = clip;
    }

    void quad(const Transform& place, Rect box, Rect source, SDL_Color colour) {
        const int first = static_cast<int>(vertices_.size());
        for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
            const Vec2 at = place(box.at(corner.x, corner.y));
            const Vec2 texel = source.at(corner.x, corner.y);
            vertices_.push_back({{at.x, at.y}, colour, {texel.x, texel.y}});
        }
        for (const int corner : {0, 1, 2, 0, 2, 3}) indices_.push_back(first + corner);
    }

    void flush() {
        if (vertices_.empty()) return;
        const SDL_Rect clip{clip_.x, clip_.y, clip_.width, clip_.height};
        SDL_RenderSetClipRect(renderer_.get(), clip_.empty() ? nullptr : &clip);
        SDL_RenderGeometry(renderer_.get(), texture_, vertices_.data(), static_cast<int>(vertices_.size()),
                           indices_.data(), static_cast<int>(indices_.size()));
        ++batches_;
        vertices_.clear();
        indices_.clear();
    }

    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    Size window_;
    bool lost_ = true;
    int generation_ = 0, batches_ = 0;

    int atlas_side_;
    Texture atlas_;
    std::vector<Box> shelves_;
    std::unordered_map<const Image*, Home> homes_;

    SDL_Texture* texture_ = nullptr;
    Box clip_;  // Empty is none.
    std::vector<SDL_Vertex> vertices_;
    std::vector<int> indices_;
};

}  // namespace

std::unique_ptr<Painter> make_gpu_painter(SDL_Window* window) {
    SDL_Renderer* renderer = SDL_CreateRenderer(
        window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_TARGETTEXTURE | SDL_RENDERER_PRESENTVSYNC);
    return renderer != nullptr ? std::make_unique<GpuPainter>(renderer) : nullptr;
}

}  // namespace ennichi

// It borrows FreeType's scan converter, and needs no font.
#include "graphics/rasteriser.hpp"

#include "system/handle.hpp"

#include <freetype/ftoutln.h>

namespace ennichi {
namespace {

constexpr int most_points = 32767;

/// In FreeType's unit, a 64th of a pixel.
FT_Pos fixed(float pixels) {
    constexpr float farthest = 30000;
    return std::isnan(pixels) ? 0 : std::lrint(std::clamp(pixels, -farthest, farthest) * 64);
}

}  // namespace

/// Kept from shape to shape, so that nothing is allocated.
struct Rasteriser::Room {
    Handle<FT_LibraryRec_, FT_Done_FreeType> library;
    std::vector<FT_Vector> points;
    // These two are signed in some versions of FreeType and unsigned in others.
    std::vector<std::remove_pointer_t<decltype(FT_Outline::tags)>> tags = decltype(tags)(most_points, FT_CURVE_TAG_ON);
    std::vector<std::remove_pointer_t<decltype(FT_Outline::contours)>> ends;
    std::vector<Span> spans;

    FT_Outline outline_of(const abi::Fill& fill, const Transform& place) {
        points.clear();
        ends.clear();
        for (const int end : std::span(fill.contour_ends, fill.contours)) {
            if (end > most_points || end == std::ssize(points)) continue;
            for (const Vec2 corner : std::span(fill.points + points.size(), fill.points + end))
                points.push_back({fixed(place(corner).x), fixed(place(corner).y)});
            ends.emplace_back(end - 1);
        }
        return {.n_contours = static_cast<decltype(FT_Outline::n_contours)>(ends.size()),
                .n_points = static_cast<decltype(FT_Outline::n_points)>(points.size()),
                .points = points.data(),
                .tags = tags.data(),
                .contours = ends.data()};
    }
};

Rasteriser::Rasteriser() : room_(std::make_unique<Room>()) {
    FT_Library library = nullptr;
    FT_Init_FreeType(&library);
    room_->library.reset(library);
}

Rasteriser::~Rasteriser() = default;

std::span<const Span> Rasteriser::cover(const abi::Fill& fill, const Transform& place, Box clip) {
    FT_Outline outline = room_->outline_of(fill, place);
    room_->spans.clear();

    // FreeType sweeps every row of the clip, so give it no more than the outline can touch.
    FT_BBox box;
    FT_Outline_Get_CBox(&outline, &box);
    FT_Raster_Params params{};
    params.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP;
    params.clip_box = {std::max<FT_Pos>(clip.x, box.xMin / 64 - 1), std::max<FT_Pos>(clip.y, box.yMin / 64 - 1),
                       std::min<FT_Pos>(clip.x + clip.width, box.xMax / 64 + 1),
                       std::min<FT_Pos>(clip.y + clip.height, box.yMax / 64 + 1)};
    params.user = &room_->spans;
    params.gray_spans = [](int y, int count, const FT_Span* found, void* user) {
        for (const FT_Span& span : std::span(found, count))
            static_cast<std::vector<Span>*>(user)->push_back(
                {span.x, static_cast<std::int16_t>(y), span.len, span.coverage});
    };
    if (params.clip_box.xMin < params.clip_box.xMax && params.clip_box.yMin < params.clip_box.yMax)
        FT_Outline_Render(room_->library.get(), &outline, &params);
    return room_->spans;
}

}  // namespace ennichi

#include "graphics/outline.hpp"

#include FT_OUTLINE_H

namespace ennichi {
namespace {

constexpr std::size_t most_points = 32767;

/// In FreeType's unit, a 64th of a pixel.
FT_Pos fixed(float pixels) {
    constexpr float farthest = 30000;
    return std::isnan(pixels) ? 0 : std::lrint(std::clamp(pixels, -farthest, farthest) * 64);
}

}  // namespace

void Outline::clear() {
    points_.clear();
    tags_.clear();
    ends_.clear();
}

void Outline::add_point(Vec2 at, int tag) {
    points_.push_back({fixed(at.x), fixed(at.y)});
    tags_.emplace_back(tag);
}

void Outline::add(std::span<const Vec2> corners, const Transform& place) {
    if (corners.empty() || points_.size() + corners.size() > most_points) return;
    for (const Vec2 corner : corners) add_point(place(corner), FT_CURVE_TAG_ON);
    ends_.emplace_back(points_.size() - 1);
}

void Outline::add(const FT_Outline& curves, const Transform& place) {
    if (points_.size() + curves.n_points > most_points) return;
    for (int contour = 0; contour < curves.n_contours; ++contour)
        ends_.emplace_back(points_.size() + curves.contours[contour]);
    for (int point = 0; point < curves.n_points; ++point)
        add_point(place({curves.points[point].x, curves.points[point].y}), curves.tags[point]);
}

std::span<const Span> Outline::spans(FT_Library library, Box clip) {
    spans_.clear();
    FT_Outline outline{};
    outline.n_contours = static_cast<decltype(outline.n_contours)>(ends_.size());
    outline.n_points = static_cast<decltype(outline.n_points)>(points_.size());
    outline.points = points_.data();
    outline.tags = tags_.data();
    outline.contours = ends_.data();

    // FreeType sweeps every row of the clip, so give it no more than the outline can touch.
    FT_BBox box;
    FT_Outline_Get_CBox(&outline, &box);
    FT_Raster_Params params{};
    params.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP;
    params.clip_box = {std::max<FT_Pos>(clip.x, box.xMin / 64 - 1), std::max<FT_Pos>(clip.y, box.yMin / 64 - 1),
                       std::min<FT_Pos>(clip.x + clip.width, box.xMax / 64 + 1),
                       std::min<FT_Pos>(clip.y + clip.height, box.yMax / 64 + 1)};
    params.user = &spans_;
    params.gray_spans = [](int y, int count, const FT_Span* found, void* user) {
        for (const FT_Span& span : std::span(found, count))
            static_cast<std::vector<Span>*>(user)->push_back(
                {span.x, static_cast<std::int16_t>(y), span.len, span.coverage});
    };
    if (params.clip_box.xMin < params.clip_box.xMax && params.clip_box.yMin < params.clip_box.yMax)
        FT_Outline_Render(library, &outline, &params);
    return spans_;
}

}  // namespace ennichi

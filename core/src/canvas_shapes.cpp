// Turns shapes into the closed contours that the host fills. Contours run clockwise, and holes the other way.
#include <ennichi/canvas.hpp>

namespace ennichi {

void Canvas::fill(const Shape& shape, Colour colour) {
    add_outline(shape, 0);
    close_contour();
    paint(colour);
}

void Canvas::stroke(const Shape& shape, float width, Colour colour) {
    if (const Points* corners = std::get_if<Points>(&shape)) {
        for (std::size_t index = 0; index < corners->size(); ++index)
            add_segment((*corners)[index], (*corners)[(index + 1) % corners->size()], width / 2, index == 0);
    } else {
        add_outline(shape, width / 2);
        close_contour();
        const auto hole = std::ssize(points_);
        add_outline(shape, -width / 2);
        std::reverse(points_.begin() + hole, points_.end());
        close_contour();
    }
    paint(colour);
}

void Canvas::shape(const Shape& shape, Colour colour, float outline) {
    fill(shape, colour);
    stroke(shape, outline, palette::ink);
}

void Canvas::line(Points points, float width, Colour colour) {
    for (std::size_t index = 1; index < points.size(); ++index)
        add_segment(points[index - 1], points[index], width / 2, index == 1);
    paint(colour);
}

void Canvas::line(Vec2 from, Vec2 to, float width, Colour colour) { line(std::array{from, to}, width, colour); }

void Canvas::arc(Circle circle, float from_angle, float to_angle, float width, Colour colour) {
    const auto both = [](float radius) { return Vec2{radius, radius}; };
    const auto [from, to] = std::minmax(from_angle, to_angle);
    add_arc(circle.centre, both(circle.radius + width / 2), from, to);
    add_arc(circle.centre + heading(to) * circle.radius, both(width / 2), to, to + pi);
    add_arc(circle.centre, both(circle.radius - width / 2), to, from);
    add_arc(circle.centre + heading(from) * circle.radius, both(width / 2), from + pi, from + tau);
    close_contour();
    paint(colour);
}

void Canvas::add_arc(Vec2 centre, Vec2 radii, float from_angle, float to_angle) {
    // Enough sides to stay within a seventh of a pixel of the curve.
    const float pixels = std::max({radii.x, radii.y, 0.0F}) * state_.transform.scale() * surface_.pixels_per_unit;
    const float wanted = std::abs(to_angle - from_angle) * std::sqrt(pixels);
    constexpr int limit = 400;  // Also taken when `wanted` is not a number.
    const int sides = 1 + (wanted < limit ? static_cast<int>(wanted) : limit);
    const Vec2 turn = heading((to_angle - from_angle) / sides);
    Vec2 spoke = heading(from_angle);
    for (int side = 0; side <= sides; ++side) {
        points_.push_back(centre + Vec2{spoke.x * radii.x, spoke.y * radii.y});
        spoke = spoke * turn.x + perpendicular(spoke) * turn.y;
    }
}

void Canvas::add_outline(const Shape& shape, float grown) {
    const auto oval = [&](Vec2 centre, Vec2 radii) {
        if (std::min(radii.x, radii.y) + grown > 0) add_arc(centre, radii + Vec2{grown, grown}, 0, tau);
    };
    const auto box = [&](Rect plain, float corner) {
        const Rect outer = plain.grown(grown);
        if (outer.width <= 0 || outer.height <= 0) return;
        const float radius = std::clamp(corner + grown, 0.0F, std::min(outer.width, outer.height) / 2);
        const Rect inner = outer.shrunk(radius);
        float angle = 0;
        for (const Vec2 centre : {inner.at(1, 1), inner.at(0, 1), inner.at(0, 0), inner.at(1, 0)}) {
            add_arc(centre, {radius, radius}, angle, angle + pi / 2);
            angle += pi / 2;
        }
    };
    if (const auto* rect = std::get_if<Rect>(&shape)) box(*rect, 0);
    if (const auto* rounded = std::get_if<Rounded>(&shape)) box(rounded->box, rounded->corner);
    if (const auto* circle = std::get_if<Circle>(&shape)) oval(circle->centre, {circle->radius, circle->radius});
    if (const auto* ellipse = std::get_if<Ellipse>(&shape)) oval(ellipse->centre, ellipse->radii);
    if (const auto* corners = std::get_if<Points>(&shape))
        points_.insert(points_.end(), corners->begin(), corners->end());
}

/// Each has a round end, which fills the joint with the next. So only the first needs a round start.
void Canvas::add_segment(Vec2 from, Vec2 to, float radius, bool is_first) {
    const float side = angle_of(to - from) - pi / 2;
    add_arc(to, {radius, radius}, side, side + pi);
    if (is_first)
        add_arc(from, {radius, radius}, side + pi, side + tau);
    else
        points_.insert(points_.end(), {from - heading(side) * radius, from + heading(side) * radius});
    close_contour();
}

void Canvas::close_contour() {
    const int end = static_cast<int>(points_.size());
    const int start = contour_ends_.empty() ? 0 : contour_ends_.back();
    if (end > start) contour_ends_.push_back(end);
}

void Canvas::paint(Colour colour) {
    for (Vec2& point : points_) point = state_.transform(point);
    const abi::Fill call{points_.data(), contour_ends_.data(), static_cast<int>(contour_ends_.size()),
                         colour.faded(state_.alpha)};
    if (call.contours > 0 && call.colour.alpha > 0) surface_.fill(surface_.host, &call);
    points_.clear();
    contour_ends_.clear();
}

}  // namespace ennichi

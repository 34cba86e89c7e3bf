#include "dragon_view.hpp"

namespace snake {
namespace {

using Ribs = std::span<const Rib>;

constexpr Colour scale_colour = rgb(0x0E8A8A);
constexpr float stoutest = 0.36F;  // The body's radius, in cells.

/// The line through the dragon's cells. A place on it is a distance in cells back from the head's cell.
class Spine {
public:
    Spine(const Snake& snake, float head) : path_(snake.dragon.path()), head_(head) {
        Vec2 at = snake.layout.centre(snake.dragon.head());
        for (const Dragon::Segment& segment : path_) {
            points_.push_back(at);
            at -= vector_of(segment.way) * snake.layout.cell;
        }
    }

    /// Corners are cut by a parabola, which shrinks to nothing at the head because its next turn is not known.
    [[nodiscard]] Vec2 at(float place) const {
        const int last = static_cast<int>(points_.size()) - 1;
        const int before = std::clamp(static_cast<int>(place), 0, last - 1);
        const Vec2 straight = mix(points_[before], points_[before + 1], place - before);
        const int corner = std::clamp(static_cast<int>(std::round(place)), 1, last - 1);
        const float reach = std::min(0.5F, place - head_);
        const float within = reach - std::abs(place - corner);
        if (within <= 0) return straight;
        const Vec2 bend = points_[corner - 1] + points_[corner + 1] - points_[corner] * 2;
        return straight + bend * (within * within / (4 * reach));
    }

    [[nodiscard]] float roll(float place) const {
        const auto side = [&](int index) { return path_[index].faces_left ? -1.0F : 1.0F; };
        const int before = std::min(static_cast<int>(place), static_cast<int>(path_.size()) - 2);
        return mix(side(before), side(before + 1), ease_in_out(progress(place - before, 0.2F, 1)));
    }

private:
    const std::vector<Dragon::Segment>& path_;
    float head_;
    std::vector<Vec2> points_;
};

/// The move by whole boards that brings a point on to the field.
Vec2 shift_of(Vec2 point, const Snake& snake) {
    if (snake.board.edges == Edges::walls) return {};
    const Rect field = snake.layout.field;
    return {-std::floor((point.x - field.x) / field.width) * field.width,
            -std::floor((point.y - field.y) / field.height) * field.height};
}

/// On a board that wraps, hides whatever sticks out past an edge.
Canvas::Scope clip_to_field(Canvas& canvas, const Snake& snake) {
    return canvas.clip(snake.board.edges == Edges::wrap ? snake.layout.field.shrunk(2) : screen);
}

/// Draws a part that runs through `points`. If it crosses an edge that wraps, it is drawn on both sides and clipped to
/// the field. Otherwise it is drawn once, and may overlap the frame.
void draw_across_edges(Canvas& canvas, const Snake& snake, std::vector<Vec2> points, auto draw) {
    for (Vec2& point : points) point = shift_of(point, snake);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    const auto clip = points.size() > 1 ? clip_to_field(canvas, snake) : canvas.clip(screen);
    for (const Vec2 shift : points) {
        const auto moved = canvas.view({.at = shift});
        draw();
    }
}

/// Fills between two lines along the body, each given as a point for every rib.
void fill_band(Canvas& canvas, Ribs ribs, Colour colour, auto one_side, auto other_side) {
    std::vector<Vec2> outline(ribs.size() * 2);
    for (std::size_t index = 0; index < ribs.size(); ++index) {
        outline[index] = one_side(ribs[index]);
        outline[outline.size() - 1 - index] = other_side(ribs[index]);
    }
    canvas.fill(outline, colour);
}

/// A stripe whose middle and half width are shares of the radius, with `extra` pixels on each side.
void fill_stripe(Canvas& canvas, Ribs ribs, Colour colour, float middle, float half, float extra = 0) {
    const auto edge = [=](float sign) {
        return [=](const Rib& rib) { return rib.across(middle * rib.roll + sign * (half + extra / rib.radius)); };
    };
    fill_band(canvas, ribs, colour, edge(-1), edge(1));
}

Look look_along(const Rib& rib, float scale) {
    return {.scale = scale, .stretch = {1, rib.roll}, .angle = angle_of(rib.forward)};
}

/// A stretch of the body. `first` numbers its first rib, so that fins and scales travel with the dragon.
void draw_body(Canvas& canvas, Ribs ribs, int first, const Snake& snake) {
    const float scale = snake.layout.scale();
    // Draws at rib number `phase` of the whole dragon, and at every `period` ribs after it.
    const auto every = [&](int period, int phase, auto draw) {
        for (int index = wrap(phase - first, period); index < std::ssize(ribs); index += period)
            if (first + index >= phase) draw(ribs[index], first + index);
    };
    const auto girth = [&](const Rib& rib) { return rib.radius / (stoutest * snake.layout.cell); };
    {
        const auto dropped = canvas.view({.at = Vec2{5, 10} * scale});
        fill_stripe(canvas, ribs, palette::dusk.faded(0.25F), 0, 1, 3 * scale);
    }
    every(6, 9, [&](const Rib& rib, int /*number*/) {
        const float size = scale * mix(0.45F, 1, girth(rib));
        canvas.sprite("fin", rib.across(-rib.roll * (1 + 11 * size / rib.radius)), look_along(rib, size));
    });
    every(ribs_per_cell * 3, 19, [&](const Rib& rib, int number) {
        Look look = look_along(rib, scale * mix(0.6F, 1, girth(rib)));
        if (!canvas.lost()) look.angle += 0.6F * sine(canvas.seconds() * 11 + number);
        canvas.sprite("leg", rib.across(rib.roll * 0.9F), look);
    });
    fill_stripe(canvas, ribs, palette::ink, 0, 1, 4.5F * scale);
    fill_stripe(canvas, ribs, palette::teal, 0, 1);
    fill_stripe(canvas, ribs, highlight(palette::teal), -0.86F, 0.1F);
    every(3, 3, [&](const Rib& rib, int /*number*/) {
        const auto arc = [&](float share, float back) {
            return rib.across(share - 0.2F * rib.roll) - rib.forward * (back * rib.radius);
        };
        const std::array scales{arc(-0.48F, 0),    arc(-0.38F, 0.16F), arc(-0.16F, 0.17F), arc(0, 0),
                                arc(0.16F, 0.17F), arc(0.38F, 0.16F),  arc(0.48F, 0)};
        canvas.line(scales, 2.6F * scale, scale_colour);
    });
    fill_stripe(canvas, ribs, palette::ink, 0.75F, 0.25F, 3 * scale);
    fill_stripe(canvas, ribs, palette::gold, 0.75F, 0.25F);
    every(3, 3, [&](const Rib& rib, int /*number*/) {
        const float belly = 0.75F * rib.roll;
        canvas.line(rib.across(belly - 0.25F), rib.across(belly + 0.25F), 2 * scale, palette::ink.faded(0.45F));
    });
}

/// Each stretch between two crossings of an edge, with a few ribs more so that its ends are out of sight.
void draw_stretches(Canvas& canvas, Ribs ribs, const Snake& snake) {
    constexpr int spare = 5;
    const auto clip = clip_to_field(canvas, snake);
    const int count = static_cast<int>(ribs.size());
    for (int from = 0, to = 0; from < count; from = to) {
        const Vec2 shift = shift_of(ribs[from].at, snake);
        while (to < count && shift_of(ribs[to].at, snake) == shift) ++to;
        const int first = std::max(from - spare, 0);
        const auto moved = canvas.view({.at = shift});
        draw_body(canvas, ribs.subspan(first, std::min(to + spare, count) - first), first, snake);
    }
}

std::string_view face(const Canvas& canvas, const Snake& snake) {
    if (canvas.lost()) return "head-dizzy";
    if (canvas.won() || snake.dragon.just_grew()) return "head-joy";
    std::optional<Cell> ahead = snake.dragon.head();
    for (int step = 0; step < 3 && ahead; ++step) {
        ahead = snake.board.beyond(*ahead, snake.dragon.next_way());
        if (ahead && snake.has_food(*ahead)) return "head-bite";
    }
    return "head";
}

void draw_head(Canvas& canvas, const Rib& neck, const Snake& snake) {
    const float scale = snake.layout.scale();
    // It leans into a turn at once, so that the player sees the press was heard before the next step.
    const float lean = snake.crashed ? 1.5F : 0.3F;
    const Vec2 forward =
        normalised(neck.forward + vector_of(snake.dragon.next_way()) * (snake.dragon.turning() ? lean : 0));
    Vec2 stretch = snake.last_meal ? kit::squash(canvas.since(snake.last_meal_tick), -0.17F) : Vec2{1, 1};
    if (snake.crashed) stretch = kit::squash(canvas.since_result(), -0.25F);
    // The face flips like a paper cut-out, but never shows only its edge.
    stretch.y *= std::copysign(std::max(std::abs(neck.roll), 0.65F), neck.roll);
    // Set back so that the snout stops at the edge of its cell.
    const Vec2 at = neck.at - forward * (20 * scale);
    canvas.sprite(face(canvas, snake), at, {.scale = scale * 0.98F, .stretch = stretch, .angle = angle_of(forward)});
    for (int star = 0; star < 3 && snake.crashed; ++star) {
        const Vec2 orbit = heading(canvas.since_result() * 5 + star * tau / 3);
        canvas.sprite("star", at + Vec2{orbit.x * 46, orbit.y * 14 - 50} * scale, {.scale = 0.5F * scale});
    }
}

}  // namespace

std::vector<Rib> ribs_of(const Snake& snake, float fraction) {
    const float head = 1 - std::min(1.0F, (snake.glided + fraction) / snake.step_ticks);
    // A growing dragon's tail waits where it is. Either way it reaches a little past the middle of its cell.
    const float tail = snake.dragon.length() - 0.75F + (snake.dragon.just_grew() ? 0 : head);
    const float taper = std::min(3.0F, tail - head);
    const Spine spine(snake, head);

    std::vector<Rib> ribs;
    for (float place = head; ribs.empty() || place < tail;) {
        place = std::min(tail, head + static_cast<float>(ribs.size()) / ribs_per_cell);
        // The head turns over a longer stretch, or it would snap round.
        const float span = mix(0.45F, 0.08F, progress(place - head, 0, 0.5F));
        const float girth = mix(0.36F, 1, ease_out(progress(tail - place, 0, taper)));
        ribs.push_back({.at = spine.at(place),
                        .forward = normalised(spine.at(std::max(head, place - span)) - spine.at(place + span)),
                        .radius = stoutest * girth * snake.layout.cell,
                        .roll = spine.roll(place)});
    }
    return ribs;
}

void draw_dragon(Canvas& canvas, const Snake& snake) {
    const std::vector<Rib> ribs = ribs_of(snake, canvas.fraction());
    const float reach = 0.55F * snake.layout.cell;
    const Rib& tail = ribs.back();
    draw_across_edges(canvas, snake, {tail.at, tail.at - tail.forward * reach}, [&] {
        const float wag = 0.18F * wave(canvas.seconds(), 2.2F);
        canvas.sprite("tail", tail.at, {.scale = snake.layout.scale() * 0.9F, .angle = angle_of(tail.forward) + wag});
    });
    draw_stretches(canvas, ribs, snake);
    // The mane lies along the neck, and the snout leads.
    const Rib& head = ribs.front();
    const Vec2 nape = ribs.size() > ribs_per_cell ? ribs[ribs_per_cell].at : head.at - head.forward * snake.layout.cell;
    draw_across_edges(canvas, snake, {nape, head.at, head.at + head.forward * reach},
                      [&] { draw_head(canvas, head, snake); });
}

}  // namespace snake

#include "dragon_view.hpp"

namespace snake {
namespace {

using Ribs = std::span<const Rib>;

constexpr float stoutest = 0.36F;  // The body's radius, in cells.

/// The line through the dragon's cells. A place on it is a distance in cells back from the head's cell.
class Spine {
public:
    Spine(const Pose& pose, float head) : path_(pose.dragon.path()), head_(head) {
        Vec2 at = pose.layout.centre(pose.dragon.head());
        for (const Dragon::Segment& segment : path_) {
            points_.push_back(at);
            at -= vector_of(segment.way) * pose.layout.cell;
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
Vec2 shift_of(Vec2 point, const Pose& pose) {
    if (pose.board.edges == Edges::walls) return {};
    const Rect field = pose.layout.field;
    return {-std::floor((point.x - field.x) / field.width) * field.width,
            -std::floor((point.y - field.y) / field.height) * field.height};
}

/// On a board that wraps, hides whatever sticks out past an edge.
Canvas::Scope clip_to_field(Canvas& canvas, const Pose& pose) {
    return canvas.clip(pose.board.edges == Edges::wrap ? pose.layout.field.shrunk(2) : screen);
}

/// Draws a part that runs through `points`. If it crosses an edge that wraps, it is drawn on both sides and clipped to
/// the field. Otherwise it is drawn once, and may overlap the frame.
void draw_across_edges(Canvas& canvas, const Pose& pose, std::vector<Vec2> points, auto draw) {
    for (Vec2& point : points) point = shift_of(point, pose);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    const auto clip = points.size() > 1 ? clip_to_field(canvas, pose) : canvas.clip(screen);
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

Look tinted(Look look, Colour colour) {
    look.tint = colour;
    return look;
}

/// A stretch of the body. `first` numbers its first rib, so that fins and scales travel with the dragon.
void draw_body(Canvas& canvas, Ribs ribs, int first, const Pose& pose) {
    const float scale = pose.layout.scale();
    // Draws at rib number `phase` of the whole dragon, and at every `period` ribs after it.
    const auto every = [&](int period, int phase, auto draw) {
        for (int index = wrap(phase - first, period); index < std::ssize(ribs); index += period)
            if (first + index >= phase) draw(ribs[index], first + index);
    };
    const auto girth = [&](const Rib& rib) { return rib.radius / (stoutest * pose.layout.cell); };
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
        if (pose.face != Face::dizzy) look.angle += 0.6F * sine(canvas.seconds() * 6 + number);
        const Vec2 hip = rib.across(rib.roll * 0.9F);
        canvas.sprite("leg", hip, look);
        canvas.sprite("leg-skin", hip, tinted(look, pose.colour));
    });
    fill_stripe(canvas, ribs, palette::ink, 0, 1, 4.5F * scale);
    fill_stripe(canvas, ribs, pose.colour, 0, 1);
    fill_stripe(canvas, ribs, highlight(pose.colour), -0.86F, 0.1F);
    every(3, 3, [&](const Rib& rib, int /*number*/) {
        const auto arc = [&](float share, float back) {
            return rib.across(share - 0.2F * rib.roll) - rib.forward * (back * rib.radius);
        };
        const std::array scales{arc(-0.48F, 0),    arc(-0.38F, 0.16F), arc(-0.16F, 0.17F), arc(0, 0),
                                arc(0.16F, 0.17F), arc(0.38F, 0.16F),  arc(0.48F, 0)};
        canvas.line(scales, 2.6F * scale, shade(pose.colour, 0.16F));
    });
    fill_stripe(canvas, ribs, palette::ink, 0.75F, 0.25F, 3 * scale);
    fill_stripe(canvas, ribs, palette::gold, 0.75F, 0.25F);
    every(3, 3, [&](const Rib& rib, int /*number*/) {
        const float belly = 0.75F * rib.roll;
        canvas.line(rib.across(belly - 0.25F), rib.across(belly + 0.25F), 2 * scale, palette::ink.faded(0.16F));
    });
}

/// Each stretch between two crossings of an edge, with a few ribs more so that its ends are out of sight.
void draw_stretches(Canvas& canvas, Ribs ribs, const Pose& pose) {
    constexpr int spare = 5;
    const auto clip = clip_to_field(canvas, pose);
    const int count = static_cast<int>(ribs.size());
    for (int from = 0, to = 0; from < count; from = to) {
        const Vec2 shift = shift_of(ribs[from].at, pose);
        while (to < count && shift_of(ribs[to].at, pose) == shift) ++to;
        const int first = std::max(from - spare, 0);
        const auto moved = canvas.view({.at = shift});
        draw_body(canvas, ribs.subspan(first, std::min(to + spare, count) - first), first, pose);
    }
}

/// The rules remove eaten food as the step begins, so it is drawn here shrinking while the head glides in.
void draw_meal(Canvas& canvas, const Pose& pose) {
    if (!pose.meal) return;
    const float left =
        1 - ease_in(progress(canvas.since(pose.meal_tick), 0, 0.6F * pose.step_ticks * seconds_per_tick));
    if (left > 0) draw_dango(canvas, *pose.meal, pose.layout.centre(pose.meal->cell), pose.layout.scale() * left);
}

void draw_face(Canvas& canvas, Vec2 at, Look look, const Pose& pose) {
    constexpr std::array jaws{"head", "head-bite", "head-bite", "head-dizzy"};  // By Face.
    constexpr std::array features{"features", "features", "features-joy", "features-dizzy"};
    const auto face = static_cast<std::size_t>(pose.face);
    canvas.sprite(jaws[face], at, look);
    canvas.sprite("head-skin", at, tinted(look, pose.colour));
    canvas.sprite(features[face], at, look);
}

void draw_head(Canvas& canvas, const Rib& neck, const Pose& pose) {
    const float scale = pose.layout.scale();
    // It leans into a turn at once, so that the player sees the press was heard before the next step.
    const float lean = pose.since_crash ? 1.5F : 0.3F;
    const Vec2 forward =
        normalised(neck.forward + vector_of(pose.dragon.next_way()) * (pose.dragon.turning() ? lean : 0));
    Vec2 stretch = pose.meal ? kit::squash(canvas.since(pose.meal_tick), -0.17F) : Vec2{1, 1};
    if (pose.since_crash) stretch = kit::squash(*pose.since_crash, -0.25F);
    // The face flips like a paper cut-out, but never shows only its edge.
    stretch.y *= std::copysign(std::max(std::abs(neck.roll), 0.65F), neck.roll);
    // Set back so that the snout stops at the edge of its cell.
    const Vec2 at = neck.at - forward * (20 * scale);
    draw_face(canvas, at, {.scale = scale * 0.98F, .stretch = stretch, .angle = angle_of(forward)}, pose);
    for (int star = 0; star < 3 && pose.since_crash; ++star) {
        const Vec2 orbit = heading(*pose.since_crash * 5 + star * tau / 3);
        canvas.sprite("star", at + Vec2{orbit.x * 46, orbit.y * 14 - 50} * scale, {.scale = 0.5F * scale});
    }
}

}  // namespace

std::vector<Rib> ribs_of(const Pose& pose, float fraction) {
    const float head = 1 - std::min(1.0F, (pose.glided + fraction) / pose.step_ticks);
    // A growing dragon's tail waits where it is. Either way it reaches a little past the middle of its cell.
    const float tail = pose.dragon.length() - 0.75F + (pose.dragon.just_grew() ? 0 : head);
    const float taper = std::min(3.0F, tail - head);
    const Spine spine(pose, head);

    std::vector<Rib> ribs;
    for (float place = head; ribs.empty() || place < tail;) {
        place = std::min(tail, head + static_cast<float>(ribs.size()) / ribs_per_cell);
        // The head turns over a longer stretch, or it would snap round.
        const float span = mix(0.45F, 0.08F, progress(place - head, 0, 0.5F));
        const float girth = mix(0.36F, 1, ease_out(progress(tail - place, 0, taper)));
        ribs.push_back({.at = spine.at(place),
                        .forward = normalised(spine.at(std::max(head, place - span)) - spine.at(place + span)),
                        .radius = stoutest * girth * pose.layout.cell,
                        .roll = spine.roll(place)});
    }
    return ribs;
}

Face face_among(const std::vector<Food>& foods, const Dragon& dragon, const Board& board) {
    if (dragon.just_grew()) return Face::joy;
    std::optional<Cell> ahead = dragon.head();
    for (int step = 0; step < 3 && ahead; ++step) {
        ahead = board.beyond(*ahead, dragon.next_way());
        if (ahead && std::ranges::find(foods, *ahead, &Food::cell) != foods.end()) return Face::hungry;
    }
    return Face::calm;
}

void draw_dango(Canvas& canvas, const Food& food, Vec2 at, float scale) {
    const float sway = 0.1F * wave(canvas.since(food.laid) + food.cell.x * 0.3F, 1.1F);
    canvas.sprite(food.golden ? "dango-gold" : "dango", at, {.scale = scale, .angle = sway});
}

void draw_dragon(Canvas& canvas, const Pose& pose) {
    draw_meal(canvas, pose);
    const std::vector<Rib> ribs = ribs_of(pose, canvas.fraction());
    const float reach = 0.55F * pose.layout.cell;
    const Rib& tail = ribs.back();
    draw_across_edges(canvas, pose, {tail.at, tail.at - tail.forward * reach}, [&] {
        const float wag = 0.18F * wave(canvas.seconds(), 1.1F);
        canvas.sprite("tail", tail.at, {.scale = pose.layout.scale() * 0.9F, .angle = angle_of(tail.forward) + wag});
    });
    draw_stretches(canvas, ribs, pose);
    // The mane lies along the neck, and the snout leads.
    const Rib& head = ribs.front();
    const Vec2 nape = ribs.size() > ribs_per_cell ? ribs[ribs_per_cell].at : head.at - head.forward * pose.layout.cell;
    draw_across_edges(canvas, pose, {nape, head.at, head.at + head.forward * reach},
                      [&] { draw_head(canvas, head, pose); });
}

}  // namespace snake

// The arena's floor, its dango and its riders. The dragons themselves are in dragon_view.cpp.
#include "arena.hpp"
#include "dragon_view.hpp"

#include <ennichi/acting.hpp>

namespace snake {
namespace {

using namespace palette;
using abi::Figure;

/// Each player's character cheers from a cloud, beside the corner where their dragon enters.
void draw_corner(Canvas& canvas, const Arena& arena, const Figure& player) {
    const float side = player.seat % 2 == 0 ? -1 : 1;
    const Vec2 at{640 + side * 574, (player.seat < 2 ? 186 : 520) + 4 * wave(canvas.seconds() + player.seat, 0.55F)};
    canvas.glow({at, 110}, player.colour());
    canvas.sprite("cloud", at + Vec2{0, 62}, {.scale = 0.62F});
    const bool is_dizzy = arena.riders[player].is_dizzy() && canvas.since_result() == 0;
    canvas.character(player, at, {.mood = is_dizzy ? Mood::alarm : player.mood});
}

/// A ring closes on the place where the heap will land.
void draw_landing(Canvas& canvas, const Arena& arena) {
    if (arena.now < Arena::gold_rush_tick) return;
    const float share = progress(canvas.seconds() * ticks_per_second, Arena::gold_rush_tick, Arena::heap_tick);
    const Circle ring{arena.layout.centre(Arena::middle), (Arena::heap_reach + 0.6F) * arena.layout.cell};
    canvas.glow(ring.grown(90), gold.faded(0.7F * share));
    if (arena.now >= Arena::heap_tick) return;
    canvas.sprite("dango-gold", ring.centre, {.scale = mix(1, 3.2F, share), .alpha = 0.35F});
    canvas.stroke(ring, 18, ink);
    canvas.arc(ring, -pi / 2, -pi / 2 + tau * share, 10, gold);
}

void draw_foods(Canvas& canvas, const Arena& arena) {
    for (const Food& food : arena.foods) {
        const float age = food.laid == 0 ? 1 : canvas.since(food.laid);
        const Vec2 at = arena.layout.centre(food.cell);
        draw_dango(canvas, food, kit::lob(at, at, 14, progress(age, 0, 0.35F)), arena.layout.scale() * kit::pop(age));
    }
}

Pose pose_of(const Canvas& canvas, const Arena& arena, const Figure& player) {
    const Rider& rider = arena.riders[player];
    Pose pose{arena.board, arena.layout, rider.dragon, arena.glided, arena.step_ticks, player.colour()};
    pose.face = face_among(arena.foods, rider.dragon, arena.board);
    pose.meal = rider.meal;
    pose.meal_tick = rider.meal_tick;
    if (rider.is_dizzy()) {
        pose.glided = pose.step_ticks;
        pose.face = Face::dizzy;
        pose.since_crash = canvas.since(rider.crash_tick);
    }
    if (canvas.since_result() > 0) pose.face = player.place == 1 ? Face::joy : Face::dizzy;
    return pose;
}

/// The winner has eaten so much that it burps a firework.
void draw_burp(Canvas& canvas, Vec2 mouth, Colour colour) {
    const float share = ease_out(kit::outro(canvas, 0.4F, 1.1F));
    if (share == 0) return;
    // It goes to the other half of the floor, so as not to hide the winner.
    const Vec2 at = mix(mouth, {mouth.x + (mouth.x < 640 ? 300 : -300), 340}, share);
    canvas.glow({at, 170 * share}, colour);
    for (int spark = 0; spark < 12; ++spark) {
        const Vec2 out = heading(spark * tau / 12 + canvas.since_result() * 0.4F) * share;
        canvas.sprite("spark", at + out * 104, {.scale = share, .tint = colour});
        canvas.sprite(spark % 2 == 0 ? "star" : "dango", Circle{at + out * 146, 24 * share});
    }
    const auto view = canvas.view({.at = at, .scale = kit::pop(canvas.since_result() - 0.4F), .angle = -0.1F});
    canvas.text("@burp", {}, {.size = 56, .colour = gold, .max_width = 190});
}

void draw_rider(Canvas& canvas, const Arena& arena, const Figure& player) {
    const Rider& rider = arena.riders[player];
    const Pose pose = pose_of(canvas, arena, player);
    const std::vector<Rib> ribs = ribs_of(pose, canvas.fraction());
    const Vec2 saddle = ribs[ribs_per_cell * 3 / 2].at;
    if (rider.is_flying() && !rider.is_dizzy()) {
        const float size = mix(0.3F, 0.55F, progress(rider.cloud_steps, 1, 4));
        for (const int rib : {ribs_per_cell * 5 / 2, ribs_per_cell * 5 / 4, 0})
            canvas.sprite("cloud", ribs[rib].at + Vec2{0, 22}, {.scale = size});
    }
    draw_dragon(canvas, pose);
    canvas.portrait(player, saddle - Vec2{0, 16},
                    {.scale = 0.36F, .mood = rider.is_dizzy() ? Mood::alarm : player.mood});
    kit::badge(canvas, player.number, saddle + Vec2{0, 22}, 34);
    // A ring draws the player's eye to where their dragon comes back.
    if (const float share = progress(canvas.since(rider.entry_tick), 0, 0.6F); share < 1)
        canvas.stroke(Circle{saddle, mix(130, 50, share)}, 10, player.colour().faded(1 - ease_in(share)));
}

void draw_winner(Canvas& canvas, const Arena& arena, const Figure& player) {
    const Vec2 head = arena.layout.centre(arena.riders[player].dragon.head());
    canvas.sprite("crown", Circle{head - Vec2{0, 48}, 30}, {.scale = kit::pop(canvas.since_result())});
    draw_burp(canvas, head, player.colour());
}

/// It lies over the top of the fence, where it hides no dragon.
void draw_banner(Canvas& canvas, const Arena& arena) {
    if (arena.now < Arena::gold_rush_tick || arena.now >= Arena::heap_tick) return;
    const auto view = canvas.view({.at = {640, 84}, .scale = kit::pop(canvas.since(Arena::gold_rush_tick))});
    kit::card(canvas, Rect::around({}, {340, 64}), gold);
    canvas.text("@gold-rush", {0, -4}, {.size = 38, .colour = ink, .max_width = 310});
}

}  // namespace

void Arena::draw(Canvas& canvas) const {
    canvas.backdrop("night");
    for (const float x : {64.0F, 1216.0F}) {
        if (now >= gold_rush_tick) kit::firework(canvas, {{x, 360}, 90}, gold);
        kit::lantern(canvas, {x, 318}, x < 640 ? sakura : teal, 1.2F);
    }
    for (const Figure& player : canvas.players()) draw_corner(canvas, *this, player);
    canvas.sprite("arena", layout.field.centre());
    const Rect posts = layout.field.grown(9);
    for (const Vec2 post : {posts.at(0, 0), posts.at(1, 0), posts.at(0, 1), posts.at(1, 1)})
        canvas.sprite("knob", post);
    draw_landing(canvas, *this);
    draw_foods(canvas, *this);
    // The dizzy lie under the others, and the flying pass over them.
    const auto height = [](const Rider& rider) { return rider.is_dizzy() ? -1 : static_cast<int>(rider.is_flying()); };
    for (const int layer : {-1, 0, 1})
        for (const Figure& player : canvas.players())
            if (height(riders[player]) == layer) draw_rider(canvas, *this, player);
    draw_banner(canvas, *this);
    for (const Figure& player : canvas.players())
        if (player.place == 1 && canvas.since_result() > 0) draw_winner(canvas, *this, player);
}

}  // namespace snake

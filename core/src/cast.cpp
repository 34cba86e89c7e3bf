// The six characters. Each is five sprites, of which the happi and the headband take a player's colour.
#include <ennichi/kit.hpp>

namespace ennichi {
namespace {

/// From the middle of the figure to the middle of its sprites, and to that of its head.
constexpr Vec2 to_sprites{0, -30}, to_head{0, -26};

std::string part(const abi::Figure& player, const char* name) {
    return std::string(std::array{"fox-", "tanuki-", "cat-", "rabbit-", "kappa-", "penguin-"}.at(player.character)) +
           name;
}

std::string part(const abi::Figure& player, Mood mood, const char* name) {
    return part(player, std::array{"smile-", "joy-", "alarm-", "dizzy-"}.at(static_cast<int>(mood))) + name;
}

void draw_head(Canvas& canvas, const abi::Figure& player, Mood mood, Vec2 at) {
    canvas.sprite(part(player, "head"), at);
    canvas.sprite(part(player, "band"), at, {.tint = player.colour()});
    canvas.sprite(part(player, mood, "face"), at);
}

}  // namespace

void Canvas::character(const abi::Figure& player, Vec2 at) { character(player, at, Pose{}); }

void Canvas::character(const abi::Figure& player, Vec2 at, const Pose& pose) {
    const Mood mood = pose.mood.value_or(player.mood);
    {
        const auto posed =
            view({.at = at, .scale = pose.scale, .stretch = pose.stretch, .angle = pose.angle, .alpha = pose.alpha});
        sprite(part(player, mood, "body"), to_sprites);
        sprite(part(player, mood, "happi"), to_sprites, {.tint = player.colour()});
        draw_head(*this, player, mood, to_sprites + Vec2{0, 2 + 2.5F * wave(seconds() + 0.3F * player.number, 0.87F)});
    }
    // A badge is never mirrored, or too small to read.
    const auto faded = view({.alpha = pose.alpha});
    kit::badge(*this, player.number, at + rotated({0, 76 * pose.scale * pose.stretch.y}, pose.angle),
               std::max(44 * pose.scale, 32.0F));
}

void Canvas::portrait(const abi::Figure& player, Vec2 at, const Pose& pose) {
    const auto posed =
        view({.at = at, .scale = pose.scale, .stretch = pose.stretch, .angle = pose.angle, .alpha = pose.alpha});
    draw_head(*this, player, pose.mood.value_or(player.mood), to_sprites - to_head);
}

void kit::badge(Canvas& canvas, int number, Vec2 at, float size) {
    const std::array triangle{Vec2{0, -34}, Vec2{33, 23}, Vec2{-33, 23}};
    const std::array diamond{Vec2{0, -33}, Vec2{31, 0}, Vec2{0, 33}, Vec2{-31, 0}};
    const std::array<Shape, abi::most_seats> shapes{Circle{{}, 25}, Rounded{{-23, -23, 46, 46}, 6}, triangle, diamond};
    {
        const auto view = canvas.view({.at = at, .scale = size / 52});
        canvas.shape(shapes.at(number), abi::Figure{.number = number}.colour(), 4);
    }
    canvas.text(number + 1, at + Vec2{0, number == 2 ? size / 13 : 0},
                {.size = std::max(size * 0.58F, 22.0F), .colour = palette::ink});
}

}  // namespace ennichi

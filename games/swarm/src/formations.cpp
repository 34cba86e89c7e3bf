#include "formations.hpp"

namespace swarm {
namespace {

using namespace kinds;

constexpr float above = -50, below = 770, wing_x = 330;

/// Straight down the field.
constexpr Route fall(float x, float seconds, float sway = 0) {
    return {{x, above}, {x, 340}, {x, below}, seconds, 0, sway};
}
/// Down to a post, and back up after a rest.
constexpr Route visit(float x, float y, float rest, float sway = 0) {
    return {{x, above}, {x, y}, {x, above}, 2, rest, sway};
}
/// In at the left and out at the right, dipping to `y`.
constexpr Route cross(float y, float seconds) { return {{-wing_x, 40}, {0, y}, {wing_x, 40}, seconds}; }
/// From the top left, round and out at the right.
constexpr Route hook(float seconds) { return {{-170, above}, {-50, 290}, {wing_x, 400}, seconds}; }

constexpr bool twin = true;

// A squad is: kind, count, route, spacing, gap, wait, twin.
// clang-format off
constexpr Formation every_formation[] = {
    {"chevron", Bag::gentle, {{{&moth, 5, visit(28, 330, 2.6F), {48, -32}, 0.1F, 0, twin},
                               {&moth, 4, visit(28, 270, 2.6F), {48, -32}, 0.1F, 0.3F, twin}}}},
    {"ribbon", Bag::gentle, {{{&moth, 9, fall(-90, 6, 110), {}, 0.3F},
                              {&moth, 9, fall(-30, 6, 110), {}, 0.3F, 0.15F},
                              {&goldfish, 1, cross(220, 5), {}, 0, 1}}}},
    {"garland", Bag::gentle, {{{&moth, 9, cross(300, 4.4F), {}, 0.3F, 0, twin},
                               {&stinger, 2, cross(220, 4.4F), {}, 0.9F, 0.5F}}}},
    {"shower", Bag::gentle, {{{&umbrella, 2, visit(-120, 130, 2.6F), {240, 0}, 0.6F},
                              {&moth, 8, visit(-175, 290, 2.6F, 30), {50, 0}, 0.1F},
                              {&moth, 7, visit(-150, 236, 2.6F, 30), {50, 0}, 0.1F, 0.4F}}}},
    {"hook", Bag::gentle, {{{&moth, 13, hook(4.2F), {}, 0.22F},
                            {&stinger, 3, visit(90, 140, 1.8F), {52, 20}, 0.2F, 1}}}},

    {"ghost", Bag::lively, {{{&ghost, 1, visit(0, 150, 4, 50)},
                             {&moth, 5, visit(30, 330, 2.8F), {46, -34}, 0.12F, 0.3F, twin},
                             {&moth, 3, visit(30, 270, 2.8F), {46, -26}, 0.12F, 0.9F, twin}}}},
    {"darts", Bag::lively, {{{&dragonfly, 4, visit(-180, 120, 0.9F), {120, 14}, 0.5F},
                             {&moth, 11, cross(310, 4), {}, 0.24F, 0.4F}}}},
    {"yo-yos", Bag::lively, {{{&balloon, 4, fall(-170, 8, 24), {112, 0}, 0.5F},
                              {&moth, 6, fall(120, 5, 70), {}, 0.3F, 1, twin}}}},
    {"scissors", Bag::lively, {{{&moth, 8, hook(4), {}, 0.26F, 0, twin},
                                {&stinger, 2, hook(4), {}, 0.26F, 2.1F, twin}}}},
    {"clam bed", Bag::lively, {{{&clam, 1, visit(130, 150, 3.8F), {}, 0, 0, twin},
                                {&moth, 7, fall(26, 5, 40), {}, 0.34F, 0.4F, twin},
                                {&goldfish, 1, cross(250, 4), {}, 0, 1.4F}}}},

    {"double garland", Bag::fierce, {{{&moth, 5, visit(28, 350, 2.8F), {48, -24}, 0.08F, 0, twin},
                                      {&moth, 5, visit(28, 296, 2.8F), {48, -24}, 0.08F, 0.3F, twin},
                                      {&stinger, 3, visit(80, 210, 2.2F), {60, -28}, 0.3F, 0.7F, twin}}}},
    {"parade", Bag::fierce, {{{&umbrella, 3, visit(205, 250, 3), {0, -66}, 0.3F, 0, twin},
                              {&moth, 7, fall(0, 5, 110), {}, 0.34F, 0.5F, twin}}}},
    {"ambush", Bag::fierce, {{{&dragonfly, 3, visit(210, 110, 0.8F), {-70, 30}, 0.7F, 0, twin},
                              {&moth, 9, visit(-200, 300, 2.4F), {50, 0}, 0.1F, 0.4F}}}},
    {"haunting", Bag::fierce, {{{&ghost, 1, visit(-110, 140, 4)},
                                {&balloon, 3, fall(40, 7.5F, 20), {75, 0}, 0.6F},
                                {&moth, 11, cross(320, 4), {}, 0.24F, 0.6F}}}},
    {"tide", Bag::fierce, {{{&clam, 3, visit(-160, 120, 3.8F), {160, 24}, 0.4F},
                            {&moth, 7, cross(300, 3.8F), {}, 0.3F, 0.3F, twin}}}},

    {"twin ghosts", Bag::wild, {{{&ghost, 1, visit(140, 140, 4.4F), {}, 0, 0, twin},
                                 {&moth, 7, fall(26, 4.6F, 40), {}, 0.3F, 0.6F, twin}}}},
    {"braid", Bag::wild, {{{&moth, 10, fall(30, 5, 150), {}, 0.26F, 0, twin},
                           {&stinger, 2, visit(190, 120, 1.6F), {-60, 0}, 0.5F, 1, twin}}}},
    {"minefield", Bag::wild, {{{&balloon, 3, fall(200, 7.5F, 16), {-76, 0}, 0.7F, 0, twin},
                               {&umbrella, 2, visit(-50, 120, 3), {100, 0}, 0.5F, 0.6F},
                               {&moth, 9, cross(280, 4), {}, 0.26F, 0.3F}}}},
    {"squall", Bag::wild, {{{&dragonfly, 7, visit(-210, 110, 0.7F), {70, 8}, 0.36F},
                            {&goldfish, 1, cross(260, 3.6F), {}, 0, 0.6F},
                            {&moth, 9, hook(4), {}, 0.26F, 0.8F}}}},
    {"blanket", Bag::wild, {{{&moth, 9, fall(-200, 7.5F, 20), {50, 0}, 0.05F},
                             {&moth, 8, fall(-175, 7.5F, 20), {50, 0}, 0.05F, 0.7F},
                             {&stinger, 4, fall(-150, 7.5F, 20), {100, 0}, 0.1F, 1.4F}}}},

    {"escort", Bag::escort, {{{&moth, 5, visit(28, 390, 3), {48, -22}, 0.08F, 1, twin},
                              {&goldfish, 1, cross(330, 4.5F), {}, 0, 4},
                              {&moth, 8, cross(370, 4.5F), {}, 0.24F, 6.5F}}}},

    // A rush course is one of these. They stay until they are shot.
    {"arch", Bag::rush_1, {{{&moth, 3, visit(60, 200, 60), {62, 44}, 0, 0, twin}}}},
    {"stairs", Bag::rush_1, {{{&moth, 7, visit(-186, 130, 60), {62, 32}}}}},
    {"shoal", Bag::rush_2, {{{&goldfish, 2, visit(-180, 150, 60, 30), {60, 110}},
                             {&goldfish, 2, visit(180, 290, 60, -30), {-60, -90}}}}},
    {"school", Bag::rush_2, {{{&goldfish, 4, visit(-180, 310, 60, 30), {120, -56}}}}},
    {"sentries", Bag::rush_3, {{{&umbrella, 1, visit(170, 130, 60), {}, 0, 0, twin},
                                {&moth, 2, visit(50, 260, 60), {60, -20}, 0, 0, twin}}}},
    {"lookout", Bag::rush_3, {{{&umbrella, 2, visit(-180, 110, 60), {60, 60}},
                               {&moth, 3, visit(70, 280, 60), {56, -40}}}}},
};
// clang-format on

Route route_of(const Squad& squad, int member, float side, float shift) {
    const Vec2 offset = squad.spacing * member;
    const auto placed = [&](Vec2 point) { return Vec2{(point.x + offset.x) * side, point.y}; };
    Route route = squad.route;
    route.from = placed(route.from);
    route.through = placed(route.through) + Vec2{shift, offset.y};
    route.to = placed(route.to);
    route.sway *= side;
    return route;
}

}  // namespace

std::span<const Formation> formations() { return every_formation; }

void Wave::muster(Pool<Enemy>& enemies, int number) const {
    for (const Squad& squad : formation->squads)
        for (int member = 0; member < squad.count; ++member)
            for (int copy = 0; copy < (squad.twin ? 2 : 1); ++copy)
                enemies.add({.kind = squad.kind,
                             .route = route_of(squad, member, copy == 0 ? side : -side, shift),
                             .wave = number,
                             .age = -ticks(squad.wait + squad.gap * member)});
}

}  // namespace swarm

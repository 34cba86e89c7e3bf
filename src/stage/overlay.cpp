#include "stage/overlay.hpp"

#include "stage/cast.hpp"

#include <ennichi/party.hpp>

namespace ennichi {
namespace {

using namespace palette;

void draw_dial(Canvas& canvas, Vec2 at, int ticks_left, float share) {
    const int tenths = (ticks_left * 10 + ticks_per_second - 1) / ticks_per_second;
    const bool urgent = tenths <= 50 && share < 0.5F;
    canvas.shape(Circle{at, 63}, shade(mist, 0.45F));
    if (share > 0) canvas.arc({at, 55}, -pi / 2, -pi / 2 + tau * share, 11, urgent ? danger : gold);
    canvas.shape(Circle{at, 47}, paper, 4);
    const int seconds = tenths / 10;
    const float size = seconds >= 100 ? 32 : 44;
    const std::string rest = fmt::format(".{}", tenths % 10);
    // Placed by a digit's width and not by this text's, so that the figures stand still.
    const float joint =
        at.x + (canvas.text_width("0", size) * std::to_string(seconds).size() - canvas.text_width(".0", 22)) / 2;
    const Colour colour = urgent ? vermilion : ink;
    canvas.text(seconds, {joint, at.y}, {.size = size, .colour = colour, .align = Align::right});
    canvas.text(rest, {joint, at.y + (size - 22) * 0.37F}, {.size = 22, .colour = colour, .align = Align::left});
}

/// It lies along the bottom of `within`.
void draw_fuse(Canvas& canvas, float share, Rect within) {
    const Rect rope{within.x + 100, within.bottom() - 70, within.width - 156, 60};
    const float left = share * (rope.width - 20);
    const Vec2 spark{rope.x + 10 + left, rope.centre().y + 8 * sine(pi * left / 138 * 1124 / rope.width)};
    {
        const auto unburnt = canvas.clip({rope.x, rope.y, spark.x - rope.x, rope.height});
        canvas.sprite("rope", rope);
    }
    const float nerves = share < 0.3F && share > 0 && !canvas.reduced_motion() ? 2 * wave(canvas.seconds(), 11) : 0;
    canvas.sprite("shell", Vec2{rope.x - 34 + nerves, rope.y + 24}, {.scale = 0.75F});
    if (canvas.won() || canvas.lost()) return canvas.shape(Circle{spark, 9}, shade(mist), 4);
    canvas.glow({spark, 64}, gold.faded(0.6F));
    canvas.sprite("flame", spark, {.scale = 0.75F, .angle = canvas.seconds() * 4});
}

/// A number shows only once somebody has scored, since in some games nobody does.
void draw_player_card(Canvas& canvas, const abi::Figure& player, const RunStatus& status, bool shows_score,
                      bool leads) {
    const Rect box{player.seat % 2 == 0 ? 64 : 966, player.seat < 2 ? 12 : 648, 250, 62};
    const Vec2 left = box.at(0, 0.5F) - Vec2{0, 3};
    kit::card(canvas, box, player.is_out ? mix(paper, mist, 0.6F) : paper, 20);
    kit::badge(canvas, player.number, left + Vec2{30, 0}, 38);
    canvas.text(player.is_cpu ? Words("@cpu") : character_name(player.character), left + Vec2{58, 0},
                {.size = 24, .colour = ink, .align = Align::left, .max_width = shows_score ? 100.0F : 140});
    if (player.is_out)
        canvas.sprite("cross", Circle{shows_score ? box.at(1, 0) + Vec2{-4, 8} : left + Vec2{220, 0}, 17});
    const float since = (status.tick - status.seating.seats[player.seat].gained_at) * seconds_per_tick;
    if (shows_score)
        canvas.text(player.score, left + Vec2{236, 0},
                    {.size = since < 0.25F ? 44.0F : 38,
                     .colour = since < 0.25F ? vermilion : ink,
                     .align = Align::right,
                     .max_width = 74});
    if (leads) canvas.sprite("crown", box.at(0, 0) + Vec2{2, 6}, {.scale = 0.62F, .angle = -0.4F});
}

void draw_team_card(Canvas& canvas, int team, const abi::Seating& seating, const BySeat<abi::Figure>& cast,
                    bool shows_score) {
    const Rect box{team == 0 ? 64 : 896, 12, 320, 62};
    kit::card(canvas, box, shade(team_colours[team], 0.15F), 20);
    Vec2 at = box.at(0, 0.5F) + Vec2{32, -3};
    for (int seat = 0; seat < seating.count; ++seat) {
        if (cast[seat].team != team) continue;
        kit::badge(canvas, cast[seat].number, at, 38);
        if (cast[seat].is_out) canvas.sprite("cross", Circle{at + Vec2{12, 16}, 13});
        at.x += 48;
    }
    canvas.text(team == 0 ? "@west" : "@east", at - Vec2{14, 0}, {.size = 26, .align = Align::left});
    if (shows_score)
        canvas.text(seating.score_of_side(team), {box.right() - 16, at.y},
                    {.size = 42, .align = Align::right, .max_width = 74});
}

}  // namespace

void draw_party_overlay(Canvas& canvas, const Course& course, const RunStatus& status,
                        const BySeat<abi::Figure>& cast) {
    const abi::Seating& seating = status.seating;
    const std::span players(cast.data(), seating.count);
    const bool shows_score =
        std::ranges::any_of(seating.seats, [](const auto& seat) { return seat.gained_at > 0 || seat.score != 0; });
    const bool one_leads = seating.teams == 0 && std::ranges::count(players, 1, &abi::Figure::place) == 1;
    if (seating.teams == 2)
        for (const int team : {0, 1}) draw_team_card(canvas, team, seating, cast, shows_score);
    else
        for (const abi::Figure& player : players)
            draw_player_card(canvas, player, status, shows_score, one_leads && player.place == 1);
    draw_fuse(canvas, static_cast<float>(status.ticks_left) / course.time_limit, {310, 0, 680, 720});
}

void draw_timer(Canvas& canvas, const Course& course, int ticks_left, Rect shown) {
    if (course.time_limit == 0) return;
    const float share = static_cast<float>(ticks_left) / course.time_limit;
    if (course.kind == CourseKind::full)
        draw_dial(canvas, shown == screen ? course.timer : shown.shrunk(68).nearest(course.timer), ticks_left, share);
    else
        draw_fuse(canvas, share, shown);
}

void draw_screen_buttons(Canvas& canvas, const Controls& controls, const Input& input) {
    for (const ScreenButton& button : screen_buttons(controls)) {
        if (button.drawn_by_game) continue;
        const Control control = control_of(button.button);
        const Vec2 at = button.area.centre() + Vec2{0, input.held(button.button) ? 5 : 0};
        kit::card(canvas, Rect::around(at, {112, 112}), input.hovers(button.area) ? gold : paper, 56);
        canvas.label(std::ranges::find(controls.entries, control, &Controls::Entry::control)->label, at - Vec2{0, 4},
                     {.size = 26, .colour = ink, .max_width = 92, .second = vermilion});
    }
}

void draw_cursor(Canvas& canvas, const Input& input, Colour colour) {
    if (!screen.contains(input.pointer())) return;
    const Vec2 before = screen.contains(input.pointer_before) ? input.pointer_before : input.pointer();
    canvas.sprite("hand", canvas.between(before, input.pointer()),
                  {.scale = input.held(Button::pointer) ? 0.85F : 1, .tint = colour});
}

}  // namespace ennichi

// What lies over the map: fuel, score, the checklist, prompts, and the cards that say what went wrong.
#include "view.hpp"

#include <bit>

namespace courier {
namespace {

using namespace palette;

constexpr Colour brown = rgb(0x74402F);
constexpr float middle_x = on_screen(map.centre()).x;

void draw_fuel(Canvas& canvas, const Voyage& voyage) {
    const int tank = voyage.chart.fuel;
    const float gap = std::min(40.0F, 290.0F / tank);
    kit::dark_card(canvas, {22, 20, 166 + gap * tank, 72}, 36);
    canvas.label("@fuel", {48, 56}, {.size = 24, .align = Align::left, .max_width = 116, .second = gold});
    for (int index = 0; index < tank; ++index)
        canvas.sprite(index < tank - voyage.launches ? "fuel" : "fuel-spent",
                      Circle{{188 + gap * index, 55}, gap * 0.7F});
}

/// Returns the y of its bottom edge.
float draw_checklist(Canvas& canvas, const Voyage& voyage) {
    std::vector<Role> rows;
    for (const Role role : {Role::letter, Role::key, Role::parcel, Role::address, Role::gate, Role::home})
        if (voyage.chart.with(role) != 0) rows.push_back(role);
    const float height = std::min(78.0F, 336.0F / rows.size());
    const Rect card{1008, voyage.chart.is_full ? 146 : 96, 232, 86 + height * rows.size()};
    canvas.line({1124, 38}, {1124, card.y}, 4, vermilion);
    kit::card(canvas, card, paper, 14);
    canvas.shape(Rounded{{card.x, card.y, card.width, 68}, 14}, vermilion);
    canvas.label("@deliver", {1124, card.y + 34}, {.size = 28, .outline = none});

    for (float y = card.y + 74 + height / 2; const Role role : rows) {
        const StarSet all = voyage.chart.with(role);
        const int homes_left = canvas.won() ? 0 : 1;
        const int left = role == Role::home ? homes_left : std::popcount(all & voyage.progress.unmet);
        const bool can_be_done_now = role != Role::home || voyage.progress.unmet == 0;
        if (left > 0 && can_be_done_now)
            canvas.fill(Rounded{Rect::around({1124, y}, {216, height - 4}), 12}, rgb(0xFFE08A));
        canvas.sprite(name_of(role), Circle{{1048, y}, 27});
        canvas.label(text_for("role", role), {1082, y},
                     {.size = 25, .colour = ink, .align = Align::left, .max_width = 108, .second = brown});
        if (left == 0)
            canvas.sprite("tick", Circle{{1210, y}, 19});
        else
            canvas.shape(Circle{{1210, y}, 16}, white, 3.5F);
        if (left > 0 && std::popcount(all) > 1) canvas.text(left, {1210, y}, {.size = 22, .colour = ink});
        y += height;
    }
    return card.bottom();
}

/// A headline over each errand that `unmet` holds, in the half of the map that the ship is not in.
void draw_report(Canvas& canvas, const Voyage& voyage, const Words& headline, StarSet unmet) {
    const int count = std::popcount(unmet);
    const int columns = count > 3 ? 2 : 1;
    const int rows = (count + columns - 1) / columns;
    const Vec2 size{columns == 2 ? 880 : 480, (rows > 0 ? 112 : 99) + 64 * rows};
    const bool ship_is_high = voyage.flight.to.y < map.centre().y;
    const Rect card = Rect::around({middle_x, ship_is_high ? 620 - size.y / 2 : 108 + size.y / 2}, size);
    const auto view = canvas.view({.scale = kit::pop(smooth_age(canvas, voyage)), .pivot = card.centre()});
    kit::card(canvas, card);
    canvas.label(headline, {middle_x, card.y + 46},
                 {.size = 36, .colour = vermilion, .max_width = 440, .second = brown});
    int place = 0;
    for (int star = 0; star < voyage.chart.star_count(); ++star) {
        if (!has(unmet, star)) continue;
        const Role role = voyage.chart.stars[star].role;
        const int row = place / columns;
        const int column = place % columns;
        ++place;
        const Vec2 at{card.x + 56 + 420 * column, card.y + 124 + 64 * row};
        canvas.sprite(name_of(role), Circle{at, 28});
        canvas.label({text_for("unmet", role), star + 1}, at + Vec2{42, 0},
                     {.size = 26, .colour = ink, .align = Align::left, .max_width = 350, .second = brown});
    }
}

const char* headline_for(Fate failure) {
    switch (failure) {
    case Fate::meteor: return "@hit-meteor";
    case Fate::gate: return "@hit-gate";
    case Fate::edge: return "@left-map";
    case Fate::fuel: return "@no-fuel";
    default: return "@no-time";
    }
}

void draw_failure(Canvas& canvas, const Voyage& voyage) {
    StarSet unmet = voyage.progress.unmet;
    if (unmet == 0) unmet = voyage.chart.with(Role::home);
    const bool ran_out = voyage.fate == Fate::fuel || voyage.fate == Fate::time;
    draw_report(canvas, voyage, headline_for(voyage.fate), ran_out ? unmet : 0);
}

void draw_briefing(Canvas& canvas, const Chart& chart) {
    if (chart.hint.empty()) return kit::prompt(canvas, Control::a, "@depart", {middle_x, 668});
    const Rect card{24, 630, 600, 76};
    kit::dark_card(canvas, card, 24, gold);
    canvas.label(chart.hint, card.centre(), {.size = 26, .max_width = card.width - 36, .second = gold});
    kit::prompt(canvas, Control::a, "@depart", {818, 668});
}

}  // namespace

void draw_panels(Canvas& canvas, const Voyage& voyage) {
    const bool full_course = voyage.chart.is_full;
    if (voyage.chart.fuel > 1 && voyage.chart.fuel < most_launches) draw_fuel(canvas, voyage);
    if (voyage.phase == Phase::route_map) {
        kit::card(canvas, {690, 20, 296, 76}, gold, 38);
        canvas.label("@route-map", {838, 54}, {.size = 28, .colour = ink, .second = brown});
    } else if (full_course) {
        kit::score(canvas, {690, 20, 296, 76});
    }
    const float list_ends = draw_checklist(canvas, voyage);
    const float feet = full_course ? 688 : 622;
    const float size = std::min(0.7F, (feet - list_ends) / 245);
    canvas.sprite("cloud", Vec2{1124, feet}, {.scale = 1.4F * size});
    kit::mascot(canvas, {1124, feet - 126 * size}, size,
                voyage.phase == Phase::notice || voyage.fate == Fate::fuel ? Mood::alarm : kit::mood(canvas));

    if (voyage.phase == Phase::route_map) {
        draw_briefing(canvas, voyage.chart);
    } else if (voyage.phase == Phase::notice) {
        draw_report(canvas, voyage, "@not-yet", voyage.progress.unmet);
        kit::prompt(canvas, Control::a, "@go-on", {middle_x, 668});
    } else if (voyage.over() && voyage.fate != Fate::arrived) {
        draw_failure(canvas, voyage);
    } else if (full_course && !voyage.over()) {
        kit::prompt(canvas, Control::a, "@launch", {middle_x, 668});
    }
}

}  // namespace courier

#include "host/play/rule_card.hpp"

#include "host/decor.hpp"

#include <algorithm>

namespace ennichi {
namespace {

using namespace palette;

bool is_in_use(Control control, const Input& input) {
    if (control == Control::pointer) return input.held(Button::pointer);
    if (control < Control::pointer) return input.direction() != Vec2{};
    return std::ranges::any_of(std::array{Button::a, Button::b, Button::x, Button::y},
                               [&](Button button) { return control_of(button) == control && input.held(button); });
}

/// Up to three are cards. More are a list in two columns.
void draw_controls(Canvas& canvas, const Controls& controls, const Preview& preview) {
    const std::vector<Controls::Entry> entries = controls.on(canvas.device());
    const int count = static_cast<int>(entries.size()), rows = (count + 1) / 2;
    for (int index = 0; const auto& [control, label, area] : entries) {
        const int column = index % 2, row = index / 2;
        const float pitch = 190.0F / rows;
        const Rect box = count <= 3 ? Rect::around({1010 + 154 * (index - (count - 1) / 2.0F), 422}, {150, 180})
                                    : Rect{786 + column * 228, 326 + row * pitch, 220, pitch - 6};
        if (count <= 3) {
            kit::control_card(canvas, control, label, box.centre());
        } else {
            kit::card(canvas, box, paper, 14);
            kit::control(canvas, control, box.at(0, 0.5F) + Vec2{40, -3}, std::min(44.0F, box.height - 12));
            canvas.text(label, box.centre() + Vec2{34, -3}, {.size = 26, .colour = ink, .max_width = 132});
        }
        if (is_in_use(control, preview.input())) canvas.stroke(Rounded{box, 16}, 8, gold);
        ++index;
    }
}

}  // namespace

RunSpec demonstration_of(const RunSpec& spec) {
    const Courses short_ones = spec.game->courses_of(CourseKind::rush);
    const bool is_its_own = spec.course->kind != CourseKind::full || short_ones.empty() ||
                            short_ones.front()->rule.english != spec.course->rule.english;
    return {spec.game, is_its_own ? spec.course : short_ones.front(), is_its_own ? spec.level : 1, 0};
}

void draw_rule_card(Canvas& canvas, const RunSpec& spec, const Words& title, Preview& preview,
                    const std::string& icon) {
    const Game& game = *spec.game;
    constexpr Rect picture{40, 124, 704, 396};
    preview.draw(canvas, picture, icon);
    canvas.stroke(Rounded{picture.grown(3), 10}, 14, ink);
    canvas.stroke(Rounded{picture.grown(3), 10}, 6, game.colour);
    canvas.label(title, {392, 62}, {.size = 60, .colour = gold, .max_width = 680, .second = paper});

    kit::dark_card(canvas, {772, 118, 476, 408}, 26, game.colour);
    const Phrase& rule = spec.course->rule;
    const float height = canvas.paragraph(rule, {1010, 156}, {.size = 30, .max_width = 440});
    canvas.paragraph(verbatim(canvas.second_language(rule)), {1010, 158 + height},
                     {.size = 22, .colour = gold, .max_width = 440});
    draw_controls(canvas, game.controls, preview);
}

}  // namespace ennichi

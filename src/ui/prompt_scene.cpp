#include "ui/prompt_scene.hpp"

#include "system/text.hpp"
#include "ui/form.hpp"
#include "ui/note_scene.hpp"

namespace ennichi {
namespace {

using namespace palette;

constexpr Rect prompt_card{140, 130, 1000, 400}, field{200, 280, 880, 76};
constexpr Rect cancel_box{300, 560, 320, 76}, accept_box{660, 560, 320, 76};

void draw_button(Canvas& canvas, Rect box, const char* key, const Words& label, bool is_pointed_at) {
    kit::card(canvas, box, is_pointed_at ? gold : paper, 38);
    draw_key(canvas, key, Rect::around(box.at(0, 0.5F) + Vec2{76, -4}, {96, 42}));
    canvas.text(label, box.centre() + Vec2{54, -4}, {.size = 30, .colour = ink, .max_width = 170});
}

}  // namespace

PromptScene::PromptScene(Ui ui, Question question, Taker take)
    : Scene("prompt"), ui_(ui), question_(std::move(question)), take_(std::move(take)),
      typing_{question_.suggestion, question_.most_bytes} {}

std::optional<Rect> PromptScene::text_box() const { return field; }

void PromptScene::hear(const Event& event) {
    const Typing::Heard heard = typing_.hear(event);
    if (heard == Typing::Heard::too_much) ui_.sounds.effect("deny");
    if (heard == Typing::Heard::typing) refusal_ = {};
    if (heard == Typing::Heard::enter) answer();
    if (heard != Typing::Heard::nothing || !event.is_press()) return;

    const auto clicks = [&](Rect box) {
        return event.button == Button::pointer && box.contains(ui_.controllers.pointer);
    };
    const auto pad_presses = [&](Button button) { return event.from.device == Device::pad && event.button == button; };
    if (clicks(accept_box) || pad_presses(Button::a)) answer();
    if (clicks(cancel_box) || pad_presses(Button::b) || event.button == Button::menu) {
        ui_.sounds.effect("back");
        close();
    }
}

void PromptScene::answer() {
    typing_.settle();
    refusal_ = take_(trimmed(typing_.text));
    ui_.sounds.effect(refusal_.empty() ? "confirm" : "deny");
    if (refusal_.empty()) close();
}

void PromptScene::draw(Canvas& canvas) {
    dim(canvas, progress(age(), 0, 0.1F));
    const auto view = enter(canvas, age());
    kit::card(canvas, prompt_card);
    canvas.text(question_.heading, {640, 204}, {.size = 46, .colour = vermilion, .max_width = 920});
    draw_button(canvas, cancel_box, "Esc", "@back", cancel_box.contains(ui_.controllers.pointer));
    draw_button(canvas, accept_box, "Enter", "@ok", accept_box.contains(ui_.controllers.pointer));
    canvas.shape(Rounded{field, 16}, white, 4);
    {
        const auto inside = canvas.clip(field.shrunk(6));
        const Phrase typed = Phrase::same(typing_.text), composing = Phrase::same(typing_.composing);
        const float typed_width = canvas.text_width(typed, 36), width = typed_width + canvas.text_width(composing, 36);
        const Vec2 start{std::min(field.x + 20, field.right() - 30 - width), field.centre().y};
        canvas.text(typed, start, {.size = 36, .colour = ink, .align = Align::left});
        canvas.text(composing, start + Vec2{typed_width, 0},
                    {.size = 36, .colour = vermilion, .align = Align::left, .outline = none});
        if (std::fmod(age(), 1.0F) < 0.6F) canvas.fill(Rect::around(start + Vec2{width + 4, 0}, {4, 44}), ink);
    }
    const auto inside = canvas.clip(prompt_card.shrunk(16));
    canvas.paragraph(refusal_.empty() ? question_.hint : refusal_, {field.x, 400},
                     {.size = 26,
                      .colour = refusal_.empty() ? indigo : vermilion,
                      .align = Align::left,
                      .max_width = field.width,
                      .outline = none});
}

}  // namespace ennichi

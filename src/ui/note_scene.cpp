#include "ui/note_scene.hpp"

#include "system/terminal.hpp"
#include "ui/form.hpp"

namespace ennichi {
namespace {

using namespace palette;

constexpr Rect note_card{140, 70, 1000, 490}, note_box{400, 318, 700, 204}, done_box{470, 590, 340, 76};
constexpr float longest_pause = 20, longest_stay = 120;  // In seconds, when hurried.

}  // namespace

NoteScene::NoteScene(App& app, fs::path file, Report report, std::optional<Record> record, bool hurried)
    : Scene("note"), app_(app), file_(std::move(file)), report_(std::move(report)), record_(std::move(record)),
      hurried_(hurried) {
    write_durably(file_, write_report(report_, record_));
    say("The report is saved as " + utf8(file_));
    app_.services.sounds.effect("medal");
}

void NoteScene::closing() {
    try {
        note_.settle();
        report_.note = note_.text;
        if (!report_.note.empty()) write_durably(file_, write_report(report_, record_));
    } catch (const Error& error) {
        say("Its note was: " + report_.note);
        app_.notice("@note-not-saved", error.what());
    }
}

std::optional<Rect> NoteScene::text_box() const { return note_box; }

void NoteScene::hear(const Event& event) {
    const Typing::Heard heard = note_.hear(event);
    if (heard == Typing::Heard::too_much) app_.services.sounds.effect("deny");
    if (heard == Typing::Heard::typing || heard == Typing::Heard::too_much) {
        typed_at_ = age();
        return;
    }
    const bool done_pressed = event.button == Button::menu ||
                              (event.from.device == Device::pad && event.button >= Button::a) ||
                              (event.button == Button::pointer && done_box.contains(app_.services.controllers.pointer));
    if (heard != Typing::Heard::enter && !(event.is_press() && done_pressed)) return;
    app_.services.sounds.effect("confirm");
    close();
}

void NoteScene::advance(double /*seconds*/) {
    if (hurried_ && (age() - typed_at_ > longest_pause || age() > longest_stay)) close();
}

void NoteScene::draw(Canvas& canvas) {
    dim(canvas, progress(age(), 0, 0.1F));
    const auto view = enter(canvas, age());
    kit::card(canvas, note_card);
    kit::mascot(canvas, {268, 390}, 0.8F, Mood::joy);
    canvas.label("@report-saved", {640, 130}, {.size = 44, .colour = vermilion, .max_width = 920, .second = ink});
    canvas.text(utf8(file_.filename()), {640, 238}, {.size = 26, .colour = indigo, .max_width = 940});
    canvas.text(utf8(file_.parent_path() / ""), {640, 204}, {.size = 22, .colour = indigo, .max_width = 940});
    canvas.text("@note-prompt", note_box.at(0, 0) - Vec2{0, 26},
                {.size = 26, .colour = ink, .align = Align::left, .max_width = note_box.width});
    draw_note(canvas);

    kit::card(canvas, done_box, paper, 38);
    const Vec2 key = done_box.at(0, 0.5F) + Vec2{76, -4};
    if (canvas.device() == Device::keyboard)
        draw_key(canvas, "Enter", Rect::around(key, {96, 42}));
    else
        kit::control(canvas, Control::a, key, 44);
    canvas.label("@ok", done_box.centre() + Vec2{50, -4}, {.size = 30, .colour = ink, .second = vermilion});
}

void NoteScene::draw_note(Canvas& canvas) {
    canvas.shape(Rounded{note_box, 16}, white, 4);
    {
        const Rect inner = note_box.shrunk(14);
        const auto inside = canvas.clip(inner);
        // As a Phrase, so that a note that starts with "@" is not taken for a key.
        const float height =
            canvas.paragraph(Phrase::same(note_.text + "|"), inner.at(0, 0) + Vec2{4, 20 - scroll_},
                             {.size = 28, .colour = ink, .align = Align::left, .max_width = inner.width - 8});
        scroll_ = std::max(0.0F, height - inner.height + 8);
    }
    if (note_.composing.empty()) return;
    const Words words = Phrase::same(note_.composing);
    const Rect pill{note_box.x + 12, note_box.bottom() - 30,
                    std::min(canvas.text_width(words, 28) + 36, note_box.width - 24), 54};
    kit::card(canvas, pill, gold, 14);
    canvas.text(words, pill.centre() - Vec2{0, 4}, {.size = 28, .colour = ink, .max_width = pill.width - 24});
}

void draw_key(Canvas& canvas, const char* key, Rect box) {
    canvas.shape(Rounded{box, 8}, gold, 3);
    canvas.text(key, box.centre(), {.size = 22, .colour = ink});
}

}  // namespace ennichi

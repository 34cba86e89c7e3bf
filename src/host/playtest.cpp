#include "host/playtest.hpp"

#include "stage/stage.hpp"
#include "ui/form.hpp"

namespace ennichi {
namespace {

using namespace palette;

/// Seconds for which the question stays up. A player who has left a run and been idle for this long is not asked.
constexpr float patience = 15;
constexpr float quiet = 0.35F;

/// Each answer is an arrow, so that it takes one press on any device.
struct Answer {
    Button arrow;
    Vec2 way;
    int rating;
    const char *words, *face;
    Colour colour;
    Rect box;
};
constexpr std::array answers{
    Answer{Button::left, {-1, 0}, 1, "@rating-low", "face-sleep", sky, {190, 250, 280, 330}},
    Answer{
        Button::up, {0, -1}, (1 + Note::top_rating) / 2, "@rating-middle", "face-smile", matcha, {500, 210, 280, 330}},
    Answer{Button::right, {1, 0}, Note::top_rating, "@rating-high", "face-joy", gold, {810, 250, 280, 330}}};

class RatingScene : public Scene {
public:
    RatingScene(Ui ui, ScoreBook& scores, std::string record)
        : Scene("rating"), ui_(ui), scores_(scores), record_(std::move(record)), form_(ui) {
        form_.shortcut(Button::b, {24, 644, 230, 54}, "@rating-skip", [this] { close(); });
    }

    void tick(const Input& input) override {
        if (age() > patience) return close();
        form_.tick(input);
        // Arrows that follow one another closely are left over from steering, and are no answer.
        if (input.step() != Vec2{}) {
            const bool left_over = age() - steered_at_ < quiet;
            steered_at_ = age();
            if (left_over) return;
        }
        for (const Answer& answer : answers) {
            if (!input.pressed(answer.arrow) && !input.clicked(answer.box)) continue;
            scores_.add(Note{.subject = record_, .kind = Note::Kind::rating, .value = answer.rating});
            ui_.sounds.effect("pickup", answer.rating);
            return close();
        }
    }

    void draw(Canvas& canvas) override {
        canvas.sprite("night", screen);
        const auto view = enter(canvas, age());
        canvas.label("@rating-question", {640, 110}, {.size = 66, .colour = gold, .second = paper});
        for (const Answer& answer : answers) draw_answer(canvas, answer);
        form_.draw(canvas);
    }

    [[nodiscard]] float quiet_needed() const override { return quiet; }

private:
    void draw_answer(Canvas& canvas, const Answer& answer) const {
        const bool pointing = canvas.device() == Device::pointer;
        kit::card(canvas, answer.box,
                  pointing && answer.box.contains(ui_.controllers.pointer) ? highlight(gold) : paper);
        const Vec2 top = answer.box.at(0.5F, 0);
        kit::lantern(canvas, top + Vec2{0, 2}, answer.colour, 3.2F);
        canvas.sprite(answer.face, Circle{top + Vec2{0, 100}, 44});
        canvas.label(answer.words, top + Vec2{0, 240},
                     {.size = 38, .colour = ink, .max_width = 250, .second = vermilion});
        if (pointing) return;
        const Vec2 key = answer.box.at(0.5F, 1);
        const Vec2 wing = perpendicular(answer.way) * 17;
        canvas.shape(Rounded{Rect::around(key, {72, 72}), 14}, gold);
        canvas.fill(std::array{key + answer.way * 16, key - answer.way * 12 + wing, key - answer.way * 12 - wing}, ink);
    }

    Ui ui_;
    ScoreBook& scores_;
    std::string record_;
    Form form_;
    // When an arrow was last pressed. It starts at `quiet`, since one may have come while the App was dropping presses.
    float steered_at_ = quiet;
};

}  // namespace

Playtest::Playtest(App& app, ScoreBook& scores, const fs::path& data_folder)
    : TesterKeys(app, data_folder), scores_(scores) {}

void Playtest::ran(const Record& record) {
    last_run = record;
    if (on_ && record.result.ticks > 0 && record.ending != Ending::crashed) unrated_ = record.identity();
}

void Playtest::advance(double seconds) {
    TesterKeys::advance(seconds);
    if (!unrated_ || app_.top() == nullptr) return;
    const bool busy = app_.top()->stage() != nullptr || app_.top()->text_box();
    const bool run_is_paused = app_.stage() != nullptr && !app_.stage()->done();
    if (busy || run_is_paused) return;
    StageServices& services = app_.services;
    if (services.controllers.idle_seconds < patience || last_run->ending == Ending::finished)
        app_.push(std::make_unique<RatingScene>(Ui{services.sounds, services.controllers}, scores_, *unrated_));
    unrated_.reset();
}

}  // namespace ennichi

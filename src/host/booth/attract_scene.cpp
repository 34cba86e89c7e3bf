// What a booth shows between visitors: attract mode, and the card that leads back to it.
#include "host/booth/booth.hpp"
#include "host/decor.hpp"
#include "host/menu/preview.hpp"
#include "host/menu/stalls.hpp"
#include "ui/form.hpp"

namespace ennichi {
namespace {

using namespace palette;

class AttractScene : public Scene {
public:
    AttractScene(Booth& booth, Ui ui, GameLibrary& library, const Boards& boards, Club& club, Preview preview)
        : Scene("attract", Role::attract), booth_(booth), ui_(ui), library_(library), boards_(boards), club_(club),
          preview_(std::move(preview)) {
        follow_offer();
    }

    void resume() override { ui_.sounds.music("menu"); }

    void hear(const Event& event) override {
        // Moving the pointer does not wake the booth, but a click does.
        const bool touched = event.is_press() || event.kind == Event::Kind::key || event.kind == Event::Kind::stick;
        const bool by_a_person = booth_.idle_seconds() == 0;  // And not by a trembling stick.
        if (touched && by_a_person && age() > 0) woken_ = true;
    }

    void advance(double seconds) override {
        constexpr float seconds_at_each_stall = 12;
        follow_offer();
        if (woken_ && !stalls_.empty()) {
            ui_.sounds.effect("confirm");
            return booth_.welcome(shown_);
        }
        woken_ = false;
        shown_for_ += static_cast<float>(seconds);
        if (shown_for_ > seconds_at_each_stall) move_on();
        preview_.advance(seconds);
    }

    void draw(Canvas& canvas) override {
        draw_street(canvas);
        if (stalls_.empty()) {
            kit::mascot(canvas, {640, 380}, 1.2F, Mood::smile);
            return canvas.label("@closed", {640, 610}, {.size = 54, .colour = gold, .second = paper});
        }
        const Stall& stall = stalls_[shown_];
        const float drop = canvas.reduced_motion() ? 0 : std::round(22 * (1 - kit::pop(shown_for_)));
        draw_stall(canvas, stall, {400, 384 + drop});
        if (club_.is_known())
            club_.draw_banner(canvas, {770, 44, 470, 120});
        else
            canvas.sprite("logo", Vec2{1030, 100}, {.scale = 0.8F});
        if (stall.board)
            draw_board_card(canvas, {820, 206, 420, 358}, "@todays-best", boards_.board(*stall.board, Period::today),
                            *stall.board->course_in(library_.catalogue()));
        canvas.sprite("crowd-left", Vec2{48, 648});
        canvas.sprite("crowd-right", Vec2{1200, 658});
        kit::shadow(canvas, {1038, 710}, 120);
        kit::mascot(canvas, {1030, 636}, 0.62F, shown_for_ < 1 ? Mood::joy : Mood::smile);
        const float bob = canvas.reduced_motion() ? 0 : std::round(4 * wave(canvas.seconds(), 0.87F));
        const Rect pill{130, 600 + bob, 540, 92};
        kit::card(canvas, pill, paper, 46);
        kit::control(canvas, canvas.device() == Device::pointer ? Control::pointer : Control::a,
                     pill.at(0, 0.5F) + Vec2{70, -4});
        canvas.label("@press-to-play", pill.centre() + Vec2{40, -4},
                     {.size = 36, .colour = ink, .max_width = 390, .second = vermilion});
    }

private:
    /// A game may have been turned off, imported or removed.
    void follow_offer() {
        if (edition_ == library_.edition()) return;
        edition_ = library_.edition();
        stalls_ = stalls_of(library_);
        move_on();
    }

    /// To the next stall that has a board, if any has.
    void move_on() {
        const int count = static_cast<int>(stalls_.size());
        for (int tried = 0; tried < count; ++tried) {
            shown_ = (shown_ + 1) % count;
            if (stalls_[shown_].board) break;
        }
        shown_for_ = 0;
        preview_.show(count > 0 ? stalls_[shown_].preview : std::vector<RunSpec>());
    }

    void draw_stall(Canvas& canvas, const Stall& stall, Vec2 at) {
        constexpr float scale = 1.5F;
        preview_.draw(canvas, stall_window(at + Vec2{0, 10}, scale), stall.icon);
        draw_big_stall(canvas, at + Vec2{0, 10}, stall.colour, scale);
        canvas.sprite("sign", at + Vec2{0, -300});
        canvas.label(stall.title, at + Vec2{0, -302}, {.size = 50, .colour = ink, .max_width = 276});
    }

    Booth& booth_;
    Ui ui_;
    GameLibrary& library_;
    const Boards& boards_;
    Club& club_;
    int edition_ = 0;  // Of the offer that the stalls were made from.
    std::vector<Stall> stalls_;
    int shown_ = -1;
    float shown_for_ = 0;
    bool woken_ = false;
    Preview preview_;
};

class StillThereScene : public Scene {
public:
    StillThereScene(const Booth& booth, Ui ui) : Scene("still there", Role::idle_prompt), booth_(booth) {
        ui.sounds.effect("pause");
    }

    void advance(double /*seconds*/) override {
        if (booth_.idle_seconds() < Booth::idle_until_asked) close();
    }
    [[nodiscard]] bool covers() const override { return false; }

    void draw(Canvas& canvas) override {
        dim(canvas, progress(age(), 0, 0.15F));
        const auto view = enter(canvas, age());
        canvas.label("@still-there", {640, 130}, {.size = 80, .colour = gold, .second = paper});
        canvas.sprite("drum", Vec2{520, 380});
        canvas.text(static_cast<int>(std::ceil(Booth::idle_until_reset - booth_.idle_seconds())), {520, 380},
                    {.size = 96, .colour = ink});
        kit::mascot(canvas, {800, 390}, 1, Mood::alarm);
        kit::prompt(canvas, Control::a, "@resume", {640, 612});
    }

private:
    const Booth& booth_;
};

}  // namespace

SceneRef attract_scene(Booth& booth, Ui ui, GameLibrary& library, const Boards& boards, Club& club, Preview preview) {
    return std::make_unique<AttractScene>(booth, ui, library, boards, club, std::move(preview));
}

SceneRef still_there_scene(const Booth& booth, Ui ui) { return std::make_unique<StillThereScene>(booth, ui); }

}  // namespace ennichi

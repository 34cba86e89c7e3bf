// What a booth shows between visitors: attract mode, and the two cards that lead back to it.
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
    explicit AttractScene(Booth& booth)
        : Scene("attract"), booth_(booth), host_(booth.host), stalls_(stalls_of(host_)), preview_(host_.studio) {
        move_on();
    }

    void resume() override {
        host_.studio.play_music("menu");
        host_.studio.audio.set_music_speed(1);
    }

    void hear(const Event& event) override {
        // A pointer that only passes over leaves its first click to do the waking.
        const bool touched = event.is_press() || event.kind == Event::Kind::key || event.kind == Event::Kind::stick;
        woken_ = woken_ || (touched && booth_.idle_seconds() == 0 && age() > 0 && !stalls_.empty());
    }

    void advance(double seconds) override {
        constexpr float seconds_at_each_stall = 12;
        if (woken_) {
            host_.studio.play("confirm");
            return booth_.welcome(shown_);
        }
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
        canvas.sprite("logo", Vec2{1030, 100}, {.scale = 0.8F});
        if (stall.board)
            draw_board_card(canvas, {820, 206, 420, 358}, "@todays-best",
                            host_.scores.board(*stall.board, Period::today), *stall.board->course_in(host_.catalogue));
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
    /// To the next stall that has a board, if any has.
    void move_on() {
        const int count = static_cast<int>(stalls_.size());
        for (int tried = 0; tried < count; ++tried) {
            shown_ = (shown_ + 1) % count;
            if (stalls_[shown_].board) break;
        }
        shown_for_ = 0;
        if (count > 0) preview_.show(stalls_[shown_].preview);
    }

    void draw_stall(Canvas& canvas, const Stall& stall, Vec2 at) {
        constexpr float scale = 1.5F;
        preview_.draw(canvas, stall_window(at + Vec2{0, 10}, scale), stall.icon);
        draw_big_stall(canvas, at + Vec2{0, 10}, stall.colour, scale);
        canvas.sprite("sign", at + Vec2{0, -300});
        canvas.label(stall.title, at + Vec2{0, -302}, {.size = 50, .colour = ink, .max_width = 276});
    }

    Booth& booth_;
    Host& host_;
    std::vector<Stall> stalls_;
    int shown_ = -1;
    float shown_for_ = 0;
    bool woken_ = false;
    Preview preview_;
};

class StillThereScene : public Scene {
public:
    explicit StillThereScene(Booth& booth) : Scene("still there"), booth_(booth) { booth.host.studio.play("pause"); }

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
    Booth& booth_;
};

class HandOverScene : public Scene {
public:
    explicit HandOverScene(Booth& booth) : Scene("hand-over"), booth_(booth) {
        booth.host.studio.play("fanfare");
        for (const Vec2 at : {Vec2{300, 300}, Vec2{980, 300}}) effects_.burst(at, gold, 40, Particles::confetti);
    }

    void advance(double seconds) override {
        effects_.advance(static_cast<float>(seconds));
        if (age() > 5) booth_.reset();
    }

    void draw(Canvas& canvas) override {
        draw_street(canvas);
        canvas.sprite("crowd-left", Vec2{48, 648});
        canvas.sprite("crowd-right", Vec2{1200, 658});
        command(canvas, "@thank-you", {640, 110}, age(), 120);
        const auto view = enter(canvas, age());
        kit::mascot(canvas, {650, 430}, 1.15F, Mood::joy);
        kit::card(canvas, {300, 580, 680, 110}, paper, 40);
        canvas.label("@next-persons-turn", {640, 630},
                     {.size = 42, .colour = ink, .max_width = 620, .second = vermilion});
        effects_.draw(canvas);
    }

private:
    Booth& booth_;
    Effects effects_;
};

}  // namespace

SceneRef attract_scene(Booth& booth) { return std::make_unique<AttractScene>(booth); }
SceneRef still_there_scene(Booth& booth) { return std::make_unique<StillThereScene>(booth); }
SceneRef hand_over_scene(Booth& booth) { return std::make_unique<HandOverScene>(booth); }

}  // namespace ennichi

// Shows a record, with the controls to pause it, seek and change its speed.
#include "host/play/replay.hpp"
#include "host/scenes.hpp"
#include "records/report.hpp"
#include "ui/form.hpp"

#include <algorithm>

namespace ennichi {
namespace {

using namespace palette;

constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
constexpr Rect control_panel{24, 612, 1232, 92}, track{330, 630, 640, 56};
constexpr Rect back_box{40, 628, 64, 60}, earlier_box{112, 628, 64, 60}, pause_box{184, 628, 64, 60},
    later_box{256, 628, 64, 60}, speed_box{1140, 628, 100, 60};

class ReplayScene : public Scene {
public:
    ReplayScene(StageServices& services, Navigator& navigator, const Catalogue& catalogue, const Record& record,
                std::optional<int> at_tick)
        : Scene("replay"), services_(services), navigator_(navigator), replay_(services, catalogue, record),
          paused_(record.is_report()) {
        replay_.seek(at_tick.value_or(paused_ ? moment_of(record) : 0));
    }

    void resume() override { replay_.stages().first().music().start(); }

    void tick(const Input& input) override {
        if (input.pressed(Button::b) || input.pressed(Button::menu) || input.clicked(back_box)) return close();
        Vec2 step = arrows_.step(input);
        if (input.clicked(later_box)) ++step.x;
        if (input.clicked(earlier_box)) --step.x;
        const int count = static_cast<int>(speeds.size());
        speed_ = input.clicked(speed_box) ? wrap(speed_ + 1, count)
                                          : std::clamp(speed_ - static_cast<int>(step.y), 0, count - 1);
        if (step.x != 0)
            wanted_ = wanted_.value_or(replay_.now()) + static_cast<int>(step.x) * (paused_ ? 1 : ticks(5));
        if (input.drags(track) && (input.pointer_moved() || input.pressed(Button::pointer)))
            wanted_ =
                static_cast<int>(progress(input.pointer().x, track.x + 12, track.right() - 12) * replay_.length());
        if (input.pressed(Button::a) || input.clicked(pause_box)) {
            if (paused_ && replay_.now() >= replay_.length()) wanted_ = 0;
            paused_ = !paused_;
        }
    }

    void advance(double seconds) override {
        if (wanted_) replay_.seek(*wanted_);  // Once a frame, however many ticks asked.
        wanted_.reset();
        replay_.stages().update();
        tell_of_failure();
        if (!paused_) paused_ = !replay_.advance(seconds, speeds[speed_]);
    }

    void draw(Canvas& canvas) override {
        const float untouched_for = std::min(static_cast<float>(services_.controllers.idle_seconds), age());
        if (!paused_ && untouched_for > 3) return replay_.stages().draw(canvas);
        // It makes room for the controls, so that they hide nothing.
        constexpr Rect picture{144, 8, 992, 558};
        canvas.clear(night);
        replay_.stages().draw(canvas, picture, 1, picture);
        kit::dark_card(canvas, control_panel, 30);
        draw_buttons(canvas);
        const Vec2 from = track.at(0, 0.5F) + Vec2{12, 0};
        const Vec2 to = track.at(1, 0.5F) - Vec2{12, 0};
        const Vec2 knob = mix(from, to, static_cast<float>(replay_.now()) / std::max(replay_.length(), 1));
        canvas.line(from, to, 12, mist);
        canvas.line(from, knob, 12, gold);
        canvas.sprite("flame", knob, {.scale = 0.5F});
        canvas.text(fmt::format("{:.2f} s", replay_.now() * seconds_per_tick), {1126, 644},
                    {.size = 26, .align = Align::right});
        canvas.text({"@tick", replay_.now()}, {1126, 674},
                    {.size = 22, .colour = highlight(mist), .align = Align::right});
    }

    [[nodiscard]] const Stage* stage() const override { return &replay_.stages().first(); }

private:
    /// Once each time that the replay reaches it.
    void tell_of_failure() {
        const Stage* failed = replay_.stages().failed_stage();
        if (failed != nullptr && !failure_told_)
            navigator_.notice("@game-failed", describe_failure(failed->report().failure_record()));
        failure_told_ = failed != nullptr;
    }

    void draw_buttons(Canvas& canvas) const {
        for (const Rect box : {back_box, earlier_box, pause_box, later_box, speed_box})
            kit::card(canvas, box, paper, 16);
        const auto middle = [](Rect box) { return box.centre() - Vec2{0, 4}; };
        canvas.sprite("cross", middle(back_box), {.scale = 0.9F});
        canvas.sprite("arrow", middle(earlier_box), {.scale = 0.8F, .stretch = {-1, 1}, .tint = gold});
        canvas.sprite("arrow", middle(later_box), {.scale = 0.8F, .tint = gold});
        const Vec2 at = middle(pause_box);
        if (paused_)
            canvas.shape(std::array{at + Vec2{-9, -13}, at + Vec2{13, 0}, at + Vec2{-9, 13}}, ink, 4);
        else
            for (const int side : {-8, 8}) canvas.line(at + Vec2{side, -10}, at + Vec2{side, 10}, 9, ink);
        canvas.text(fmt::format("×{}", speeds[speed_]), middle(speed_box), {.size = 26, .colour = ink});
        if (canvas.device() == Device::pointer) return;
        kit::control(canvas, Control::b, back_box.at(0.5F, 0) - Vec2{0, 30}, 40);
        kit::control(canvas, Control::a, pause_box.at(0.5F, 0) - Vec2{0, 30}, 40);
        kit::control(canvas, Control::horizontal, track.at(0.5F, 0) - Vec2{0, 36}, 52);
        kit::control(canvas, Control::vertical, speed_box.at(0.5F, 0) - Vec2{0, 36}, 52);
    }

    StageServices& services_;
    Navigator& navigator_;
    Replay replay_;
    bool failure_told_ = false;
    std::optional<int> wanted_;
    bool paused_;
    int speed_ = 2;
    Repeater arrows_;
};

}  // namespace

SceneRef replay_scene(StageServices& services, Navigator& navigator, const Catalogue& catalogue, const Record& record,
                      std::optional<int> at_tick) {
    return std::make_unique<ReplayScene>(services, navigator, catalogue, record, at_tick);
}

}  // namespace ennichi

// Shows a record. There are no snapshots: to seek, a new instance replays silently up to the tick.
#include "host/scenes.hpp"
#include "records/report.hpp"
#include "ui/form.hpp"

#include <utility>

namespace ennichi {
namespace {

using namespace palette;

constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
constexpr Rect panel{24, 612, 1232, 92}, track{330, 630, 640, 56};
constexpr Rect back_box{40, 628, 64, 60}, earlier_box{112, 628, 64, 60}, pause_box{184, 628, 64, 60},
    later_box{256, 628, 64, 60}, speed_box{1140, 628, 100, 60};

class ReplayScene : public Scene {
public:
    ReplayScene(Host& host, Record record, std::optional<int> at_tick)
        : Scene("replay"), host_(host), parts_(std::move(record.rounds)), paused_(record.is_report()) {
        const int moment = paused_ ? moment_of(record) : 0;
        if (parts_.empty()) parts_.push_back(std::move(record));
        starts_.push_back(0);
        for (const Record& part : parts_) starts_.push_back(starts_.back() + part.result.ticks);
        load(0);
        seek(at_tick.value_or(moment));
    }

    void resume() override { stage_->start_music(); }

    void tick(const Input& input) override {
        if (input.pressed(Button::b) || input.pressed(Button::menu) || input.clicked(back_box)) return close();
        const Vec2 step =
            arrows_.step(input) + Vec2{int{input.clicked(later_box)} - int{input.clicked(earlier_box)}, 0};
        const int count = static_cast<int>(speeds.size());
        speed_ = input.clicked(speed_box) ? wrap(speed_ + 1, count)
                                          : std::clamp(speed_ - static_cast<int>(step.y), 0, count - 1);
        if (step.x != 0) wanted_ = wanted_.value_or(now()) + static_cast<int>(step.x) * (paused_ ? 1 : ticks(5));
        if (input.drags(track) && (input.pointer_moved() || input.pressed(Button::pointer)))
            wanted_ = static_cast<int>(progress(input.pointer().x, track.x + 12, track.right() - 12) * starts_.back());
        if (input.pressed(Button::a) || input.clicked(pause_box)) {
            if (paused_ && now() >= starts_.back()) wanted_ = 0;
            paused_ = !paused_;
        }
    }

    void advance(double seconds) override try {
        // Once a frame, however many ticks asked.
        if (wanted_) seek(*std::exchange(wanted_, std::nullopt));
        if (paused_) return;
        stage_->speed = speeds[speed_] * parts_[part_].speed;
        stage_->advance(seconds);
        if (!stage_->run().over() && stage_->run().state().tick >= parts_[part_].result.ticks) stage_->run().abandon();
        if (stage_->run().fault()) host_.app.notice("@game-failed", *stage_->run().fault());
        if (!stage_->done()) return;
        if (part_ + 1 < parts_.size())
            load(part_ + 1);
        else
            paused_ = true;
    } catch (const Error& error) {
        close();
        host_.complain("@cannot-open", error.what());
    }

    void draw(Canvas& canvas) override {
        stage_->draw();
        const float shown =
            paused_ ? 1 : progress(static_cast<float>(std::min<double>(host_.app.idle_seconds(), age())), 3.3F, 3);
        if (shown == 0) return;
        const auto view = canvas.view({.alpha = shown});
        kit::dark_card(canvas, panel, 30);
        draw_buttons(canvas);
        const Vec2 from = track.at(0, 0.5F) + Vec2{12, 0};
        const Vec2 to = track.at(1, 0.5F) - Vec2{12, 0};
        const Vec2 knob = mix(from, to, static_cast<float>(now()) / std::max(starts_.back(), 1));
        canvas.line(from, to, 12, mist);
        canvas.line(from, knob, 12, gold);
        canvas.sprite("flame", knob, {.scale = 0.5F});
        canvas.text(fmt::format("{:.2f} s", now() * seconds_per_tick), {1126, 644},
                    {.size = 26, .align = Align::right});
        canvas.text({"@tick", now()}, {1126, 674}, {.size = 22, .colour = highlight(mist), .align = Align::right});
    }

    [[nodiscard]] const Stage* stage() const override { return stage_.get(); }

private:
    [[nodiscard]] int now() const {
        return starts_[part_] + std::min(stage_->run().state().tick, parts_[part_].result.ticks);
    }

    void load(std::size_t part) {
        stage_ = std::make_unique<Stage>(host_.studio, RunSpec::of(parts_[part], host_.catalogue));
        stage_->give_to(make_replay(parts_[part].inputs));
        part_ = part;
    }

    void seek(int tick) {
        tick = std::clamp(tick, 0, starts_.back());
        const auto part =
            static_cast<std::size_t>(std::upper_bound(starts_.begin(), starts_.end() - 1, tick) - starts_.begin() - 1);
        if (part != part_ || tick - starts_[part] < stage_->run().state().tick) load(part);
        stage_->skip_to(tick - starts_[part]);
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

    Host& host_;
    std::vector<Record> parts_;  // A Rush's rounds, or the one run.
    std::vector<int> starts_;    // The tick at which each begins, and then the end.
    std::size_t part_ = 0;
    std::unique_ptr<Stage> stage_;
    std::optional<int> wanted_;
    bool paused_;
    int speed_ = 2;
    Repeater arrows_;
};

}  // namespace

SceneRef replay_scene(Host& host, Record record, std::optional<int> at_tick) {
    return std::make_unique<ReplayScene>(host, std::move(record), at_tick);
}

}  // namespace ennichi

#include "host/scenes.hpp"
#include "ui/form.hpp"

namespace ennichi {
namespace {

class PauseScene : public Scene {
public:
    PauseScene(Ui ui, Navigator& navigator, LineupRef lineup, bool offers_settings, const Action& retry,
               const Action& leave)
        : Scene("pause"), ui_(ui), navigator_(navigator), lineup_(std::move(lineup)), form_(ui) {
        float top = 190;
        const auto offer = [&](const Words& label, const Action& then) {
            form_.button({440, top, 400, 86}, label, [this, then] {
                close();
                then();
            });
            top += 100;
        };
        offer("@resume", [] {});
        if (retry) offer("@retry", retry);
        if (offers_settings) {
            form_.button({440, top, 400, 86}, "@settings", [&navigator] { navigator.open_settings(false); });
            top += 100;
        }
        offer("@leave", leave);
        form_.back([this] { close(); });
        ui.sounds.effect("pause");
        ui.sounds.set_muffled(true);
    }
    void closing() override { ui_.sounds.set_muffled(false); }

    void hear(const Event& event) override {
        if (event.is_press()) lineup_->hear(event, ui_.controllers);  // So that a spare pad can take an empty seat.
    }
    void tick(const Input& input) override {
        if (lineup_->undecided) return navigator_.open_seat_choice(lineup_);
        form_.tick(input);
    }
    [[nodiscard]] bool covers() const override { return false; }

    void draw(Canvas& canvas) override {
        dim(canvas, progress(age(), 0, 0.1F));
        const auto view = enter(canvas, age());
        canvas.label("@paused", {640, 104}, {.size = 66, .colour = palette::gold, .second = palette::paper});
        form_.draw(canvas);
        const std::optional<int> waiting = lineup_->unplugged();
        kit::mascot(canvas, {1040, 470}, 1, waiting ? Mood::alarm : Mood::smile);
        if (!waiting) return;
        kit::card(canvas, {60, 250, 340, 210});
        kit::badge(canvas, *waiting, {230, 310}, 72);
        canvas.label("@plug-in", {230, 396},
                     {.size = 30, .colour = palette::ink, .max_width = 310, .second = palette::vermilion});
    }

private:
    Ui ui_;
    Navigator& navigator_;
    LineupRef lineup_;
    Form form_;
};

}  // namespace

SceneRef pause_scene(Ui ui, Navigator& navigator, LineupRef lineup, bool offers_settings, const Action& retry,
                     const Action& leave) {
    return std::make_unique<PauseScene>(ui, navigator, std::move(lineup), offers_settings, retry, leave);
}

}  // namespace ennichi

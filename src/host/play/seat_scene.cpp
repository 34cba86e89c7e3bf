// Asks whose seat a pad is for, when several have dropped out.
#include "host/decor.hpp"
#include "host/scenes.hpp"
#include "ui/form.hpp"

namespace ennichi {
namespace {

class SeatScene : public Scene {
public:
    SeatScene(Ui ui, LineupRef lineup)
        : Scene("seat"), lineup_(std::move(lineup)), pad_(lineup_->undecided), form_(ui) {
        // The focus starts here, so that a press out of habit takes nobody's seat.
        form_.button({470, 520, 340, 80}, "@not-playing", [this] { close(); });
        const auto empty = std::ranges::count_if(lineup_->players, &Contestant::unplugged);
        float column = (1 - empty) / 2.0F;
        for (int player = 0; player < lineup_->size(); ++player) {
            if (!lineup_->players[player].unplugged) continue;
            form_.add({Rect::around({640 + 250 * column++, 350}, {220, 220}),
                       [player](Canvas& canvas, Rect box, bool focused) {
                           kit::card(canvas, box, focused ? palette::gold : palette::paper);
                           kit::badge(canvas, player, box.centre() - Vec2{0, 24}, 110);
                           if (focused) kit::control(canvas, Control::a, box.at(0.5F, 1) - Vec2{0, 42}, 44);
                       },
                       [this, player, ui] { lineup_->give_seat(player, *pad_, ui.controllers); }});
        }
        form_.back([this] { close(); });
    }

    void closing() override { lineup_->undecided.reset(); }
    void tick(const Input& input) override {
        if (lineup_->undecided != pad_) return close();
        form_.tick(input);
    }

    void draw(Canvas& canvas) override {
        draw_night(canvas);
        canvas.label("@which-player", {640, 120}, {.size = 60, .colour = palette::gold, .second = palette::paper});
        kit::control(canvas, Control::direction, {400, 556});
        kit::mascot(canvas, {1130, 590}, 0.7F, Mood::smile);
        form_.draw(canvas);
    }

private:
    LineupRef lineup_;
    std::optional<Controller> pad_;
    Form form_;
};

}  // namespace

SceneRef seat_scene(Ui ui, LineupRef lineup) { return std::make_unique<SeatScene>(ui, std::move(lineup)); }

}  // namespace ennichi

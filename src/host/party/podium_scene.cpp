// The end of any Party.
#include "host/decor.hpp"
#include "host/scenes.hpp"
#include "match/match.hpp"
#include "ui/form.hpp"

namespace ennichi {
namespace {

using namespace palette;

class PodiumScene : public Scene {
public:
    PodiumScene(Ui ui, std::vector<int> marks) : Scene("podium"), marks_(std::move(marks)), form_(ui) {
        form_.button({956, 622, 300, 78}, "@ok", [this] { close(); });
        form_.back([this] { close(); });
        ui.sounds.music("party");
        ui.sounds.effect("fanfare");
    }

    void tick(const Input& input) override {
        constexpr int between_bursts = ticks(0.9);
        const bool on_the_left = ticks_ / between_bursts % 2 == 0;
        if (ticks_ % between_bursts == 0) effects_.burst({on_the_left ? 400 : 880, 220}, gold, 40, Particles::confetti);
        ++ticks_;
        form_.tick(input);
    }
    void advance(double seconds) override { effects_.advance(static_cast<float>(seconds)); }
    [[nodiscard]] float quiet_needed() const override { return 0.8F; }

    void draw(Canvas& canvas) override {
        canvas.backdrop("burst");
        kit::firework(canvas, {{170, 170}, 120}, teal);
        kit::firework(canvas, {{1120, 150}, 110}, gold);
        const std::vector<int> places = places_of(marks_, std::greater<>());
        constexpr std::array columns{640, 410, 870, 1100};
        for (int column = 0; const int player : best_first(marks_)) {
            const int place = places[player];
            const float height = 290 - place * 48.0F;
            const Rect step{columns[column++] - 105, 606 - height, 210, height};
            const auto view = enter(canvas, age() - 0.15F * (most_players - place));
            kit::mascot(canvas, step.at(0.5F, 0) - Vec2{-8, 92}, 0.8F, place == 1 ? Mood::joy : Mood::smile);
            kit::card(canvas, step, player_colours[player], 16);
            draw_badge(canvas, player, step.at(0, 0) + Vec2{42, 44});
            canvas.text(fmt::format("@place-{}", place), step.at(0, 0) + Vec2{140, 44}, {.size = 48, .colour = ink});
            if (place < 3) canvas.text(marks_[player], step.at(0.5F, 1) - Vec2{0, 62}, {.size = 66, .colour = ink});
            if (place == 1) canvas.sprite("crown", step.at(0.5F, 0) - Vec2{-14, 214}, {.scale = 1.3F});
        }
        canvas.label("@well-done", {640, 62}, {.size = 54, .colour = gold, .second = paper});
        form_.draw(canvas);
        effects_.draw(canvas);
    }

private:
    std::vector<int> marks_;
    Form form_;
    Effects effects_;
    int ticks_ = 0;
};

}  // namespace

SceneRef podium_scene(Ui ui, std::vector<int> marks) { return std::make_unique<PodiumScene>(ui, std::move(marks)); }

}  // namespace ennichi

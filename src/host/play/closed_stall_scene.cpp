// What a player sees when a game has failed. With no detail to read, it goes by itself.
#include "host/decor.hpp"
#include "host/scenes.hpp"
#include "ui/form.hpp"

namespace ennichi {
namespace {

using namespace palette;

class ClosedStallScene : public Scene {
public:
    ClosedStallScene(Ui ui, const Game& game, std::string icon, std::string detail)
        : Scene("closed stall"), title_(game.title), colour_(game.colour), icon_(std::move(icon)),
          detail_(std::move(detail)), form_(ui) {
        form_.button({490, 626, 300, 76}, "@ok", [this] { close(); });
        form_.back([this] { close(); });
        ui.sounds.effect("pause");
    }

    void tick(const Input& input) override {
        constexpr float visitors_reading_time = 4;
        if (detail_.empty() && age() > visitors_reading_time) close();
        form_.tick(input);
    }

    void draw(Canvas& canvas) override {
        draw_night(canvas);
        canvas.label("@stall-closed", {640, 76}, {.size = 60, .colour = gold, .max_width = 760, .second = paper});
        const auto view = enter(canvas, age());
        const Vec2 at{640, detail_.empty() ? 380 : 350};
        const Rect window = stall_window(at);
        canvas.fill(window, indigo);
        canvas.sprite(icon_, window.centre(), {.alpha = 0.6F, .tint = mist});
        draw_big_stall(canvas, at, colour_);
        canvas.text(title_, at + Vec2{0, 164}, {.size = 34, .max_width = 350});
        canvas.sprite("cloud", Vec2{1046, 500});
        kit::mascot(canvas, {1040, 380}, 0.95F, Mood::smile);
        canvas.label("@try-another", {230, 380}, {.size = 34, .max_width = 320, .second = gold});
        if (!detail_.empty()) draw_detail(canvas);
        form_.draw(canvas);
    }

private:
    void draw_detail(Canvas& canvas) const {
        const Rect card{60, 552, 1160, 68};
        kit::dark_card(canvas, card, 16);
        const auto inside = canvas.clip(card.shrunk(4));
        canvas.paragraph(detail_, card.at(0.5F, 0) + Vec2{0, 20}, {.size = 22, .max_width = card.width - 40});
    }

    Words title_;
    Colour colour_;
    std::string icon_, detail_;
    Form form_;
};

}  // namespace

SceneRef closed_stall_scene(Ui ui, const Game& game, std::string icon, std::string detail) {
    return std::make_unique<ClosedStallScene>(ui, game, std::move(icon), std::move(detail));
}

}  // namespace ennichi

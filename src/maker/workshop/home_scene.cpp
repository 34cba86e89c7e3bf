#include "maker/workshop/workshop.hpp"
#include "settings/language.hpp"
#include "ui/form.hpp"

namespace ennichi {
namespace {

using namespace palette;

struct TemplateCard {
    Phrase title, shows;
    const char* picture;  // In the template's assets, or a shared one.
};

const std::array<TemplateCard, template_names.size()>& template_cards() {
    static const std::array<TemplateCard, template_names.size()> cards{{
        {{"Balloon", "ふうせん"}, {"Start here", "はじめての ひとに"}, "balloon.svg"},
        {{"Platformer", "アクション"}, {"Pixel art, camera", "ドットえ と カメラ"}, "fox.png"},
        {{"Physics", "ぶつり"}, {"Box2D", "Box2D"}, "can.svg"},
        {{"Rhythm", "リズム"}, {"Music and beat", "おんがく と ビート"}, "drum"},
        {{"Versus", "たいせん"}, {"2 to 4 players", "2〜4にんで"}, "icon-party"},
    }};
    return cards;
}

void draw_template(Canvas& canvas, const TemplateCard& card, Rect box, bool focused) {
    kit::card(canvas, box, focused ? gold : paper);
    const Circle place{box.at(0.5F, 0) + Vec2{0, 78}, 56};
    if (std::string_view(card.picture) == "fox.png")
        canvas.sprite(Canvas::Sheet{card.picture, 16, 16}[1], place);
    else
        canvas.sprite(card.picture, place);
    canvas.text(card.title, box.at(0.5F, 1) - Vec2{0, 74}, {.size = 34, .colour = ink, .max_width = box.width - 24});
    canvas.text(card.shows, box.at(0.5F, 1) - Vec2{0, 36}, {.size = 24, .colour = indigo, .max_width = box.width - 24});
}

/// The templates, and the games that were opened lately.
class HomeScene : public Scene {
public:
    explicit HomeScene(Workshop& workshop) : Scene("workshop"), workshop_(workshop), form_(workshop.ui()) {
        for (std::size_t index = 0; index < template_names.size(); ++index) {
            const char* picture = template_cards()[index].picture;
            const fs::path file = template_folder(template_names[index]) / "assets" / picture;
            if (fs::exists(file)) workshop.app.services.assets.adopt(picture, file);
        }
    }

    void resume() override {
        form_.clear();
        for (std::size_t index = 0; index < template_names.size(); ++index)
            form_.add({{40 + index * 243, 170, 228, 240},
                       [index](Canvas& canvas, Rect box, bool focused) {
                           draw_template(canvas, template_cards()[index], box, focused);
                       },
                       [this, index] { workshop_.start_game(template_names[index]); }});
        const auto slot_box = [](std::size_t slot) {
            const std::size_t row = slot / 3;
            return Rect{40 + slot % 3 * 405, 486 + row * 76, 390, 64};
        };
        const std::vector<fs::path> games = workshop_.recent_games();
        const std::size_t shown = std::min<std::size_t>(games.size(), 5);
        for (std::size_t slot = 0; slot < shown; ++slot)
            form_.button(slot_box(slot), Phrase::same(utf8(games[slot].filename())),
                         [this, folder = games[slot]] { workshop_.open_game(folder); });
        form_.button(slot_box(shown), Phrase{"Find a folder…", "フォルダを さがす…"},
                     [this] { workshop_.find_game(); });
        form_.shortcut(Button::x, {1016, 650, 240, 54}, Phrase{"日本語", "English"}, [this] {
            Language& language = workshop_.app.services.preferences.language;
            language = other_than(language);
        });
    }

    void hear(const Event& event) override {
        if (event.kind == Event::Kind::file) workshop_.open_game(path_of(event.text));
    }
    void tick(const Input& input) override { form_.tick(input); }

    void draw(Canvas& canvas) override {
        canvas.backdrop("night");
        heading(canvas, Phrase{"Workshop", "こうぼう"});
        const TextStyle caption{.size = 30, .align = Align::left};
        canvas.text(Phrase{"Start a new game", "あたらしく つくる"}, {44, 138}, caption);
        canvas.text(Phrase{"Or open one", "つづきを つくる"}, {44, 456}, caption);
        form_.draw(canvas);
    }

private:
    Workshop& workshop_;
    Form form_;
};

}  // namespace

std::unique_ptr<Scene> workshop_home_scene(Workshop& workshop) { return std::make_unique<HomeScene>(workshop); }

}  // namespace ennichi

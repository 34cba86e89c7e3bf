// The standings of a cup, shown before each of its courses and after the last.
#include "host/decor.hpp"
#include "host/play/live_match.hpp"
#include "host/scenes.hpp"
#include "match/cup.hpp"
#include "ui/form.hpp"

namespace ennichi {
namespace {

using namespace palette;

class StandingsScene : public Scene {
public:
    StandingsScene(Ui ui, Navigator& navigator, GameLibrary& library, std::shared_ptr<LiveMatch> match)
        : Scene("standings", Role::choosing), ui_(ui), navigator_(navigator), library_(library),
          match_(std::move(match)), cup_(dynamic_cast<const Cup&>(match_->match())), form_(ui) {
        form_.button({820, 530, 400, 86}, "@next", [this] { go_on(); });
        form_.back([this] { close(); });
    }

    void resume() override {
        ui_.sounds.music("party");
        shown_at_ = age();
    }
    void closing() override { match_->end(); }
    void hear(const Event& event) override {
        if (on_top()) match_->hear(event);  // So that a pad that comes back gets its seat.
    }
    void tick(const Input& input) override {
        match_->drop_disabled_games();  // So that the course announced is the one played.
        form_.tick(input);
    }
    [[nodiscard]] float quiet_needed() const override { return 0.6F; }

    void draw(Canvas& canvas) override {
        draw_night(canvas);
        heading(canvas, "@standings");
        for (int row = 0; const int player : best_first(cup_.marks())) draw_row(canvas, row++, player);
        if (cup_.decided())
            kit::mascot(canvas, {1020, 340}, 1.2F, Mood::joy);
        else
            draw_next(canvas, *cup_.courses_to_come().front().game);
        form_.draw(canvas);
    }

private:
    void go_on() {
        if (!cup_.decided()) return navigator_.open_cup_course(match_, cup_.courses_to_come().front());
        close();
        navigator_.open_podium(cup_.marks());
    }

    void draw_row(Canvas& canvas, int row, int player) const {
        const auto view = enter(canvas, age() - shown_at_ - 0.06F * row);
        const Rect card{80, 160 + row * 116, 660, 100};
        const Vec2 left = card.at(0, 0.5F) - Vec2{0, 4};
        const bool has_begun = cup_.rounds_played() > 0;
        const int place = places_of(cup_.marks(), std::greater<>())[player];
        kit::card(canvas, card, has_begun && place == 1 ? gold : paper, 30);
        if (has_begun) canvas.text(fmt::format("@place-{}", place), left + Vec2{80, 0}, {.size = 44, .colour = ink});
        draw_badge(canvas, player, left + Vec2{210, 0}, 68);
        if (const int gain = cup_.last_gains()[player]; gain > 0)
            canvas.text({"+{}", gain}, left + Vec2{400, 0}, {.size = 40, .colour = vermilion});
        canvas.text(cup_.marks()[player], left + Vec2{620, 0}, {.size = 66, .colour = ink, .align = Align::right});
    }

    void draw_next(Canvas& canvas, const Game& game) const {
        const std::size_t courses = cup_.rounds_played() + cup_.courses_to_come().size();
        kit::dark_card(canvas, {820, 160, 400, 348}, 30, game.colour);
        canvas.text(fmt::format("{} / {}", cup_.rounds_played() + 1, courses), {1020, 202},
                    {.size = 34, .colour = gold});
        canvas.sprite(library_.icon(game), Circle{{1020, 316}, 110});
        canvas.label(game.title, {1020, 448}, {.size = 44, .max_width = 360, .second = highlight(game.colour)});
    }

    Ui ui_;
    Navigator& navigator_;
    GameLibrary& library_;
    std::shared_ptr<LiveMatch> match_;
    const Cup& cup_;
    float shown_at_ = 0;
    Form form_;
};

}  // namespace

SceneRef standings_scene(Ui ui, Navigator& navigator, GameLibrary& library, std::shared_ptr<LiveMatch> cup) {
    return std::make_unique<StandingsScene>(ui, navigator, library, std::move(cup));
}

}  // namespace ennichi

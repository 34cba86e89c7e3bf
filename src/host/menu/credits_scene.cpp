// Every game's author, and the credits for what each uses.
#include "host/page.hpp"
#include "host/scenes.hpp"

#include <algorithm>

namespace ennichi {
namespace {

using namespace palette;

constexpr int credit_rows = 8;
constexpr Rect credits_card{60, 130, 1160, 496};

/// A game and its author, in half a row; or one of its credits, in a whole one.
struct Line {
    GameRef game;
    const Phrase* credit;
    int row, column;
};

/// A club's games come first.
std::vector<Line> lines_for(std::vector<GameRef> games) {
    std::ranges::sort(games, {}, [](const GameRef& game) { return std::pair(!game->added, game->id); });
    std::vector<Line> lines;
    int row = 0, column = 0;
    const auto start_row = [&] { row += std::exchange(column, 0) > 0 ? 1 : 0; };
    for (const GameRef& game : games) {
        if (column == 2 || !game->credits.empty()) start_row();
        lines.push_back({game, nullptr, row, column++});
        for (const Phrase& credit : game->credits) {
            start_row();
            lines.push_back({game, &credit, row++, 0});
        }
    }
    return lines;
}

class CreditsScene : public Page {
public:
    CreditsScene(Ui ui, std::vector<GameRef> games)
        : Page("credits", ui, "@credits"), lines_(lines_for(std::move(games))) {
        if (pages() > 1)
            form_.dial(
                {425, 640, 430, 60}, "@page", [this] { return Words(fmt::format("{} / {}", page_ + 1, pages())); },
                [this](int way) { page_ = wrap(page_ + way, pages()); });
    }

private:
    [[nodiscard]] int pages() const { return lines_.empty() ? 1 : lines_.back().row / credit_rows + 1; }

    void decorate(Canvas& canvas) const override {
        kit::card(canvas, credits_card);
        for (const Line& line : lines_)
            if (line.row / credit_rows == page_) draw_line(canvas, line);
        canvas.paragraph("@made-with", {640, 486}, {.size = 22, .colour = indigo, .max_width = 940});
        kit::mascot(canvas, {1200, 640}, 0.55F, Mood::joy);
    }

    static void draw_line(Canvas& canvas, const Line& line) {
        const Vec2 at{100 + line.column * 570, 166 + line.row % credit_rows * 38};
        if (line.credit != nullptr)
            return canvas.text(*line.credit, at + Vec2{30, 0},
                               {.size = 22, .colour = indigo, .align = Align::left, .max_width = 1050});
        canvas.text(line.game->title, at, {.size = 26, .colour = ink, .align = Align::left, .max_width = 270});
        canvas.text(line.game->author, at + Vec2{510, 0},
                    {.size = 24, .colour = vermilion, .align = Align::right, .max_width = 230});
    }

    std::vector<Line> lines_;
    int page_ = 0;
};

}  // namespace

SceneRef credits_scene(Ui ui, std::vector<GameRef> games) {
    return std::make_unique<CreditsScene>(ui, std::move(games));
}

}  // namespace ennichi

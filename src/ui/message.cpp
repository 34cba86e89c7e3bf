#include "ui/message.hpp"

#include "system/terminal.hpp"

namespace ennichi {

MessageScene::MessageScene(Ui ui, Words headline, std::string detail)
    : Scene("message"), headline_(std::move(headline)), detail_(std::move(detail)), form_(ui) {
    say(detail_);
    constexpr std::size_t most_shown = 700;
    detail_ = fmt::format("{:.{}}", detail_, most_shown);
    form_.button({490, 570, 300, 76}, "@ok", [this] { close(); });
    form_.back([this] { close(); });
}

void MessageScene::draw(Canvas& canvas) {
    dim(canvas);
    const auto view = enter(canvas, age());
    const Rect card{140, 110, 1000, 430};
    kit::card(canvas, card);
    kit::mascot(canvas, {270, 350}, 0.8F, Mood::alarm);
    canvas.label(headline_, {640, 170},
                 {.size = 44, .colour = palette::vermilion, .max_width = 920, .second = palette::ink});
    {
        const auto inside = canvas.clip(card.shrunk(20));
        canvas.paragraph(detail_, {410, 256},
                         {.size = 22, .colour = palette::ink, .align = Align::left, .max_width = 700});
    }
    form_.draw(canvas);
}

}  // namespace ennichi

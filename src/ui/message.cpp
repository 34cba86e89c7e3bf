#include "ui/message.hpp"

#include "system/terminal.hpp"

namespace ennichi {

MessageScene::MessageScene(Ui ui, Words headline, std::string detail, Mood mood)
    : Scene("message"), headline_(std::move(headline)), detail_(std::move(detail)), mood_(mood), form_(ui) {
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
    kit::mascot(canvas, {270, 350}, 0.8F, mood_);
    canvas.label(headline_, {640, 170},
                 {.size = 44, .colour = palette::vermilion, .max_width = 920, .second = palette::ink});
    {
        const auto inside = canvas.clip(card.shrunk(20));
        canvas.paragraph(detail_, {410, 256},
                         {.size = 22, .colour = palette::ink, .align = Align::left, .max_width = 700});
    }
    form_.draw(canvas);
}

QuestionScene::QuestionScene(Ui ui, Words question, Words detail, const Words& yes, const Form::Action& act)
    : Scene("question"), question_(std::move(question)), detail_(std::move(detail)), form_(ui) {
    form_.button({260, 500, 360, 84}, "@not-yet", [this] { close(); });
    form_.button({660, 500, 360, 84}, yes, [this, act] {
        close();
        act();
    });
    form_.back([this] { close(); });
}

void QuestionScene::draw(Canvas& canvas) {
    dim(canvas);
    const auto view = enter(canvas, age());
    kit::card(canvas, {180, 140, 920, 330});
    kit::mascot(canvas, {300, 340}, 0.7F, Mood::smile);
    canvas.label(question_, {640, 204},
                 {.size = 44, .colour = palette::vermilion, .max_width = 840, .second = palette::ink});
    canvas.paragraph(detail_, {430, 300}, {.size = 26, .colour = palette::ink, .align = Align::left, .max_width = 630});
    form_.draw(canvas);
}

}  // namespace ennichi

#pragma once

#include "records/phrase.hpp"
#include "ui/scene.hpp"
#include "ui/typing.hpp"
#include "ui/ui.hpp"

#include <functional>

namespace ennichi {

/// Asks for one line of text, from a keyboard.
class PromptScene : public Scene {
public:
    struct Question {
        Phrase heading, hint;
        std::string suggestion{};
        std::size_t most_bytes = 120;
    };
    /// It gives why the answer will not do, or nothing to close the scene.
    using Taker = std::function<Phrase(const std::string& answer)>;

    PromptScene(Ui ui, Question question, Taker take);

    void hear(const Event& event) override;
    void draw(Canvas& canvas) override;
    [[nodiscard]] bool covers() const override { return false; }
    [[nodiscard]] std::optional<Rect> text_box() const override;

private:
    void answer();

    Ui ui_;
    Question question_;
    Taker take_;
    Typing typing_;
    Phrase refusal_;
};

}  // namespace ennichi

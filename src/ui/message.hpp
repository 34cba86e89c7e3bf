#pragma once

#include "ui/form.hpp"
#include "ui/scene.hpp"

namespace ennichi {

/// Says what has happened, on the screen and the terminal, until it is dismissed.
class MessageScene : public Scene {
public:
    MessageScene(Ui ui, Words headline, std::string detail, Mood mood = Mood::alarm);

    void tick(const Input& input) override { form_.tick(input); }
    void draw(Canvas& canvas) override;
    [[nodiscard]] bool covers() const override { return false; }

private:
    Words headline_;
    std::string detail_;
    Mood mood_;
    Form form_;
};

/// Asks before something is done. The focus starts on going back.
class QuestionScene : public Scene {
public:
    QuestionScene(Ui ui, Words question, Words detail, const Words& yes, const Form::Action& act);

    void tick(const Input& input) override { form_.tick(input); }
    void draw(Canvas& canvas) override;
    [[nodiscard]] bool covers() const override { return false; }

private:
    Words question_, detail_;
    Form form_;
};

}  // namespace ennichi

#pragma once

#include "ui/form.hpp"
#include "ui/scene.hpp"

namespace ennichi {

/// Says what went wrong, on the screen and the terminal, until it is dismissed.
class MessageScene : public Scene {
public:
    MessageScene(Ui ui, Words headline, std::string detail);

    void tick(const Input& input) override { form_.tick(input); }
    void draw(Canvas& canvas) override;
    [[nodiscard]] bool covers() const override { return false; }

private:
    Words headline_;
    std::string detail_;
    Form form_;
};

}  // namespace ennichi

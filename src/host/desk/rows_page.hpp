#pragma once

#include "host/page.hpp"

namespace ennichi {

/// A page of dials and buttons in one column, over a few words of help.
class RowsPage : public Page {
public:
    using Builder = std::function<void(RowsPage&)>;

    /// `build` adds the rows. It is called again after each choice, so they can show how things now stand.
    RowsPage(std::string_view called, Ui ui, Words title, Builder build)
        : Page(called, ui, std::move(title)), build_(std::move(build)) {}

    std::function<Words()> help;
    std::function<void(Canvas&)> picture;
    std::function<void(const fs::path&)> on_drop;

    void button(const Words& label, const Form::Action& choose) {
        form_.button(next_row(), label, [this, choose] {
            choose();
            resume();
        });
    }
    /// A button that shows the value that it changes.
    void entry(const Words& label, const Words& value, Form::Action change) {
        const auto draw = [label, value](Canvas& canvas, Rect box, bool focused) {
            kit::card(canvas, box, focused ? palette::gold : palette::paper, 22);
            canvas.text(label, box.at(0, 0.5F) + Vec2{24, -3},
                        {.size = 28, .colour = palette::ink, .align = Align::left, .max_width = 300});
            canvas.text(value, box.at(1, 0.5F) - Vec2{24, 3},
                        {.size = 28,
                         .colour = palette::indigo,
                         .align = Align::right,
                         .max_width = 560,
                         .outline = palette::none});
        };
        form_.add({next_row(), draw, std::move(change)});
    }
    void dial(const Words& label, std::function<Words()> value, std::function<void(int way)> adjust) {
        form_.dial(next_row(), label, std::move(value), std::move(adjust));
    }
    void screen_and_sound(LiveSettings& settings) {
        add_volumes(settings, next_row(), next_row().moved({0, 80}));
        add_display(settings, next_row());
    }

    void resume() override {
        form_.clear();
        form_.back([this] { close(); });
        build_(*this);
    }
    void hear(const Event& event) override {
        if (event.kind != Event::Kind::file || !on_drop) return;
        on_drop(path_of(event.text));
        resume();
    }
    [[nodiscard]] bool takes_files() const override { return on_drop != nullptr; }

private:
    [[nodiscard]] Rect next_row() const { return {170, 134 + 80.0F * form_.size(), 940, 70}; }

    void decorate(Canvas& canvas) const override {
        if (picture) picture(canvas);
        if (help) canvas.paragraph(help(), {290, 574}, {.size = 24, .align = Align::left, .max_width = 820});
        kit::mascot(canvas, {1196, 640}, 0.5F, Mood::smile);
    }

    Builder build_;
};

}  // namespace ennichi

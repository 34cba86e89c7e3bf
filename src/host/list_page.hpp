#pragma once

#include "host/page.hpp"
#include "ui/pager.hpp"

namespace ennichi {

/// Rows of words with switches at their ends, a page at a time.
class ListPage : public Page {
public:
    struct Switch {
        std::function<Words()> label;
        std::function<bool()> on;
        Form::Action flip;
    };
    struct Row {
        std::vector<std::pair<Words, float>> cells;  ///< Each with its width.
        std::vector<Switch> switches{};
    };

    using Page::Page;
    void resume() override { build(); }

protected:
    [[nodiscard]] virtual int count() const = 0;
    virtual Row row(int index) = 0;
    /// What the list is of, if there is a choice.
    virtual void add_chooser(Rect /*box*/) {}

    void build() {
        // The number of switches may change, so a focused dial is found again by counting from the last of them.
        const int dial = form_.focus - switches_;
        const bool on_a_dial = form_.focus >= switches_ && switches_ >= 0;
        form_.clear();
        form_.back([this] { close(); });
        pager_.set_items(count(), per_page);
        rows_.clear();
        for (int index = pager_.page * per_page; index < std::min(count(), (pager_.page + 1) * per_page); ++index) {
            const Rect box = row_box(index % per_page);
            const std::vector<Switch>& switches = rows_.emplace_back(row(index)).switches;
            for (float left = box.right() - 216.0F * switches.size(); const Switch& each : switches) {
                form_.add({{left, box.y + 6, 206, 48},
                           [each](Canvas& canvas, Rect at, bool focused) { draw_switch(canvas, each, at, focused); },
                           each.flip});
                left += 216;
            }
        }
        switches_ = form_.size();
        add_chooser({40, 572, 1200, 60});
        pager_.add_to(form_, {810, 644, 430, 60}, [this] { build(); });
        if (on_a_dial) form_.focus = std::min(switches_ + dial, form_.size() - 1);
    }

    Pager pager_;

private:
    static constexpr int per_page = 6;

    static Rect row_box(int slot) { return {40, 134 + slot * 72, 1200, 64}; }

    static void draw_switch(Canvas& canvas, const Switch& each, Rect box, bool focused) {
        kit::card(canvas, box, focused ? palette::gold : palette::paper, 20);
        canvas.sprite(each.on() ? "tick" : "cross", Circle{box.at(0, 0.5F) + Vec2{28, -3}, 18});
        canvas.text(each.label(), box.centre() + Vec2{20, -4}, {.size = 24, .colour = palette::ink, .max_width = 146});
    }

    void draw_behind(Canvas& canvas) const override {
        if (rows_.empty()) canvas.label("@nothing-here", {640, 330}, {.size = 40, .second = palette::gold});
        for (int slot = 0; const Row& each : rows_) {
            const Rect box = row_box(slot++);
            kit::dark_card(canvas, box, 20);
            for (float left = box.x + 24; const auto& [words, width] : each.cells) {
                canvas.text(words, {left, box.centre().y}, {.size = 24, .align = Align::left, .max_width = width - 16});
                left += width;
            }
        }
    }

    std::vector<Row> rows_;
    int switches_ = -1;  // How many the form has; -1 until it is first built.
};

}  // namespace ennichi

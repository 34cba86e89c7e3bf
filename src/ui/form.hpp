// Things on a screen that can be chosen, with arrows and A or with the pointer alike.
#pragma once

#include "ui/ui.hpp"

#include <functional>

namespace ennichi {

/// An arrow that repeats while it is held.
class Repeater {
public:
    Vec2 step(const Input& input);

private:
    Vec2 way_;
    int held_for_ = 0;
};

class Form {
public:
    using Action = std::function<void()>;

    struct Item {
        Rect box;
        std::function<void(Canvas&, Rect box, bool focused)> draw;
        Action choose{};
        /// Steps its value up or down. A and clicks do that, and so do left and right if it is alone in its row.
        std::function<void(int way)> adjust{};
    };

    explicit Form(Ui ui) : ui_(ui) {}

    int focus = 0;

    void clear();
    void add(Item item) { items_.push_back(std::move(item)); }
    void button(Rect box, const Words& label, Action choose);
    /// A label, and a value between two arrows.
    void dial(Rect box, const Words& label, std::function<Words()> value, std::function<void(int way)> adjust);
    /// A pill that names a button, which works wherever the focus is. Escape and Start count as B, unless they
    /// have a shortcut of their own.
    void shortcut(Button button, Rect box, const Words& label, Action act);
    /// On a keyboard the last shortcut then names this key, which its scene hears for itself.
    void name_key(const char* key) { shortcuts_.back().key = key; }
    /// In its usual corner.
    void back(Action act, Button button = Button::b) { shortcut(button, {24, 644, 230, 54}, "@back", std::move(act)); }

    void tick(const Input& input);
    void draw(Canvas& canvas) const;
    [[nodiscard]] int size() const { return static_cast<int>(items_.size()); }

private:
    struct Shortcut {
        Button button;
        Rect box;
        Words label;
        Action act;
        const char* key = nullptr;
    };

    [[nodiscard]] bool alone_in_row() const;
    void move_focus(Vec2 way);
    void focus_on(int index);
    void use(const Input& input, Vec2 step);

    Ui ui_;
    std::vector<Item> items_;
    std::vector<Shortcut> shortcuts_;
    Repeater arrows_;
    int focused_for_ = 0;
};

/// Darkens what is below a scene that does not cover it.
void dim(Canvas& canvas, float share = 1);
/// Brings a card up with a bounce; with reduced motion, with a fade alone.
Canvas::Scope enter(Canvas& canvas, float age);
/// A screen's name, at its top.
void heading(Canvas& canvas, const Words& words, Colour colour = palette::gold);
/// The large slanted word that starts or ends something. It slams down as `age` runs from 0.
void command(Canvas& canvas, const Words& words, Vec2 at, float age, float size = 160);

}  // namespace ennichi

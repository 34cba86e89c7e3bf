#pragma once

#include "graphics/window.hpp"
#include "host/decor.hpp"
#include "host/live_settings.hpp"
#include "ui/form.hpp"

#include <algorithm>

namespace ennichi {

/// A page with a heading, a form and a way back.
class Page : public Scene {
public:
    /// Going back closes it, unless there is a `leave`.
    Page(std::string_view called, Ui ui, Words title, Role its_role = Role::other, const Form::Action& leave = {})
        : Scene(called, its_role), form_(ui), title_(std::move(title)) {
        form_.back(leave ? leave : [this] { close(); });
    }

    void tick(const Input& input) override { form_.tick(input); }
    void draw(Canvas& canvas) override {
        draw_night(canvas);
        heading(canvas, title_);
        const auto view = enter(canvas, age());
        draw_behind(canvas);
        if (shows_form()) form_.draw(canvas);
        decorate(canvas);
    }

protected:
    [[nodiscard]] virtual bool shows_form() const { return true; }
    virtual void draw_behind(Canvas& /*canvas*/) const {}
    virtual void decorate(Canvas& /*canvas*/) const {}

    void add_volumes(LiveSettings& settings, Rect music, Rect effects) {
        const auto add_dial = [&](Rect box, const Words& label, int Settings::* volume) {
            form_.dial(
                box, label, [&settings, volume] { return Words(settings.values().*volume); },
                [&settings, volume](int way) {
                    settings.change([&](Settings& values) {
                        values.*volume = std::clamp(values.*volume + way, 0, Settings::loudest);
                    });
                });
        };
        add_dial(music, "@music", &Settings::music);
        add_dial(effects, "@effects", &Settings::effects);
    }

    /// It adds nothing if there is only one.
    void add_display(LiveSettings& settings, Rect box) {
        if (display_count() < 2) return;
        form_.dial(
            box, "@monitor",
            [&settings] { return Words(fmt::format("{} / {}", settings.values().display, display_count())); },
            [&settings](int way) {
                settings.change(
                    [&](Settings& values) { values.display = 1 + wrap(values.display - 1 + way, display_count()); });
            });
    }

    Form form_;

private:
    Words title_;
};

}  // namespace ennichi

#pragma once

#include "host/decor.hpp"
#include "host/scenes.hpp"
#include "ui/form.hpp"

#include <algorithm>

namespace ennichi {

/// A page with a heading, a form and a way back.
class Page : public Scene {
public:
    /// Going back closes it, unless there is a `leave`.
    Page(std::string_view called, Host& host, Words title, const Action& leave = {})
        : Scene(called), host_(host), form_(host.studio), title_(std::move(title)) {
        form_.back(leave ? leave : [this] { close(); });
    }

    void tick(const Input& input) override { form_.tick(input); }
    void draw(Canvas& canvas) override {
        draw_night(canvas);
        heading(canvas, title_);
        const auto view = enter(canvas, age());
        draw_behind(canvas);
        form_.draw(canvas);
        decorate(canvas);
    }

protected:
    virtual void draw_behind(Canvas& /*canvas*/) const {}
    virtual void decorate(Canvas& /*canvas*/) const {}

    void add_volumes(Rect music, Rect effects) {
        const auto volume = [this](Rect box, const Words& label, int Settings::* level) {
            form_.dial(
                box, label, [this, level] { return Words(host_.settings().*level); },
                [this, level](int way) {
                    host_.change_settings([&](Settings& settings) {
                        settings.*level = std::clamp(settings.*level + way, 0, Settings::loudest);
                    });
                });
        };
        volume(music, "@music", &Settings::music);
        volume(effects, "@effects", &Settings::effects);
    }

    Host& host_;
    Form form_;

private:
    Words title_;
};

}  // namespace ennichi

// Settings, and the page of key bindings behind it.
#include "host/page.hpp"
#include "host/scenes.hpp"

#include <algorithm>

namespace ennichi {
namespace {

using namespace palette;

class SettingsScene : public Page {
public:
    SettingsScene(Ui ui, Navigator& navigator, LiveSettings& settings, bool may_quit, bool games_have_failed)
        : Page("settings", ui, "@settings") {
        const auto row = [](int index) { return Rect{80, 128 + index * 82, 700, 76}; };
        const auto on_off = [](bool on) { return Words(on ? "@on" : "@off"); };
        form_.dial(
            row(0), "@language", [] { return Words("@this-language"); },
            [&settings](int) { settings.switch_language(); });
        add_volumes(settings, row(1), row(2));
        form_.dial(
            row(3), "@fullscreen", [&settings, on_off] { return on_off(settings.fullscreen()); },
            [&settings](int) { settings.switch_fullscreen(); });
        form_.dial(
            row(4), "@reduced-motion", [&settings, on_off] { return on_off(settings.values().reduced_motion); },
            [&settings](int) {
                settings.change([](Settings& values) { values.reduced_motion = !values.reduced_motion; });
            });
        add_display(settings, row(5));
        // In a row below the dials, which keep left and right for themselves.
        const auto place = [](int index) { return Rect{274 + index * 246, 628, 234, 78}; };
        form_.button(place(0), "@keys", [&navigator] { navigator.open_keys(); });
        form_.button(place(1), "@pad", [&navigator] { navigator.open_pad_setup(); });
        form_.button(place(2), "@credits", [&navigator] { navigator.open_credits(); });
        if (may_quit) form_.button(place(3), "@quit", [&navigator] { navigator.quit(); });
        if (may_quit)
            form_.shortcut(Button::x, {842, 556, 400, 54}, "@add-games", [&navigator] { navigator.open_import(); });
        if (games_have_failed)
            form_.shortcut(Button::y, {842, 150, 400, 54}, "@failures",
                           [&navigator] { navigator.open_failed_games(); });
    }

private:
    void decorate(Canvas& canvas) const override {
        canvas.sprite("cloud", Vec2{1040, 480}, {.scale = 1.3F});
        kit::mascot(canvas, {1030, 350}, 1, Mood::smile);
    }
};

class KeysScene : public Page {
public:
    KeysScene(Ui ui, LiveSettings& settings) : Page("keys", ui, "@keys"), ui_(ui), settings_(settings) {
        for (std::size_t button = 0; button < button_names.size(); ++button)
            for (std::size_t half = 0; half < 2; ++half)
                form_.add({{470 + half * 310, row_top(button), 296, 50},
                           [this, half, button](Canvas& canvas, Rect box, bool focused) {
                               draw_key(canvas, box, focused, half, button);
                           },
                           [this, half, button] { waiting_ = {half, button}; }});
        form_.button({780, 640, 296, 62}, "@reset", [this] {
            settings_.change([](Settings& values) { values.keys = default_bindings; });
            displaced_.reset();
        });
    }

    void hear(const Event& event) override {
        const bool cancels = event.is_press() && event.from.device != Device::keyboard;
        if (!waiting_ || (event.kind != Event::Kind::key && !cancels)) return;
        if (event.kind == Event::Kind::key && event.place != "Escape" && !event.place.empty())
            settings_.change([&](Settings& settings) {
                // A key that is taken swaps places, so that no button is ever left without one.
                std::string& slot = settings.keys[waiting_->first][waiting_->second];
                displaced_.reset();
                for (std::size_t half = 0; half < 2; ++half)
                    for (std::size_t button = 0; button < button_names.size(); ++button) {
                        if (settings.keys[half][button] != event.place || waiting_ == std::pair(half, button)) continue;
                        settings.keys[half][button] = slot;
                        displaced_ = {half, button};
                    }
                slot = event.place;
            });
        waiting_.reset();
        wait_for_quiet();
    }

private:
    static float row_top(std::size_t button) { return 176 + button * 57.0F; }

    void draw_key(Canvas& canvas, Rect box, bool focused, std::size_t half, std::size_t button) const {
        const bool waiting = waiting_ == std::pair(half, button);
        const Colour unfocused = displaced_ == std::pair(half, button) ? highlight(teal, 0.5F) : paper;
        const Colour idle = focused ? gold : unfocused;
        kit::card(canvas, box, waiting ? sakura : idle, 16);
        canvas.text(waiting ? "@press-a-key" : ui_.controllers.printed_on(settings_.values().keys[half][button]),
                    box.centre() - Vec2{0, 4}, {.size = 26, .colour = ink, .max_width = 270});
    }

    void decorate(Canvas& canvas) const override {
        canvas.text("@left-keys", {618, 150}, {.size = 26});
        canvas.text("@right-keys", {928, 150}, {.size = 26});
        for (std::size_t button = 0; button < button_names.size(); ++button)
            canvas.text(fmt::format("@button-{}", button_names[button]), {446, row_top(button) + 22},
                        {.size = 28, .align = Align::right});
        kit::mascot(canvas, {140, 520}, 0.8F, displaced_ ? Mood::alarm : Mood::smile);
        if (!displaced_) return;
        const auto [half, button] = *displaced_;
        kit::card(canvas, {20, 176, 250, 200}, highlight(teal, 0.5F));
        const TextStyle style{.size = 26, .colour = ink, .max_width = 226};
        canvas.text("@swapped-with", {145, 208}, style);
        canvas.text(half == 0 ? "@left-keys" : "@right-keys", {145, 248}, style);
        canvas.text(fmt::format("@button-{}", button_names[button]), {145, 286}, style);
        canvas.text("→ " + ui_.controllers.printed_on(settings_.values().keys[half][button]), {145, 332}, style);
    }

    Ui ui_;
    LiveSettings& settings_;
    std::optional<std::pair<std::size_t, std::size_t>> waiting_;    // The half and the button that are to get a key.
    std::optional<std::pair<std::size_t, std::size_t>> displaced_;  // Those that had the key which was given last.
};

}  // namespace

SceneRef settings_scene(Ui ui, Navigator& navigator, LiveSettings& settings, bool may_quit, bool games_have_failed) {
    return std::make_unique<SettingsScene>(ui, navigator, settings, may_quit, games_have_failed);
}

SceneRef keys_scene(Ui ui, LiveSettings& settings) { return std::make_unique<KeysScene>(ui, settings); }

}  // namespace ennichi

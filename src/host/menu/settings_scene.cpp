// Settings, and the two pages behind it: key bindings and credits.
#include "host/page.hpp"

#include <algorithm>

namespace ennichi {
namespace {

using namespace palette;

class SettingsScene : public Page {
public:
    SettingsScene(Host& host, bool may_quit) : Page("settings", host, "@settings") {
        const auto row = [](int index) { return Rect{80, 140 + index * 96, 700, 84}; };
        const auto on_off = [](bool on) { return Words(on ? "@on" : "@off"); };
        form_.dial(
            row(0), "@language", [] { return Words("@this-language"); }, [this](int) { host_.switch_language(); });
        add_volumes(row(1), row(2));
        form_.dial(
            row(3), "@fullscreen", [this, on_off] { return on_off(host_.app.fullscreen); },
            [this](int) {
                host_.app.fullscreen = !host_.app.fullscreen;
                host_.change_settings([this](Settings& settings) { settings.fullscreen = host_.app.fullscreen; });
            });
        form_.dial(
            row(4), "@reduced-motion", [this, on_off] { return on_off(host_.settings().reduced_motion); },
            [this](int) {
                host_.change_settings([](Settings& settings) { settings.reduced_motion = !settings.reduced_motion; });
            });
        // In a row below the dials, which keep left and right for themselves.
        form_.button({280, 622, 310, 80}, "@keys", [this] { host_.app.push(keys_scene(host_)); });
        form_.button({606, 622, 310, 80}, "@credits", [this] { host_.app.push(credits_scene(host_)); });
        if (may_quit) form_.button({932, 622, 310, 80}, "@quit", [this] { host_.app.quit(); });
    }

private:
    void decorate(Canvas& canvas) const override {
        canvas.sprite("cloud", Vec2{1040, 500}, {.scale = 1.3F});
        kit::mascot(canvas, {1030, 350}, 1.15F, Mood::smile);
    }
};

class KeysScene : public Page {
public:
    explicit KeysScene(Host& host) : Page("keys", host, "@keys") {
        for (std::size_t button = 0; button < button_names.size(); ++button)
            for (std::size_t half = 0; half < 2; ++half)
                form_.add({{470 + half * 310, row_top(button), 296, 50},
                           [this, half, button](Canvas& canvas, Rect box, bool focused) {
                               draw_key(canvas, box, focused, half, button);
                           },
                           [this, half, button] { waiting_ = {half, button}; }});
        form_.button({780, 640, 296, 62}, "@reset",
                     [this] { host_.change_settings([](Settings& settings) { settings.keys = default_bindings; }); });
    }

    void hear(const Event& event) override {
        const bool cancels = event.is_press() && event.from.device != Device::keyboard;
        if (!waiting_ || (event.kind != Event::Kind::key && !cancels)) return;
        if (event.kind == Event::Kind::key && event.text != "Escape" && !event.text.empty())
            host_.change_settings([&](Settings& settings) {
                // A key that is taken swaps places, so that no button is ever left without one.
                std::string& slot = settings.keys[waiting_->first][waiting_->second];
                for (auto& half : settings.keys) std::ranges::replace(half, event.text, std::string(slot));
                slot = event.text;
            });
        waiting_.reset();
        host_.app.guard();
    }

private:
    static float row_top(std::size_t button) { return 176 + button * 57.0F; }

    void draw_key(Canvas& canvas, Rect box, bool focused, std::size_t half, std::size_t button) const {
        const bool waiting = waiting_ == std::pair(half, button);
        kit::card(canvas, box, waiting ? sakura : focused ? gold : paper, 16);
        canvas.text(waiting ? "@press-a-key" : host_.settings().keys[half][button], box.centre() - Vec2{0, 4},
                    {.size = 26, .colour = ink, .max_width = 270});
    }

    void decorate(Canvas& canvas) const override {
        canvas.text("@left-keys", {618, 150}, {.size = 26});
        canvas.text("@right-keys", {928, 150}, {.size = 26});
        for (std::size_t button = 0; button < button_names.size(); ++button)
            canvas.text(fmt::format("@button-{}", button_names[button]), {446, row_top(button) + 22},
                        {.size = 28, .align = Align::right});
        kit::mascot(canvas, {140, 480}, 0.8F, Mood::smile);
    }

    std::optional<std::pair<std::size_t, std::size_t>> waiting_;
};

class CreditsScene : public Page {
public:
    explicit CreditsScene(Host& host) : Page("credits", host, "@credits") {
        if (pages() > 1)
            form_.dial(
                {425, 640, 430, 60}, "@page", [this] { return Words(fmt::format("{} / {}", page_ + 1, pages())); },
                [this](int way) { page_ = wrap(page_ + way, pages()); });
    }

private:
    static constexpr int rows = 9, per_page = 2 * rows;

    [[nodiscard]] int pages() const {
        return (static_cast<int>(host_.catalogue.games().size()) + per_page - 1) / per_page;
    }

    void decorate(Canvas& canvas) const override {
        kit::card(canvas, {60, 130, 1160, 496});
        const std::vector<GameRef>& games = host_.catalogue.games();
        for (int slot = 0; slot < per_page && page_ * per_page + slot < std::ssize(games); ++slot) {
            const Game& game = *games[page_ * per_page + slot];
            const int column = slot / rows;
            const Vec2 at{100 + column * 570, 166 + slot % rows * 38};
            canvas.text(game.title, at, {.size = 26, .colour = ink, .align = Align::left, .max_width = 270});
            canvas.text(game.author, at + Vec2{510, 0},
                        {.size = 24, .colour = vermilion, .align = Align::right, .max_width = 230});
        }
        canvas.paragraph("@made-with", {640, 534}, {.size = 22, .colour = indigo, .max_width = 1100});
        kit::mascot(canvas, {1190, 640}, 0.55F, Mood::joy);
    }

    int page_ = 0;
};

}  // namespace

SceneRef settings_scene(Host& host, bool may_quit) { return std::make_unique<SettingsScene>(host, may_quit); }
SceneRef keys_scene(Host& host) { return std::make_unique<KeysScene>(host); }
SceneRef credits_scene(Host& host) { return std::make_unique<CreditsScene>(host); }

}  // namespace ennichi

// The operator's panel, and the PIN in front of it.
#include "host/booth/booth.hpp"
#include "host/page.hpp"

namespace ennichi {
namespace {

using namespace palette;

class PinScene : public Page {
public:
    PinScene(Booth& booth, Ui ui, std::string pin)
        : Page("pin", ui, "@pin", Role::lock), booth_(booth), ui_(ui), pin_(std::move(pin)) {
        for (int key = 0; key < 10; ++key) {
            const int digit = (key + 1) % 10;
            const int row = key / 3;
            const int column = digit == 0 ? 1 : key % 3;
            form_.button({466 + column * 120, 250 + row * 92, 108, 74}, digit,
                         [this, digit] { type(static_cast<char>('0' + digit)); });
        }
    }

    void hear(const Event& event) override {
        const bool named =
            event.kind == Event::Kind::key && (event.text.size() == 1 || event.text.starts_with("Keypad "));
        if (named && event.text.back() >= '0' && event.text.back() <= '9') type(event.text.back());
    }

private:
    void type(char digit) {

        typed_ += digit;
        if (typed_.size() != pin_.size()) return;
        if (typed_ == pin_) return booth_.open_panel();
        ui_.sounds.effect("deny");
        close();
    }

    void decorate(Canvas& canvas) const override {
        const auto count = std::ssize(pin_);
        for (int place = 0; place < count; ++place)
            canvas.shape(Circle{{640 + (place - (count - 1) / 2.0F) * 60, 180}, 20},
                         place < std::ssize(typed_) ? gold : indigo);
        kit::mascot(canvas, {1040, 470}, 1, Mood::smile);
    }

    Booth& booth_;
    Ui ui_;
    std::string pin_, typed_;
};

class PanelScene : public Page {
public:
    PanelScene(Booth& booth, Ui ui, Navigator& navigator, LiveSettings& settings, WallClock now, int games_off)
        : Page("panel", ui, "@panel", Role::other, [&booth] { booth.reset(); }), navigator_(navigator),
          settings_(settings), now_(std::move(now)) {
        const auto row = [](int column, int index) {
            return Rect{50 + column * 650, 134 + index * 100, 630 - column * 100, 88};
        };
        // The buttons are added first, so that the focus starts on one and not on a dial.
        form_.button(row(1, 0), "@games-on", [&booth] { booth.open_offer_list(); });
        form_.button(row(1, 1), "@hide-scores", [&booth] { booth.open_hiding_list(); });
        form_.button(row(1, 2), {"@benched", games_off}, [&navigator] { navigator.open_failed_games(); });
        form_.button(row(1, 3), "@merge", [&booth] { booth.merge_with_stick(); });
        form_.button(row(1, 4), "@new-day", [this] { start_new_day(); });

        add_volumes(settings, row(0, 0), row(0, 1));
        number(row(0, 2), "@turn-length", &BoothSettings::minutes, {0, BoothSettings::most_minutes, 1}, "@minutes");
        number(row(0, 3), "@longest-course", &BoothSettings::longest_course, {30, 3600, 30}, "@seconds-long");
        number(row(0, 4), "@levels-offered", &BoothSettings::levels, {1, top_level, 1}, "{}");
        form_.button({490, 636, 380, 70}, "@quit", [&booth] { booth.quit(); });
    }

private:
    struct Range {
        int low, high, step;
    };

    void number(Rect box, const Words& label, int BoothSettings::* value, Range range, const char* unit) {
        form_.dial(
            box, label,
            [this, value, unit] {
                const int now = settings_.values().booth.*value;
                return now == 0 ? Words("@no-limit") : Words(unit, now);
            },
            [this, value, range](int way) {
                settings_.change([&](Settings& settings) {
                    settings.booth.*value = std::clamp(settings.booth.*value + way * range.step, range.low, range.high);
                });
            });
    }

    /// A second press takes it back.
    void start_new_day() {
        const bool undoing = day_before_.has_value();
        const std::string started = day_before_.value_or(now_());
        day_before_ = undoing ? std::nullopt : std::optional(settings_.values().booth.day_started);
        settings_.change([&](Settings& settings) { settings.booth.day_started = started; });
        navigator_.notice(undoing ? "@new-day-undone" : "@new-day-started");
    }

    void decorate(Canvas& canvas) const override { kit::mascot(canvas, {1190, 660}, 0.45F, Mood::smile); }

    Navigator& navigator_;
    LiveSettings& settings_;
    WallClock now_;
    std::optional<std::string> day_before_;  // When the day began before the last press, if that can be undone.
};

}  // namespace

SceneRef pin_scene(Booth& booth, Ui ui, std::string pin) {
    return std::make_unique<PinScene>(booth, ui, std::move(pin));
}

SceneRef panel_scene(Booth& booth, Ui ui, Navigator& navigator, LiveSettings& settings, WallClock now, int games_off) {
    return std::make_unique<PanelScene>(booth, ui, navigator, settings, std::move(now), games_off);
}

}  // namespace ennichi

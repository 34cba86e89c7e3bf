// The operator's panel, and the PIN in front of it.
#include "host/booth/booth.hpp"
#include "host/page.hpp"
#include "system/platform.hpp"

namespace ennichi {
namespace {

using namespace palette;

class PinScene : public Page {
public:
    explicit PinScene(Booth& booth) : Page("pin", booth.host, "@pin"), booth_(booth) {
        for (int key = 0; key < 10; ++key) {
            const int digit = (key + 1) % 10;
            const int row = key / 3;
            form_.button({466 + (digit == 0 ? 1 : key % 3) * 120, 250 + row * 92, 108, 74}, digit,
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
        const std::string& pin = host_.settings().booth.pin;
        typed_ += digit;
        if (typed_.size() != pin.size()) return;
        if (typed_ == pin) return booth_.open_panel();
        host_.studio.play("deny");
        close();
    }

    void decorate(Canvas& canvas) const override {
        const auto count = std::ssize(host_.settings().booth.pin);
        for (int place = 0; place < count; ++place)
            canvas.shape(Circle{{640 + (place - (count - 1) / 2.0F) * 60, 180}, 20},
                         place < std::ssize(typed_) ? gold : indigo);
        kit::mascot(canvas, {1040, 470}, 1, Mood::smile);
    }

    Booth& booth_;
    std::string typed_;
};

class PanelScene : public Page {
public:
    explicit PanelScene(Booth& booth) : Page("panel", booth.host, "@panel", [&booth] { booth.reset(); }) {
        const auto row = [](int column, int index) {
            return Rect{50 + column * 650, 134 + index * 100, 630 - column * 100, 88};
        };
        // The buttons come first, as a dial keeps left and right for itself.
        const auto page = [&](int index, const Words& label, SceneRef (*make)(Booth&)) {
            form_.button(row(1, index), label, [&booth, make] { booth.host.app.push(make(booth)); });
        };
        page(0, "@games-on", offer_scene);
        page(1, "@hide-scores", hiding_scene);
        page(2,
             {"@benched",
              static_cast<int>(std::ranges::count_if(
                  booth.bench().entries(), [&](const auto& entry) { return booth.bench().holds(entry.first); }))},
             bench_scene);
        form_.button(row(1, 3), "@merge", [&booth] { booth.merge_with_stick(); });
        form_.button(row(1, 4), "@new-day", [this] { start_new_day(); });

        add_volumes(row(0, 0), row(0, 1));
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
                const int now = host_.settings().booth.*value;
                return now == 0 ? Words("@no-limit") : Words(unit, now);
            },
            [this, value, range](int way) {
                host_.change_settings([&](Settings& settings) {
                    settings.booth.*value = std::clamp(settings.booth.*value + way * range.step, range.low, range.high);
                });
            });
    }

    /// A second press takes it back.
    void start_new_day() {
        const bool undoing = day_before_.has_value();
        const std::string started = day_before_.value_or(local_time());
        day_before_ = undoing ? std::nullopt : std::optional(host_.settings().booth.day_started);
        host_.change_settings([&](Settings& settings) { settings.booth.day_started = started; });
        host_.app.notice(undoing ? "@new-day-undone" : "@new-day-started");
    }

    void decorate(Canvas& canvas) const override { kit::mascot(canvas, {1190, 660}, 0.45F, Mood::smile); }

    std::optional<std::string> day_before_;
};

}  // namespace

SceneRef pin_scene(Booth& booth) { return std::make_unique<PinScene>(booth); }
SceneRef panel_scene(Booth& booth) { return std::make_unique<PanelScene>(booth); }

}  // namespace ennichi

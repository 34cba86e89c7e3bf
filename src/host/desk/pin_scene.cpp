#include "host/desk/pin_scene.hpp"

#include "host/page.hpp"

#include <utility>

namespace ennichi {
namespace {

using namespace palette;

class PinScene : public Page {
public:
    PinScene(Ui ui, std::string pin, PinTries& tries, Action open)
        : Page("pin", ui, "@pin", Role::lock), ui_(ui), pin_(std::move(pin)), tries_(tries), open_(std::move(open)) {
        for (int key = 0; key < 10 && !is_lost(); ++key) {
            const int digit = (key + 1) % 10;
            const int row = key / 3;
            const int column = digit == 0 ? 1 : key % 3;
            form_.button({466 + column * 120, 290 + row * 92, 108, 74}, digit,
                         [this, digit] { type(static_cast<char>('0' + digit)); });
        }
    }

    void hear(const Event& event) override {
        const bool named =
            event.kind == Event::Kind::key && (event.text.size() == 1 || event.text.starts_with("Keypad "));
        if (named && event.text.back() >= '0' && event.text.back() <= '9') type(event.text.back());
    }

private:
    [[nodiscard]] bool is_lost() const { return pin_ == BoothSettings::lost_pin; }

    void type(char digit) {
        if (tries_.seconds_to_wait() > 0 || is_lost()) return ui_.sounds.effect("deny");
        was_wrong_ = false;
        typed_ += digit;
        if (typed_.size() != pin_.size()) return;
        was_wrong_ = std::exchange(typed_, {}) != pin_;
        tries_.count(!was_wrong_);
        if (was_wrong_) return ui_.sounds.effect("deny");
        close();
        open_();
    }

    void decorate(Canvas& canvas) const override {
        kit::mascot(canvas, {1080, 500}, 1, was_wrong_ || is_lost() ? Mood::alarm : Mood::smile);
        if (is_lost()) canvas.paragraph("@pin-lost", {120, 220}, {.size = 30, .align = Align::left, .max_width = 800});
        const auto count = is_lost() ? 0 : std::ssize(pin_);
        for (int place = 0; place < count; ++place)
            canvas.shape(Circle{{640 + (place - (count - 1) / 2.0F) * 60, 170}, 20},
                         place < std::ssize(typed_) ? gold : indigo);
        if (tries_.seconds_to_wait() > 0)
            canvas.text({"@pin-wait", tries_.seconds_to_wait()}, {640, 238}, {.size = 36, .colour = sakura});
        else if (was_wrong_)
            canvas.text("@wrong-pin", {640, 238}, {.size = 36, .colour = sakura});
    }

    Ui ui_;
    std::string pin_, typed_;
    PinTries& tries_;
    Action open_;
    bool was_wrong_ = false;
};

}  // namespace

SceneRef pin_scene(Ui ui, std::string pin, PinTries& tries, Action open) {
    return std::make_unique<PinScene>(ui, std::move(pin), tries, std::move(open));
}

}  // namespace ennichi

// "Press each button": teaches Ennichi a pad that it has guessed wrongly.
#include "host/page.hpp"
#include "host/scenes.hpp"
#include "input/pad_mappings.hpp"

namespace ennichi {
namespace {

using namespace palette;

struct Step {
    Button button;
    Vec2 at;  ///< On the picture of a pad.
    const char* words;
    bool may_be_missing = false;
};
constexpr std::array steps{
    Step{Button::a, {830, 410}, "@press-bottom"},         Step{Button::b, {894, 346}, "@press-right"},
    Step{Button::x, {766, 346}, "@press-left", true},     Step{Button::y, {830, 282}, "@press-top", true},
    Step{Button::menu, {640, 346}, "@press-start", true}, Step{Button::up, {450, 286}, "@push-up"},
    Step{Button::down, {450, 406}, "@push-down"},         Step{Button::left, {390, 346}, "@push-left"},
    Step{Button::right, {510, 346}, "@push-right"}};

class PadScene : public Page {
public:
    PadScene(Ui ui, Navigator& navigator, fs::path data_folder)
        : Page("pad", ui, "@set-up-pad"), ui_(ui), navigator_(navigator), data_folder_(std::move(data_folder)) {}

    void hear(const Event& event) override {
        if (event.kind == Event::Kind::unplugged && event.from == pad_) return close();
        if (event.kind != Event::Kind::raw || event.from != pad_.value_or(event.from) || age() < answered_at_ + 0.15F)
            return;
        const Step& step = steps.at(parts_.size());
        const bool is_taken = std::ranges::any_of(parts_, [&](const auto& part) { return part.second == event.text; });
        if (is_taken && !step.may_be_missing) return ui_.sounds.effect("deny");
        pad_ = event.from;
        parts_[step.button] = is_taken ? "" : event.text;
        answered_at_ = age();
        ui_.sounds.effect("join", static_cast<int>(parts_.size()));
        if (parts_.size() == steps.size()) finish();
    }

    /// A pad's buttons mean nothing here, so it closes by itself for somebody who has only a pad.
    void tick(const Input& input) override {
        if (age() > answered_at_ + 20) close();
        if (ui_.controllers.in_hand.device != Device::pad) Page::tick(input);
    }

private:
    void finish() try {
        close();
        remember_pad(pad_->unit, parts_, data_folder_);
        navigator_.notice("@pad-remembered");
    } catch (const Error& error) {
        navigator_.complain("@not-saved", error.what());
    }

    [[nodiscard]] bool shows_form() const override { return ui_.controllers.in_hand.device != Device::pad; }

    void decorate(Canvas& canvas) const override {
        if (parts_.size() == steps.size()) return;
        for (const float x : {400.0F, 880.0F}) canvas.shape(Circle{{x, 420}, 92}, mist);
        kit::card(canvas, {310, 220, 660, 256}, paper, 120);
        const Step& asked = steps[parts_.size()];
        canvas.glow({asked.at, 80 + 8 * wave(canvas.seconds(), 0.87F)}, fox);
        for (const Step& step : steps) {
            const Colour colour = &step == &asked ? gold : mist;
            if (step.button <= Button::right)
                canvas.sprite("arrow", step.at,
                              {.angle = angle_of(Input{}.hold(step.button).direction()), .tint = colour});
            else if (step.button == Button::menu)
                canvas.shape(Rounded{Rect::around(step.at, {76, 36}), 18}, colour);
            else
                canvas.shape(Circle{step.at, 32}, colour);
            if (parts_.contains(step.button)) canvas.sprite("tick", Circle{step.at, 18});
        }
        canvas.text(ui_.controllers.pads.empty() ? "@plug-in" : asked.words, {640, 170},
                    {.size = 38, .max_width = 1100});
        if (asked.may_be_missing)
            canvas.text("@pad-lacks-it", {640, 570}, {.size = 26, .colour = gold, .max_width = 900});
        kit::mascot(canvas, {1140, 580}, 0.7F, age() < answered_at_ + 0.4F ? Mood::joy : Mood::smile);
    }

    Ui ui_;
    Navigator& navigator_;
    fs::path data_folder_;
    std::optional<Controller> pad_;
    PadParts parts_;
    float answered_at_ = 0;
};

}  // namespace

SceneRef pad_scene(Ui ui, Navigator& navigator, const fs::path& data_folder) {
    return std::make_unique<PadScene>(ui, navigator, data_folder);
}

}  // namespace ennichi

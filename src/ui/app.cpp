#include "ui/app.hpp"

#include "stage/canvas_backend.hpp"

#include <algorithm>
#include <utility>

namespace ennichi {
namespace {

constexpr float notice_time = 6;
constexpr std::size_t most_notices = 3;

}  // namespace

void App::quit() {
    arriving_.clear();
    for (const auto& scene : stack_) scene->close();
}

void App::clear() {
    arriving_.clear();
    while (!stack_.empty()) stack_.pop_back();
}

void App::notice(const Words& headline, const std::string& detail) {
    if (!detail.empty()) fmt::print(stderr, "{}\n", detail);
    if (notices_.size() < most_notices) notices_.push_back({headline, detail.substr(0, detail.find('\n'))});
}

void App::guard() {
    guarded_ = true;
    quiet_for_ = 0;
    seat_.release_all();
}

void App::hear(const Event& event) {
    using Kind = Event::Kind;
    settle_stack();
    if (screen_out && screen_out(event)) return;
    // A window that opens under a resting mouse is told where it is, though nobody has touched it.
    if (event.is_activity() && (event.kind != Kind::point || studio.pointer != nowhere)) {
        studio.in_hand = event.in_hand_after(studio.in_hand);
        idle_for_ = 0;
    }
    if (event.kind == Kind::point) studio.pointer = event.at;
    if (event.kind == Kind::plugged) studio.pads[event.from.unit] = event.text;
    if (event.kind == Kind::unplugged) studio.pads.erase(event.from.unit);
    if (event.kind == Kind::quit) quit();
    if (overlay != nullptr) overlay->hear(event);
    if (on_event) on_event(event);
    if (stack_.empty()) return;

    if (quiet_for_ >= top()->quiet_needed()) guarded_ = false;
    const bool held_back = guarded_ && (event.is_press() || event.kind == Kind::stick);
    if (held_back && event.is_press() && event.button > Button::right) {
        quiet_for_ = 0;
        return;
    }
    if (!held_back) seat_.hear(event);
    if (event.kind != Kind::plugged && event.kind != Kind::unplugged) return top()->hear(event);
    for (const auto& scene : stack_) scene->hear(event);
}

void App::advance(double seconds) {
    if (overlay != nullptr) overlay->advance(seconds);
    seconds = std::min(seconds, StepClock::most_catch_up);
    seconds_ += seconds;
    idle_for_ += seconds;
    quiet_for_ += seconds;
    if (!notices_.empty()) notices_.front().age += static_cast<float>(seconds);
    if (!notices_.empty() && notices_.front().age > notice_time) notices_.pop_front();
    if (on_frame) on_frame(seconds);

    settle_stack();
    for (int due = clock_.advance(seconds); due > 0 && !stack_.empty(); --due) {
        top()->age_ += seconds_per_tick;
        top()->tick(seat_.next());
        settle_stack();
    }
    if (!stack_.empty()) top()->advance(seconds);
    settle_stack();
    if (!stack_.empty() && quiet_for_ >= top()->quiet_needed()) guarded_ = false;
}

void App::settle_stack() {
    // A scene that resumes may itself close, or push another.
    while (!arriving_.empty() || std::ranges::any_of(stack_, [](const auto& scene) { return scene->closed_; })) {
        const bool first = stack_.empty();
        for (auto index = std::ssize(stack_) - 1; index >= 0; --index)
            if (stack_[index]->closed_) stack_.erase(stack_.begin() + index);
        for (auto& scene : std::exchange(arriving_, {})) stack_.push_back(std::move(scene));
        if (stack_.empty() || top()->on_top_) continue;
        for (const auto& scene : stack_) scene->on_top_ = scene.get() == top();
        if (!first) guard();
        top()->resume();
    }
}

void App::draw() {
    settle_stack();
    // A float would be too coarse after a day, so the time that animations see starts again every hour.
    CanvasBackend backend(studio, studio.assets, studio.viewport,
                          {.seconds = static_cast<float>(std::fmod(seconds_, 3600))}, studio.in_hand);
    Canvas canvas(backend.surface());
    auto lowest = std::ssize(stack_) - 1;
    while (lowest > 0 && !stack_[lowest]->covers()) --lowest;
    for (auto index = std::max<std::ptrdiff_t>(lowest, 0); index < std::ssize(stack_); ++index)
        stack_[index]->draw(canvas);
    if (!notices_.empty()) draw_notice(canvas);
    if (overlay != nullptr) overlay->draw(canvas);
}

const Stage* App::stage() const {
    for (auto index = std::ssize(stack_) - 1; index >= 0; --index)
        if (const Stage* shown = stack_[index]->stage()) return shown;
    return nullptr;
}

void App::draw_notice(Canvas& canvas) const {
    const Notice& notice = notices_.front();
    const float shown =
        ease_out(progress(notice.age, 0, 0.22F)) * progress(notice.age, notice_time, notice_time - 0.14F);
    const Rect box{40, std::round(mix(-130.0F, 24.0F, shown)), 1200, notice.detail.empty() ? 64 : 124};
    kit::dark_card(canvas, box, 24, palette::gold);
    canvas.text(notice.headline, box.at(0.5F, 0) + Vec2{0, 32},
                {.size = 28, .colour = palette::gold, .max_width = 1150});
    const auto inside = canvas.clip(box.shrunk(6));
    canvas.paragraph(notice.detail, box.at(0.5F, 0) + Vec2{0, 68}, {.size = 22, .max_width = 1150});
}

}  // namespace ennichi

#include "ui/app.hpp"

#include "stage/canvas_backend.hpp"
#include "system/terminal.hpp"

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

void App::notice(const Words& headline, const std::string& detail) {
    if (!detail.empty()) say(detail);
    if (notices_.size() < most_notices) notices_.push_back({headline, std::string(first_line(detail))});
}

void App::guard() {
    guarded_ = true;
    quiet_for_ = 0;
    seat_.release_all();
}

void App::lift_guard_if_quiet() {
    if (!stack_.empty() && quiet_for_ >= top()->quiet_needed()) guarded_ = false;
}

void App::hear(const Event& event) {
    using Kind = Event::Kind;
    settle_stack();
    if (screen_out && screen_out(event)) return;
    services.controllers.hear(event);
    if (event.kind == Kind::quit) quit();
    if (overlay != nullptr) overlay->hear(event);
    if (on_event) on_event(event);
    if (stack_.empty()) return;

    lift_guard_if_quiet();
    // While guarded, a button's press is dropped and starts the wait again. Arrows and sticks do not count as mashing:
    // they still reach the scene's `hear`, but not the Input that its `tick` gets.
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
    services.runs.advance();
    if (overlay != nullptr) overlay->advance(seconds);
    seconds = std::min(seconds, StepClock::most_catch_up);
    seconds_ += seconds;
    services.controllers.idle_seconds += seconds;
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
    lift_guard_if_quiet();
}

void App::settle_stack() {
    if (!stack_.empty() && top()->wants_quiet_) {
        top()->wants_quiet_ = false;
        guard();
    }
    // A scene that resumes may itself close, or push another.
    while (!arriving_.empty() || std::ranges::any_of(stack_, [](const auto& scene) { return scene->closed_; })) {
        const bool first = stack_.empty();
        for (auto index = std::ssize(stack_) - 1; index >= 0; --index) {
            if (!stack_[index]->closed_) continue;
            stack_[index]->closing();
            stack_.erase(stack_.begin() + index);
        }
        for (auto& scene : std::exchange(arriving_, {})) stack_.push_back(std::move(scene));
        if (stack_.empty() || top()->on_top_) continue;
        for (const auto& scene : stack_) scene->on_top_ = scene.get() == top();
        if (!first) guard();
        top()->resume();
    }
}

void App::draw() {
    settle_stack();
    const Controller hand = services.controllers.in_hand;
    abi::Moment moment = services.moment_for(hand);
    // A float would be too coarse after a day, so the time that animations see starts again every hour.
    moment.seconds = static_cast<float>(std::fmod(seconds_, 3600));
    CanvasBackend backend(services.graphics, services.assets, services.graphics.viewport, moment,
                          services.controllers.key_names(hand));
    Canvas canvas(backend.surface());
    auto lowest = std::ssize(stack_) - 1;
    while (lowest > 0 && !stack_[lowest]->covers()) --lowest;
    for (auto index = std::max<std::ptrdiff_t>(lowest, 0); index < std::ssize(stack_); ++index)
        stack_[index]->draw(canvas);
    if (warning) draw_warning(canvas);
    if (!notices_.empty()) draw_notice(canvas);
    if (overlay != nullptr) overlay->draw(canvas);
}

const Stage* App::stage() const {
    for (auto index = std::ssize(stack_) - 1; index >= 0; --index)
        if (const Stage* shown = stack_[index]->stage()) return shown;
    return nullptr;
}

bool App::has_scene_in(Scene::Role role) const {
    return std::ranges::any_of(stack_, [role](const auto& scene) { return scene->role == role; });
}

/// A strip thin enough to lie above every game's gauges, clear of the pause button and the tester's keys.
void App::draw_warning(Canvas& canvas) const {
    const float width = std::min(canvas.text_width(*warning, 22) + 40, 760.0F);
    const Rect strip{1204 - width, -20, width, 54};
    kit::card(canvas, strip, palette::gold, 12);
    canvas.text(*warning, {strip.centre().x, 14}, {.size = 22, .colour = palette::ink, .max_width = width - 24});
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

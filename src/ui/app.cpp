#include "ui/app.hpp"

#include "stage/canvas_backend.hpp"
#include "system/terminal.hpp"
#include "system/text.hpp"

#include <algorithm>
#include <utility>

namespace ennichi {
namespace {

constexpr float notice_time = 6, notice_height = 76, warning_height = 40;
constexpr std::size_t most_notices = 3;

}  // namespace

void App::quit() {
    arriving_.clear();
    for (const auto& scene : stack_) scene->close();
}

void App::notice(const Words& headline, const std::string& detail) {
    if (!detail.empty()) say(detail);
    if (shows_notices && notices_.size() < most_notices)
        notices_.push_back({headline, std::string(first_line(detail))});
}

void App::guard() {
    guarded_ = true;
    quiet_for_ = 0;
    seat_.release_all();
}

void App::lift_guard_if_quiet() {
    if (!stack_.empty() && quiet_for_ >= top()->quiet_needed()) guarded_ = false;
}

/// On a scene that takes letters, a letter presses no button, and is mashing like any other press.
bool App::holds_back_letter(const Event& event) {
    const bool is_key = event.kind == Event::Kind::key;
    const bool types = characters_of(event.text).size() == 1 || event.text == "Backspace";
    if (!top()->takes_letters() || !types || !(is_key || event.is_press())) return false;
    if (guarded_) quiet_for_ = 0;
    return guarded_ || !is_key;
}

void App::hear(Event event) {
    using Kind = Event::Kind;
    if (const Rect shown = room();
        shown.y > 0 && (event.kind == Kind::finger || event.kind == Kind::point) && event.at != nowhere)
        event.at = (event.at - shown.at(0, 0)) * (screen.width / shown.width);
    settle_stack();
    if (screen_out && screen_out(event)) return;
    services.controllers.hear(event);
    if (event.kind == Kind::quit) quit();
    if (overlay != nullptr) overlay->hear(event);
    if (on_event) on_event(event);
    if (stack_.empty()) return;

    lift_guard_if_quiet();
    if (holds_back_letter(event)) return;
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
    if (!shows_notices) notices_.clear();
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
    Box& viewport = services.graphics.viewport;
    const Box whole = viewport;
    const auto paint = [&](void (App::*part)(Canvas&) const) {
        CanvasBackend backend(services.graphics, services.assets, viewport, moment,
                              services.controllers.key_names(hand));
        Canvas canvas(backend.surface());
        (this->*part)(canvas);
    };
    if (const Rect left = room(); left.y > 0) {
        paint(&App::draw_strips);
        const float scale = whole.width / screen.width;
        viewport = Box::nearest(Transform::of({whole.x, whole.y}, {scale, scale}).bounds(left));
    }
    paint(&App::draw_scenes);
    viewport = whole;
}

void App::draw_scenes(Canvas& canvas) const {
    auto lowest = std::ssize(stack_) - 1;
    while (lowest > 0 && !stack_[lowest]->covers()) --lowest;
    for (auto index = std::max<std::ptrdiff_t>(lowest, 0); index < std::ssize(stack_); ++index)
        stack_[index]->draw(canvas);
    if (on_draw) on_draw(canvas);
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

bool App::is_left_alone() const {
    constexpr double patience = 10;
    const bool waits = !stack_.empty() && (top()->role == Scene::Role::street || top()->role == Scene::Role::attract);
    return waits && services.controllers.idle_seconds > patience;
}

Rect App::room() const {
    const float top = (warning ? warning_height : 0) + (notices_.empty() ? 0 : notice_height);
    const Vec2 size = screen.size() * (1 - top / screen.height);
    return {(screen.width - size.x) / 2, top, size.x, size.y};
}

void App::draw_strips(Canvas& canvas) const {
    using namespace palette;
    canvas.clear(ink);
    if (warning) {
        canvas.fill(Rect{0, 0, screen.width, warning_height}, gold);
        canvas.text(*warning, {640, warning_height / 2}, {.size = 24, .colour = ink, .max_width = 1200});
    }
    if (notices_.empty()) return;
    const Notice& notice = notices_.front();
    const Vec2 middle{640, room().y - notice_height / 2};
    canvas.text(notice.headline, middle - Vec2{0, notice.detail.empty() ? 0 : 15},
                {.size = 28, .colour = gold, .max_width = 1200});
    // A fault starts with a path, and ends with what is wrong.
    std::u32string detail = characters_of(abridged(notice.detail, 400));
    while (canvas.text_width(Phrase::same(text_of(detail)), 22) > 1220) detail.replace(0, 4, U"…");
    canvas.text(Phrase::same(text_of(detail)), middle + Vec2{0, 18}, {.size = 22});
}

}  // namespace ennichi

#include "booth/crowd.hpp"

#include <utility>

namespace ennichi::test {
namespace {

using Kind = Event::Kind;
constexpr double step_length = 0.05;

}  // namespace

std::string_view Crowd::scene() const { return host_.app.top() != nullptr ? host_.app.top()->name : ""; }

void Crowd::step() {
    // By this clock disks and pictures would be slow, so they are waited for.
    host_.scores.store.flush();
    host_.services.graphics.art.finish();
    host_.app.advance(step_length);
    seconds += step_length;
    if (!host_.app.running()) throw Error("a visitor quit the booth");
    if (scene() == "settings" || scene() == "panel" || scene() == "message") throw Error("a visitor met {}", scene());
    if (scene() != last_scene_) ++arrivals[last_scene_ = scene()];
    if (on_step) on_step();
}

void Crowd::tap(Button button) {
    host_.app.hear({Kind::button, hand_, button, true});
    if (rng_.chance(0.5F)) step();
    if (rng_.chance(0.99F)) host_.app.hear({Kind::button, hand_, button, false});
}

void Crowd::replug() {
    auto& pads = host_.services.controllers.pads;
    if (pads.size() >= 3 || (!pads.empty() && rng_.chance(0.5F))) {
        host_.app.hear({Kind::unplugged, {Device::pad, pads.begin()->first}});
    } else {
        ++next_pad_;
        host_.app.hear(
            {.kind = Kind::plugged, .from = {Device::pad, next_pad_}, .text = std::to_string(next_pad_ % 4)});
    }
}

void Crowd::act() {
    if (rng_.chance(0.01F)) replug();
    if (rng_.chance(0.003F)) host_.app.hear({rng_.pick(std::array{Kind::quit, Kind::focus_lost, Kind::file})});
    const auto& pads = host_.services.controllers.pads;
    if (rng_.chance(0.02F) || (hand_.device == Device::pad && !pads.contains(hand_.unit)))
        hand_ = rng_.pick(
            std::array<Controller, 4>{{{Device::keyboard, 0},
                                       {Device::keyboard, 1},
                                       {Device::pointer},
                                       pads.empty() ? Controller{} : Controller{Device::pad, pads.rbegin()->first}}});
    if (hand_.device == Device::pointer) {
        host_.app.hear({.kind = Kind::point, .from = hand_, .at = rng_.point_in(screen)});
        tap(rng_.chance(0.98F) ? Button::pointer : Button::b);
    } else if (hand_.device == Device::pad && rng_.chance(0.3F)) {
        host_.app.hear({.kind = Kind::stick, .from = hand_, .at = limited(rng_.point_in({-1, -1, 2, 2}), 1)});
    } else if (rng_.chance(0.9F)) {
        tap(rng_.pick(std::array{Button::up, Button::down, Button::left, Button::right, Button::a, Button::a}));
    } else {
        tap(rng_.pick(std::array{Button::b, Button::x, Button::y, Button::x, Button::y, Button::menu}));
    }
}

void Crowd::visit() {
    const Settings before = host_.settings.values();
    const float haste = rng_.pick(std::array{0.05F, 0.1F, 0.3F});
    for (const double leaves_at = seconds + rng_.point_in({5, 0, 415, 1}).x; seconds < leaves_at; step())
        if (rng_.chance(haste)) act();

    const double left_at = seconds;
    do {
        step();
        if (seconds - left_at > Booth::idle_until_reset + 10) throw Error("{} is a dead end", scene());
    } while (scene() != "attract");
    if (host_.services.preferences.language != language_ || host_.settings.values() != before)
        throw Error("a visitor changed something for the next");
    while (rng_.chance(0.997F)) step();
}

}  // namespace ennichi::test

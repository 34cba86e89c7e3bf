// Turns one player's devices into Input. From a game's `controls` it fills in what the device lacks: keys and sticks
// steer a pointer, and a pointer gives a direction and buttons.
#pragma once

#include "catalogue/game.hpp"
#include "input/event.hpp"

#include <deque>
#include <set>

namespace ennichi {

struct ScreenButton {
    Button button;
    Rect area;
    bool drawn_by_game;
};

/// The places where a pointer presses a game's buttons, the topmost last.
std::vector<ScreenButton> screen_buttons(const Controls& controls);

class Seat {
public:
    /// `pointer` is where it already rests, in screen coordinates.
    explicit Seat(Controller in_hand = {}, Vec2 pointer = nowhere) : in_hand_(in_hand), pointer_(pointer) {}

    /// Fits it to a game's controls. Until then it serves a menu: nothing is filled in, and the menu button comes
    /// through.
    /// On a party course the pointer steers without being held, and a click is A, so that it can do both at once.
    void play(const Controls& controls, double speed = 1, bool shared = false);
    /// Where on the screen its stage is, even in the middle of a zoom.
    void show_at(Rect box) { shown_ = box; }

    void hear(const Event& event);
    /// The input of the next tick. Each press gets a tick of its own, in order, however many came in one frame. A held
    /// pointer tilts the stick in the direction from `hero` to the pointer.
    Input next(Vec2 hero = {});

    /// Drops the presses so far. What is being held goes on.
    void settle();
    /// Lets go of everything: for when releases may go unheard.
    void release_all();

    [[nodiscard]] Controller in_hand() const { return in_hand_; }

private:
    void take(const Event& event);
    void set(Controller from, Button button, bool down);
    void tilt(Controller from, Vec2 stick);
    void press_pointer(bool down);
    void press_with_finger(const Event& event);
    [[nodiscard]] std::optional<Button> screen_button_at(Vec2 at) const;
    void steer_pointer();
    [[nodiscard]] Vec2 in_game(Vec2 on_screen) const;
    [[nodiscard]] Vec2 pointer() const { return pointer_ == nowhere ? Input{}.pointer() : in_game(pointer_); }
    [[nodiscard]] Buttons held() const;

    bool for_game_ = false, steers_pointer_ = false, pointer_steers_ = false, click_is_a_ = false,
         hovering_steers_ = false;
    std::vector<ScreenButton> screen_buttons_;
    Vec2 axes_;  // 1 for each along which the pointer steers.
    Rect shown_ = screen;
    float speed_ = 1;  // A steered pointer keeps its pace in real time.

    std::deque<Event> queue_;
    Controller in_hand_;
    std::set<std::pair<Controller, Button>> down_;
    std::map<Controller, std::optional<Button>> tilted_;  // The arrow that each stick is holding.
    Vec2 stick_, pointer_;
    std::optional<Button> clicked_;  // While the pointer is down: the screen button that it is on, or else `pointer`.
    std::map<int, Button> fingers_;  // The screen button that each later finger is on.
    Vec2 steered_ = screen.centre();
    int steering_ticks_ = 0;
    Input input_, last_;
};

}  // namespace ennichi

// The host with nobody in charge. It stands outside the scenes, and takes them away when their visitor has gone.
#pragma once

#include "host/booth/booth_offer.hpp"
#include "host/booth/stamp_card.hpp"
#include "host/booth/turn.hpp"
#include "host/host.hpp"

namespace ennichi {

class Booth {
public:
    static constexpr std::string_view chord = "Ctrl+Shift+O", ending_chord = "Ctrl+Shift+E";
    /// Seconds with nobody at the controls.
    static constexpr double idle_until_asked = 20, idle_until_reset = 30, idle_until_panel_closes = 90;

    /// Takes charge of the host, which must not be used once this has gone, and opens the first scene.
    explicit Booth(Host& host, Speciality only = {});
    Booth(const Booth&) = delete;
    Booth& operator=(const Booth&) = delete;

    /// If any file is at fault, tells whoever has started the booth, before it opens.
    void show_faults();
    /// Unlike the Controllers' own count, a trembling stick does not reset it.
    [[nodiscard]] double idle_seconds() const { return idle_for_; }
    /// Forgets the visitor, and goes to attract mode.
    void reset();
    /// Starts a visitor's turn, at one of the menu's stalls.
    void welcome(int stall);
    /// Ends it, with the stamp card.
    void say_goodbye();
    void open_panel();
    void quit();

private:
    enum class State : std::uint8_t { opening, resting, visit, handing_over, operating, quitting };

    /// Closes every scene, ready for the first of another state.
    void enter(State state);
    /// True for an event that the scenes must not get.
    bool screen_out(const Event& event);
    [[nodiscard]] bool is_a_person(const Event& event);
    void advance(double seconds);
    bool stalls_are_gone();
    void advance_visit(double seconds);
    void count(const Record& match, const std::optional<Score>& score);
    PrizeTicket issue_ticket();

    Host& host_;
    Speciality only_;
    State state_ = State::resting;
    Turn turn_{0};
    StampCard card_;
    int people_counted_ = 0;   // Of this turn.
    int checked_edition_ = 0;  // Of the offer.
    double idle_for_ = 0;
    std::map<Controller, Vec2> last_moves_;
};

// The booth's own scenes.
/// Live play and today's boards, stall by stall, until someone presses something.
SceneRef attract_scene(Booth& booth, Ui ui, GameLibrary& library, const Boards& boards, Club& club, Preview preview);
SceneRef still_there_scene(const Booth& booth, Ui ui);

}  // namespace ennichi

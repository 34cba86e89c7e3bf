// The host with nobody in charge. It stands outside the scenes, and takes them away when their visitor has gone.
#pragma once

#include "host/booth/offer.hpp"
#include "host/booth/watchman.hpp"
#include "host/scenes.hpp"

namespace ennichi {

class Booth : public Policy {
public:
    static constexpr std::string_view chord = "Ctrl+Shift+O";
    /// Seconds with nobody at the controls.
    static constexpr double idle_until_asked = 20, idle_until_reset = 30, idle_until_panel_closes = 90;

    /// It is the host's policy while it lives, and opens the first scene.
    Booth(Host& with, Watchman& watchman, Speciality only = {});
    Booth(const Booth&) = delete;
    Booth& operator=(const Booth&) = delete;
    ~Booth() override;

    Host& host;

    [[nodiscard]] bool is_public() const override { return true; }
    [[nodiscard]] const std::vector<GameRef>& games(const Catalogue& /*all*/) const override { return offer_.games; }
    [[nodiscard]] bool offers(Mode mode) const override { return offer_.modes[static_cast<int>(mode)]; }
    [[nodiscard]] int levels() const override { return host.settings().booth.levels; }
    bool admits() override;
    void rush_stands(const Lineup& lineup, const std::vector<rush::Tally>& tallies) override;

    // For the booth's own scenes.
    [[nodiscard]] double idle_seconds() const { return idle_for_; }
    /// Forgets the visitor, and goes to attract mode.
    void reset();
    /// Starts a visitor's turn, at one of the menu's stalls.
    void welcome(int stall);
    void open_panel();
    [[nodiscard]] const DisabledGames& bench() const { return bench_; }
    void pardon(const std::string& game);
    /// Copies records both ways, off the frame, and then says how it went.
    void merge_with_stick();
    void quit();

private:
    enum class State : std::uint8_t { resting, visit, handing_over, operating };

    void carry_on();
    void show_only(SceneRef scene, State state);
    /// True for an event that the scenes must not get.
    bool screen_out(const Event& event);
    [[nodiscard]] bool is_a_person(const Event& event);
    void advance(double seconds);
    void advance_visit(double seconds);
    /// Seconds past the end of the turn; negative before it.
    [[nodiscard]] double overtime() const;
    void count_failures();
    void keep_bench();

    Watchman& watchman_;
    Trail& trail_;
    Speciality only_;
    Language language_;
    DisabledGames bench_;
    Offer offer_;
    bool offer_stale_ = false;
    std::function<void(double)> hosts_frame_;

    State state_ = State::resting;
    bool turned_away_ = false;
    double idle_for_ = 0;
    std::map<Controller, Vec2> last_moves_;

    std::shared_ptr<std::pair<Words, std::string>> merged_;  // The merger's until it is idle.
    Worker merger_;
};

// The booth's own scenes.
/// Live play and today's boards, stall by stall, until someone presses something.
SceneRef attract_scene(Booth& booth);
SceneRef still_there_scene(Booth& booth);
SceneRef hand_over_scene(Booth& booth);
SceneRef pin_scene(Booth& booth);
SceneRef panel_scene(Booth& booth);
/// The panel's three lists.
SceneRef offer_scene(Booth& booth);
SceneRef hiding_scene(Booth& booth);
SceneRef bench_scene(Booth& booth);

}  // namespace ennichi

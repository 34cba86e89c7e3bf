// The real scenes with no window, and someone to press their buttons. Time passes only when asked, from ten in
// the morning of one day, and seeds come in one order.
#pragma once

#include "host/host.hpp"
#include "support/games.hpp"

namespace ennichi::test {

inline constexpr Controller a_pad{Device::pad, 7};

inline constexpr Controller left_keys{Device::keyboard, 0}, right_keys{Device::keyboard, 1}, mouse{Device::pointer};

/// Only the drum of tests/games, for flows that need a game but not a particular one.
const Catalogue& drum_alone();

class Visitor {
    std::unique_ptr<Painter> painter_;
    Rng seeds_{1};
    int frames_ = 0;
    [[nodiscard]] std::string now() const;

public:
    /// Starts with no scene.
    Visitor(const Catalogue& catalogue, const fs::path& data_folder, Size window = {320, 180});

    ~Visitor() { host.close(); }

    StageServices services;
    Host host;
    App& app = host.app;
    Navigator& navigator = host.navigator;

    /// In frames of a sixtieth of a second. It draws none of them.
    void wait(double seconds);
    /// False if the scene has not come within this time.
    bool wait_for(std::string_view scene_name, double seconds = 10);
    /// A tap, with no time passing.
    void tap(Button button, Controller from = left_keys);
    /// These two wait until a new screen takes presses, and then until the press has acted.
    void press(Button button, Controller from = left_keys);
    void click(Vec2 at);
    Image look();
    /// One of the catalogue's courses, with the menu under it.
    void open_play(const std::string& game, const std::string& course, bool explain = true);
    [[nodiscard]] int tick() const { return app.stage()->status().tick; }
    /// The name of the top scene; empty once the last has closed.
    [[nodiscard]] std::string scene() const { return std::string(app.top() != nullptr ? app.top()->name : ""); }
};

}  // namespace ennichi::test

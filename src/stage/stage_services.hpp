#pragma once

#include "graphics/graphics.hpp"
#include "input/controllers.hpp"
#include "runner/live_runs.hpp"
#include "stage/sounds.hpp"
#include "system/places.hpp"

namespace ennichi {

/// How everything is shown just now. The current language is kept only here.
struct Preferences {
    Language language = Language::english;
    bool reduced_motion = false;
};

/// All that it takes to put a game on the screen. Code that makes no stage is given only the members it uses.
struct StageServices {
    /// If `exact`, every picture and every runner is waited for, as a test or a screenshot should.
    StageServices(Painter& painter, bool exact, const fs::path& folder = program_folder() / "assets");

    Graphics graphics;
    Texts texts;
    Assets assets;  ///< The host's own, which every game may use too.
    Sounds sounds{assets};
    Controllers controllers;
    Preferences preferences;
    LiveRuns runs;

    /// For whoever reports missing and unreadable assets in its own words.
    void keep_quiet() { assets.names_missing = graphics.art.names_faults = false; }

    /// A moment that tells a picture how to show things to whoever holds `hand`.
    [[nodiscard]] abi::Moment moment_for(Controller hand) const {
        return {.language = preferences.language, .device = hand.device, .reduced_motion = preferences.reduced_motion};
    }
};

}  // namespace ennichi

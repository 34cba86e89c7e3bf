// What every stage and scene shares: the painter, the font, the shared assets, the sound and the player's preferences.
#pragma once

#include "graphics/font.hpp"
#include "input/event.hpp"
#include "sound/audio.hpp"
#include "stage/assets.hpp"

namespace ennichi {

struct Studio {
    /// `exact` waits for every sprite at its true size and for every bot's thinking, as a screenshot should.
    Studio(Painter& with, bool exact, const fs::path& folder = program_folder() / "assets");

    Painter& painter;
    Art art;
    Font font;
    Audio audio;
    Texts texts;
    Assets assets;

    Language language = Language::english;
    bool reduced_motion = false;
    Bindings bindings = default_bindings;
    Controller in_hand;               ///< The last one that anybody used.
    Vec2 pointer = nowhere;           ///< In screen coordinates.
    std::map<int, std::string> pads;  ///< What each pad's `plugged` event said, by id.
    Box viewport;                     ///< The screen's place in the window.

    void begin_frame();
    void end_frame();
    void play(std::string_view sound, int step = 0) { audio.play(assets.sound(sound), step); }
    void play_music(std::string_view name) { audio.play_music(assets.sound(name)); }
};

}  // namespace ennichi

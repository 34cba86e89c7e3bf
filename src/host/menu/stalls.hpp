// The stalls of the street, in order. A club's own come first.
#pragma once

#include "host/game_library.hpp"
#include "host/navigator.hpp"

namespace ennichi {

struct Stall {
    std::string id;  ///< Of its game or mode.
    Words title, blurb;
    Colour colour;
    std::string icon;
    std::vector<RunSpec> preview;
    std::function<void(Navigator&)> open;
    std::optional<BoardKey> board{};
    GameRef game{};
};

std::vector<Stall> stalls_of(GameLibrary& library);

}  // namespace ennichi

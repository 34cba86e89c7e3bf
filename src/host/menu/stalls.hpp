// What the street has on offer.
#pragma once

#include "host/scenes.hpp"

namespace ennichi {

struct Stall {
    Words title, blurb;
    Colour colour;
    std::string icon;
    std::vector<RunSpec> preview;
    std::function<SceneRef()> open;
    std::optional<BoardKey> board{};
    GameRef game{};
};

std::vector<Stall> stalls_of(Host& host);

}  // namespace ennichi

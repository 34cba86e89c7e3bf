#pragma once

#include "input/controllers.hpp"
#include "stage/sounds.hpp"

namespace ennichi {

/// What every scene with something to choose needs.
struct Ui {
    Sounds& sounds;
    const Controllers& controllers;
};

}  // namespace ennichi

// Nothing includes this, so the game still builds.
#include "../beyond.hpp"  // breaks include
#include "Unused.hpp"     // breaks include

#include <SDL2/SDL.h>  // breaks input
#include <math.h>
#include <nlohmann/json.hpp>

#include "expert.hpp"

ENNICHI_GAME(crates::Crates, ennichi::bot<crates::Expert>("expert"))

#include "cpu.hpp"
#include "expert.hpp"

ENNICHI_GAME(crates::Crates, ennichi::bot<crates::Expert>("expert"), ennichi::bot<crates::Cpu>("cpu"))

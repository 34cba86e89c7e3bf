// The one header that a game needs.
#pragma once

#include <ennichi/kit.hpp>
#include <ennichi/module.hpp>

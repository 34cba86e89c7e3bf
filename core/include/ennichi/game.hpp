// The one header that a game needs.
#pragma once

#include <ennichi/acting.hpp>
#include <ennichi/kit.hpp>
#include <ennichi/module.hpp>

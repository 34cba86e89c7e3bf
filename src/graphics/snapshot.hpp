#pragma once

#include "graphics/painter.hpp"

namespace ennichi {

/// The frame so far as a PNG's bytes, shrunk to fit 1280x720 so that it is small enough to send.
std::string snapshot(Painter& painter);

}  // namespace ennichi

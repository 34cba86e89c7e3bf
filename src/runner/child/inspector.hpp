#pragma once

#include "runner/child/run.hpp"

namespace ennichi {

/// Plays a run to its end, and watches it as closely as is asked.
Observations inspect(Run& run, const Inspection& inspection);

}  // namespace ennichi

// The work that needs no picture, and is asked for whole.
#pragma once

#include "runner/child/modules.hpp"

namespace ennichi {

RunProgress do_job(Modules& modules, const Job& job);
Description describe(Modules& modules, const Describe& request);

}  // namespace ennichi

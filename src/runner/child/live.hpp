#pragma once

#include "runner/child/host_link.hpp"
#include "runner/child/modules.hpp"

namespace ennichi {

/// Plays and draws one run as the host asks, until it says End.
void serve_live_run(HostLink& host, Modules& modules, const Start& start);

}  // namespace ennichi

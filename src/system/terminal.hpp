// Printing that cannot stall a window. A terminal blocks its writers while it is paused or its text is being selected.
#pragma once

#include <string_view>

namespace ennichi {

/// Prints a line on stderr soon, from another thread. While the terminal is blocked, lines past 1 MB are dropped.
void say(std::string_view line);
/// Waits until all that was said is printed, but no longer than a second.
void finish_saying();

}  // namespace ennichi

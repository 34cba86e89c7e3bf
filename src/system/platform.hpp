// What else differs between Linux, Windows and macOS.
#pragma once

#include "system/files.hpp"

#include <ctime>

struct SDL_Window;

namespace ennichi {

/// Told without making a GL context, which costs 50 ms and 60 MB where GL is only emulated.
bool has_gpu();

/// On Windows, a click on this window then leaves the focus where it is.
void refuse_focus(SDL_Window* window);

/// Takes a variable out of the environment, for this process and the children that it starts.
void forget_variable(const char* name);

/// As "2027-01-02T14:05:09", by the machine's clock and zone.
std::string local_time(std::time_t moment = std::time(nullptr));

}  // namespace ennichi

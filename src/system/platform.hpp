// What else differs between Linux, Windows and macOS.
#pragma once

#include "system/files.hpp"

#include <ctime>

namespace ennichi {

/// Told without making a GL context, which costs 50 ms and 60 MB where GL is only emulated.
bool has_gpu();

/// Takes a variable out of the environment, for this process and the children that it starts.
void forget_variable(const char* name);

/// As "2027-01-02T14:05:09", by the machine's clock and zone.
std::string local_time(std::time_t moment = std::time(nullptr));

}  // namespace ennichi

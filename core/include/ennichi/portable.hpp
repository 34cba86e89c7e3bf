// Every source of a game is compiled as if it began by including this. With portable/, it makes the C library's `rand`
// and maths give the same results on every machine.
#pragma once

#include <cstdlib>

#undef RAND_MAX
#define RAND_MAX 2147483647  // Windows's own is 32767.

// Every source of a game is compiled as if it began by including this. With portable/, it makes the C library's `rand`
// and maths give the same results on every machine. Games need nothing from it by name.
#pragma once

#define ENNICHI_TEXT(token) #token
#define ENNICHI_EXPANDED_TEXT(token) ENNICHI_TEXT(token)
/// Makes a declaration stand for the C function `name`, however the system's headers declare that.
#define ENNICHI_IS(name) __asm__(ENNICHI_EXPANDED_TEXT(__USER_LABEL_PREFIX__) #name)

/// The functions of <cmath> whose last digit differs between systems. core/CMakeLists.txt has the same list.
// clang-format off
#define ENNICHI_INEXACT_FUNCTIONS(OF_ONE, OF_TWO)                                                                      \
    OF_ONE(sin) OF_ONE(cos) OF_ONE(tan) OF_ONE(asin) OF_ONE(acos) OF_ONE(atan) OF_ONE(sinh) OF_ONE(cosh) OF_ONE(tanh)  \
    OF_ONE(asinh) OF_ONE(acosh) OF_ONE(atanh) OF_ONE(exp) OF_ONE(exp2) OF_ONE(expm1) OF_ONE(cbrt) OF_ONE(log)          \
    OF_ONE(log2) OF_ONE(log10) OF_ONE(log1p) OF_ONE(erf) OF_ONE(erfc) OF_ONE(tgamma) OF_ONE(lgamma)                    \
    OF_TWO(atan2) OF_TWO(pow) OF_TWO(hypot)
// clang-format on

// Under these names, a compiler cannot work out a call for itself.
#define ENNICHI_DECLARE_OF_ONE(name) extern "C" double ennichi_##name(double) noexcept ENNICHI_IS(name);
#define ENNICHI_DECLARE_OF_TWO(name) extern "C" double ennichi_##name(double, double) noexcept ENNICHI_IS(name);
ENNICHI_INEXACT_FUNCTIONS(ENNICHI_DECLARE_OF_ONE, ENNICHI_DECLARE_OF_TWO)

#include <cstdlib>

#undef RAND_MAX
#define RAND_MAX 2147483647  // Windows's own is 32767.

// The inexact functions of <cmath>, in place of the system's own, whose last digit varies. SLEEF's "cinz" functions
// give the same bits on every platform. A float's goes by way of the double's, as some systems' headers would make it
// anyway.
#include "symbol.hpp"

// SLEEF's functions are declared here, so that a maker needs its library and not its header.
#define ONE_ARGUMENT(name, accuracy)                                                                                   \
    double Sleef_cinz_##name##d1_##accuracy##purec(double);                                                            \
    double ennichi_##name(double) __asm__(ENNICHI_SYMBOL(name));                                                       \
    float ennichi_##name##f(float) __asm__(ENNICHI_SYMBOL(name##f));                                                   \
    double ennichi_##name(double x) { return Sleef_cinz_##name##d1_##accuracy##purec(x); }                             \
    float ennichi_##name##f(float x) { return static_cast<float>(ennichi_##name(x)); }

#define TWO_ARGUMENTS(name, accuracy)                                                                                  \
    double Sleef_cinz_##name##d1_##accuracy##purec(double, double);                                                    \
    double ennichi_##name(double, double) __asm__(ENNICHI_SYMBOL(name));                                               \
    float ennichi_##name##f(float, float) __asm__(ENNICHI_SYMBOL(name##f));                                            \
    double ennichi_##name(double x, double y) { return Sleef_cinz_##name##d1_##accuracy##purec(x, y); }                \
    float ennichi_##name##f(float x, float y) { return static_cast<float>(ennichi_##name(x, y)); }

// core/CMakeLists.txt keeps compilers from working any of these out for themselves.
extern "C" {
// clang-format off
ONE_ARGUMENT(sin, u10) ONE_ARGUMENT(cos, u10) ONE_ARGUMENT(tan, u10)
ONE_ARGUMENT(asin, u10) ONE_ARGUMENT(acos, u10) ONE_ARGUMENT(atan, u10)
ONE_ARGUMENT(sinh, u10) ONE_ARGUMENT(cosh, u10) ONE_ARGUMENT(tanh, u10)
ONE_ARGUMENT(asinh, u10) ONE_ARGUMENT(acosh, u10) ONE_ARGUMENT(atanh, u10)
ONE_ARGUMENT(exp, u10) ONE_ARGUMENT(exp2, u10) ONE_ARGUMENT(expm1, u10)
ONE_ARGUMENT(log, u10) ONE_ARGUMENT(log2, u10) ONE_ARGUMENT(log10, u10) ONE_ARGUMENT(log1p, u10)
ONE_ARGUMENT(erf, u10) ONE_ARGUMENT(erfc, u15) ONE_ARGUMENT(tgamma, u10) ONE_ARGUMENT(lgamma, u10)
ONE_ARGUMENT(cbrt, u10) TWO_ARGUMENTS(atan2, u10) TWO_ARGUMENTS(pow, u10) TWO_ARGUMENTS(hypot, u05)
// clang-format on
}

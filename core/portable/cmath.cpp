// A game's inexact functions of <cmath> are musl's, since each system's own has another last digit. Those of doubles
// are linked as they are. Those of floats go by way of them, as Windows's headers would make some do anyway.
#include "symbol.hpp"

#define ONE_ARGUMENT(name)                                                                                             \
    double of_double_##name(double) __asm__(ENNICHI_SYMBOL(name));                                                     \
    float of_float_##name(float) __asm__(ENNICHI_SYMBOL(name##f));                                                     \
    float of_float_##name(float x) { return static_cast<float>(of_double_##name(x)); }

#define TWO_ARGUMENTS(name)                                                                                            \
    double of_double_##name(double, double) __asm__(ENNICHI_SYMBOL(name));                                             \
    float of_float_##name(float, float) __asm__(ENNICHI_SYMBOL(name##f));                                              \
    float of_float_##name(float x, float y) { return static_cast<float>(of_double_##name(x, y)); }

// core/CMakeLists.txt has the same list.
extern "C" {
// clang-format off
ONE_ARGUMENT(sin) ONE_ARGUMENT(cos) ONE_ARGUMENT(tan) ONE_ARGUMENT(asin) ONE_ARGUMENT(acos) ONE_ARGUMENT(atan)
ONE_ARGUMENT(sinh) ONE_ARGUMENT(cosh) ONE_ARGUMENT(tanh) ONE_ARGUMENT(asinh) ONE_ARGUMENT(acosh) ONE_ARGUMENT(atanh)
ONE_ARGUMENT(exp) ONE_ARGUMENT(exp2) ONE_ARGUMENT(expm1) ONE_ARGUMENT(cbrt)
ONE_ARGUMENT(log) ONE_ARGUMENT(log2) ONE_ARGUMENT(log10) ONE_ARGUMENT(log1p)
ONE_ARGUMENT(erf) ONE_ARGUMENT(erfc) ONE_ARGUMENT(tgamma) ONE_ARGUMENT(lgamma)
TWO_ARGUMENTS(atan2) TWO_ARGUMENTS(pow) TWO_ARGUMENTS(hypot)
    // clang-format on

    // Compilers join a `sin` and a `cos` of one angle into these.
    void both_of_double(double x, double* sine, double* cosine) __asm__(ENNICHI_SYMBOL(sincos));
void both_of_double(double x, double* sine, double* cosine) {
    *sine = of_double_sin(x);
    *cosine = of_double_cos(x);
}
void both_of_float(float x, float* sine, float* cosine) __asm__(ENNICHI_SYMBOL(sincosf));
void both_of_float(float x, float* sine, float* cosine) {
    *sine = of_float_sin(x);
    *cosine = of_float_cos(x);
}
}

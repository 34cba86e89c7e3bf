// A game's inexact functions of <cmath> are musl's. Those of doubles are linked as they are. Those of floats are here,
// and go by way of them: rounded to a float, that is also what a compiler gets when it works out a constant.
#include <ennichi/portable.hpp>

#define OF_ONE_FLOAT(name)                                                                                             \
    float ennichi_##name##f(float) ENNICHI_IS(name##f);                                                                \
    float ennichi_##name##f(float x) { return static_cast<float>(ennichi_##name(x)); }

#define OF_TWO_FLOATS(name)                                                                                            \
    float ennichi_##name##f(float, float) ENNICHI_IS(name##f);                                                         \
    float ennichi_##name##f(float x, float y) { return static_cast<float>(ennichi_##name(x, y)); }

// A program offers these to the Box2D that it loads. A module is linked so as to keep them to itself.
#pragma GCC visibility push(default)
extern "C" {

ENNICHI_INEXACT_FUNCTIONS(OF_ONE_FLOAT, OF_TWO_FLOATS)

// Compilers join a `sin` and a `cos` of one angle into these.
void ennichi_sincos(double x, double* sine, double* cosine) ENNICHI_IS(sincos);
void ennichi_sincos(double x, double* sine, double* cosine) {
    *sine = ennichi_sin(x);
    *cosine = ennichi_cos(x);
}

void ennichi_sincosf(float x, float* sine, float* cosine) ENNICHI_IS(sincosf);
void ennichi_sincosf(float x, float* sine, float* cosine) {
    *sine = ennichi_sinf(x);
    *cosine = ennichi_cosf(x);
}
}
#pragma GCC visibility pop

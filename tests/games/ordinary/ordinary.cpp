// Uses <cmath> and `rand` as a beginner would, and puts every bit of what they give into its stats.
#include <ennichi/game.hpp>

#include <bit>
#include <cmath>
#include <cstdlib>
#include <ctime>

using namespace ennichi;

namespace {

const double worked_out_at_load = std::cos(0.3);

struct Bits {
    std::uint64_t hash = 0;

    void add(std::initializer_list<double> values) {
        for (const double value : values) hash = Rng(hash ^ std::bit_cast<std::uint64_t>(value)).bits();
    }
    [[nodiscard]] int summary() const { return static_cast<int>(hash >> 33U); }
};

/// `x` is between 0 and 1. Inlined, it tempts a compiler to work a constant out for itself.
template <class Number>
[[gnu::always_inline]] inline void add_all(Bits& bits, Number x) {
    using namespace std;
    bits.add({sin(x),          cos(x),          tan(x),          asin(x),   acos(x),     atan(x),      sinh(x),
              cosh(x),         tanh(x),         asinh(x),        atanh(x),  exp(x),      acosh(x + 1), exp2(x),
              expm1(x),        log(x),          log2(x),         log10(x),  log1p(x),    erf(x),       erfc(x),
              tgamma(x),       lgamma(x),       cbrt(x),         pow(x, 2), pow(x, 0.5), pow(x, x),    pow(2, x),
              atan2(x, 1 - x), hypot(x, x + 3), sin(x * 100000), sqrt(x)});
}

}  // namespace

struct Ordinary {
    Bits in_double, in_float, of_constants;

    Ordinary() { std::srand(std::time(nullptr)); }

    void tick(const Input& /*input*/, Context& game) {
        if (game.over()) return;
        if (game.tick() == 1) game.set_stat("roll", std::rand() % 1'000'000);
        const double x = game.tick() / 1001.0;
        add_all(in_double, x);
        add_all(in_float, static_cast<float>(x));
        if (game.tick() < 1000) return;

        add_all(of_constants, 0.1);
        add_all(of_constants, 0.37);
        add_all(of_constants, 0.83F);
        of_constants.add({worked_out_at_load, std::sin(4), std::log(7), std::exp(3), std::cbrt(10), std::tanh(2)});
        game.set_stat("double", in_double.summary());
        game.set_stat("float", in_float.summary());
        game.set_stat("constants", of_constants.summary());
        game.set_stat("whole", static_cast<int>(std::pow(10, 3)) + static_cast<int>(std::log10(1000)) +
                                   static_cast<int>(std::hypot(30, 40)));
        game.set_stat("percent", static_cast<int>(100.0 * std::rand() / RAND_MAX));
        game.send_result(true);
    }

    static void draw(Canvas& canvas) { canvas.sprite("star", Vec2{std::rand() % 1280, 360}); }
};

ENNICHI_GAME(Ordinary)

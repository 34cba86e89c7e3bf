// The C library's `rand`, in place of the system's own.
#include <ennichi/module.hpp>
#include <ennichi/portable.hpp>

/// In the rules it draws from the run's own chance. Elsewhere, as in `draw`, it must not change the run.
extern "C" int ennichi_rand() ENNICHI_IS(rand);
extern "C" int ennichi_rand() {
    static ennichi::Rng for_show;
    ennichi::Rng* of_the_run = ennichi::detail::InRules::rng;
    return (of_the_run != nullptr ? *of_the_run : for_show).below(RAND_MAX + 1LL);
}

/// The run's seed is the only one.
extern "C" void ennichi_srand(unsigned seed) ENNICHI_IS(srand);
extern "C" void ennichi_srand(unsigned /*seed*/) {}

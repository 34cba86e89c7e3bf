// Takes the process down before the host has so much as seen its table.
#include <ennichi/game.hpp>

#include <csignal>
using namespace ennichi;

const int raised = std::raise(SIGSEGV);

struct NeverBorn {
    int value = raised;

    explicit NeverBorn(Context& /*game*/) {}
    void tick(const Input& /*input*/, Context& /*game*/) { ++value; }
    void draw(Canvas& canvas) const { canvas.text(value, screen.centre()); }
};

ENNICHI_GAME(NeverBorn)

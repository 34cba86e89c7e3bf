// It goes wrong in the constructor of a global, before its runner has seen its table.
#include <ennichi/game.hpp>

using namespace ennichi;

namespace {

int* volatile nowhere = nullptr;

const int first_value = *nowhere;

}  // namespace

struct NeverBorn {
    int value = first_value;

    void tick(const Input& /*input*/, Context& /*game*/) { ++value; }
    void draw(Canvas& canvas) const { canvas.text(value, screen.centre()); }
};

ENNICHI_GAME(NeverBorn)

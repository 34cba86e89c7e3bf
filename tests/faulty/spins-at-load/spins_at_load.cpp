// It goes wrong in the constructor of a global, before its runner has seen its table.
#include <ennichi/game.hpp>

using namespace ennichi;

namespace {

volatile bool for_ever = true;

int spin() {
    while (for_ever) {
    }
    return 0;
}

const int first_value = spin();

}  // namespace

struct NeverBorn {
    int value = first_value;

    void tick(const Input& /*input*/, Context& /*game*/) { ++value; }
    void draw(Canvas& canvas) const { canvas.text(value, screen.centre()); }
};

ENNICHI_GAME(NeverBorn)

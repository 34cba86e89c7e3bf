// It takes the whole process down when A is pressed.
#include <ennichi/game.hpp>

#include <cstdlib>
using namespace ennichi;

struct Trap {
    void tick(const Input& input, Context& /*game*/) {
        if (input.pressed(Button::a)) std::abort();
    }

    void draw(Canvas& canvas) const { canvas.text("Do not press", screen.centre()); }
};

ENNICHI_GAME(Trap)

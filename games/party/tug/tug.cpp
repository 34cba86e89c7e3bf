// Tug of War, the best of three bouts. Hold to lean back, and let go to heave, best of all together with a partner.
// A lean also blocks, so it pays to let the others heave first. Lean too long, though, and you slip.
#include "bot.hpp"
#include "rules.hpp"
#include "view.hpp"

namespace tug {

struct Tug : Rules {
    using Rules::Rules;

    void draw(Canvas& canvas) const { draw_pond(canvas, *this); }
};

}  // namespace tug

ENNICHI_GAME(tug::Tug, ennichi::bot<tug::Expert>("expert"))

// Quick Draw. The doors fly open on one red thing after another, and the first to shoot the ogre scores.
// Any other shot costs a point and the round. Each player can send up tomatoes, and is paid by whoever shoots one.
#include "bot.hpp"
#include "rules.hpp"
#include "view.hpp"

namespace quick_draw {

struct QuickDraw : Rules {
    using Rules::Rules;

    void draw(Canvas& canvas) const { draw_gallery(canvas, *this); }
};

}  // namespace quick_draw

ENNICHI_GAME(quick_draw::QuickDraw, ennichi::bot<quick_draw::Expert>("expert"))

// Musical Cushions. The dance carries everyone round the tower, and when it stops there is one cushion too few.
// A bump knocks a sitter off, unless they bump back in time. The last round has one golden cushion.
#include "bot.hpp"
#include "rules.hpp"
#include "view.hpp"

namespace cushions {

struct Cushions : Rules {
    using Rules::Rules;

    void draw(Canvas& canvas) const { draw_square(canvas, *this); }
};

}  // namespace cushions

ENNICHI_GAME(cushions::Cushions, ennichi::bot<cushions::Expert>("expert"))

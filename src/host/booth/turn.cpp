#include "host/booth/turn.hpp"

#include <ennichi/kit.hpp>
#include <fmt/core.h>

namespace ennichi {

void draw_time_left(Canvas& canvas, const Turn& turn) {
    using namespace palette;
    const std::optional<int> left = turn.seconds_left();
    if (!left) return;
    const Words words = *left == 0 ? Words("@last-game")
                                   : Words(turn.is_nearly_over() ? "@nearly-over" : "@time-left",
                                           fmt::format("{}:{:02}", *left / 60, *left % 60));
    const float width = *left > 0 && turn.is_nearly_over() ? 280 : 210;
    const Rect tab{1050 - width, -20, width, 48};
    canvas.shape(Rounded{tab, 12}, turn.is_nearly_over() ? vermilion : night, 4);
    const float sway = turn.is_nearly_over() && !canvas.reduced_motion() ? 0.3F * wave(canvas.seconds(), 1.7F) : 0;
    canvas.sprite("lantern", Vec2{tab.x + 22, 13}, {.scale = 0.42F, .angle = sway, .tint = gold});
    canvas.text(words, {tab.x + 44, 13}, {.size = 22, .align = Align::left, .max_width = width - 52});
}

}  // namespace ennichi

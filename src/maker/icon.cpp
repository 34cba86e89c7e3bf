#include "maker/icon.hpp"

#include "graphics/bitmap_file.hpp"
#include "runner/job_runner.hpp"
#include "stage/stage.hpp"

namespace ennichi {

void give_icon(const fs::path& built) {
    if (!icon_of(built).empty()) return;

    const auto painter = make_cpu_painter(nullptr, Size::of(screen.size()));
    StageServices services(*painter, true);
    const auto game = std::make_shared<const Game>(read_game(built));
    const RunOrder order = RunOrder::for_bot({game, game->courses.front(), 1, 1});
    Stage stage(services, order);
    stage.seek(std::min(JobRunner().run(order).result().ticks / 2, ticks(5)));
    services.graphics.begin_frame();
    stage.draw();
    const Image whole = painter->capture();

    // The middle of the screen, in an icon's shape, and without the timers along the top and the bottom.
    constexpr Box middle{302, 138, 676, 520};
    write_file(built / "assets" / "icon.png", png_of(resample(whole.cut(middle), {260, 200})));
}

}  // namespace ennichi

#include "maker/icon.hpp"

#include "runner/job_runner.hpp"
#include "stage/stage.hpp"

namespace ennichi {

void give_icon(const fs::path& built) {
    const fs::path assets = built / "assets";
    if (fs::exists(assets / "icon.svg") || fs::exists(assets / "icon.png")) return;

    const auto painter = make_cpu_painter(nullptr, Size::of(screen.size()));
    StageServices services(*painter, true);
    const auto game = std::make_shared<const Game>(read_game(built));
    const RunOrder order = RunOrder::for_bot({game, game->courses.front(), 1, 1});
    Stage stage(services, order);
    stage.seek(std::min(JobRunner().run(order).result().ticks / 2, ticks(5)));
    services.graphics.begin_frame();
    stage.draw();
    const Image whole = painter->capture();

    // The middle of the screen, in an icon's shape, and without the timer along the bottom.
    constexpr Box middle{211, 0, 858, 660};
    Image part(middle.size());
    part.opaque = true;
    for (int row = 0; row < middle.height; ++row)
        std::copy_n(&whole.pixels[row * whole.size.width + middle.x], middle.width, &part.pixels[row * middle.width]);
    fs::create_directories(assets);
    save_png(resample(part, {260, 200}), assets / "icon.png");
}

}  // namespace ennichi

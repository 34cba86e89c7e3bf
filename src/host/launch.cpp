#include "host/launch.hpp"

#include "stage/stage.hpp"

namespace ennichi {

void launch(const Catalogue& /*catalogue*/, const LaunchOptions& options) {
    if (options.screenshot_file.empty() || !options.game) throw Error("give --game and --screenshot");
    const auto painter = make_cpu_painter(nullptr, Size::of(screen.size()));
    Studio studio(*painter, true);
    studio.language = options.language.value_or(Language::english);
    const GameRef& game = options.game;
    Stage stage(studio, {game, options.course.empty() ? game->courses.front() : game->course(options.course),
                         options.level, options.seed.value_or(1)});
    stage.give_to_bot(options.bot.empty() ? stage.best_bot() : options.bot);
    stage.skip_to(options.at_tick.value_or(0));
    studio.begin_frame();
    stage.draw();
    if (stage.run().fault()) throw Error("{}", *stage.run().fault());
    save_png(painter->capture(), path_of(options.screenshot_file));
}

}  // namespace ennichi

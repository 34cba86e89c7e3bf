// Needs a display. Where there is no GPU, Mesa's emulation stands in for one.
#include "graphics/bitmap_file.hpp"
#include "graphics/window.hpp"
#include "host/host.hpp"
#include "support/games.hpp"

#include <SDL_hints.h>

using namespace ennichi;

namespace {

using Opener = std::function<void(Host&)>;

Image picture_of(Painter& painter, const Opener& open, int frames) {
    const test::TestFolder data;
    StageServices services(painter, true);
    Host host(services, test::built_games(),
              {.data_folder = data.path, .seeds = [] { return 1; }, .now = [] { return "2027-01-02T10:00:00"; }});
    open(host);
    for (int frame = 0; frame < frames; ++frame) host.app.advance(1.0 / 60);
    services.graphics.begin_frame();
    host.app.draw();
    return painter.capture();
}

/// The share of pixels that anyone could tell apart.
double difference(const Image& a, const Image& b) {
    int different = 0;
    for (std::size_t index = 0; index < a.pixels.size(); ++index) {
        const auto gap = [&](unsigned shift) {
            return std::abs(static_cast<int>(a.pixels[index] >> shift & 255U) -
                            static_cast<int>(b.pixels[index] >> shift & 255U));
        };
        if (a.pixels[index] != b.pixels[index] && std::max({gap(0), gap(8), gap(16)}) > 12) ++different;
    }
    return static_cast<double>(different) / a.size.area();
}

}  // namespace

TEST_CASE("OpenGL draws the same pictures as the CPU, in a few dozen batches") {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    Window window;
    const auto cpu = make_cpu_painter(nullptr, window.painter().begin_frame());
    const auto compare = [&](const std::string& name, int frames, const Opener& open) {
        const Image by_cpu = picture_of(*cpu, open, frames);
        const Image by_gpu = picture_of(window.painter(), open, frames);
        const double share = difference(by_cpu, by_gpu);
        MESSAGE(name, ": ", share * 100, "% of pixels differ, in ", window.painter().batches(), " batches");
        CHECK(share < 0.001);
        if (share >= 0.001) {
            save_png(by_cpu, program_folder() / (name + "-cpu.png"));
            save_png(by_gpu, program_folder() / (name + "-gpu.png"));
        }
        CHECK(window.painter().batches() > 0);
        CHECK(window.painter().batches() <= 60);
    };
    compare("menu", 60, [](Host& host) { host.navigator.open_menu(); });
    compare("practice", 60, [](Host& host) { host.navigator.open_practice(); });
    compare("rush", 75, [](Host& host) { host.navigator.open_rush(); });
    for (const GameRef& game : test::built_games().games())
        compare(game->id, game->courses.size() > 1 ? 900 : 100, [&](Host& host) {
            host.navigator.open_play({game, game->courses.front(), 3, 1, alone(host.services.controllers, "masher")});
        });
}

// Its music has a tempo from the start, and another from its third second. It asks for a hit-stop on every tick.
#include <ennichi/game.hpp>

using namespace ennichi;

struct Metronome {
    explicit Metronome(Context& game) { game.music("menu", 120, 0.25F); }

    static void tick(const Input& /*input*/, Context& game) {
        if (game.tick() >= ticks(2)) game.music("boss", 90);
        game.hit_stop(0.1F);
        game.set_score(static_cast<int>(std::lround(game.beat() * 100)));
    }

    static void draw(Canvas& canvas) { canvas.text(static_cast<int>(canvas.beat()), screen.centre()); }
};

ENNICHI_GAME(Metronome)

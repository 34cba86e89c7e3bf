// Never comes back from a tick, half a second in.
#include <ennichi/game.hpp>

#include <thread>
using namespace ennichi;

struct Hangs {
    int ticks_played = 0;

    explicit Hangs(Context& /*game*/) {}
    void tick(const Input& /*input*/, Context& /*game*/) {
        if (++ticks_played == 60) std::this_thread::sleep_for(std::chrono::hours(1));
    }
    void draw(Canvas& canvas) const { canvas.text(ticks_played, screen.centre()); }
};

ENNICHI_GAME(Hangs)

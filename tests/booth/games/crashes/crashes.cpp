// Takes the process down, half a second in.
#include <ennichi/game.hpp>

#include <csignal>
using namespace ennichi;

struct Crashes {
    int ticks_played = 0;

    explicit Crashes(Context& /*game*/) {}
    void tick(const Input& /*input*/, Context& /*game*/) {
        if (++ticks_played == 60) std::raise(SIGSEGV);
    }
    void draw(Canvas& canvas) const { canvas.text(ticks_played, screen.centre()); }
};

ENNICHI_GAME(Crashes)

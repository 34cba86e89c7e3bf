// Gets through its previews, where its bot holds A, and takes the process down when a person does not.
#include <ennichi/game.hpp>

#include <csignal>
using namespace ennichi;

struct CrashesInPlay {
    int ticks_let_go = 0;

    explicit CrashesInPlay(Context& /*game*/) {}
    void tick(const Input& input, Context& /*game*/) {
        if (!input.held(Button::a) && ++ticks_let_go == ticks(2)) std::raise(SIGSEGV);
    }
    void draw(Canvas& canvas) const { canvas.text(ticks_let_go, screen.centre()); }
};

struct Expert {
    static Input play(const CrashesInPlay& /*game*/, Hand& /*hand*/) { return Input{}.hold(Button::a); }
};

ENNICHI_GAME(CrashesInPlay, bot<Expert>("expert"))

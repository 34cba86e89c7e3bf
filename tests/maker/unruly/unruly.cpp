// A press wins. Each course but `sound` misbehaves as its id says; the test names them in a game.json of its own.
#include <ennichi/game.hpp>

#include <cstdlib>
#include <stdexcept>
#include <unistd.h>
using namespace ennichi;

namespace {
int runs_so_far = 0;
int* volatile last_leaked = nullptr;
}  // namespace

struct Unruly {
    std::string_view fault;
    mutable int count = 0;

    explicit Unruly(Context& game) : fault(game.course_id()) {
        if (fault == "remembers") count = ++runs_so_far;
        if (fault == "knows-its-process") count = getpid() % 1000000;
        if (fault == "leaks") last_leaked = new int;
    }

    void tick(const Input& input, Context& game) {
        if (fault == "crashes") std::abort();
        if (fault == "throws") throw std::runtime_error("lost the beat");
        for (volatile int turn = 0; fault == "hangs" || (fault == "dawdles" && turn < 1'000'000);)
            turn = turn % 8'000'000 + 1;
        game.set_score(count);
        if (input.pressed(Button::a) && game.tick() > 2 && fault != "cannot-be-won") game.send_result(true);
    }

    void draw(Canvas& canvas) const {
        if (fault == "draw-counts") ++count;
        if (fault == "names-a-ghost") canvas.sprite(std::string("ghost-") + '1', screen.centre());
        if (fault == "runs-off-its-sheet") canvas.sprite(Canvas::Sheet{"sheet", 16, 16}[999], screen.centre());
        if (fault == "strobes" && wave(canvas.seconds(), 5) > 0) canvas.fill(screen, palette::white);
        for (int layer = 0; fault == "overdraws" && layer < 300; ++layer) canvas.fill(screen, palette::sky.faded(0.1F));
    }
};

struct Expert {
    static Input play(const Unruly& /*game*/, Hand& hand) { return hand.tick == 10 ? Input{}.tap(Button::a) : Input{}; }
};

ENNICHI_GAME(Unruly, bot<Expert>("expert"))

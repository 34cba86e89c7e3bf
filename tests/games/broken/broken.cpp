// Each course but `sound` and `remembers-runs` breaks one promise, to show that the check for it can fail.
#include <ennichi/game.hpp>

#include <climits>
#include <stdexcept>
#include <unistd.h>
using namespace ennichi;

namespace {
int runs_so_far = 0;

}  // namespace

struct Broken {
    std::string_view fault;
    mutable int count = 0;

    explicit Broken(Context& game) : fault(game.course_id()) {
        if (fault == "throws-at-birth") throw std::runtime_error("no drum");
        if (fault == "remembers-runs") count = ++runs_so_far;
        if (fault == "knows-its-process") count = getpid() % 1000000;
    }

    void tick(const Input& input, Context& game) {
        if ((fault == "throws-in-tick" || fault == "rush") && game.tick() == 60)
            throw std::runtime_error("lost the beat");

        if (fault == "overflows") count = INT_MAX - 1 + game.tick();  // Only a sanitizer sees this.
        if (input.pressed(Button::a)) ++count;
        game.set_score(count);
    }

    void draw(Canvas& canvas) const {
        if (fault == "throws-in-draw") throw std::runtime_error("no ink");
        if (fault == "draw-changes-it") ++count;
        canvas.text(count, screen.centre());
    }
};

struct Expert {
    static Input play(const Broken& game, Hand& /*hand*/) {
        if (game.fault == "bot-changes-it") ++game.count;
        return {};
    }
};

ENNICHI_GAME(Broken, bot<Expert>("expert"))

// Each course goes wrong as its id says. What goes wrong in a tick does so at tick 60, unless A is held.
#include <ennichi/game.hpp>

#include <cstdio>
#include <cstdlib>
#include <limits>
#include <thread>

using namespace ennichi;

namespace {

std::vector<int> losses{0};  // Its state is on the heap, where no comparison of the module's bytes can see it.
int* volatile nowhere = nullptr;
volatile bool for_ever = true;

void crash() { *nowhere = 1; }

void spin() {
    while (for_ever) {
    }
}

int recurse(int depth) {
    const volatile int on_the_stack = depth;
    return for_ever ? recurse(depth + 1) + on_the_stack : 0;
}

void eat_memory() {
    std::vector<std::string> eaten;
    while (for_ever) eaten.emplace_back(1 << 20, 'x');
}

/// Writes to freed memory, so that whoever allocates next crashes.
void spoil_heap() {
    for (int size = 4; size <= 256; size += 4) {
        std::vector<int> cells(size), others(size);
        volatile int* volatile stale = cells.data();
        others = std::vector<int>();
        cells = std::vector<int>();
        stale[0] = 7;
        stale[1] = 7;
    }
}

}  // namespace

struct Faulty {
    std::string_view fault;

    explicit Faulty(Context& game) : fault(game.course_id()) {
        if (fault == "crashes-at-birth") crash();
        if (fault == "spins-at-birth") spin();
    }
    Faulty(const Faulty&) = delete;
    Faulty& operator=(const Faulty&) = delete;
    ~Faulty() {
        if (fault == "crashes-at-death") crash();
    }

    void tick(const Input& input, Context& game) {
        if (fault == "crashes-in-outro" && game.over()) crash();
        if (fault == "counts-losses") game.set_score(losses[0] + std::rand() % 1000);
        if (fault == "prints") chatter(game);
        if (fault == "takes-any-number") cue_nonsense(game);
        if (game.tick() == 60 && !input.held(Button::a)) go_wrong();
        if (game.tick() == 90) game.send_result(input.held(Button::a));
    }

    static void on_end(bool won, Context& /*game*/) { losses[0] += won ? 0 : 1; }

    void draw(Canvas& canvas) const {
        canvas.text(fault, screen.centre());
        if (fault == "takes-any-number") draw_nonsense(canvas);
        if (canvas.seconds() < 0.4F) return;
        if (fault == "crashes-in-draw") crash();
        for (int line = 0; fault == "draws-for-ever" && for_ever; ++line) canvas.text(line, screen.centre());
    }

    static void read_courses(std::string_view file, CourseShelf& shelf) {
        if (file == "crash") crash();
        if (file == "spin") spin();
        shelf.add(file, file);
    }

private:
    void go_wrong() const {
        if (fault == "crashes") crash();
        if (fault == "throws") throw std::runtime_error("lost the beat");
        if (fault == "aborts") std::abort();
        if (fault == "exits") std::exit(0);
        if (fault == "vanishes") std::_Exit(0);
        if (fault == "recurses") recurse(0);
        if (fault == "spins") spin();
        if (fault == "sleeps") std::this_thread::sleep_for(std::chrono::hours(1));
        if (fault == "eats-memory") eat_memory();
        if (fault == "spoils-heap") spoil_heap();
    }

    static void chatter(Context& game) {
        std::printf("%01000d\n", game.tick());
        std::fprintf(stderr, "%01000d\n", game.tick());
        for (int line = 0; line < 2000; ++line) game.log("");
    }

    static constexpr std::array nonsense{std::numeric_limits<float>::quiet_NaN(),
                                         std::numeric_limits<float>::infinity(), 1e30F, -1e30F, 0.0F};

    static void cue_nonsense(Context& game) {
        for (const float number : nonsense) {
            game.set_hero({number, number});
            game.burst({number, number}, palette::gold, INT32_MAX);
            game.float_text({number, number}, "\xFF", palette::gold, number);
            game.shake(number);
            game.sound("drum", INT32_MAX);
        }
    }

    static void draw_nonsense(Canvas& canvas) {
        for (const float number : nonsense) {
            canvas.sprite("drum", Vec2{number, 0}, {.scale = number});
            canvas.sprite("drum", screen.centre(), {.flash = number});
            canvas.fill(Rect{number, 0, number, 9}, palette::gold);
            canvas.text("\xFF", screen.centre(), {.size = number});
            const auto clipped = canvas.clip({number, number, number, number});
        }
    }
};

/// It holds A, so it gets through most courses.
struct Expert {
    static Input play(const Faulty& game, Hand& hand) {
        if (game.fault == "crashes-in-bot" && hand.tick == 30) crash();
        return Input{}.hold(Button::a);
    }
};

ENNICHI_GAME(Faulty, bot<Expert>("expert"))

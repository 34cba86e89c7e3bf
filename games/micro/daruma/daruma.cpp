// Hold the button to creep up on the daruma, and let go before it turns round.
// Level 1 counts down to its one look, level 2 has two looks and no count, and at level 3 a little one watches too.
#include <ennichi/game.hpp>

using namespace ennichi;

namespace daruma {

constexpr Vec2 big{1070, 420};
constexpr Vec2 little{560, 250};
constexpr Vec2 start{150, 500}, goal{850, 500};
constexpr int steps_needed = ticks(2.2);
constexpr int warning = ticks(0.75);  // Time enough to let go, even at a Rush's top speed.
constexpr int stare = ticks(0.55);

struct Glance {
    int at = 0;  // The tick when the warning ends and the stare begins.
    Vec2 from = big;

    [[nodiscard]] bool warns(int tick) const { return tick >= at - warning && tick < at; }
    [[nodiscard]] bool stares(int tick) const { return tick >= at && tick < at + stare; }
};

struct Game {
    std::vector<Glance> glances;
    int now = 0;  // Stops at the result, so that whoever caught you goes on staring.
    int steps = 0;
    bool walking = false;

    explicit Game(Context& game) {
        glances.push_back({game.rng().whole(ticks(1.6), ticks(2.1))});
        if (game.level() > 1) glances.push_back({game.rng().whole(ticks(3.6), ticks(4.0))});
        if (game.level() == 3) glances[game.rng().below(2)].from = little;
    }

    void tick(const Input& input, Context& game) {
        walking = input.held(Button::a);
        if (game.over()) return;
        now = game.tick();
        if (walking) ++steps;
        if (walking && steps % ticks(0.2) == 1) game.sound("tiptoe", steps / ticks(0.3));
        for (const Glance& glance : glances) {
            if (now == glance.at - warning) game.sound("stir");
            if (now == glance.at) game.sound("glare");
            if (walking && glance.stares(now)) game.send_result(false);
        }
        const int made_to_wait = static_cast<int>(glances.size()) * (warning + stare);
        if (steps == steps_needed) kit::celebrate(game, big - Vec2{150, 190}, game.ticks_left() + made_to_wait);
    }

    void on_end(bool success, Context& game) const { game.sound(success ? "topple" : "washtub"); }

    void draw(Canvas& canvas) const {
        canvas.backdrop("shrine");
        if (std::ranges::find(glances, little, &Glance::from) != glances.end()) draw_watcher(canvas, little, 0.55F);
        draw_watcher(canvas, big, 1);
        draw_fox(canvas);
        if (steps < ticks(0.5) && !canvas.lost()) kit::prompt(canvas, Control::a, "@hold", {230, 290});
        if (glances.size() == 1 && now < glances[0].at - warning) draw_countdown(canvas);
    }

    /// Four lamps light one by one until the warning begins.
    void draw_countdown(Canvas& canvas) const {
        kit::card(canvas, Rect::around({big.x, 170}, {270, 80}));
        for (int beat = 0; beat < 4; ++beat) {
            const bool lit = now * 4 > beat * (glances[0].at - warning);
            canvas.shape(Circle{{big.x - 90 + beat * 60, 166}, 20}, lit ? palette::vermilion : palette::paper);
        }
    }

    void draw_watcher(Canvas& canvas, Vec2 at, float scale) const {
        const auto doing = [&](auto act) {
            return std::ranges::any_of(glances, [&](const Glance& one) { return one.from == at && (one.*act)(now); });
        };
        const auto view = canvas.view({.at = at, .scale = scale});
        if (canvas.won()) {
            // Tagged, it bowls over backwards.
            const auto tumble = canvas.view({.at = kit::lob({}, {40, 30}, 50, kit::outro(canvas, 0, 0.45F)),
                                             .angle = 0.25F * tau * ease_out(kit::outro(canvas, 0, 0.6F))});
            canvas.sprite("front", Vec2{});
            canvas.sprite("face-dizzy", {0, -45}, {.scale = 1.2F});
        } else if (doing(&Glance::stares) || canvas.lost()) {
            canvas.sprite("front", Vec2{}, {.scale = 1 + 0.25F * kit::pop(canvas.since_result())});
            canvas.sprite("face-cross", {0, -50}, {.scale = 1.25F + 0.3F * kit::pop(canvas.since_result())});
            canvas.sprite("stop", {0, -250}, {.scale = 1 / std::sqrt(scale)});
        } else if (doing(&Glance::warns)) {
            canvas.sprite("peeking", kit::tremble(canvas));
            canvas.sprite("warning", {0, -250}, {.scale = 1 / std::sqrt(scale)});
        } else {
            canvas.sprite("back-turned", Vec2{0, 4 * wave(canvas.seconds(), 1)});
        }
    }

    /// Caught, the fox is flattened by a washtub from nowhere.
    void draw_fox(Canvas& canvas) const {
        const Vec2 at = mix(start, goal, progress(steps, 0, steps_needed));
        const float flat = canvas.lost() ? kit::outro(canvas, 0.25F, 0.33F) : 0;
        const float stride = walking ? wave(canvas.seconds(), 2.5F) : 0;
        kit::shadow(canvas, at + Vec2{0, 105}, 170);
        {
            const auto view = canvas.view({.at = at - Vec2{0, 14 * std::abs(stride)},
                                           .stretch = {-1 - 0.3F * flat, 1 - 0.45F * flat},
                                           .angle = 0.1F * stride,
                                           .pivot = {0, 105}});
            const Mood in_play = walking || steps == 0 ? Mood::smile : Mood::alarm;
            kit::mascot(canvas, {}, 0.9F, kit::by_result(canvas, in_play, Mood::joy, Mood::alarm));
        }
        if (canvas.lost())
            canvas.sprite("washtub", mix(at - Vec2{0, 600}, at - Vec2{0, 30}, ease_in(kit::outro(canvas, 0, 0.33F))));
    }
};

struct Expert {
    static Input play(const Game& game, Hand& /*hand*/) {
        const auto watching = [&](const Glance& glance) { return glance.warns(game.now) || glance.stares(game.now); };
        return std::ranges::any_of(game.glances, watching) ? Input{} : Input{}.hold(Button::a);
    }
};

}  // namespace daruma

ENNICHI_GAME(daruma::Game, bot<daruma::Expert>("expert"))

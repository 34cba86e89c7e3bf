// Strike the drum exactly as many times as the sign shows, then stop.
// Level 1 shows a number and keeps count for you, level 2 shows a die, and level 3 two dice to add up.
#include <ennichi/game.hpp>

using namespace ennichi;

namespace taiko {

constexpr Vec2 drum{540, 420};
constexpr Vec2 sign{1020, 300};
constexpr int silence = ticks(0.8);  // This long with no strike means that you have stopped.

struct Game {
    int level;
    int wanted;
    int first_die;
    int struck = 0;
    int struck_at = -ticks(1);

    explicit Game(Context& game)
        : level(game.level()), wanted(game.rng().whole(game.by_level(2, 3, 4), 4 + level)),
          first_die(game.rng().whole(1, wanted - 1)) {}

    void tick(const Input& input, Context& game) {
        if (game.over()) return;
        if (input.pressed(Button::a)) {
            ++struck;
            struck_at = game.tick();
            game.sound("don");
            game.burst(drum + Vec2{struck % 2 == 0 ? -90 : 90, -90}, palette::gold);
        }
        const bool stopped = game.tick() - struck_at >= silence || game.time_is_up();
        if (struck > wanted) game.send_result(false);
        const int briskness = 550 + 25 * wanted - struck_at;  // The score allows for a longer count.
        if (struck == wanted && stopped) kit::celebrate(game, drum - Vec2{0, 110}, briskness);
    }

    void on_end(bool success, Context& game) const {
        const char* failure = struck > wanted ? "boing" : "snore";
        game.sound(success ? "roll" : failure);
        if (struck > wanted) game.shake();
    }

    void draw(Canvas& canvas) const {
        canvas.backdrop("tower");
        kit::mascot(canvas, {170, 510}, 0.85F, kit::mood(canvas));
        draw_sign(canvas);

        const Vec2 tanuki = drum + Vec2{0, -240} + kit::cheer(canvas);
        canvas.sprite("tanuki", tanuki);
        canvas.sprite(kit::by_result(canvas, "face-smile", "face-joy", "face-alarm"), tanuki + Vec2{0, 12});
        draw_drum(canvas);
        for (const int side : {-1, 1}) {
            const int striking_side = struck % 2 == 0 ? -1 : 1;
            const float down = side == striking_side ? 1 - progress(canvas.since(struck_at), 0.05F, 0.2F) : 0;
            canvas.sprite("stick", tanuki + Vec2{side * 165, 75},
                          {.stretch = {side, 1}, .angle = side * mix(0.45F, -2.3F, down)});
        }
    }

    void draw_drum(Canvas& canvas) const {
        const auto view = canvas.view({.at = drum});
        canvas.sprite("big-drum", Vec2{});
        if (struck <= wanted) {
            canvas.sprite(kit::by_result(canvas, "face-smile", "face-joy", "face-sleep"), Vec2{},
                          {.scale = 1.6F, .stretch = kit::squash(canvas.since(struck_at))});
            if (canvas.lost()) canvas.text("z Z z", {110, -70 - 70 * canvas.since_result()}, {.size = 64});
            return;
        }
        // One too many splits the skin, and wakes whoever lives inside.
        canvas.sprite("split", Vec2{});
        canvas.sprite("frog", Vec2{},
                      {.scale = kit::pop(canvas.since_result()), .angle = 0.2F * wave(canvas.seconds(), 1)});
    }

    void draw_sign(Canvas& canvas) const {
        const auto view = canvas.view({.at = sign});
        if (level == 1) canvas.text(wanted, {0, -25}, {.size = 220, .colour = palette::vermilion});
        if (level == 2) draw_die(canvas, {0, -20}, wanted);
        if (level == 3) {
            draw_die(canvas, {-112, -20}, first_die);
            canvas.text("+", {0, -20}, {.size = 72, .colour = palette::ink});
            draw_die(canvas, {112, -20}, wanted - first_die);
        }
        canvas.label("@times", {0, 118}, {.size = 44, .colour = palette::ink, .second = palette::vermilion});
        // The later levels show the count only when it is too late to help.
        if (level > 1 && !canvas.won() && !canvas.lost()) return kit::prompt(canvas, Control::a, "@strike", {0, 232});
        for (int index = 0; index < std::max(wanted, struck); ++index) {
            const Circle slot{{(index - (wanted - 1) / 2.0F) * 58, 232}, 26};
            canvas.shape(slot, palette::night);
            if (index < struck) canvas.sprite(index < wanted ? "tick" : "cross", slot);
        }
    }

    static void draw_die(Canvas& canvas, Vec2 at, int pips) {
        constexpr std::array<Vec2, 3> pairs{{{42, -42}, {42, 42}, {42, 0}}};  // Each with its opposite.
        canvas.sprite("die", at);
        if (pips % 2 == 1) canvas.fill(Circle{at, 17}, palette::paper);
        for (int pair = 0; pair < pips / 2; ++pair)
            for (const int side : {-1, 1}) canvas.fill(Circle{at + pairs[pair] * side, 17}, palette::paper);
    }
};

struct Expert {
    int struck = 0;  // It counts for itself, because its presses reach the game a reaction time late.

    Input play(const Game& game, Hand& hand) {
        if (struck == game.wanted || !hand.can_press) return {};
        ++struck;
        return Input{}.tap(Button::a);
    }
};

}  // namespace taiko

ENNICHI_GAME(taiko::Game, bot<taiko::Expert>("expert"))

// Mash the button to shave a heap of ice up to the line.
// At level 2 the sun melts it as you go, and at level 3 the crank must first be cracked out of a block of ice.
#include <ennichi/game.hpp>

using namespace ennichi;

namespace shaved_ice {

constexpr Vec2 bowl{600, 520};  // The middle of its rim.
constexpr Vec2 crank{815, 185};
constexpr Vec2 penguin{1050, 450};
constexpr float full_height = 200;
constexpr std::array syrups{palette::danger, palette::matcha, palette::sky, palette::gold};

struct Game {
    float wanted;  // The heap is measured in turns of the crank.
    float melts;   // Turns lost each second.
    int frozen;    // Presses until the crank is free.
    float heap = 0;
    int presses = 0;
    int turns = 0;
    int pressed_at = -ticks(1);
    Colour syrup;

    explicit Game(Context& game)
        : wanted(game.by_level(11, 10, 8) + game.rng().whole(0, 2)), melts(game.by_level(0.0F, 0.9F, 0.9F)),
          frozen(game.by_level(0, 0, 4)), syrup(game.rng().pick(syrups)) {}

    void tick(const Input& input, Context& game) {
        if (game.over()) return;
        heap = approach(heap, 0, melts * seconds_per_tick);
        if (melts > 0 && heap > 0 && game.tick() % ticks(0.4) == 0)
            game.burst(bowl - Vec2{130, 0}, palette::sky, 4, Particles::drops);
        if (!input.pressed(Button::a)) return;
        ++presses;
        pressed_at = game.tick();
        if (frozen > 0) {
            --frozen;
            game.sound("crack", -frozen);
            game.burst(crank, palette::white, frozen == 0 ? 30 : 8);
            return;
        }
        ++turns;
        ++heap;
        game.sound("shave", turns / 2);
        game.burst(bowl - Vec2{0, full_height + 20}, palette::white, 8, Particles::petals);
        const float pace = presses / game.seconds();
        if (heap >= wanted) kit::celebrate(game, bowl - Vec2{0, full_height}, static_cast<int>(100 * pace));
    }

    void on_end(bool success, Context& game) const { game.sound(success ? "brain-freeze" : "melt"); }

    void draw(Canvas& canvas) const {
        canvas.backdrop("parlour");
        if (melts > 0) {
            const Vec2 sun{220, 235 + 6 * wave(canvas.seconds(), 1)};
            canvas.sprite("sun", sun);
            canvas.sprite(kit::by_result(canvas, "face-cross", "face-alarm", "face-joy"), sun);
        }
        const float since_press = canvas.since(pressed_at);
        const char* effort = since_press < 0.3F ? "face-cross" : "face-smile";
        canvas.sprite(kit::by_result(canvas, effort, "face-joy", "face-dizzy"), {600, 190});
        const float quarter_turns = turns == 0 ? 0 : turns - 1 + progress(since_press, 0, 0.12F);
        canvas.sprite("crank", crank, {.angle = quarter_turns * pi / 2});
        if (frozen > 0)
            canvas.sprite("block", crank, {.scale = 0.68F + 0.08F * frozen, .stretch = kit::squash(since_press)});
        draw_heap(canvas);
        draw_penguin(canvas);
        if (presses < 3 && !canvas.lost()) kit::prompt(canvas, Control::a, "@mash", bowl - Vec2{0, 110});
    }

    void draw_heap(Canvas& canvas) const {
        const float slump = canvas.lost() ? kit::outro(canvas, 0, 0.4F) : 0;
        const float share = std::min(heap / wanted, 1.0F) * (1 - slump);
        canvas.fill(Ellipse{bowl + Vec2{0, 90}, Vec2{330, 26} * slump}, palette::sky);
        {
            // The heap's sprite keeps its size. It seems to grow by sliding up from behind the rim.
            const auto above_rim = canvas.clip({0, 0, screen.width, bowl.y});
            const Vec2 at = bowl + Vec2{0, full_height * (0.5F - share)};
            canvas.sprite("heap", at);
            if (canvas.won()) canvas.sprite("syrup", at, {.alpha = kit::outro(canvas, 0, 0.15F), .tint = syrup});
            canvas.sprite(kit::by_result(canvas, "face-smile", "face-joy", "face-alarm"), at + Vec2{0, 40},
                          {.scale = 0.8F});
        }
        canvas.sprite("bowl", bowl + Vec2{0, 40});
        if (!canvas.won()) canvas.sprite("line", bowl - Vec2{0, full_height});
    }

    /// Served, it gulps and freezes solid. Left waiting, it melts.
    static void draw_penguin(Canvas& canvas) {
        const float wide = 1 + (canvas.lost() ? 0.5F * ease_out(kit::outro(canvas, 0.1F, 0.6F)) : 0);
        const auto view = canvas.view({.at = penguin + kit::tremble(canvas, canvas.won() ? 5 : 0),
                                       .stretch = {wide, 1 / (wide * wide)},
                                       .pivot = {0, 160}});
        canvas.sprite("penguin", Vec2{});
        canvas.sprite(kit::by_result(canvas, "face-smile", "face-joy", "face-dizzy"), {0, -58});
        canvas.sprite("beak", {0, -38});
        if (canvas.won())
            canvas.sprite("block", {0, -60}, {.scale = 1.3F * kit::pop(canvas.since_result() - 0.2F), .alpha = 0.7F});
        else
            canvas.sprite("sweat", {105, -120 + 30 * wrap(canvas.seconds(), 0.8F)}, {.scale = 1.5F});
    }
};

struct Expert {
    /// Presses only seven times a second at a Rush's top speed, so its wins show that a person's pace is enough.
    static Input play(const Game& /*game*/, Hand& hand) {
        return hand.tick % ticks(top_rush_speed / 7) == 0 ? Input{}.tap(Button::a) : Input{};
    }
};

}  // namespace shaved_ice

ENNICHI_GAME(shaved_ice::Game, bot<shaved_ice::Expert>("expert"))

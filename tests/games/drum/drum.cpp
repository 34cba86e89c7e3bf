// The smallest sound game: click the drum, and the sooner the better.
#include <ennichi/game.hpp>
using namespace ennichi;

struct Drum {
    Circle drum;

    explicit Drum(Context& game) : drum{game.rng().point_in(screen.shrunk(160)), 140.0F / game.level()} {}

    void tick(const Input& input, Context& game) {
        if (!input.clicked(drum)) return;
        game.add_score(game.ticks_left());
        game.sound("drum");
        game.burst(drum.centre, palette::gold, 40, Particles::confetti);
        game.send_result(true);
    }

    void draw(Canvas& canvas) const {
        canvas.backdrop("night");
        canvas.sprite("drum", drum);
        kit::score(canvas);
        kit::best(canvas);
        kit::mascot(canvas, {150, 520}, 0.8F, kit::mood(canvas));
        kit::control_card(canvas, Control::pointer, "Hit", {1180, 560});
    }
};

struct Expert {
    static Input play(const Drum& game, Hand& hand) { return hand.click(game.drum.centre); }
};

ENNICHI_GAME(Drum, bot<Expert>("expert"))

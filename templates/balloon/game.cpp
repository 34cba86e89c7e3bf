#include <ennichi/game.hpp>

using namespace ennichi;

// Pop the balloon before it floats away.
struct MyGame {
    Circle balloon;

    // A run begins. The screen is 1280 x 720, and the level is 1, 2 or 3.
    explicit MyGame(Context& game) {
        balloon.centre = {game.rng().real(300, 1000), 560};
        balloon.radius = game.by_level(130, 100, 70);
    }

    // 120 times a second: the rules.
    void tick(const Input& input, Context& game) {
        if (game.over()) return;
        balloon.centre.y -= 1;
        if (input.clicked(balloon)) {
            game.sound("bang");
            game.burst(balloon.centre, palette::sakura, 40, Particles::confetti);
            game.set_score(game.ticks_left());
            game.send_result(true);
        }
    }

    // Once a frame: the picture.
    void draw(Canvas& canvas) const {
        canvas.backdrop("night");
        if (!canvas.won()) canvas.sprite("balloon", balloon);
        kit::mascot(canvas, {150, 520}, 0.8F, kit::mood(canvas));
    }
};

ENNICHI_GAME(MyGame)

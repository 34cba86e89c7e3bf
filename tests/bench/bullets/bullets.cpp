// The benchmark's reference scene: a backdrop, soft 24 px sprites with a hit test each, and one line of text.
#include <ennichi/game.hpp>

#include <vector>
using namespace ennichi;

struct Bullets {
    struct Bullet {
        Vec2 at, velocity;
    };
    std::vector<Bullet> bullets;
    int hits = 0;

    explicit Bullets(Context& game) : bullets(std::stoi(std::string(game.course()))) {
        for (Bullet& bullet : bullets) {
            bullet.at = game.rng().point_in(screen);
            bullet.velocity = game.rng().point_in({-200, -200, 400, 400});
        }
    }

    void tick(const Input& /*input*/, Context& /*game*/) {
        for (Bullet& bullet : bullets) {
            const Vec2 next = bullet.at + bullet.velocity * seconds_per_tick;
            bullet.at = {wrap(next.x, screen.width), wrap(next.y, screen.height)};
            if (Circle{screen.centre(), 8}.contains(bullet.at)) ++hits;
        }
    }

    void draw(Canvas& canvas) const {
        canvas.backdrop("night");
        for (const Bullet& bullet : bullets) canvas.sprite("bullet", bullet.at);
        canvas.text({"Hits {}", hits}, {24, 36}, {.align = Align::left});
    }
};

ENNICHI_GAME(Bullets)

// Press once, while the rocket is inside the ring.
// At level 1 it rises straight, at level 2 it arcs over and behind a cloud, and at level 3 it loops the loop.
#include <ennichi/game.hpp>

using namespace ennichi;

namespace fireworks {

constexpr Vec2 moon{1130, 125};
constexpr std::array colours{palette::sakura, palette::teal, palette::gold, palette::sky};

struct Game {
    int level;
    int side;  // -1 or 1 for a ring to the left or right of the barge, and 0 for one above it.
    Circle ring;
    Vec2 barge;
    float launch;  // Seconds until the rocket leaves the barge.
    float flight;  // Seconds from the barge to the middle of the ring.
    Colour colour;
    std::optional<Vec2> fired_at;
    float next_tick_at = 0;  // In seconds.

    explicit Game(Context& game)
        : level(game.level()), side(level == 1 ? 0 : game.rng().sign()),
          ring{game.rng().point_in({580 + side * 160, 190, 120, 30}), game.by_level(105.0F, 92.0F, 80.0F)},
          barge(ring.centre.x - side * 480, 540), launch(game.rng().real(0.8F, 1.7F)),
          flight(game.by_level(1.25F, 1.3F, 1.7F)), colour(game.rng().pick(colours)) {}

    /// Where the rocket is when it has gone `share` of the way to the ring.
    [[nodiscard]] Vec2 path(float share) const {
        const Vec2 at = kit::lob(barge, ring.centre, level == 1 ? 0 : 110, std::max(share, 0.0F));
        if (level < 3) return at;
        const float turn = tau * ease_in_out(progress(share, 0.05F, 0.6F));
        return at + Vec2{side * sine(turn), cosine(turn) - 1} * 90;
    }
    [[nodiscard]] float share_at(float seconds) const { return (seconds - launch) / flight; }

    void tick(const Input& input, Context& game) {
        next_tick_at = game.seconds() + seconds_per_tick;
        if (game.tick() == ticks(launch)) game.sound("whistle");
        if (game.over() || game.seconds() < launch) return;
        const float share = share_at(game.seconds());
        const Vec2 rocket = path(share);
        if (game.tick() % 8 == 0) game.burst(path(share - 0.1F), palette::gold, 2);
        const bool gone_by = share > 1 && !ring.grown(20).contains(rocket);
        if (!input.pressed(Button::a) && !gone_by) return;

        fired_at = rocket;
        if (ring.contains(rocket))
            kit::celebrate(game, {rocket.x, 510}, 500 - static_cast<int>(4 * distance(rocket, ring.centre)));
        else
            game.send_result(false);
    }

    void on_end(bool success, Context& game) const {
        game.sound(success ? "bloom" : "dud");
        if (success) game.shake();
    }

    void draw(Canvas& canvas) const {
        canvas.backdrop("river");
        // A rocket that misses goes astray, and the moon gets it in the eye.
        const float astray = canvas.lost() ? kit::outro(canvas, 0, 0.35F) : 0;
        canvas.sprite("moon", moon, {.stretch = astray < 1 ? Vec2{1, 1} : kit::squash(canvas.since_result() - 0.35F)});
        canvas.sprite(kit::by_result(canvas, "face-sleep", "face-joy", astray < 1 ? "face-alarm" : "face-dizzy"), moon);
        if (!canvas.won()) draw_target(canvas);

        const float share = share_at(canvas.seconds());
        if (canvas.won()) {
            draw_bloom(canvas, *fired_at);
        } else if (canvas.lost()) {
            const Vec2 eye = moon + Vec2{-85, -15};
            draw_rocket(canvas, kit::lob(*fired_at, eye, 70, astray), mix(-tau, pi / 2, astray), "face-dizzy");
        } else {
            const Vec2 ahead = path(std::max(share, 0.0F) + 0.01F) - path(share);
            const Vec2 nerves = kit::tremble(canvas, share < 0 ? 3 : 0);
            draw_rocket(canvas, path(share) + nerves, angle_of(ahead) + pi / 2,
                        ring.contains(path(share)) ? "face-joy" : "face-smile");
        }
        if (level == 2 && !canvas.won()) canvas.sprite("cloud", path(0.42F), {.scale = 1.6F});
        canvas.sprite("barge", barge + Vec2{0, 70});
        kit::mascot(canvas, {1185, 560}, 0.6F, kit::mood(canvas));
    }

    void draw_target(Canvas& canvas) const {
        const bool now = !canvas.lost() && ring.contains(path(share_at(canvas.seconds())));
        for (int dot = 4; dot < 40; ++dot) canvas.fill(Circle{path(dot / 40.0F), 4}, palette::paper);
        canvas.sprite("target", ring.grown(14), {.tint = now ? palette::white : palette::gold});
        kit::control(canvas, Control::a, ring.centre, 64);
    }

    static void draw_rocket(Canvas& canvas, Vec2 at, float angle, const char* face) {
        canvas.sprite("rocket", at, {.angle = angle});
        canvas.sprite(face, at, {.scale = 0.5F, .angle = angle});
    }

    void draw_bloom(Canvas& canvas, Vec2 at) const {
        const float open = ease_out(kit::outro(canvas, 0, 0.35F));
        for (const int across : {-370, 370})
            canvas.sprite("firework", at + Vec2{across, 120},
                          {.scale = kit::pop(canvas.since_result() - 0.2F), .tint = colour});
        canvas.sprite("bloom", at, {.scale = mix(0.2F, 1, open)});
    }
};

struct Expert {
    static Input play(const Game& game, Hand& hand) {
        const float then = game.next_tick_at + hand.lead();
        return game.share_at(then) >= 0.98F ? Input{}.tap(Button::a) : Input{};
    }
};

}  // namespace fireworks

ENNICHI_GAME(fireworks::Game, bot<fireworks::Expert>("expert"))

// Drag! Hook the water balloon and bring it across the pool to Tomoshi, touching nothing sharp.
// Level 1 has one gap among the urchins, and level 2 a slalom. At level 3 the last gap is between crabs, who walk.
#include <ennichi/micro.hpp>

#include <vector>

namespace yoyo {
using namespace ennichi;

constexpr Rect pool{170, 150, 940, 420};  // Where the balloon's middle can go.
constexpr Vec2 ride{640, 470};            // Where Tomoshi rides it after a win.
constexpr float grab_radius = 100, snag_distance = 72;
constexpr std::array<Vec2, 6> spikes{{{0, -380}, {0, -275}, {0, -170}, {0, 170}, {0, 275}, {0, 380}}};  // From a gap.
constexpr float towing_speed = 24;  // Pixels a tick: slow enough that it cannot jump a wall.
constexpr std::array colours{palette::sakura, palette::gold, palette::fox, palette::paper};

/// A line of sharp things across the pool, with one gap in it.
struct Wall {
    micro::Mover gap;
    float stride = 0;  // How far crabs walk each way. Urchins have none.
};

struct Yoyo {
    int way;  // 1 if Tomoshi is on the right.
    Colour colour;
    micro::Mover balloon, hook{screen.centre()};
    std::vector<Wall> walls;
    // The tick when the balloon was hooked; 0 until then. It stays hooked, so nobody has to hold a key while steering.
    int hooked_at = 0;

    explicit Yoyo(Context& game) : way(game.rng().sign()), colour(game.rng().pick(colours)) {
        const int swerve = game.rng().sign() * 115;
        balloon = {pool.centre() + Vec2{way * game.by_level(-230, -330, -330), game.rng().real(0, -0.6F) * swerve}};
        walls.push_back({{pool.centre() + Vec2{way * game.by_level(110, -90, -90), swerve}}});
        if (game.level() == 2) walls.push_back({{pool.centre() + Vec2{way * 230, -swerve}}});
        if (game.level() == 3) walls.push_back({{pool.centre() + Vec2{way * 230, 0}}, static_cast<float>(swerve)});
    }

    [[nodiscard]] Vec2 fox() const { return pool.centre() + Vec2{way * 520, 40}; }

    void tick(const Input& input, Context& game) {
        hook.move_to(micro::follow(input, hook.at));
        if (game.over()) return;
        for (Wall& wall : walls)
            if (wall.stride != 0)
                wall.gap.move_to({wall.gap.at.x, pool.centre().y + wall.stride * wave(game.seconds(), 0.22F)});
        const bool pressing = input.held(Button::pointer) || input.pressed(Button::pointer);
        if (hooked_at == 0 && pressing && distance(hook.at, balloon.at) < grab_radius) {
            hooked_at = game.tick();
            game.sound("hook");
            game.burst(balloon.at, palette::white, 10, Particles::drops);
        }
        if (hooked_at > 0) balloon.move_to(approach(balloon.at, pool.nearest(hook.at), towing_speed));
        for (const Wall& wall : walls)
            for (const Vec2 spike : spikes)
                if (distance(wall.gap.at + spike, balloon.at) < snag_distance) game.send_result(false);
        const float past_middle = way * (balloon.at.x - pool.centre().x);
        if (past_middle > 390) micro::win(game, balloon.at);
    }

    void on_end(bool success, Context& game) const {
        game.sound(success ? "boing" : "leak");
        if (!success) game.burst(balloon.at, palette::white, 16, Particles::drops);
    }

    void draw(Canvas& canvas) const {
        canvas.backdrop("pool");
        const float now = canvas.seconds(), outro = canvas.since_result();
        canvas.sprite("finish", pool.centre() + Vec2{way * 420, 0});
        for (const Wall& wall : walls) {
            canvas.sprite("current", wall.gap.at + Vec2{8 * wave(now, 1), 0}, {.stretch = {way, 1}});
            const auto water = canvas.clip({68, 91, 1144, 528});
            for (const Vec2 spike : spikes) canvas.sprite(wall.stride != 0 ? "crab" : "urchin", wall.gap.at + spike);
        }

        View place{.at = balloon.shown(canvas) + Vec2{0, 4 * wave(now, 1)},
                   .stretch = kit::squash(canvas.since(hooked_at))};
        Vec2 seat = fox();
        if (canvas.won()) {  // It swells up, and Tomoshi rides it like a space hopper.
            place = {.at = kit::lob(ride, ride, 28, kit::outro(canvas, 0.2F, 0.9F)),
                     .scale = mix(2.4F, 2.8F, ease_out(kit::outro(canvas, 0, 0.2F)))};
            seat = place.at - Vec2{0, 48 * place.scale + 85};
        }
        if (canvas.lost()) {  // It springs a leak, and loops the loop until it is empty.
            place = {.at = mix(balloon.at, pool.centre(), outro) + heading(7 * outro) * 260 * outro,
                     .scale = 1.7F - 1.3F * outro,
                     .angle = 4 * outro};
        }
        if (outro == 0) {
            if (hooked_at == 0) canvas.stroke(Circle{place.at, 84 + 8 * wave(now, 1)}, 9, palette::gold);
            const Vec2 end = hooked_at > 0 ? place.at - Vec2{0, 58} : hook.shown(canvas);
            canvas.line({end.x, 0}, end - Vec2{0, 36}, 6, palette::paper);
            canvas.sprite("hook", end);
        }
        kit::mascot(canvas, seat, 0.8F, kit::mood(canvas));
        const auto view = canvas.view(place);
        canvas.sprite("balloon", Vec2{}, {.tint = colour});
        canvas.sprite(canvas.lost() ? "face-leaking" : "face", Vec2{});
    }
};

struct Expert {
    bool hooked = false;

    Input play(const Yoyo& game, Hand& hand) {
        if (!hooked) {
            hooked = hand.reaches(game.balloon.at);
            return hand.click(game.balloon.at);
        }
        for (const Wall& wall : game.walls) {
            const Vec2 gap = wall.gap.expected(hand);
            const float ahead = game.way * (gap.x - hand.pointer.x);
            if (ahead < -snag_distance) continue;
            // It lines up in front of the gap, then goes through.
            const bool lined_up = ahead < snag_distance || std::abs(gap.y - hand.pointer.y) < 40;
            return Input{}.point(gap + Vec2{game.way * (lined_up ? 100 : -100), 0});
        }
        return Input{}.point(game.fox());
    }
};

}  // namespace yoyo

ENNICHI_GAME(yoyo::Yoyo, ennichi::bot<yoyo::Expert>("expert"))

// Flip each dumpling when it turns golden: not while it is raw, and before it burns.
// At level 2 they are done two at a time, and at level 3 one of them is the cook's baby, who is best left alone.
#include <ennichi/game.hpp>

using namespace ennichi;

namespace takoyaki {

constexpr Vec2 pan{560, 345};
constexpr Vec2 cook{1080, 370};
constexpr std::array arrows{Button::up, Button::right, Button::down, Button::left};

enum class State { raw, golden, flipped, burnt, splat, baby };

struct Ball {
    Button arrow{};
    int done_at = 0;
    bool is_baby = false;
    State state = State::raw;
    int changed_at = -ticks(1);

    [[nodiscard]] Vec2 way() const { return Input{}.hold(arrow).direction(); }
    [[nodiscard]] Vec2 place() const { return pan + Vec2{way().x * 215, way().y * 160}; }

    void become(State next, const char* sound, Context& game) {
        state = next;
        changed_at = game.tick();
        game.sound(sound);
        if (next == State::burnt || next == State::splat) game.send_result(false);
    }
};

struct Game {
    std::vector<Ball> balls;
    int patience;  // From golden to burnt.
    int slowest = 0;

    explicit Game(Context& game) : patience(ticks(game.by_level(1.8, 2.0, 1.5))) {
        using Times = std::vector<float>;
        const Times times =
            game.by_level(Times{0.6F, 1.8F, 3}, Times{0.6F, 0.6F, 2.7F, 2.7F}, Times{0.6F, 1.5F, 2.4F, 3.3F});
        auto order = arrows;
        game.rng().shuffle(order);
        for (const float time : times) balls.push_back({order[balls.size()], ticks(time)});
        if (game.level() == 3) balls[game.rng().below(3)].is_baby = true;
        game.set_hero(pan);  // A click on a dumpling then counts as its arrow.
    }

    void tick(const Input& input, Context& game) {
        if (game.over()) return;
        for (Ball& ball : balls) {
            const int late = game.tick() - ball.done_at;
            if (late == 0) ball.become(ball.is_baby ? State::baby : State::golden, "sizzle", game);
            if (late == patience && ball.state == State::golden) ball.become(State::burnt, "scorch", game);
            if (!input.pressed(ball.arrow) || ball.state == State::flipped) continue;
            if (ball.state != State::golden) return ball.become(State::splat, "splat", game);
            ball.become(State::flipped, "flip", game);
            game.burst(ball.place(), palette::gold);
            slowest = std::max(slowest, late);
        }
        if (std::ranges::all_of(balls, [](const Ball& ball) { return ball.state == State::flipped || ball.is_baby; }))
            kit::celebrate(game, pan, 600 - 2 * slowest);
    }

    void draw(Canvas& canvas) const {
        canvas.backdrop("griddle");
        const Vec2 head =
            kit::lob(cook, cook, 44, kit::outro(canvas, 0, 0.6F)) + Vec2{0, 5 * wave(canvas.seconds(), 1)};
        canvas.sprite("cook", head);
        canvas.sprite(kit::by_result(canvas, "face-smile", "face-joy", "face-alarm"), head - Vec2{0, 20},
                      {.scale = 1.25F});
        if (canvas.device() != Device::pointer && !canvas.won()) kit::control(canvas, Control::direction, pan, 84);
        for (const Ball& ball : balls) draw_ball(canvas, ball);
    }

    void draw_ball(Canvas& canvas, const Ball& ball) const {
        constexpr std::array bodies{"raw", "golden", "sauced", "burnt", "splat", "baby"};
        constexpr std::array faces{"face-sleep", "face-alarm", "face-joy", "face-alarm", "face-dizzy", "face-smile"};
        const float age = canvas.since(ball.changed_at);
        Vec2 at = ball.place();
        Look look{.stretch = kit::squash(age)};
        if (ball.state == State::golden) {
            at += kit::tremble(canvas);
            const float left = 1 - age / (patience * seconds_per_tick);
            canvas.arc({ball.place(), 98}, -pi / 2, -pi / 2 + tau * left, 14,
                       left < 0.4F ? palette::danger : palette::paper);
            canvas.sprite("arrow", ball.place() + ball.way() * 128,
                          {.scale = 2, .angle = angle_of(ball.way()), .tint = palette::gold});
        } else if (ball.state == State::flipped) {
            at = kit::lob(at, at, 110, progress(age, 0, 0.3F));
            look.angle = age < 0.3F ? tau * age / 0.3F : 0;
        } else if (ball.state == State::splat) {
            at = kit::lob(at, cook - Vec2{0, 50}, 140, kit::outro(canvas, 0, 0.3F));  // Right in the cook's face.
            look.scale = 1 + 0.3F * kit::outro(canvas, 0.25F, 0.3F);
        }
        const int state = static_cast<int>(ball.state);
        canvas.sprite(ball.is_baby && ball.state == State::splat ? "baby" : bodies[state], at, look);
        look.scale *= 0.85F;
        canvas.sprite(faces[state], at + Vec2{0, 14}, look);
        if (ball.state == State::baby) canvas.sprite("cross", Circle{at + Vec2{72, -56}, 32});
        if (ball.state == State::burnt) canvas.sprite("ghost", at - Vec2{0, 60 + 80 * age}, {.scale = kit::pop(age)});
    }
};

struct Expert {
    std::array<int, 4> sent_at{};  // It does not press again for a flip that is still on its way.

    Input play(const Game& game, Hand& hand) {
        for (const Ball& ball : game.balls) {
            int& sent = sent_at[static_cast<int>(ball.arrow)];
            if (ball.state != State::golden || !hand.can_press || hand.tick <= sent + hand.limits.reaction) continue;
            sent = hand.tick;
            return Input{}.tap(ball.arrow);
        }
        return {};
    }
};

}  // namespace takoyaki

ENNICHI_GAME(takoyaki::Game, bot<takoyaki::Expert>("expert"))

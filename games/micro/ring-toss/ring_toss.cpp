// Hold to aim farther, and let go to throw the ring over the lucky cat.
// At level 2 the cat rides to and fro on a turtle, and at level 3 there are two cats and two rings.
#include <ennichi/game.hpp>

using namespace ennichi;

namespace ring_toss {

constexpr Vec2 paw{345, 490};
constexpr float shelf = 540;
constexpr float nearest = 380, farthest = 1210;
constexpr float aim_speed = 500;  // Pixels a second.
constexpr float leeway = 80;
constexpr int least_hold = ticks(0.25);  // A mere tap wastes no ring.
constexpr int flight = ticks(0.4);

/// The aim runs out to the end of the shelf and comes back.
float aim_after(int held) {
    constexpr float span = farthest - nearest;
    const float into_round_trip = wrap(held * seconds_per_tick * aim_speed, 2 * span);
    return farthest - std::abs(into_round_trip - span);
}

struct Cat {
    float home = 0;
    float roams = 0;
    int ringed_at = 0;  // The tick of the throw that got it, when it stops roaming.

    [[nodiscard]] float x(float seconds) const {
        return home + roams * wave(ringed_at > 0 ? ringed_at * seconds_per_tick : seconds, 0.2F);
    }
    [[nodiscard]] bool under(float aim, float seconds, float within) const {
        return ringed_at == 0 && std::abs(aim - x(seconds)) <= within;
    }
};

struct Game {
    std::vector<Cat> cats;
    int held = 0;
    int thrown_at = 0;
    int points = 0;
    std::optional<float> missed;  // Where a ring that got no cat comes down.

    explicit Game(Context& game) {
        if (game.level() == 3) cats.push_back({game.rng().real(690, 770)});
        cats.push_back({game.rng().real(game.by_level(760, 780, 1000), 1060)});
        if (game.level() == 2) cats[0].roams = 140 * game.rng().sign();
    }

    [[nodiscard]] bool has_ring() const { return !missed && !std::ranges::all_of(cats, &Cat::ringed_at); }

    void tick(const Input& input, Context& game) {
        if (game.over()) return;
        if (has_ring()) wind_up(input, game);
        if (!has_ring()) game.hold_clock();  // Time must not run out while the last ring is in the air.
        if (thrown_at == 0 || game.tick() != thrown_at + flight) return;
        game.sound(missed ? "bonk" : "meow");
        if (missed) game.send_result(false);
        if (!has_ring()) kit::celebrate(game, {cats.back().x(game.seconds()), 240}, points);
    }

    void wind_up(const Input& input, Context& game) {
        if (input.released(Button::a) && held >= least_hold) toss(aim_after(held), game);
        held = input.held(Button::a) ? held + 1 : 0;
        if (held % ticks(0.15) == 1) game.sound("wind-up", static_cast<int>(aim_after(held) - nearest) / 90);
    }

    void toss(float aim, Context& game) {
        thrown_at = game.tick();
        game.sound("whoosh");
        for (Cat& cat : cats) {
            if (!cat.under(aim, game.seconds(), leeway)) continue;
            cat.ringed_at = game.tick();
            points += static_cast<int>((500 - 5 * std::abs(aim - cat.x(game.seconds()))) / cats.size());
            return;
        }
        missed = aim;
    }

    void draw(Canvas& canvas) const {
        canvas.backdrop("booth");
        for (const Cat& cat : cats) draw_cat(canvas, cat);
        {
            const auto facing_right = canvas.view({.at = {170, 470}, .stretch = {-1, 1}});
            kit::mascot(canvas, {}, 1, kit::mood(canvas));
        }
        if (missed) {
            // It bounces off the shelf, and all the way back onto the thrower.
            const Vec2 out = kit::lob(paw, {*missed, shelf}, 260, progress(canvas.since(thrown_at), 0, 0.4F));
            canvas.sprite("ring", kit::lob(out, {165, 415}, 260, kit::outro(canvas, 0, 0.4F)), {.angle = -0.2F});
        }
        if (has_ring()) draw_aim(canvas);
    }

    void draw_aim(Canvas& canvas) const {
        const Vec2 aim{aim_after(held), shelf};
        kit::prompt(canvas, Control::a, "@how", {340, 135});
        canvas.sprite("ring", paw, {.angle = -0.6F * progress(held, 0, least_hold)});
        if (held == 0) return;
        for (int dot = 2; dot < 14; ++dot)
            canvas.shape(Circle{kit::lob(paw, aim, 260, dot / 14.0F), 9}, palette::gold, 4);
        canvas.sprite("aim", aim);
    }

    void draw_cat(Canvas& canvas, const Cat& cat) const {
        const Vec2 feet{cat.x(canvas.seconds()), shelf};
        const Vec2 seat = feet + Vec2{0, -150};
        const Vec2 at = kit::lob(seat, seat, canvas.won() ? 30 : 12, kit::outro(canvas, 0.3F, 0.9F));
        canvas.sprite(cat.roams == 0 ? "cushion" : "turtle", feet - Vec2{0, 10});
        canvas.sprite("cat", at);
        const char* face = cat.under(aim_after(held), canvas.seconds(), leeway) ? "face-alarm" : "face-smile";
        canvas.sprite(cat.ringed_at > 0 || canvas.lost() ? "face-joy" : face, at - Vec2{0, 38}, {.scale = 0.85F});
        if (canvas.lost()) canvas.text("@laugh", at - Vec2{0, 160}, {.size = 48});
        if (cat.ringed_at == 0) return;
        const float flown = progress(canvas.since(cat.ringed_at), 0, 0.4F);
        const float hula = wave(canvas.seconds(), 0.8F);
        canvas.sprite(flown < 1 ? "ring" : "ring-worn", kit::lob(paw, at + Vec2{12 * hula, 50}, 260, flown),
                      {.angle = 0.15F * hula});
    }
};

struct Expert {
    int held = 0;

    Input play(const Game& game, Hand& hand) {
        const float then = hand.tick * seconds_per_tick + hand.lead();
        const auto aimed_at = [&](const Cat& cat) { return cat.under(aim_after(held), then, 6); };
        held = std::ranges::any_of(game.cats, aimed_at) ? 0 : held + 1;
        return held > 0 ? Input{}.hold(Button::a) : Input{};
    }
};

}  // namespace ring_toss

ENNICHI_GAME(ring_toss::Game, bot<ring_toss::Expert>("expert"))

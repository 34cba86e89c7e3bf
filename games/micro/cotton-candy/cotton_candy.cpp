// Stir! Draw circles, of any size and anywhere, to wind sugar on to the stick.
// At level 1 either way round will do. Level 2 wants the way of the arrows, and at level 3 they turn back half way.
#include <ennichi/micro.hpp>

namespace cotton_candy {
using namespace ennichi;

constexpr Vec2 pan = screen.centre(), fox{125, 545}, points_at{1020, 400};
constexpr float goal = 2.5F;  // In turns.
constexpr float leash = 24, longest_stroke = 200;
constexpr std::array flavours{palette::sakura, palette::sky, palette::gold, palette::matcha};

struct CottonCandy {
    micro::Mover stick{pan};
    Vec2 floss = pan;  // It trails the stick on a short leash, so it swings round once for every circle.
    Colour flavour;
    int way;          // 1 is clockwise.
    float wound = 0;  // In turns.
    int wisps = 0;    // Three to a turn, each a note higher.
    bool reversed = false;

    explicit CottonCandy(Context& game) : flavour(highlight(game.rng().pick(flavours), 0.3F)), way(game.rng().sign()) {}

    /// Pulls the floss after the stick, and returns the turns by which it swung clockwise.
    float swing() {
        const Vec2 before = stick.before - floss, now = stick.at - floss;
        floss = stick.at - limited(now, leash);
        if (distance(stick.before, stick.at) > longest_stroke) return 0;  // A finger lifted and came down elsewhere.
        if (std::min(length(before), length(now)) < leash / 2) return 0;  // The leash is slack.
        return arctangent(cross(before, now), dot(before, now)) / tau;
    }

    void tick(const Input& input, Context& game) {
        stick.move_to(micro::follow(input, stick.at));
        if (game.over()) return;
        wound += way * swing();
        if (game.level() == 1 && wound < -0.3F) {  // The player prefers the other way round.
            way = -way;
            wound = -wound;
        }
        // Stirring the wrong way unwinds the floss, so that merely shaking the stick cannot win. It never unwinds past
        // the start, or past the point where the arrows turned.
        if (game.level() > 1) wound = std::max(wound, reversed ? goal / 2 : 0);
        if (wound * 3 > wisps + 1) {
            game.sound("whirl", ++wisps);
            game.burst(stick.at, flavour, 2, Particles::petals);
        }
        if (game.level() == 3 && !reversed && wound >= goal / 2) {
            way = -way;
            reversed = true;
            game.sound("reverse");
            game.float_text({640, 170}, "@reverse", palette::gold, 84);
        }
        if (wound >= goal) micro::win(game, points_at);
    }

    static void on_end(bool success, Context& game) { game.sound(success ? "baa" : "sneeze"); }

    void draw(Canvas& canvas) const {
        canvas.backdrop("machine");
        const float outro = canvas.since_result(), done = progress(wound, 0, goal);
        if (done > 0) canvas.arc({pan, 268}, -pi / 2, -pi / 2 + tau * done, 22, palette::gold);
        for (int arrow = 0; arrow < 4; ++arrow) {
            const float angle = arrow * tau / 4 + way * (canvas.seconds() - outro) * 1.2F;
            canvas.sprite("swirl", pan + heading(angle) * 185, {.stretch = {1, way}, .angle = angle});
        }
        canvas.sprite(canvas.lost() ? "spinner-sneezing" : "spinner", pan,
                      {.stretch = kit::squash(outro, canvas.lost() ? 0.5F : 0)});
        kit::mascot(canvas, fox, 0.8F, kit::mood(canvas));

        const Vec2 at = stick.shown(canvas);
        if (canvas.won()) {  // So fluffy that it is a sheep.
            const float swollen = ease_in_out(progress(outro, 0, 0.6F));
            const auto view = canvas.view(
                {.at = mix(at, pan, swollen), .scale = 1 + 0.7F * swollen, .angle = 0.1F * wave(outro, 0.55F)});
            canvas.sprite("floss", Vec2{}, {.tint = flavour});
            canvas.sprite("sheep", Vec2{}, {.scale = ease_out(kit::outro(canvas, 0.1F, 0.5F))});
        } else if (canvas.lost()) {  // The machine sneezes, and Tomoshi has a wig.
            const Vec2 wig = kit::lob(pan, fox - Vec2{-8, 112}, 200, progress(outro, 0, 0.3F));
            canvas.sprite("floss", wig, {.scale = 0.8F, .stretch = kit::squash(outro - 0.3F, 0.4F), .tint = flavour});
        } else {
            canvas.sprite("stick", at);
            canvas.sprite("floss", at, {.scale = mix(0.25F, 1, done), .tint = flavour});
        }
    }
};

struct Expert {
    float angle = 0;

    Input play(const CottonCandy& game, Hand& /*hand*/) {
        angle += game.way * 0.07F;
        return Input{}.point(pan + heading(angle) * 70);
    }
};

}  // namespace cotton_candy

ENNICHI_GAME(cotton_candy::CottonCandy, ennichi::bot<cotton_candy::Expert>("expert"))

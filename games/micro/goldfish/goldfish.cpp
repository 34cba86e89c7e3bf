// Scoop! Chase a goldfish round the tub and dip under it. The third miss tears the paper.
// Level 2 adds lily pads to hide under, and level 3 a second fish to catch.
#include <ennichi/micro.hpp>

#include <vector>

namespace goldfish {
using namespace ennichi;

constexpr Vec2 middle = screen.centre(), lap{380, 150}, bowl{1160, 560};
constexpr float scoop_radius = 95, pad_radius = 80;
constexpr std::array scoops{"scoop", "scoop-damp", "scoop-holed", "scoop-torn"};

struct Fish {
    float angle = 0;  // How far round its lap it is.
    micro::Mover body;
    int caught_at = 0;  // The tick when it was caught; 0 while it is free.

    void swim(float turn) {
        angle += turn;
        body.move_to(middle + Vec2{lap.x * cosine(angle), lap.y * sine(angle)});
    }
};

struct Goldfish {
    std::vector<Fish> school;
    std::vector<Circle> pads;
    micro::Mover scoop{middle};
    float turn;  // Radians a tick.
    int misses = 0, dipped_at = -ticks(1);

    explicit Goldfish(Context& game) : turn(game.rng().sign() * game.by_level(0.6F, 0.8F, 0.7F) * seconds_per_tick) {
        const float start = game.rng().real(0, tau);
        school.push_back({start});
        if (game.level() == 3) school.push_back({start + 1.1F});
        for (Fish& fish : school) {
            fish.swim(turn);
            fish.swim(turn);  // A second step, so that it faces forward in the first picture.
        }
        if (game.level() == 1) return;
        for (const float side : {-1.0F, 1.0F})
            pads.push_back({middle + Vec2{game.rng().real(-170, 170), side * 140}, pad_radius});
    }

    [[nodiscard]] bool sheltered(Vec2 at, float margin = 0) const {
        return std::ranges::any_of(pads, [&](Circle pad) { return pad.grown(margin).contains(at); });
    }

    void tick(const Input& input, Context& game) {
        scoop.move_to(micro::follow(input, scoop.at));
        for (Fish& fish : school) fish.swim(fish.caught_at > 0 ? 0 : turn);
        if (input.pressed(Button::pointer)) dip(game);
    }

    void dip(Context& game) {
        dipped_at = game.tick();
        game.burst(scoop.at, palette::white, 6, Particles::drops);
        bool netted = false;
        for (Fish& fish : school) {
            if (fish.caught_at > 0 || distance(fish.body.at, scoop.at) > scoop_radius || sheltered(fish.body.at))
                continue;
            fish.caught_at = game.tick();
            netted = true;
        }
        game.sound(netted ? "plop" : "rip");
        if (!netted) ++misses;
        if (!netted && misses == 3) game.send_result(false);
        if (std::ranges::all_of(school, &Fish::caught_at)) micro::win(game, scoop.at);
    }

    static void on_end(bool success, Context& game) { game.sound(success ? "bubbles" : "raspberry"); }

    void draw(Canvas& canvas) const {
        canvas.backdrop("tub");
        for (const Fish& fish : school) {
            const float facing = angle_of(fish.body.at - fish.body.before) + 0.12F * wave(canvas.seconds(), 1);
            if (fish.caught_at == 0 && !canvas.lost())
                canvas.sprite("fish", fish.body.shown(canvas), {.angle = facing});
        }
        for (const Circle pad : pads) canvas.sprite("frog-pad", pad.centre);
        canvas.sprite(scoops[misses], scoop.shown(canvas), {.stretch = kit::squash(canvas.since(dipped_at), 0.08F)});
        kit::mascot(canvas, {125, 545}, 0.8F, kit::mood(canvas));
        canvas.sprite("bowl", bowl);
        for (const Fish& fish : school) {
            if (fish.caught_at == 0) continue;
            const float flight = progress(canvas.since(fish.caught_at), 0, 0.4F);
            canvas.sprite("fish", kit::lob(fish.body.at, bowl, 200, flight), {.scale = 0.7F, .angle = flight * tau});
        }

        // The fish has the last word: it takes to life in a bag, or leaps at the glass and sticks out its tongue.
        const float outro = canvas.since_result();
        const float arrived = kit::outro(canvas, 0.1F, 0.3F);
        const Look close_up{
            .scale = mix(0.9F, 1, ease_out(arrived)), .angle = 0.08F * wave(outro, 0.55F), .alpha = arrived};
        if (canvas.won()) canvas.sprite("fish-lounging", middle, close_up);
        if (canvas.lost()) canvas.sprite("fish-teasing", middle, close_up);
    }
};

struct Expert {
    int next_dip = 0;  // It waits to see each dip land before it tries another.

    Input play(const Goldfish& game, Hand& hand) {
        const auto fish = std::ranges::find(game.school, 0, &Fish::caught_at);
        const Vec2 aim = fish->body.expected(hand);
        if (hand.tick < next_dip || !hand.reaches(aim) || game.sheltered(aim, 30)) return Input{}.point(aim);
        next_dip = hand.tick + hand.limits.reaction + 1;
        return hand.click(aim);
    }
};

}  // namespace goldfish

ENNICHI_GAME(goldfish::Goldfish, ennichi::bot<goldfish::Expert>("expert"))

// Hold to pour up to the line. The fizz foams up once you stop, so leave it room, and top up when it has sunk.
// At level 2 the bottle is so shaken that one pour would spill, and at level 3 the glass narrows toward its rim.
#include <ennichi/micro.hpp>

#include <deque>

using namespace ennichi;

namespace ramune {

constexpr Vec2 foot{640, 590};  // The middle of the glass's floor.
constexpr float glass_height = 340;
constexpr Vec2 rim = foot - Vec2{0, glass_height};
constexpr Vec2 spout{610, 165};
constexpr Vec2 kappa{1030, 400};
constexpr Colour soda = rgb(0x3CC8F5);
constexpr float flow = 0.28F;          // Glassfuls a second.
constexpr int settling = ticks(0.65);  // By then the foam is past its peak.

/// What is in the glass, in glassfuls.
struct Drink {
    float liveliness = 0;  // The fizz that comes with a glassful.
    float liquid = 0, fizz = 0, foam = 0;

    [[nodiscard]] float top() const { return liquid + foam; }

    void tick(bool pouring) {
        const float poured = pouring ? flow * seconds_per_tick : 0;
        const float freed = fizz * (pouring ? 0.45F : 4.5F) * seconds_per_tick;  // The stream beats the foam down.
        liquid += poured;
        fizz += poured * liveliness - freed;
        foam += freed - foam * 1.6F * seconds_per_tick;
    }

    /// How high the foam will come, if the pouring stops after this many more ticks.
    [[nodiscard]] float peak(int more = 0) const {
        Drink later = *this;
        float highest = top();
        for (int step = 0; step < more + settling; ++step) {
            later.tick(step < more);
            highest = std::max(highest, later.top());
        }
        return highest;
    }
};

/// A glass with straight, sloping sides, by half its width at the floor and at the rim.
struct Glass {
    float below = 0, above = 0;

    /// From the foot to the right-hand end of the surface, when it is this full.
    [[nodiscard]] Vec2 edge(float full) const {
        const float half = std::sqrt(mix(below * below, above * above, std::min(full, 1.0F)));
        return {half, -glass_height * (half - below) / (above - below)};
    }
    [[nodiscard]] Vec2 right(float full) const { return foot + edge(full); }
    [[nodiscard]] Vec2 left(float full) const { return right(full) - Vec2{2 * edge(full).x, 0}; }
    [[nodiscard]] Vec2 middle(float full) const { return foot + Vec2{0, edge(full).y}; }
    [[nodiscard]] std::array<Vec2, 4> layer(float from, float to) const {
        return {left(to), left(from), right(from), right(to)};
    }
};

struct Game {
    Glass glass;
    Drink drink;
    float line;
    bool shaken;
    bool has_duck;
    int rested = settling;  // Ticks since the last drop.
    float tilt = 0;

    explicit Game(Context& game)
        : glass(game.level() == 3 ? Glass{160, 68} : Glass{100, 128}), drink{game.by_level(0.42F, 1.15F, 1.1F)},
          line(game.by_level(0.56F, 0.7F, 0.75F) + game.rng().real(-0.02F, 0.02F)), shaken(game.level() > 1),
          has_duck(game.rng().chance(1.0F / 12)) {}

    [[nodiscard]] bool spilt() const { return drink.top() > 1; }
    [[nodiscard]] bool enough() const { return drink.liquid >= line; }

    void tick(const Input& input, Context& game) {
        const bool pouring = input.held(Button::a) || input.pressed(Button::a);
        rested = pouring ? 0 : rested + 1;
        // The bottle rights itself slowly, so that it stays tipped through a run of short pours.
        tilt = approach(tilt, pouring ? 1 : 0, (pouring ? 10 : 1.2F) * seconds_per_tick);
        if (game.over()) return;

        const bool had_enough = enough();
        drink.tick(pouring);
        if (pouring && game.tick() % ticks(0.12) == 0) game.sound("glug", static_cast<int>(8 * drink.top()));
        if (rested == ticks(0.05)) game.sound("fizz");
        if (enough() && !had_enough) game.sound("pickup");

        if (spilt()) {
            game.sound("gush");
            game.burst(rim, palette::white, 30, Particles::drops);
            game.send_result(false);
        } else if (enough() && rested >= settling) {
            game.sound("burp");
            micro::win(game, rim);
        } else if (enough() && !pouring) {
            game.hold_clock();  // Time must not run out while the last foam rises.
        } else if (game.time_is_up()) {
            game.sound("wilt");
        }
    }

    void draw(Canvas& canvas) const {
        canvas.backdrop("stand");
        draw_kappa(canvas);
        draw_glass(canvas);
        draw_bottle(canvas);
        if (spilt()) draw_gush(canvas);
        if (!canvas.won() && !canvas.lost()) kit::prompt(canvas, Control::a, "@how", {250, 440});
    }

    void draw_bottle(Canvas& canvas) const {
        const auto view = canvas.view({.at = spout, .angle = mix(-0.15F, 0.15F, ease_in_out(tilt))});
        canvas.sprite("bottle", Vec2{-190, 0});
        canvas.sprite(shaken ? "face-dizzy" : "face-smile", Vec2{-272, 0}, {.scale = 0.7F});
        if (shaken) canvas.sprite("froth", Vec2{-190, 0});
    }

    void draw_glass(Canvas& canvas) const {
        const float left = canvas.won() ? 1 - kit::outro(canvas, 0.05F, 0.4F) : 1;  // The kappa drinks it up.
        const float liquid = drink.liquid * left;
        const float top = drink.top() * left;
        kit::shadow(canvas, foot + Vec2{0, 18}, 2 * glass.below + 70);
        canvas.fill(glass.layer(0, 1), palette::night.faded(0.6F));
        canvas.fill(glass.layer(0, 1), palette::sky.faded(0.18F));
        if (rested == 0) draw_stream(canvas);
        canvas.fill(glass.layer(0, liquid), soda);
        canvas.fill(glass.layer(0, liquid * 0.18F), shade(soda, 0.15F));
        draw_bubbles(canvas, liquid);
        if (has_duck && drink.liquid > 0.15F)
            canvas.sprite("duck",
                          kit::lob(spout, glass.middle(top) - Vec2{0, 42}, 20, progress(drink.liquid, 0.15F, 0.22F)),
                          {.angle = 0.15F * wave(canvas.seconds(), 1)});
        draw_foam(canvas, liquid, top);
        if (canvas.won()) {
            const std::array straw{foot + Vec2{10, -14}, rim + Vec2{30, -50}, head(canvas) + Vec2{-20, 46}};
            canvas.line(straw, 22, palette::ink);
            canvas.line(straw, 13, palette::sakura);
        }
        canvas.line(glass.left(0.08F) + Vec2{22, 0}, glass.left(0.93F) + Vec2{22, 0}, 11, palette::white.faded(0.35F));
        canvas.line(glass.layer(0, 1), 20, palette::ink);
        canvas.line(glass.layer(0, 1), 10, rgb(0xD8F6FF));
        canvas.shape(Rounded{Rect::around(foot + Vec2{0, 8}, {2 * glass.below + 24, 24})}, rgb(0xD8F6FF));
        draw_line(canvas);
    }

    void draw_stream(Canvas& canvas) const {
        const Vec2 landing{spout.x + 10, glass.middle(drink.top()).y - 8};
        canvas.line(spout, landing, 28, palette::ink);
        canvas.line(spout, landing, 19, soda);
        canvas.line(spout - Vec2{3, 0}, landing - Vec2{3, 0}, 5, palette::white);
    }

    /// The more fizz is waiting, the more bubbles there are.
    void draw_bubbles(Canvas& canvas, float liquid) const {
        const int count = liquid > 0.05F ? static_cast<int>(6 + 70 * drink.fizz) : 0;
        for (int bubble = 0; bubble < count; ++bubble) {
            const float risen =
                liquid * wrap(bubble * bubble * 0.137F + canvas.seconds() * (0.5F + 0.1F * (bubble % 4)), 1.0F);
            const Vec2 at = mix(glass.left(risen), glass.right(risen), 0.1F + 0.8F * wrap(bubble * 0.618F, 1.0F));
            canvas.stroke(Circle{at, 4.0F + 2 * (bubble % 3)}, 3, palette::white.faded(0.8F));
        }
    }

    void draw_foam(Canvas& canvas, float liquid, float top) const {
        constexpr int puffs = 7;
        canvas.fill(glass.layer(liquid, top), palette::white);
        const float size = 20 * progress(top - liquid, 0, 0.06F);
        for (int puff = 0; puff < puffs; ++puff) {
            const Vec2 at = mix(glass.left(top), glass.right(top), (puff + 0.8F) / (puffs + 0.6F));
            const float swell = 1 + 0.15F * wave(canvas.seconds() + puff * 0.37F, 1.2F);
            canvas.fill(Circle{at + Vec2{0, size * 0.3F}, size * swell}, palette::white);
        }
    }

    void draw_line(Canvas& canvas) const {
        const Colour colour = enough() ? palette::matcha : palette::gold;
        const Vec2 from = glass.left(line);
        const Vec2 to = glass.right(line);
        canvas.line(from, to, 17, palette::ink);
        canvas.line(from, to, 9, colour);
        if (canvas.won() || canvas.lost()) return;
        const Vec2 aside{56 + 5 * wave(canvas.seconds(), 1), 0};
        canvas.sprite("arrow", from - aside, {.scale = 1.6F, .tint = colour});
        if (enough()) return canvas.sprite("tick", Circle{to + aside, 36});
        canvas.sprite("arrow", to + aside, {.scale = 1.6F, .angle = pi, .tint = colour});
    }

    /// A burp lifts it off.
    [[nodiscard]] static Vec2 head(const Canvas& canvas) {
        const float lift = canvas.won() ? 130 * ease_back(kit::outro(canvas, 0.4F, 0.7F)) : 0;
        return kappa + Vec2{0, 4 * wave(canvas.seconds(), 1) - lift};
    }

    void draw_kappa(Canvas& canvas) const {
        const float wilt = canvas.lost() && !spilt() ? ease_back(kit::outro(canvas, 0, 0.35F)) : 0;
        const float bloat = canvas.won() ? kit::outro(canvas, 0.05F, 0.4F) : 0;
        kit::shadow(canvas, kappa + Vec2{0, 205}, 260);
        {
            const auto view =
                canvas.view({.at = head(canvas) + Vec2{0, 105 * wilt}, .stretch = {1 + 0.3F * wilt, 1 - 0.52F * wilt}});
            canvas.sprite("shell", Vec2{0, 130}, {.stretch = {1 + 0.5F * bloat, 1 + 0.15F * bloat}});
            canvas.sprite("kappa", Vec2{0, -10}, {.tint = mix(palette::white, palette::wood, wilt)});
            const char* watching = drink.peak() > 0.8F ? "face-alarm" : "face-smile";
            canvas.sprite(kit::by_result(canvas, watching, "face-joy", "face-dizzy"), Vec2{0, 22}, {.scale = 1.2F});
        }
        if (wilt > 0) canvas.text("@parched", kappa - Vec2{0, 50}, {.size = 52});
        if (bloat >= 1)
            canvas.text("@burp", {1030, 90},
                        {.size = 40 + 32 * kit::outro(canvas, 0.4F, 0.5F), .colour = palette::gold});
    }

    /// The foam leaps out, and gives the kappa a wig and a beard.
    static void draw_gush(Canvas& canvas) {
        canvas.sprite("foam", rim - Vec2{0, 10}, {.scale = 0.4F + 0.6F * kit::pop(canvas.since_result())});
        const float wig = kit::outro(canvas, 0, 0.35F);
        const float beard = kit::outro(canvas, 0.1F, 0.45F);
        canvas.sprite("foam", kit::lob(rim, head(canvas) - Vec2{0, 105}, 160, wig), {.scale = mix(0.4F, 1.15F, wig)});
        canvas.sprite("foam", kit::lob(rim, head(canvas) + Vec2{0, 118}, 120, beard),
                      {.scale = 0.7F, .angle = pi * beard});
    }
};

struct Expert {
    std::deque<bool> on_the_way;  // Its answers that the game has yet to hear.
    bool pouring = false;

    Input play(const Game& game, Hand& hand) {
        Drink drink = game.drink;
        for (const bool answer : on_the_way) drink.tick(answer);
        const bool has_room = drink.peak(ticks(pouring ? 0.05 : 0.3)) < 0.95F;
        pouring = (pouring || hand.can_press) && has_room && drink.liquid < game.line + 0.01F;
        on_the_way.push_back(pouring);
        if (std::ssize(on_the_way) > hand.limits.reaction) on_the_way.pop_front();
        return pouring ? Input{}.hold(Button::a) : Input{};
    }
};

}  // namespace ramune

ENNICHI_GAME(ramune::Game, bot<ramune::Expert>("expert"))

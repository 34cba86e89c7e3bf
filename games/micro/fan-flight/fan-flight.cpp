// Fan! Each puff lifts a paper butterfly, which must float over the rocks and under the spiders to a flower.
// At level 2 the spiders climb up and down, and at level 3 a shower between them makes the paper heavy.
#include <ennichi/micro.hpp>

#include <deque>

namespace fan_flight {
using namespace ennichi;

constexpr Colour sumi = rgb(0x241F26);
constexpr Vec2 start{170, 300}, flower{1150, 330};
constexpr float sky = 50, pond = 560, last_stretch = 980;  // From the last, it glides to the flower by itself.
constexpr float shower_from = 620, shower_to = 790;
constexpr int hover = ticks(1);  // How long it waits for the first puff before it sinks.
// In pixels a second. A puff is weaker high up, far from the fan.
constexpr float drift = 178, glide = 300, sink = 120, wet_sink = 270, low_puff = 430, high_puff = 30;
constexpr float drag = 3.2F * seconds_per_tick;

/// A spider above a rock, with a way between them.
struct Gap {
    float x = 0, top = 0, bottom = 0;
    float climb = 0, phase = 0;

    [[nodiscard]] float spider(float seconds) const { return top + climb * sine(seconds * 2.6F + phase); }
    [[nodiscard]] bool catches(Vec2 at, float seconds) const {
        const float aside = std::abs(at.x - x);
        return (at.y < spider(seconds) && aside < 50) || (at.y > bottom && aside < 30 + 0.3F * (at.y - bottom));
    }
};

struct Butterfly {
    micro::Mover body{start};
    float fall = 0;  // Its speed downward.
    int age = 0;
    bool launched = false;

    void fly(bool puffed, bool raining) {
        const Vec2 at = body.at;
        launched = launched || puffed || ++age > hover;
        if (puffed) fall = std::min(fall, 0.0F) / 3 - mix(high_puff, low_puff, progress(at.y, 90, 400));
        const bool wet = raining && at.x > shower_from && at.x < shower_to;
        if (launched) fall = mix(fall, wet ? wet_sink : sink, drag);
        body.move_to({at.x + drift * seconds_per_tick, std::max(at.y + fall * seconds_per_tick, sky)});
    }
};

struct FanFlight {
    bool is_fish;  // The surprise: the paper is folded into a goldfish.
    bool raining;
    std::array<Gap, 2> gaps;
    Butterfly butterfly;
    int fanned_at = -ticks(1);

    explicit FanFlight(Context& game) : is_fish(game.rng().below(12) == 0), raining(game.level() == 3) {
        gaps = game.by_level<std::array<Gap, 2>>({{{530, 115, 490}, {880, 166, 510}}},
                                                 {{{530, 170, 450, 50}, {880, 220, 500, 50}}},
                                                 {{{520, 220, 480, 50}, {890, 210, 450, 50}}});
        for (Gap& gap : gaps) {
            const float shift = game.rng().real(-15, 15);
            gap.top += shift;
            gap.bottom += shift;
            gap.phase = game.rng().real(0, tau);
        }
    }

    void tick(const Input& input, Context& game) {
        micro::Mover& body = butterfly.body;
        if (game.over()) {
            body.move_to(body.at);
            return;
        }
        const bool puffed = input.pressed(Button::a);
        if (puffed) {
            fanned_at = game.tick();
            game.sound("puff", static_cast<int>((pond - body.at.y) / 90));
        }
        if (body.at.x > last_stretch) {
            body.move_to(approach(body.at, flower, glide * seconds_per_tick));
            if (distance(body.at, flower) < 50) micro::win(game, flower - Vec2{0, 130});
            return;
        }
        butterfly.fly(puffed, raining);
        const auto caught = [&](const Gap& gap) { return gap.catches(body.at, game.seconds()); };
        if (body.at.y > pond || std::ranges::any_of(gaps, caught)) {
            game.burst(body.at, sumi, 14, Particles::drops);
            game.send_result(false);
        }
    }

    static void on_end(bool success, Context& game) { game.sound(success ? "sneeze" : "blot"); }

    /// The height of the safe way at `x`.
    [[nodiscard]] float way(float x) const {
        const auto middle = [](const Gap& gap) { return (gap.top + gap.bottom) / 2; };
        const float first = mix(start.y, middle(gaps[0]), ease_in_out(progress(x, start.x, gaps[0].x)));
        const float second = mix(first, middle(gaps[1]), ease_in_out(progress(x, gaps[0].x, gaps[1].x)));
        return mix(second, flower.y, ease_in_out(progress(x, gaps[1].x, flower.x)));
    }

    void draw(Canvas& canvas) const {
        canvas.backdrop("scroll");
        const Vec2 at = butterfly.body.shown(canvas);
        for (int x = 260; x < flower.x - 70; x += 40)
            if (x > at.x + 50) canvas.fill(Ellipse{{x, way(x)}, {6, 4}}, palette::vermilion.faded(0.5F));
        if (raining) canvas.sprite("shower", {(shower_from + shower_to) / 2, 300});
        for (const Gap& gap : gaps) {
            canvas.sprite("rock", {gap.x, gap.bottom + 130});
            canvas.sprite("spider", {gap.x, gap.spider(canvas.seconds()) - 180});
        }
        draw_flower(canvas);
        draw_frog(canvas, at);
        if (canvas.lost()) {
            draw_blot(canvas, at);
        } else {
            draw_butterfly(canvas, at);
        }
        if (fanned_at < 0 && !canvas.lost()) kit::prompt(canvas, Control::a, "@tap", {220, 170});
        if (canvas.won())
            canvas.sprite("seal", {760, 230}, {.scale = kit::pop(canvas.since_result() - 0.45F), .angle = -0.1F});
    }

    /// The butterfly tickles it, and it sneezes.
    static void draw_flower(Canvas& canvas) {
        const float breath = canvas.won() ? kit::outro(canvas, 0, 0.3F) : 0;
        const float sneeze = canvas.won() ? ease_out(kit::outro(canvas, 0.3F, 0.8F)) : 0;
        for (int petal = 0; sneeze > 0 && petal < 9; ++petal) {
            const Vec2 blown = heading(pi + 0.17F * (petal - 4)) * sneeze * (260 + 110 * (petal % 3));
            canvas.sprite("petal", flower + blown,
                          {.scale = 1.6F, .angle = petal + 4 * sneeze, .tint = palette::sakura});
        }
        const auto view = canvas.view(
            {.at = flower,
             .scale = 1 + 0.3F * breath,
             .angle = sneeze > 0 ? -0.5F * (1 - sneeze) : 0.4F * breath + 0.04F * wave(canvas.seconds(), 0.5F)});
        canvas.sprite("lotus", Vec2{});
        canvas.sprite(kit::by_result(canvas, "face-sleep", sneeze > 0 ? "face-joy" : "face-alarm", "face-alarm"),
                      {0, 14}, {.scale = 0.5F});
    }

    /// It keeps its leaf under the butterfly, and is bowled over by the sneeze or spattered by the blot.
    void draw_frog(Canvas& canvas, Vec2 above) const {
        const float blown = canvas.won() ? ease_out(kit::outro(canvas, 0.3F, 0.8F)) : 0;
        const Vec2 leaf{std::min(above.x, last_stretch) - 75, 590};
        canvas.sprite("leaf", leaf + Vec2{0, 52});
        const auto view =
            canvas.view({.at = kit::lob(leaf, leaf - Vec2{330, 10}, 170, blown), .angle = -3 * pi * blown});
        const float swing = sine(pi * progress(canvas.since(fanned_at), 0, 0.24F));
        {
            const auto wrist =
                canvas.view({.at = {52, 2}, .angle = 0.75F - 0.8F * swing + 0.1F * wave(canvas.seconds(), 1)});
            canvas.sprite("fan", {0, -52});
        }
        canvas.sprite("frog", Vec2{});
        if (canvas.lost() && canvas.since_result() > 0.35F) canvas.sprite("blot", {8, -28}, {.scale = 0.4F});
    }

    void draw_butterfly(Canvas& canvas, Vec2 at) const {
        const float puff = progress(canvas.since(fanned_at), 0, 0.4F);
        const float faint = butterfly.launched ? 0 : 0.6F;  // Before the first puff, it shows what the fan is for.
        canvas.sprite("gust", {at.x, mix(std::min(at.y + 130, 500.0F), at.y + 70, puff < 1 ? puff : 0)},
                      {.alpha = std::max(1 - puff, faint)});
        const float sneezed = canvas.won() ? ease_out(kit::outro(canvas, 0.3F, 0.9F)) : 0;
        canvas.sprite(is_fish ? "goldfish" : "butterfly", at - Vec2{130, 200} * sneezed,
                      {.stretch = {1, 0.88F + 0.12F * wave(canvas.seconds(), 1.6F)},
                       .angle = butterfly.fall / 900 - 2 * tau * sneezed});
    }

    /// The picture is spoilt: all that is left is a blot with eyes, and a drip that finds the frog.
    static void draw_blot(Canvas& canvas, Vec2 at) {
        const Vec2 blot{at.x, std::clamp(at.y, 110.0F, 450.0F)};
        const float drip = kit::outro(canvas, 0.05F, 0.35F);
        if (drip < 1) canvas.fill(Ellipse{mix(blot, {at.x - 67, 560}, ease_in(drip)), {14, 20}}, sumi);
        canvas.sprite("blot", mix(at, blot, drip), {.scale = 1.15F * kit::pop(canvas.since_result())});
    }
};

struct Expert {
    std::deque<bool> on_the_way;  // Its answers that the game has yet to get.

    Input play(const FanFlight& game, Hand& hand) {
        Butterfly soon = game.butterfly;
        for (const bool puffed : on_the_way) soon.fly(puffed, game.raining);
        const bool puff = hand.can_press && soon.fall > 0 && soon.body.at.y > game.way(soon.body.at.x) + 60;
        on_the_way.push_back(puff);
        while (std::ssize(on_the_way) > hand.limits.reaction) on_the_way.pop_front();
        return puff ? Input{}.tap(Button::a) : Input{};
    }
};

}  // namespace fan_flight

ENNICHI_GAME(fan_flight::FanFlight, ennichi::bot<fan_flight::Expert>("expert"))

// Dodge! Run a lit candle out from under the kappas' water balloons. The nearer the miss, the more it scores.
// Level 2 adds a row of balloons with one gap, and level 3 a big one that bounces and splits in two.
#include <ennichi/micro.hpp>

#include <deque>
#include <numeric>
#include <vector>

namespace water_bombs {
using namespace ennichi;

constexpr float ground = 605, left_end = 200, right_end = 1080;
constexpr float run_speed = 560 * seconds_per_tick;
constexpr float splash_reach = 100;  // From where a balloon lands to the middle of a candle that it just wets.
constexpr float row_spacing = 176, split_spread = 230;
constexpr int split_flight = ticks(1.05);
constexpr std::array kappas{Vec2{400, 122}, Vec2{880, 122}};

enum class Kind : std::uint8_t { single, row, twins };

struct Throw {
    Kind kind;
    int at, lands_at;
};

std::vector<Throw> throws_for(int level) {
    using enum Kind;
    if (level == 1) return {{single, 1, ticks(2)}, {single, ticks(1.9), ticks(3.4)}, {single, ticks(3.3), ticks(4.7)}};
    if (level == 2) return {{single, 1, ticks(1.6)}, {row, ticks(1.7), ticks(3.4)}, {single, ticks(3.5), ticks(4.7)}};
    return {{twins, 1, ticks(1.4)}, {row, ticks(2.3), ticks(3.75)}, {single, ticks(3.75), ticks(4.8)}};
}

struct Balloon {
    Vec2 from;
    float x;  // Where it lands.
    int thrown_at, lands_at;
    bool splits = false;

    [[nodiscard]] float flown(const Canvas& canvas) const {
        return progress(canvas.seconds() * ticks_per_second, thrown_at, lands_at);
    }
    /// It gets over its mark early, and then comes straight down.
    [[nodiscard]] Vec2 shown(const Canvas& canvas) const {
        const float height = from.y < screen.centre().y ? 150 : 280;
        return {mix(from.x, x, ease_out(progress(flown(canvas), 0, 0.45F))),
                kit::lob(from, {x, ground - 60}, height, flown(canvas)).y};
    }
};

struct WaterBombs {
    std::vector<Throw> throws;
    std::vector<Balloon> balloons;
    micro::Mover candle;
    bool puffers;  // The rare surprise: the kappas have run out of balloons.
    int now = 0, points = 0;

    explicit WaterBombs(Context& game)
        : throws(throws_for(game.level())), candle{{game.rng().real(560, 720), ground}},
          puffers(game.rng().chance(1.0F / 12)) {}

    void tick(const Input& input, Context& game) {
        now = game.tick();
        candle.move_to({std::clamp(candle.at.x + run_speed * input.direction().x, left_end, right_end), ground});
        game.set_hero(candle.at);
        if (game.over()) return;
        for (const Throw& next : throws)
            if (next.at == now) toss(next, game);
        land(game);
        if (game.time_is_up()) {
            game.sound("win");
            kit::celebrate(game, candle.at - Vec2{0, 260}, points);
        }
    }

    void toss(const Throw& next, Context& game) {
        game.sound("toss");
        const auto aim_at = [&](float x) {
            const Vec2 paws = kappas[x < screen.centre().x ? 0 : 1] - Vec2{0, 40};
            balloons.push_back({paws, x, now, next.lands_at, next.kind == Kind::twins});
        };
        if (next.kind != Kind::row) {
            aim_at(candle.at.x);
            return;
        }
        // The gap is a short run away, and has room to spare.
        float away = game.rng().real(220, 300);
        if (candle.at.x > screen.centre().x) away = -away;
        for (const float side : {-1.0F, 1.0F})
            for (int place = 0; place < 5; ++place) {
                const float x = candle.at.x + away + side * row_spacing * (1.25F + place);
                if (x > left_end - splash_reach && x < right_end + splash_reach) aim_at(x);
            }
    }

    /// Bursts the balloons that land in this tick. The nearest one wets the candle, or scores.
    void land(Context& game) {
        std::optional<float> nearest, split_at;
        for (const Balloon& balloon : balloons) {
            if (balloon.lands_at != now) continue;
            game.burst({balloon.x, ground - 40}, palette::sky, 10, Particles::drops);
            nearest = std::min(nearest.value_or(screen.width), std::abs(balloon.x - candle.at.x));
            if (balloon.splits) split_at = balloon.x;
        }
        if (!nearest) return;
        game.sound(split_at ? "split" : "splash");
        if (*nearest < splash_reach) {
            game.shake();
            game.send_result(false);
            return;
        }
        const int earned = 10 * static_cast<int>(mix(10.9F, 1, progress(*nearest, splash_reach, 3 * splash_reach)));
        points += earned;
        game.float_points(candle.at - Vec2{0, 240}, earned);
        if (!split_at) return;
        for (const float side : {-split_spread, split_spread})
            balloons.push_back({{*split_at, ground - 50}, *split_at + side, now, now + split_flight});
    }

    static void on_end(bool success, Context& game) { game.sound(success ? "backfire" : "quack"); }

    [[nodiscard]] bool threatened(float x, float margin = 0) const {
        return std::ranges::any_of(balloons, [&](const Balloon& balloon) {
            return balloon.lands_at > now && std::abs(balloon.x - x) < splash_reach + margin;
        });
    }

    [[nodiscard]] const char* missile() const { return puffers ? "puffer" : "balloon"; }

    void draw(Canvas& canvas) const {
        canvas.backdrop("bridge");
        for (const Vec2 kappa : kappas) draw_kappa(canvas, kappa);
        for (const Balloon& balloon : balloons) draw_mark(canvas, balloon);
        draw_candle(canvas);
        for (const Balloon& balloon : balloons) draw_balloon(canvas, balloon);
    }

    /// Beaten, a kappa is hit by a balloon of its own.
    void draw_kappa(Canvas& canvas, Vec2 at) const {
        const float fall = canvas.won() ? kit::outro(canvas, 0, 0.25F) : 0;
        const float hop = canvas.lost() ? 24 * std::abs(wave(canvas.since_result(), 0.85F)) : 0;
        const auto thrown = std::ranges::find_if(balloons.rbegin(), balloons.rend(),
                                                 [&](const Balloon& balloon) { return balloon.from.x == at.x; });
        const Vec2 stretch = thrown == balloons.rend() ? Vec2{1, 1} : kit::squash(canvas.since(thrown->thrown_at));
        canvas.sprite("bucket", at + Vec2{at.x < screen.centre().x ? -130 : 130, 36});
        canvas.sprite(fall == 1 ? "kappa-soaked" : "kappa", at - Vec2{0, hop}, {.stretch = stretch});
        if (fall == 1)
            canvas.sprite("splash", at - Vec2{0, 40}, {.alpha = 1 - kit::outro(canvas, 0.35F, 0.5F)});
        else if (canvas.won())
            canvas.sprite(missile(), at - Vec2{0, mix(190, 70, fall)});
    }

    /// A ring fills up where a balloon will land, and is a puddle afterwards.
    void draw_mark(Canvas& canvas, const Balloon& balloon) const {
        const Ellipse ring{{balloon.x, ground}, {80, 24}};
        if (balloon.lands_at <= now) {
            canvas.fill(ring, palette::sky.faded(0.5F - 0.5F * canvas.since(balloon.lands_at)));
            return;
        }
        canvas.shape(ring, palette::night, 9);
        canvas.stroke(ring, 6, palette::danger);
        canvas.fill(Ellipse{ring.centre, ring.radii * balloon.flown(canvas)}, palette::danger);
        const Colour trail = palette::danger.faded(progress(balloon.flown(canvas), 0.15F, 0.35F));
        for (int dot = 1; ground - dot * 32 > balloon.shown(canvas).y + 70; ++dot)
            canvas.fill(Circle{{balloon.x, ground - dot * 32}, 6}, trail);
    }

    void draw_balloon(Canvas& canvas, const Balloon& balloon) const {
        if (balloon.lands_at <= now) {
            const float age = canvas.since(balloon.lands_at);
            if (age < 0.4F)
                canvas.sprite("splash", {balloon.x, ground},
                              {.scale = 0.5F + 0.5F * kit::pop(age), .alpha = 1 - progress(age, 0.2F, 0.4F)});
            return;
        }
        const float wobble = 0.06F * wave(canvas.since(balloon.thrown_at), 1.5F);
        canvas.sprite(balloon.splits ? "twins" : missile(), balloon.shown(canvas),
                      {.scale = balloon.splits ? 1.6F : 1.15F, .stretch = {1 + wobble, 1 - wobble}});
    }

    /// Dry, it flares up and puts on sunglasses. Wet, it wears a duck where its flame was.
    void draw_candle(Canvas& canvas) const {
        const Vec2 at = candle.shown(canvas);
        const float running = (candle.at.x - candle.before.x) / run_speed;
        const float stride = running * wave(canvas.seconds(), 4);
        const float sag = canvas.lost() ? 0.25F * kit::outro(canvas, 0.25F, 0.35F) : 0;
        kit::shadow(canvas, at, 110);
        if (!canvas.lost()) canvas.glow({at - Vec2{0, 170}, 150}, palette::gold.faded(0.5F));
        if (now < ticks(1.5) && !canvas.lost())
            for (const float side : {-1.0F, 1.0F})
                canvas.sprite("arrow", at + Vec2{side * 125, -70},
                              {.scale = 1.6F, .stretch = {side, 1}, .tint = palette::gold});

        const auto body =
            canvas.view({.at = at + kit::cheer(canvas), .stretch = {1 + sag, 1 - sag}, .angle = 0.12F * running});
        for (const float side : {-1.0F, 1.0F})
            canvas.shape(Ellipse{{side * 24, -8 + side * 7 * stride}, {18, 10}}, palette::gold, 4);
        canvas.sprite("candle", {0, -78});
        const char* face = threatened(candle.at.x) ? "face-alarm" : "face-smile";
        canvas.sprite(kit::by_result(canvas, face, "face-smile", "face-dizzy"), {0, -76}, {.scale = 0.66F});
        if (canvas.lost()) {
            canvas.sprite("duck", {0, mix(-700, -180, ease_in(kit::outro(canvas, 0, 0.3F)))}, {.scale = 1.2F});
            return;
        }
        const float blaze = 1 + 1.2F * kit::pop(canvas.since_result());
        if (canvas.won()) canvas.sprite("shades", {0, mix(-200, -84, kit::outro(canvas, 0, 0.25F))});
        const auto wick = canvas.view(
            {.at = {0, -142}, .scale = blaze, .angle = 0.08F * wave(canvas.seconds(), 1.5F) - 0.5F * running});
        canvas.sprite("fire", {0, -40});
    }
};

struct Expert {
    std::deque<float> on_the_way;  // Its steps that have not reached the game yet.

    Input play(const WaterBombs& game, Hand& hand) {
        const float x = std::accumulate(on_the_way.begin(), on_the_way.end(), game.candle.at.x);
        const float way = way_out(game, std::clamp(x, left_end, right_end));
        on_the_way.push_back(way * run_speed);
        if (std::ssize(on_the_way) > hand.limits.reaction) on_the_way.pop_front();
        return Input{}.steer({way, 0});
    }

    /// Toward the nearest dry place: -1, 1, or 0 if it is there.
    static float way_out(const WaterBombs& game, float x) {
        constexpr float margin = 24;
        if (!game.threatened(x, margin)) return 0;
        for (int steps = 1; steps * run_speed < right_end - left_end; ++steps)
            for (const float way : {-1.0F, 1.0F}) {
                const float there = x + way * steps * run_speed;
                if (there >= left_end && there <= right_end && !game.threatened(there, margin)) return way;
            }
        return 0;
    }
};

}  // namespace water_bombs

ENNICHI_GAME(water_bombs::WaterBombs, ennichi::bot<water_bombs::Expert>("expert"))

// Flick each can or bottle left or right, into the bin that has it on its belly.
// At level 2 the bins change places half way, and at level 3 the colours mislead too, so only the shape tells.
#include <ennichi/micro.hpp>

#include <vector>

namespace recycling {
using namespace ennichi;

constexpr Vec2 tray{640, 345};  // The middle of whatever stands on it.
constexpr Vec2 fox{640, 555};
constexpr Vec2 chute_end{750, 121}, chute_step{100, -14};
constexpr Rect middle{520, 0, 240, 720};  // A click outside it flicks, and so does a drag out of it.
constexpr float bin_reach = 380, bin_y = 465, mouth_y = 370;
constexpr int grace = ticks(1.2);  // Until then, a wrong flick only wobbles the tray.
constexpr int drop = ticks(0.15), leap = ticks(0.5), flight = ticks(0.22);
constexpr float chew_seconds = 0.25F;
constexpr float giant_scale = 2.1F;  // Once in a while, the last piece swells as it lands.

enum class Kind { bottle, can };

struct Litter {
    Kind kind{};
    bool blue = false;
    float scale = 1;
    int side = 0;  // Where it was flicked: -1 or 1.
    int flicked_at = 0;

    [[nodiscard]] std::string picture() const {
        return std::string(kind == Kind::bottle ? "bottle" : "can") + (blue ? "-blue" : "-orange");
    }
    [[nodiscard]] Vec2 mouth() const { return {tray.x + side * bin_reach, mouth_y}; }
};

struct Game {
    std::vector<Litter> litter;
    int now = 0;
    int sorted = 0;
    int bottle_side;
    int swap_after;  // The bins change places when this many are sorted; 0 is never.
    int swapped_at = -ticks(1), wobbled_at = -ticks(1);
    int dropped_at = 0;  // When the next piece left the chute.
    int ready_at = ticks(0.4);

    explicit Game(Context& game) : bottle_side(game.rng().sign()), swap_after(game.by_level(0, 2, 3)) {
        const bool giant = game.rng().below(12) == 0;
        for (int index = 0; index < game.by_level(4, 5, 6); ++index) {
            const Kind kind = index % 2 == 0 ? Kind::bottle : Kind::can;
            const bool misleads = game.level() == 3 && index >= 2;
            litter.push_back({kind, (kind == Kind::bottle) != misleads});
        }
        game.rng().shuffle(litter);
        if (giant) litter.back().scale = giant_scale;
    }

    [[nodiscard]] int side_for(Kind kind) const { return kind == Kind::bottle ? bottle_side : -bottle_side; }

    /// -1 or 1, or 0 for none.
    static int flick_in(const Input& input) {
        if (input.clicked(screen) ? !input.hovers(middle) : input.drags(middle) && input.left(middle))
            return input.pointer().x < tray.x ? -1 : 1;
        return static_cast<int>(input.step().x);
    }

    void tick(const Input& input, Context& game) {
        now = game.tick();
        if (sorted > 0 && now == litter[sorted - 1].flicked_at + flight) game.sound("gulp", sorted);
        if (now == swapped_at) game.sound("swap");
        const int side = flick_in(input);
        if (game.over() || side == 0 || now < ready_at) return;

        Litter& piece = litter[sorted];
        const bool right = side == side_for(piece.kind);
        if (!right && now < grace) {
            wobbled_at = now;
            ready_at = now + leap;
            return game.sound("deny");
        }
        piece.side = side;
        piece.flicked_at = now;
        game.sound("flick");
        if (!right) return game.send_result(false);
        if (++sorted == std::ssize(litter)) return micro::win(game, tray - Vec2{0, 200});
        bring_next();
    }

    void bring_next() {
        dropped_at = now;
        if (sorted == swap_after) {
            bottle_side = -bottle_side;
            swapped_at = now + flight;
            dropped_at = swapped_at + leap - drop;
        }
        ready_at = dropped_at + drop;
    }

    static void on_end(bool success, Context& game) { game.sound(success ? "robot" : "spit"); }

    /// Goes from 0 to 1 over `length` ticks.
    static float share(const Canvas& canvas, int from, int length) {
        return progress(canvas.since(from), 0, length * seconds_per_tick);
    }

    void draw(Canvas& canvas) const {
        canvas.backdrop("yard");
        const bool playing = !canvas.won() && !canvas.lost();
        if (playing) canvas.glow({tray, 190}, palette::gold.faded(0.6F));
        draw_fox(canvas);
        draw_bin(canvas, {Kind::bottle, true});
        draw_bin(canvas, {Kind::can, false});
        draw_smoke(canvas);
        if (playing) draw_arrows(canvas);
        for (int index = 0; index < std::ssize(litter); ++index) {
            if (litter[index].side == 0)
                draw_waiting(canvas, litter[index], index - sorted);
            else
                draw_flicked(canvas, litter[index], index < sorted);
        }
        if (canvas.won()) {
            // Recycled: a bin burps up a robot.
            const float out = kit::outro(canvas, 0.25F, 0.5F);
            const float dance = 0.15F * wave(canvas.since_result(), 0.8F);
            canvas.sprite("robot", kit::lob(litter.back().mouth(), tray - Vec2{0, 70}, 150, out),
                          {.scale = out, .angle = dance});
        }
    }

    static void draw_arrows(Canvas& canvas) {
        for (const int side : {-1, 1})
            canvas.sprite("arrow", tray + Vec2{side * (140 + 6 * wave(canvas.seconds(), 1)), 0},
                          {.scale = 2, .stretch = {side, 1}, .tint = palette::gold});
        if (canvas.device() != Device::pointer) kit::control(canvas, Control::horizontal, {490, 590}, 64);
    }

    /// After a loss, the rubbish comes down on Tomoshi and the tray goes flying.
    void draw_fox(Canvas& canvas) const {
        const float flat = canvas.lost() ? kit::outro(canvas, 0.48F, 0.55F) : 0;
        const float tossed = canvas.lost() ? kit::outro(canvas, 0.2F, 0.55F) : 0;
        kit::shadow(canvas, fox + Vec2{0, 92}, 160);
        {
            const auto view =
                canvas.view({.at = fox, .stretch = {1 + 0.3F * flat, 1 - 0.25F * flat}, .pivot = {0, 92}});
            kit::mascot(canvas, {}, 0.8F, kit::mood(canvas));
        }
        canvas.sprite("tray", kit::lob(tray + Vec2{0, 104}, {420, 640}, 200, tossed),
                      {.angle = wobble(canvas) - pi * tossed});
    }

    [[nodiscard]] float wobble(const Canvas& canvas) const {
        return 0.25F * wave(canvas.since(wobbled_at), 3) * (1 - share(canvas, wobbled_at, leap));
    }

    void draw_bin(Canvas& canvas, const Litter& label) const {
        const bool has_moved = share(canvas, swapped_at, leap) > 0.3F;
        const int side = has_moved ? side_for(label.kind) : -side_for(label.kind);
        const Vec2 at{tray.x + side * bin_reach, bin_y};
        Vec2 stretch{1, 1};
        float gape = 0.3F + 0.03F * wave(canvas.seconds(), 0.5F);
        for (const Litter& piece : std::span(litter).first(sorted)) {
            const float digested = canvas.since(piece.flicked_at + flight);
            if (piece.kind != label.kind || digested == 0) continue;
            if (piece.scale > 1) stretch = {1.45F, 1.25F};
            if (digested < chew_seconds) gape = 0.15F;
        }
        const bool sick = canvas.lost() && litter[sorted].side == side && canvas.since_result() > 0.2F;
        const char* lid = canvas.won() ? "lid-happy" : "lid-hungry";

        kit::shadow(canvas, {at.x, bin_y + 170}, 290);
        const auto view = canvas.view({.at = at, .stretch = stretch, .pivot = {0, 170}});
        canvas.sprite(label.blue ? "bin-blue" : "bin-orange", Vec2{},
                      {.tint = sick ? palette::matcha : palette::white});
        canvas.sprite(label.picture(), {0, 56}, {.scale = 0.82F});
        canvas.sprite(sick ? "lid-sick" : lid, {side * 20 * gape, -140 - 150 * gape},
                      {.stretch = {-side, 1}, .angle = side * gape});
    }

    /// The bins change places as ninjas do, in two puffs of smoke.
    void draw_smoke(Canvas& canvas) const {
        const float age = share(canvas, swapped_at, leap);
        if (age == 0 || age == 1) return;
        for (const int side : {-1, 1})
            canvas.sprite(
                "smoke", {tray.x + side * bin_reach, bin_y - 50},
                {.scale = ease_out(progress(age, 0, 0.25F)) + 0.15F * age, .alpha = 1 - progress(age, 0.5F, 1)});
    }

    /// `place` is 0 on the tray, and counts up the chute.
    void draw_waiting(Canvas& canvas, const Litter& piece, int place) const {
        const float moved = share(canvas, dropped_at, drop);
        const float size = place == 0 ? mix(0.5F, piece.scale, progress(moved, 0.8F, 1)) : 0.5F;
        const Vec2 on_chute = chute_end + chute_step * (place - moved);
        const Vec2 at = place == 0 ? mix(chute_end, tray - Vec2{0, 92 * piece.scale - 96}, ease_in(moved)) : on_chute;
        const float fall = canvas.lost() ? kit::outro(canvas, 0.2F + 0.06F * place, 0.5F + 0.06F * place) : 0;
        const int way = place % 2 == 0 ? 1 : -1;
        const Vec2 heap = fox + Vec2{way * (140 + 10 * place), 75 - 16 * place};
        canvas.sprite(
            piece.picture(), kit::lob(at, heap, 90, fall),
            {.scale = mix(size, 0.7F, fall), .angle = (place == 0 ? wobble(canvas) : -0.14F) + 1.9F * way * fall});
    }

    static void draw_flicked(Canvas& canvas, const Litter& piece, bool swallowed) {
        const float there = share(canvas, piece.flicked_at, flight);
        if (there < 1) {
            canvas.sprite(piece.picture(), kit::lob(tray, piece.mouth(), 90, there),
                          {.scale = 0.55F * piece.scale, .angle = 2 * piece.side * there});
        } else if (!swallowed) {
            const float back = kit::outro(canvas, 0.28F, 0.5F);  // Spat back, it sticks on Tomoshi's head.
            canvas.sprite(piece.picture(), kit::lob(piece.mouth(), fox - Vec2{0, 105}, 170, back),
                          {.scale = mix(0.6F, 1, back), .angle = 3.3F * back});
        }
    }
};

struct Expert {
    int answered = -1, answered_at = 0;  // It gives a flick a second to arrive before it tries again.

    Input play(const Game& game, Hand& hand) {
        const bool waiting = answered == game.sorted && hand.tick < answered_at + ticks(1);
        const bool early = game.now + hand.limits.reaction < game.ready_at;
        if (waiting || early || !hand.can_press || game.sorted == std::ssize(game.litter)) return {};
        answered = game.sorted;
        answered_at = hand.tick;
        return Input{}.tap(game.side_for(game.litter[game.sorted].kind) < 0 ? Button::left : Button::right);
    }
};

}  // namespace recycling

ENNICHI_GAME(recycling::Game, ennichi::bot<recycling::Expert>("expert"))

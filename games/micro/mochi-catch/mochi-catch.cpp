// Catch! Run under three of the mochi that are thrown from the tower. The second one to be dropped loses.
// At level 2 some drift down on parasols, and at level 3 prickly chestnuts fall beside the others.
#include <ennichi/micro.hpp>

#include <optional>
#include <vector>

namespace mochi_catch {
using namespace ennichi;

constexpr Vec2 tower{640, 128}, first_hollow{86, 75}, hollow_gap{94, 0};
constexpr float basket_y = 468, ground_y = 632, leftmost = 170, rightmost = 1110;
constexpr float run_speed = 5.5F;  // Pixels a tick.
constexpr float mochi_reach = 140, burr_reach = 105, burr_gap = 290, widest_sway = 260;
constexpr float next_toss_at = 0.8F;  // How far one flight has come when the next begins.
constexpr float dive_speed = 1.6F;    // A mochi hurries when it sees the basket below, so the quick score more.
constexpr int wanted = 3, spare = 1;
constexpr std::array flavours{palette::white, rgb(0xFFB8D2), rgb(0xC4EC94)};

enum class State { waiting, flying, caught, dropped };

/// Where a thing that is thrown toward `mark` is, `flight` of the way to the height of the basket.
Vec2 along_arc(float mark, float flight) {
    const Vec2 from = tower + Vec2{0, 20};
    return {mix(from.x, mark, ease_out(ease_out(flight))), kit::lob(from, {mark, basket_y - 50}, 130, flight).y};
}

struct Toss {
    float mark = 0;  // Where it comes down.
    Colour flavour;
    bool has_parasol = false;
    std::optional<float> burr_mark;
    State state = State::waiting;
    float flight = 0, flight_before = 0;
    int changed_at = 0;

    [[nodiscard]] Vec2 place(float share) const {
        if (!has_parasol) return along_arc(mark, share);
        const float sway = (mark < tower.x ? -widest_sway : widest_sway) * (1 - ease_in(share));
        return along_arc(mark, share) + Vec2{sway * wave(share, 1.5F), 50 * wave(share, 0.5F)};
    }

    void become(State next, int tick) {
        state = next;
        changed_at = tick;
    }
};

struct MochiCatch {
    std::vector<Toss> tosses;
    micro::Mover basket{{tower.x, basket_y}};
    float goal = tower.x, facing = -1;
    float fall;        // The share of a flight in each tick.
    bool topsy_turvy;  // Now and then a mochi throws rabbits.
    bool pricked = false;
    int tossed_at = 0, caught_at = -ticks(1);

    explicit MochiCatch(Context& game)
        : fall(1.0F / ticks(game.by_level(2.0, 1.8, 1.6))), topsy_turvy(game.rng().chance(1 / 12.0F)) {
        float mark = tower.x;
        for (int index = 0; index < wanted + spare; ++index) {
            float step = game.rng().sign();
            step *= game.rng().real(290, game.by_level(380, 440, 460));
            if (mark + step < leftmost || mark + step > rightmost) step = -step;
            mark += step;
            Toss toss{.mark = mark, .flavour = flavours[index % flavours.size()]};
            toss.has_parasol = game.level() > 1 && index % 2 == game.level() % 2;
            if (game.level() == 3 && !toss.has_parasol) toss.burr_mark = mark + (step > 0 ? -burr_gap : burr_gap);
            tosses.push_back(toss);
        }
    }

    [[nodiscard]] int count(State state) const {
        return static_cast<int>(std::ranges::count(tosses, state, &Toss::state));
    }
    [[nodiscard]] bool is_under(float mark, float reach) const { return std::abs(basket.at.x - mark) < reach; }

    void tick(const Input& input, Context& game) {
        if (game.over()) return basket.move_to(basket.at);
        run(input);
        float ahead = 1;  // The flight of the toss before.
        for (Toss& toss : tosses) {
            if (toss.state == State::waiting && ahead >= next_toss_at) {
                toss.become(State::flying, game.tick());
                tossed_at = game.tick();
                game.sound("toss");
            }
            if (toss.state == State::flying) fly(toss, game);
            ahead = toss.flight;
        }
    }

    /// Runs with a direction, or else to where the pointer was last used.
    void run(const Input& input) {
        const bool pointing = input.held(Button::pointer) || (input.pointer_moved() && !input.entered(screen));
        if (pointing && input.hovers(screen)) goal = input.pointer().x;
        if (input.direction().x != 0) goal = basket.at.x + input.direction().x * run_speed;
        const float x = approach(basket.at.x, std::clamp(goal, leftmost, rightmost), run_speed);
        if (std::abs(x - basket.at.x) > run_speed / 2) facing = x > basket.at.x ? 1 : -1;
        basket.move_to({x, basket_y});
    }

    void fly(Toss& toss, Context& game) {
        const bool safe = is_under(toss.mark, mochi_reach);
        toss.flight_before = toss.flight;
        toss.flight = approach(toss.flight, 1, safe && !toss.has_parasol ? fall * dive_speed : fall);
        if (toss.flight < 1) return;

        toss.become(safe ? State::caught : State::dropped, game.tick());
        if (safe) {
            caught_at = game.tick();
            game.sound("plump", count(State::caught));
            game.burst(toss.place(1), toss.flavour, 12, Particles::petals);
        } else {
            game.sound("splat");
        }
        pricked = toss.burr_mark && is_under(*toss.burr_mark, burr_reach);
        if (pricked || count(State::dropped) > spare) game.send_result(false);
        if (count(State::caught) == wanted) micro::win(game, basket.at + Vec2{0, 170});
    }

    void on_end(bool success, Context& game) const {
        if (success) return game.sound("swell");
        game.sound(pricked ? "prickle" : "smother");
    }

    void draw(Canvas& canvas) const {
        canvas.backdrop("square");
        draw_thrower(canvas);
        for (int index = 0; index < count(State::caught); ++index) {
            const Vec2 hollow = first_hollow + hollow_gap * index;
            canvas.sprite("mochi", hollow, {.scale = 0.75F, .tint = flavours[index]});
            canvas.sprite("tick", Circle{hollow, 24});
        }
        for (const Toss& toss : tosses) draw_on_ground(canvas, toss);
        draw_runner(canvas);
        for (const Toss& toss : tosses)
            if (toss.state == State::flying && canvas.since_result() == 0) draw_in_air(canvas, toss);
    }

    void draw_thrower(Canvas& canvas) const {
        const auto heave = canvas.view({.at = tower + kit::cheer(canvas, 12),
                                        .stretch = kit::squash(canvas.since(tossed_at), -0.2F),
                                        .angle = 0.06F * wave(canvas.seconds(), 1)});
        if (topsy_turvy)
            canvas.sprite("mochi", Vec2{0, 8}, {.scale = 1.6F});
        else
            canvas.sprite("rabbit", Vec2{0, -6});
        canvas.sprite(kit::by_result(canvas, "face-smile", "face-joy", "face-alarm"), Vec2{0, 4}, {.scale = 0.65F});
    }

    void draw_mochi(Canvas& canvas, Colour flavour, const char* face, const View& where) const {
        const auto placed = canvas.view(where);
        canvas.sprite(topsy_turvy ? "rabbit" : "mochi", Vec2{}, {.scale = topsy_turvy ? 0.8F : 1, .tint = flavour});
        canvas.sprite(face, Vec2{0, 6}, {.scale = 0.56F});
    }

    void draw_in_air(Canvas& canvas, const Toss& toss) const {
        const float flight = canvas.between(toss.flight_before, toss.flight);
        const float size = kit::pop(canvas.since(toss.changed_at));
        const Vec2 at = toss.place(flight);
        const float tilt = 0.25F * wave(flight, 1.5F);
        if (toss.burr_mark) canvas.sprite("burr", along_arc(*toss.burr_mark, flight), {.scale = size, .angle = -tilt});
        if (toss.has_parasol) canvas.sprite("parasol", at + rotated({0, -72}, tilt), {.scale = size, .angle = tilt});
        const char* face = is_under(at.x, mochi_reach) ? "face-joy" : "face-alarm";
        draw_mochi(canvas, toss.flavour, face, {.at = at, .scale = size, .angle = tilt});
    }

    /// A ring below a mochi in the air, or what is left of one that was dropped.
    void draw_on_ground(Canvas& canvas, const Toss& toss) const {
        if (toss.state == State::flying && canvas.since_result() == 0) {
            const Vec2 below{toss.has_parasol ? toss.place(toss.flight).x : toss.mark, ground_y};
            canvas.fill(Ellipse{below, Vec2{90, 20} * toss.flight}, palette::gold.faded(0.5F));
            canvas.stroke(Ellipse{below, {90, 20}}, 7, palette::gold);
            const float bob = 6 * wave(canvas.seconds(), 1.5F);
            canvas.sprite("arrow", below - Vec2{0, 62 + bob}, {.scale = 1.5F, .angle = pi / 2, .tint = palette::gold});
            if (toss.burr_mark) canvas.sprite("cross", Circle{{*toss.burr_mark, ground_y}, 26});
        }
        if (toss.state != State::dropped) return;
        const float drop = progress(canvas.since(toss.changed_at), 0, 0.15F);
        const Vec2 at = mix(toss.place(1), {toss.mark, ground_y - 10}, drop);
        if (drop < 1 || topsy_turvy) return draw_mochi(canvas, toss.flavour, "face-dizzy", {.at = at});
        canvas.sprite("splat", at, {.tint = toss.flavour});
        canvas.sprite("face-dizzy", at, {.scale = 0.45F});
    }

    /// Tomoshi floats off under the puffed-up catch, leaps from a chestnut, or is buried in the biggest mochi of all.
    void draw_runner(Canvas& canvas) const {
        const Vec2 feet{basket.shown(canvas).x, ground_y};
        const bool smothered = canvas.lost() && !pricked;
        const float smother = kit::outro(canvas, 0, 0.25F);
        kit::shadow(canvas, feet, 150);
        if (smothered && smother == 1) {
            const auto wobble = canvas.view({.at = feet, .stretch = kit::squash(canvas.since_result() - 0.25F, 0.3F)});
            canvas.sprite("heap", Vec2{0, -112});
            canvas.sprite("face-dizzy", Vec2{0, -96}, {.scale = 1.3F});
            return;
        }
        float lift = canvas.won() ? 50 * ease_in_out(kit::outro(canvas, 0.2F, 0.9F)) : 0;
        if (pricked) lift = 60 * wave(kit::outro(canvas, 0, 0.8F), 0.5F);
        draw_basket(canvas, feet - Vec2{0, lift});
        if (pricked) canvas.text("@ouch", {feet.x, basket_y - 230}, {.size = 56});
        if (smothered) canvas.sprite("mochi", kit::lob(tower, feet - Vec2{0, 120}, 120, smother), {.scale = 2.4F});
    }

    void draw_basket(Canvas& canvas, Vec2 feet) const {
        const float pace = (basket.at.x - basket.before.x) / run_speed;
        const auto body = canvas.view({.at = feet - Vec2{0, 6 * std::abs(pace * wave(canvas.seconds(), 1.5F))},
                                       .stretch = kit::squash(canvas.since(caught_at)),
                                       .angle = 0.06F * pace});
        {
            const auto turned = canvas.view({.stretch = {-facing, 1}});
            kit::mascot(canvas, {0, -76}, 0.66F, kit::mood(canvas));
        }
        const Vec2 rim{0, basket_y - ground_y - 48};
        if (canvas.won()) {
            const auto swell = canvas.view({.at = rim, .scale = ease_back(kit::outro(canvas, 0, 0.4F))});
            canvas.sprite("puffed", Vec2{0, -130});
            canvas.sprite("face-joy", Vec2{0, -150}, {.scale = 1.2F});
        }
        for (int index = 0; index < count(State::caught); ++index)
            draw_mochi(canvas, flavours[index], "face-joy", {.at = rim + Vec2{72 * (index - 1), -20}, .scale = 0.8F});
        if (pricked) canvas.sprite("burr", rim - Vec2{0, 30});
        canvas.sprite("basket", rim + Vec2{0, 38});
    }
};

struct Expert {
    static Input play(const MochiCatch& game, Hand& /*hand*/) {
        const auto next = std::ranges::find(game.tosses, State::flying, &Toss::state);
        if (next == game.tosses.end()) return {};
        return Input{}.point({next->mark, basket_y}).hold(Button::pointer);
    }
};

}  // namespace mochi_catch

ENNICHI_GAME(mochi_catch::MochiCatch, ennichi::bot<mochi_catch::Expert>("expert"))

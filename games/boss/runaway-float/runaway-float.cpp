// Flee a float with one button: jump in the street, swap lantern ropes, duck on its roof, then heave on its brake.
// At level 2 crows swoop over the street, where a jump would meet them; at level 3 they change ropes as they come.
#include <ennichi/micro.hpp>

using namespace ennichi;

namespace runaway_float {

constexpr float fox_x = 560, ride_x = 280;  // Where he runs, and where he rides.
constexpr float road = 630, low_rope = 470, high_rope = 270, ridge = 280;
constexpr float speed = 3.7F;  // Pixels a tick.
constexpr int never = -ticks(60);
constexpr int jump_time = ticks(0.85);
constexpr int toss_time = ticks(0.9);  // The flight from one phase to the next.
constexpr int breath = ticks(2);       // How long he can stay folded.
constexpr int daze = ticks(1);         // After a slip, nothing else hurts.
constexpr int braking_time = ticks(5);
constexpr int heaves_needed = 8;
constexpr float carp_length = 300;
constexpr float fox_scale = 0.55F;
constexpr int points_per_life = 300;

enum class Phase { street, ropes, roof, brake };

struct Leg {
    int begins;
    int first;  // When its first hazard arrives.
    int gap;    // From one to the next.
    const char* call;
};
constexpr std::array legs{Leg{0, ticks(2.1), ticks(1.55), "@street"}, Leg{ticks(9.3), ticks(12), ticks(1.3), "@ropes"},
                          Leg{ticks(18), ticks(21.2), ticks(2), "@roof"}, Leg{ticks(26.4), 0, 0, "@brake"}};
constexpr const Leg& leg_of(Phase phase) { return legs[static_cast<int>(phase)]; }
constexpr int crash = leg_of(Phase::brake).begins + braking_time;

constexpr float rope_y(bool high) { return high ? high_rope : low_rope; }

struct Hazard {
    Phase phase{};
    int arrives = 0;    // When its middle passes the fox.
    bool high = false;  // Over the street, or on the upper rope.
    bool swerves = false;
    int struck = never;

    /// For how many ticks either side of its arrival it can hurt.
    [[nodiscard]] int reach() const { return phase == Phase::roof ? 32 : 12; }
    [[nodiscard]] float swerved(float tick) const { return swerves ? progress(arrives - tick, 150, 100) : 1; }

    [[nodiscard]] Vec2 place(float tick) const {
        const float x = (phase == Phase::roof ? ride_x : fox_x) + (arrives - tick) * speed;
        if (phase == Phase::street) return {x, road - (high ? 220 : 46)};
        if (phase == Phase::roof) return {x, ridge - 116};
        return {x, mix(rope_y(!high), rope_y(high), ease_in_out(swerved(tick))) - 56};
    }
};

struct Game {
    bool ducks;  // The rare surprise.
    int full_lives, lives = full_lives;
    std::vector<Hazard> hazards;
    int now = 0;
    Phase phase = Phase::street;
    micro::Mover feet{{fox_x, road}};
    float tossed_from = road;
    bool on_high_rope = false;
    bool folded = false;
    int heaves = 0;
    int acted = never;  // When the latest jump, swap, fold or heave began.
    int slipped = never;
    bool has_learnt = false;              // Whether he has got past anything in this phase.
    float rolled = 0, rolled_before = 0;  // Pixels of street gone by.

    explicit Game(Context& game) : ducks(game.rng().chance(1.0F / 12)), full_lives(game.by_level(4, 3, 3)) {
        for (int index = 0; index < 5; ++index) add(Phase::street, index);
        if (game.level() > 1) hazards[game.rng().whole(2, 3)].high = true;
        bool high = false;
        for (int index = 0; index < 5; ++index) {
            Hazard& crow = add(Phase::ropes, index);
            crow.high = high;
            crow.swerves = game.level() == 3 && index % 2 == 1;
            if (game.rng().chance(0.8F)) high = !high;
        }
        for (int index = 0; index < 3; ++index) add(Phase::roof, index);
        for (Hazard& hazard : hazards) hazard.arrives += game.rng().whole(-12, 12);
    }

    Hazard& add(Phase kind, int index) {
        return hazards.emplace_back(Hazard{.phase = kind, .arrives = leg_of(kind).first + index * leg_of(kind).gap});
    }

    [[nodiscard]] int phase_began() const { return leg_of(phase).begins; }
    [[nodiscard]] bool on_float() const { return phase >= Phase::roof; }
    [[nodiscard]] static float boarded(float tick) { return progress(tick - leg_of(Phase::roof).begins, 0, toss_time); }
    [[nodiscard]] float braked() const { return progress(heaves, 0, heaves_needed); }

    void tick(const Input& input, Context& game) {
        now = game.tick();
        rolled_before = rolled;
        if (heaves < heaves_needed) rolled += speed * (1 - 0.7F * braked());
        if (game.over()) return;
        if (phase != Phase::brake && now == legs[static_cast<int>(phase) + 1].begins) move_on(game);
        act(input, game);
        feet.move_to({mix(fox_x, ride_x, boarded(now)), next_height()});
        for (Hazard& hazard : hazards) meet(hazard, game);
        if (lives == 0 || now == crash) {
            game.sound("miss");
            game.send_result(false);
        }
    }

    void move_on(Context& game) {
        phase = static_cast<Phase>(static_cast<int>(phase) + 1);
        tossed_from = feet.at.y;
        folded = has_learnt = false;
        acted = never;
        game.sound("toss");
        game.burst(feet.at, palette::gold);
    }

    void act(const Input& input, Context& game) {
        if (folded && (!input.held(Button::a) || now > acted + breath)) folded = false;
        if (!input.pressed(Button::a) || (phase == Phase::street && now < acted + jump_time)) return;
        acted = now;
        if (phase == Phase::brake) return heave(game);
        if (phase == Phase::ropes) on_high_rope = !on_high_rope;
        folded = phase == Phase::roof;
        game.sound(folded ? "fold" : "jump", phase == Phase::ropes && on_high_rope ? 2 : 0);
    }

    [[nodiscard]] float next_height() const {
        if (phase == Phase::street) return kit::lob({0, road}, {0, road}, 200, progress(now - acted, 0, jump_time)).y;
        if (phase == Phase::brake) return ridge;
        const float footing = on_float() ? ridge : rope_y(on_high_rope);
        const float tossed = progress(now - phase_began(), 0, toss_time);
        if (tossed < 1) return kit::lob({0, tossed_from}, {0, footing}, on_float() ? 110 : 260, tossed).y;
        return approach(feet.at.y, footing, 14);
    }

    [[nodiscard]] bool in_way_of(const Hazard& hazard) const {
        if (hazard.phase == Phase::roof) return !folded;
        if (hazard.phase == Phase::ropes) return hazard.high == on_high_rope;
        return hazard.high == (feet.at.y < road - 55);
    }

    void meet(Hazard& hazard, Context& game) {
        if (hazard.struck != never) return;
        if (now == hazard.arrives + hazard.reach()) {
            has_learnt = true;
            game.sound("chain", static_cast<int>(phase));
            game.burst(feet.at - Vec2{0, 60}, palette::gold, 5);
        } else if (std::abs(now - hazard.arrives) < hazard.reach() && in_way_of(hazard) && now > slipped + daze) {
            hazard.struck = slipped = now;
            --lives;
            game.sound(ducks ? "quack" : "hit");
            game.shake(3);
            game.hit_stop(0.12F);
        }
    }

    void heave(Context& game) {
        game.burst({ride_x + 105, road}, palette::gold);
        if (++heaves < heaves_needed) return game.sound("squeal", heaves - 4);
        game.sound("fanfare");
        game.hit_stop(0.25F);
        kit::celebrate(game, {ride_x, 150}, crash - now + points_per_life * lives);
    }

    [[nodiscard]] static float tick_shown(const Canvas& canvas) { return canvas.seconds() * ticks_per_second; }

    void draw(Canvas& canvas) const {
        const float scroll = canvas.between(rolled_before, rolled);
        canvas.backdrop("sky");
        const float stalls = canvas.reduced_motion() ? 0 : wrap(scroll * 0.6F, 640.0F);
        for (int tile = 0; tile < 3; ++tile) canvas.sprite("stalls", Vec2{320 + 640 * tile - stalls, 500});
        draw_ropes(canvas, scroll);
        draw_float(canvas, scroll);
        for (const Hazard& hazard : hazards) draw_hazard(canvas, hazard);
        if (phase == Phase::brake) draw_floss(canvas);
        if (canvas.won()) return canvas.text("@screech", {680, 600}, {.size = 64, .colour = palette::gold});
        if (canvas.lost()) return draw_wheel_ride(canvas);
        draw_fox(canvas);
        draw_gauges(canvas);
    }

    // They are strung up for the second phase only.
    void draw_ropes(Canvas& canvas, float scroll) const {
        const float shown = progress(canvas.since(leg_of(Phase::ropes).begins), 0, 0.4F) -
                            progress(canvas.since(leg_of(Phase::roof).begins), 0, 0.4F);
        if (shown == 0) return;
        const auto fading = canvas.view({.alpha = shown});
        for (const float y : {low_rope, high_rope}) {
            for (int lantern = 0; lantern < 6; ++lantern)
                canvas.sprite("lantern", Vec2{lantern * 280 - wrap(scroll + y, 280.0F), y + 32},
                              {.tint = y == low_rope ? palette::sakura : palette::gold});
            canvas.shape(Rect{-10, y, screen.width + 20, 13}, palette::wood, 4);
        }
    }

    // It looms behind him, nearer with each slip, until it catches up and he lands on it.
    [[nodiscard]] View float_view(const Canvas& canvas) const {
        const float slips = full_lives - lives - 1 + ease_out(progress(canvas.since(slipped), 0, 0.5F));
        const float caught_up = canvas.lost() ? on_float() : boarded(tick_shown(canvas));
        const float charge = canvas.lost() ? 90 * ease_out(kit::outro(canvas, 0, 0.5F)) : 0;
        const float rearing = canvas.won() ? 0.16F * sine(pi * kit::outro(canvas, 0, 0.7F)) : 0;
        return {.at = {mix(170 + 18 * slips, ride_x, caught_up) + charge, road},
                .scale = mix(1.3F, 1, caught_up),
                .angle = rearing};
    }

    void draw_float(Canvas& canvas, float scroll) const {
        const auto placed = canvas.view(float_view(canvas));
        kit::shadow(canvas, {}, 420);
        const bool steady = canvas.reduced_motion() || canvas.won();
        const Vec2 body{0, -178 + (steady ? 0 : 3 * wave(canvas.seconds(), 0.6F))};
        if (ducks) canvas.sprite("duck", body + Vec2{-100, -212}, {.stretch = {-1, 1}});
        canvas.sprite("float", body);
        if (canvas.won())
            canvas.sprite("face-dizzy", body, {.scale = 1.7F});
        else if (canvas.lost() || canvas.since(slipped) < 0.7F)
            canvas.sprite("face-joy", body, {.scale = 1.7F});
        else if (heaves > 0)
            canvas.sprite("face-alarm", body, {.scale = 1.7F});
        else
            canvas.sprite("glare", body);
        for (const float x : {-105.0F, 105.0F}) canvas.sprite("wheel", Vec2{x, -52}, {.angle = scroll / 110});
        if (phase != Phase::brake) return;
        const Vec2 hinge = body + Vec2{74, -168};
        const Vec2 knob = hinge + rotated({0, -150 * kit::pop(canvas.since(phase_began()))}, 0.7F - 1.1F * braked());
        canvas.line(hinge, knob, 26, palette::ink);
        canvas.line(hinge, knob, 16, palette::paper);
        canvas.shape(Circle{knob, 28}, palette::danger);
        canvas.shape(Circle{hinge, 22}, palette::gold);
    }

    void draw_hazard(Canvas& canvas, const Hazard& hazard) const {
        const float tick = tick_shown(canvas);
        Vec2 at = hazard.place(tick);
        if (!screen.grown(carp_length / 2).contains(at)) return;
        // What the fox strikes goes flying, and so does what the float runs into.
        int knocked = hazard.struck;
        if (knocked == never && hazard.phase != Phase::roof) knocked = hazard.arrives + 40;
        const float flown = knocked == never ? 0 : progress(canvas.since(knocked), 0, 0.6F);
        if (flown == 1) return;
        at.y -= 420 * ease_out(flown);
        const Look look{.angle = -4 * flown, .alpha = 1 - ease_in(flown)};
        if (hazard.phase == Phase::roof) {
            if (flown == 0) canvas.line({at.x - 136, 0}, at - Vec2{136, 0}, 4, palette::mist);
            return canvas.sprite("carp", at, look);
        }
        if (hazard.phase == Phase::street && !hazard.high) {
            if (flown == 0) kit::shadow(canvas, {at.x, road}, 100);
            const char* goods = hazard.arrives % 2 == 0 ? "barrel" : "melon";
            return canvas.sprite(ducks ? "duck" : goods, at, look);
        }
        canvas.sprite(ducks ? "duck" : "crow", at + Vec2{0, 5 * wave(canvas.seconds(), 0.7F)}, look);
        if (hazard.swerved(tick) == 1) return;
        const float way = hazard.high ? -1 : 1;
        canvas.sprite("arrow", at + Vec2{-30, 84 * way},
                      {.scale = 1.6F, .angle = way * pi / 2, .tint = palette::danger});
    }

    // Cotton candy blocks the road. Either the fox or the float ends up wearing it.
    void draw_floss(Canvas& canvas) const {
        const float neared = progress(canvas.won() ? acted : now, phase_began(), crash);
        const Vec2 stand{mix(1400, ride_x + 340, ease_out(neared)), 330};
        canvas.shape(Rounded{{stand.x - 12, stand.y, 24, road - stand.y}}, palette::paper);
        if (canvas.lost()) {
            const Vec2 hat{float_view(canvas).at.x, ridge - 70};
            return canvas.sprite("floss", kit::lob(stand, hat, 120, kit::outro(canvas, 0, 0.5F)), {.scale = 1.2F});
        }
        const float flung = kit::outro(canvas, 0, 0.6F);
        if (flung == 1) {
            const auto stuck = canvas.view({.at = stand, .stretch = kit::squash(canvas.since_result() - 0.6F)});
            canvas.sprite("floss", Vec2{});
            canvas.sprite("tomoshi-head", Vec2{0, 30}, {.scale = 0.8F});
            return canvas.sprite("tomoshi-joy", Vec2{0, 30}, {.scale = 0.8F});
        }
        canvas.sprite("floss", stand);
        canvas.sprite("face-alarm", stand, {.scale = 1.3F});
        if (!canvas.won()) return;
        const auto flying =
            canvas.view({.at = kit::lob({ride_x, ridge - 70}, stand, 170, flung), .angle = tau * flung});
        kit::mascot(canvas, {}, fox_scale, Mood::alarm);
    }

    void draw_fox(Canvas& canvas) const {
        const Vec2 at = feet.shown(canvas);
        const bool running = !on_float() && feet.at == feet.before;
        const float stride = running ? wave(canvas.seconds(), 0.9F) : 0;
        if (phase == Phase::street) kit::shadow(canvas, {fox_x, road}, 100);
        if (running)
            for (int puff = 0; puff < 3; ++puff) {
                const float age = wrap(canvas.seconds() * 2 + puff / 3.0F, 1.0F);
                canvas.fill(Circle{at + Vec2{-40 - 80 * age, -8 - 14 * age}, 7 + 9 * age},
                            palette::paper.faded(0.5F * (1 - age)));
            }
        if (folded) {
            const float left = 1 - progress(now - acted, 0, breath);
            canvas.shape(Rounded{Rect::around(at + Vec2{0, 36}, {18 + 130 * left, 18})}, palette::gold, 4);
        }
        const Vec2 stretch = folded ? Vec2{1.35F, 0.42F} : kit::squash(canvas.since(acted), -0.08F);
        const auto posed = canvas.view({.at = at - Vec2{0, 9 * std::abs(stride)},
                                        .stretch = {-stretch.x, stretch.y},
                                        .angle = (running ? 0.12F : 0) + 0.07F * stride - 0.4F * braked()});
        const auto tumbling = canvas.view(
            {.at = {0, -110 * fox_scale}, .angle = tau * ease_out(progress(canvas.since(slipped), 0, 0.6F))});
        const bool pleased = has_learnt && now > slipped + daze;
        kit::mascot(canvas, {}, fox_scale, pleased ? Mood::smile : Mood::alarm);
    }

    // The loser goes round with the front wheel.
    void draw_wheel_ride(Canvas& canvas) const {
        const View cart = float_view(canvas);
        const Vec2 hub = cart.at + Vec2{105, -52} * cart.scale;
        const Vec2 at = kit::lob(feet.at - Vec2{0, 110 * fox_scale}, hub, 140, kit::outro(canvas, 0, 0.45F));
        canvas.text("@whee", {300, 90}, {.size = 64});
        const auto spun = canvas.view({.at = at, .angle = 4 * canvas.since_result()});
        kit::mascot(canvas, {}, fox_scale, Mood::dizzy);
    }

    void draw_gauges(Canvas& canvas) const {
        const auto steady = canvas.steady();
        kit::lives(canvas, lives, full_lives, {150, 54}, 0.75F);
        if (has_learnt) return;
        kit::prompt(canvas, Control::a, leg_of(phase).call, phase == Phase::street ? Vec2{850, 300} : Vec2{840, 610});
        if (phase != Phase::street) return;
        // An arrow arches over the first thing to jump.
        const Vec2 over = hazards.front().place(tick_shown(canvas)) + Vec2{0, 10};
        canvas.arc({over, 120}, pi, 1.85F * pi, 20, palette::ink);
        canvas.arc({over, 120}, pi, 1.85F * pi, 12, palette::gold);
        canvas.sprite("arrow", over + heading(1.87F * pi) * 120, {.scale = 1.3F, .angle = 1.2F, .tint = palette::gold});
    }
};

struct Expert {
    int lands = 0;  // When its latest press reaches the game.

    Input play(const Game& game, Hand& hand) {
        if (game.phase == Phase::brake) return hand.can_press ? Input{}.tap(Button::a) : Input{};
        const int then = game.now + hand.limits.reaction + 1;
        const auto next = std::ranges::find_if(
            game.hazards, [=](const Hazard& hazard) { return then <= hazard.arrives + hazard.reach() + 4; });
        if (next == game.hazards.end() || next->phase != game.phase) return {};
        const int wait = next->arrives - then;
        if (game.phase == Phase::roof) return wait < ticks(0.7) ? Input{}.hold(Button::a) : Input{};
        const bool due = game.phase == Phase::street ? !next->high && wait <= jump_time / 2
                                                     : game.in_way_of(*next) && wait < ticks(0.7);
        if (!due || game.now <= lands || !hand.can_press) return {};
        lands = then;
        return Input{}.tap(Button::a);
    }
};

}  // namespace runaway_float

ENNICHI_GAME(runaway_float::Game, bot<runaway_float::Expert>("expert", rush_hand))

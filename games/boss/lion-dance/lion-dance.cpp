// Stand on the mark and run before the bite, so that the lion gets a mikan, its twin, its own tail and then a firework.
// At level 2 the mikan roll about; at level 3 a cub pounces on wherever you have run to.
#include <ennichi/micro.hpp>

using namespace ennichi;

namespace lion_dance {

constexpr Rect stage{70, 270, 1140, 330};  // Where the fox can go.
constexpr Rect bait_area{220, 380, 840, 170};
constexpr Vec2 throne{640, 160}, den{1080, 170}, hub{640, 410};
constexpr Vec2 orbit{400, 165};  // Of the tail, round the hub.
constexpr Colour lacquer = rgb(0xF03A30), cloth_green = rgb(0x23894C);
constexpr float run_speed = 4.6F;      // Pixels a tick.
constexpr float spin_speed = 0.0085F;  // Radians a tick.
constexpr int never = -ticks(60);
constexpr int notice = ticks(0.15);   // How long the fox must stand on the mark.
constexpr int patience = ticks(3.4);  // After which the lion goes for him wherever he is.
constexpr int chew = ticks(0.35), fade = ticks(0.18);
constexpr int cub_delay = ticks(0.6);
constexpr int daze = ticks(1.2);  // After a bite, no other hurts.
constexpr int tumble = ticks(0.5);
constexpr int points_per_life = 300;

enum class Phase { snack, twins, cloth, firework };

struct Act {
    int bites;    // That it takes to end it.
    float size;   // Of the lion.
    float reach;  // Of its bite.
    float mark;   // How near to the bait the fox must stand.
    const char* call;
};
constexpr std::array acts{Act{3, 1, 120, 90, "@snack"}, Act{2, 0.72F, 100, 85, "@twins"},
                          Act{2, 0.72F, 110, 85, "@cloth"}, Act{1, 1.1F, 170, 135, "@firework"}};

float distance_to_line(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 way = to - from;
    if (way == Vec2{}) return distance(point, from);
    return distance(point, from + way * progress(dot(point - from, way), 0, dot(way, way)));
}

struct Lion {
    Vec2 perch;
    float size = 1;
    Vec2 from{}, target{};  // It bites everything within `reach` of the line between these.
    float reach = 0;
    int bites = never;
    bool fooled = false;  // Whether the bait is there.

    [[nodiscard]] bool threatens(Vec2 at, float margin = 0) const {
        return distance_to_line(at, from, target) < reach + margin;
    }
    /// After a bite it melts away, and at this tick it begins to appear on its perch.
    [[nodiscard]] int returns() const { return bites + chew + fade; }
    /// Whether it is at its target. The lunge is too quick for the eye.
    [[nodiscard]] bool is_out(float tick) const { return tick >= bites && tick < returns(); }
    [[nodiscard]] float solidity(float tick) const { return progress(std::abs(tick - returns()), 0, fade); }
};

// The green cloth, from a narrow end to a wide one.
void draw_cloth(Canvas& canvas, Vec2 from, Vec2 to, float width) {
    constexpr int folds = 12;
    const Vec2 across = perpendicular(normalised(to - from));
    const auto fold = [&](int index) {
        const float along = progress(index, 0, folds);
        const float ripple = 16 * sine(pi * along) * wave(canvas.seconds() + 2 * along, 0.7F);
        return Circle{mix(from, to, along) + across * ripple, width * mix(0.3F, 0.5F, along)};
    };
    for (int index = 0; index <= folds; ++index) canvas.fill(fold(index).grown(5), palette::ink);
    for (int index = 0; index <= folds; ++index) canvas.fill(fold(index), cloth_green);
    for (int index = 0; index <= folds; index += 2)
        canvas.sprite("swirl", fold(index).centre, {.scale = width / 170, .angle = 2 + index * 0.1F});
}

struct Game {
    int level;
    bool panda;  // The rare surprise.
    int windup;  // From a lion's choice of a spot until it bites there.
    int full_lives, lives = full_lives;
    int now = 0;
    Phase phase = Phase::snack;
    int done = 0;  // Baits bitten in this phase.
    int round_began = 0;
    int lured = 0;  // Ticks that the fox has stood on the mark.
    Lion lion{throne}, twin{throne, 0}, cub{den, 0.42F};
    Vec2 left_perch, right_perch;
    Vec2 bait, roll;
    float spin = 0, spin_way = 1;
    micro::Mover fox{{640, 540}};
    int bitten = never, tripped = never;

    explicit Game(Context& game)
        : level(game.level()), panda(game.rng().chance(1.0F / 12)), windup(ticks(game.by_level(1.3, 1.1, 1.05))),
          full_lives(game.by_level(4, 3, 3)) {
        begin_round(game);
        game.set_hero(fox.at);
    }

    [[nodiscard]] const Act& act() const { return acts[static_cast<int>(phase)]; }
    [[nodiscard]] bool aimed() const { return now <= lion.bites; }
    [[nodiscard]] bool baited() const { return aimed() && lion.fooled; }
    [[nodiscard]] bool rested() const { return now > lion.returns() + fade; }
    [[nodiscard]] float unfurled() const { return progress(now - round_began, ticks(0.5), ticks(1)); }

    /// Where the tail will be in so many ticks.
    [[nodiscard]] Vec2 tail(int later = 0) const {
        const Vec2 way = heading(spin + spin_way * spin_speed * later);
        return hub + Vec2{way.x * orbit.x, way.y * orbit.y};
    }
    /// Where the fox should stand, in so many ticks.
    [[nodiscard]] Vec2 mark(int later = 0) const {
        return phase == Phase::cloth ? tail(windup + later) : bait_area.nearest(bait + roll * later);
    }

    void begin_round(Context& game) {
        round_began = now;
        const float side = now == 0 ? game.rng().sign() : std::copysign(1.0F, hub.x - fox.at.x);
        const Vec2 offset = game.rng().point_in({260, bait_area.y, 150, bait_area.height});
        bait = {hub.x + side * offset.x, offset.y};
        roll = level > 1 && phase == Phase::snack ? game.rng().direction() * 1.1F : Vec2{};
        if (phase == Phase::twins) {
            left_perch = {140, game.rng().real(300, 560)};
            right_perch = {1140, game.rng().real(300, 560)};
            bait = mix(left_perch, right_perch, 0.5F + 0.12F * side);
        }
        spin_way = -spin_way;
        spin = angle_of(fox.at - hub) + pi;
    }

    void tick(const Input& input, Context& game) {
        now = game.tick();
        if (game.over()) return fox.move_to(fox.at);
        const Vec2 step = now < tripped + tumble ? Vec2{} : input.direction() * run_speed;
        fox.move_to(stage.nearest(fox.at + step));
        game.set_hero(fox.at);
        dance(game);
        if (rested()) watch(game);
        if (level == 3 && now == lion.bites - windup + cub_delay) aim(cub, fox.at, 70);
        for (const Lion* biter : {&lion, &twin, &cub})
            if (now == biter->bites) snap(*biter, game);
        if (now == lion.bites && lion.fooled && !game.over()) swallow(game);
    }

    // Moves the lions to their places, the bait and the cloth.
    void dance(Context& game) {
        if (now == lion.returns()) {
            const bool split = phase == Phase::twins;
            const Vec2 home = phase == Phase::cloth ? hub : throne;
            lion.perch = split ? left_perch : home;
            lion.size = act().size;
            twin.perch = right_perch;
            twin.size = split ? act().size : 0;
        }
        if (!baited()) bait += roll;
        if (const Vec2 inside = bait_area.nearest(bait); inside != bait && roll != Vec2{}) {
            roll = {inside.x == bait.x ? roll.x : -roll.x, inside.y == bait.y ? roll.y : -roll.y};
            bait = inside;
        }
        spin += spin_way * spin_speed;
        if (phase != Phase::cloth || unfurled() < 1 || now < tripped + 3 * tumble) return;
        if (distance_to_line(fox.at, mix(hub, tail(), 0.4F), tail()) > 40) return;
        tripped = now;
        game.sound("whoosh");
    }

    [[nodiscard]] Vec2 spot() const { return phase == Phase::cloth ? mark() : bait; }

    // The lion picks its spot once the fox is on the mark, or when it tires of waiting.
    void watch(Context& game) {
        lured = distance(fox.at, spot()) < act().mark ? lured + 1 : 0;
        const bool tempted = lured >= notice;
        if (!tempted && now < std::max(round_began, lion.bites) + patience) return;
        lured = 0;
        game.sound("growl");
        aim(lion, tempted ? spot() : fox.at, act().reach);
        lion.fooled = tempted;
        if (!tempted || phase != Phase::twins) return;
        aim(twin, bait, act().reach);
        twin.fooled = true;
        lion.from = lion.perch;
        twin.from = twin.perch;
    }

    void aim(Lion& biter, Vec2 at, float reach) const {
        biter.from = biter.target = at;
        biter.reach = reach;
        biter.bites = now + windup;
    }

    void snap(const Lion& biter, Context& game) {
        game.sound("snap", &biter == &cub ? 4 : 0);
        if (!biter.threatens(fox.at) || now < bitten + daze) return;
        bitten = now;
        game.shake(3);
        game.hit_stop(0.12F);
        game.sound("miss");
        if (--lives == 0) game.send_result(false);
    }

    void swallow(Context& game) {
        if (phase == Phase::firework) {
            game.sound("launch");
            game.hit_stop(0.25F);
            return kit::celebrate(game, {hub.x, 100}, game.ticks_left() + points_per_life * lives);
        }
        game.sound(phase == Phase::snack ? "munch" : "yelp", done);
        game.burst(phase == Phase::twins ? bait : lion.target, palette::gold, 6);
        if (++done == act().bites) {
            phase = static_cast<Phase>(static_cast<int>(phase) + 1);
            done = 0;
        }
        begin_round(game);
    }

    [[nodiscard]] static float tick_shown(const Canvas& canvas) { return canvas.seconds() * ticks_per_second; }
    [[nodiscard]] Colour coat() const { return panda ? palette::paper : lacquer; }

    void draw(Canvas& canvas) const {
        canvas.backdrop("stage");
        if (canvas.won()) return draw_launch(canvas);
        if (canvas.lost()) return draw_mouthful(canvas);
        draw_threats(canvas);
        if (!baited()) draw_mark(canvas);
        if (phase == Phase::cloth) draw_tail(canvas);
        if (level == 3) draw_lion(canvas, cub, palette::sakura);
        if (twin.size > 0) draw_lion(canvas, twin, palette::sky);
        draw_lion(canvas, lion, coat());
        if (phase == Phase::snack || phase == Phase::firework) draw_bait(canvas);
        draw_hint(canvas);
        draw_fox(canvas);
        draw_gauges(canvas);
    }

    // Where a bite will land. It fills up as the bite nears.
    void draw_threats(Canvas& canvas) const {
        const auto paint = [&](Colour colour, const auto& radius_of) {
            for (const Lion* biter : {&lion, &twin, &cub})
                if (now <= biter->bites) canvas.line(biter->from, biter->target, 2 * radius_of(*biter), colour);
        };
        paint(palette::ink, [](const Lion& biter) { return biter.reach + 4; });
        paint(shade(palette::danger, 0.3F), [](const Lion& biter) { return biter.reach; });
        paint(palette::danger,
              [&](const Lion& biter) { return biter.reach * progress(tick_shown(canvas) - biter.bites, -windup, 0); });
        if (aimed() || !rested()) return;
        // Until then, a trail of dots shows whom the lion has its eye on.
        const Vec2 at = fox.shown(canvas);
        for (const Lion* watcher : {&lion, &twin})
            for (int step = 3; step < 12; ++step)
                canvas.fill(Circle{mix(watcher->perch, at, step / 12.0F), 8 * watcher->size}, palette::danger);
    }

    void draw_mark(Canvas& canvas) const {
        const Circle ring{spot(), act().mark};
        canvas.fill(ring, palette::gold.faded(0.25F));
        canvas.stroke(ring, 9, palette::gold);
        if (phase == Phase::twins || phase == Phase::cloth) canvas.sprite("star", ring.centre, {.scale = 1.4F});
    }

    void draw_bait(Canvas& canvas) const {
        const bool is_firework = phase == Phase::firework;
        const auto placed = canvas.view({.at = bait,
                                         .angle = roll == Vec2{} ? 0 : 0.12F * sine(bait.x / 50),
                                         .alpha = progress(canvas.since(round_began), 0, 0.2F)});
        const char* snack = panda ? "bamboo" : "mikan";
        canvas.sprite(is_firework ? "rocket" : snack, Vec2{0, is_firework ? -34 : 0});
        if (is_firework) canvas.sprite("flame", Circle{{44, -156}, 32});
        canvas.sprite(baited() ? "face-alarm" : "face-smile", Vec2{0, is_firework ? 0 : 14},
                      {.scale = is_firework ? 0.85F : 0.62F});
    }

    void draw_tail(Canvas& canvas) const {
        if (unfurled() == 0) return;
        const Vec2 tip = mix(hub, tail(), ease_out(unfurled()));
        draw_cloth(canvas, tip, hub, 130);
        canvas.sprite("tail", tip, {.scale = 0.68F});
        canvas.sprite(baited() ? "face-alarm" : "face-sleep", tip, {.scale = 0.48F});
    }

    void draw_lion(Canvas& canvas, const Lion& beast, Colour colour) const {
        const float tick = tick_shown(canvas);
        const auto fading = canvas.view({.alpha = beast.solidity(tick)});
        const Vec2 sway{8 * wave(canvas.seconds(), 0.3F), 0};
        const Vec2 stop = beast.target + limited(beast.from - beast.target, 100);  // Twins meet nose to nose.
        const Vec2 rest = beast.perch + (canvas.reduced_motion() ? Vec2{} : sway);
        const Vec2 at = beast.is_out(tick) ? stop - Vec2{0, 60 * beast.size} : rest;
        const Vec2 haunch = beast.perch + Vec2{beast.perch.x > hub.x ? 250 : -250, 30} * beast.size;
        const bool spinning = phase == Phase::cloth && &beast == &lion;
        const Vec2 behind = &beast == &cub ? haunch + at - rest : haunch;  // The cub leaps with all its cloth.
        draw_cloth(canvas, spinning ? beast.perch : behind, at, 230 * beast.size);
        const float gape = tick < beast.bites ? kit::pop((tick - beast.bites + windup) * seconds_per_tick) : 0.1F;
        const bool reeling = beast.fooled && beast.is_out(tick);
        const auto placed = canvas.view({.at = at, .scale = beast.size});
        draw_head(canvas, colour, gape, reeling, normalised(fox.at - at));
    }

    // `gape` is from 0 to 1, and `gaze` is the way that it looks.
    void draw_head(Canvas& canvas, Colour colour, float gape, bool reeling, Vec2 gaze = {}) const {
        const float drop = 80 * gape;
        canvas.sprite("mane", Vec2{});
        canvas.shape(Rounded{{-116, 30, 232, 102 + drop}, 30}, shade(colour));
        canvas.fill(Rounded{{-98, 60, 196, 34 + drop}, 10}, palette::ink);
        canvas.fill(Ellipse{{0, 82 + drop}, {58, 4 + drop * 0.4F}}, palette::sakura);
        canvas.sprite("teeth", Vec2{0, 94 + drop});
        canvas.sprite("teeth", Vec2{0, 66});
        canvas.sprite("skull", Vec2{}, {.tint = colour});
        for (const float side : {-1.0F, 1.0F})
            if (panda) {
                canvas.fill(Ellipse{{62 * side, -16}, {50, 46}}, palette::ink);
                canvas.shape(Circle{{104 * side, -112}, 36}, palette::night);
            }
        canvas.sprite("eyes", Vec2{});
        for (const Vec2 eye : {Vec2{-56, -24}, Vec2{56, -24}}) {
            if (reeling)
                for (const Vec2 arm : {Vec2{13, 13}, Vec2{13, -13}}) canvas.line(eye - arm, eye + arm, 8, palette::ink);
            else
                canvas.fill(Circle{eye + gaze * 10, 13}, palette::ink);
        }
    }

    void draw_fox(Canvas& canvas) const {
        const Vec2 at = fox.shown(canvas);
        const Vec2 pace = (fox.at - fox.before) / run_speed;
        kit::shadow(canvas, at + Vec2{0, 46}, 80);
        const float spun = ease_out(progress(canvas.since(std::max(bitten, tripped)), 0, 0.5F));
        const auto posed = canvas.view({.at = at - Vec2{0, 5 * length(pace) * std::abs(wave(canvas.seconds(), 0.8F))},
                                        .angle = 0.08F * pace.x + tau * spun});
        kit::mascot(canvas, {0, -8}, 0.5F, aimed() || now < bitten + daze ? Mood::alarm : Mood::smile);
    }

    // Arrows lead to each phase's first mark, and out of its first bite.
    void draw_hint(Canvas& canvas) const {
        const Vec2 at = fox.shown(canvas);
        if (aimed() && done == 0) {
            const bool is_lane = lion.from != lion.target;
            const Vec2 out = (is_lane ? Vec2{0, 1} : Vec2{1, 0}) * (lion.reach + 36);
            for (const Vec2 way : {out, -out})
                canvas.sprite("arrow", lion.target + way, {.scale = 1.5F, .angle = angle_of(way)});
            const float x = std::clamp(lion.target.x + (is_lane ? 160 : 0), 150.0F, 1130.0F);
            canvas.text("@run", {x, lion.target.y - lion.reach - 40}, {.size = 56});
        }
        if (aimed() || done > 0) return;
        const Vec2 way = spot() - at;
        if (length(way) > 190)
            canvas.sprite("arrow", at + way * 0.42F + normalised(way) * 10 * wave(canvas.seconds(), 0.6F),
                          {.scale = 2, .angle = angle_of(way), .tint = palette::gold});
        const bool is_overhead = phase == Phase::twins || phase == Phase::cloth;
        kit::prompt(canvas, Control::direction, act().call, {hub.x, is_overhead ? 140 : 622});
    }

    // Lives, and a plaque with a star for each bait.
    void draw_gauges(Canvas& canvas) const {
        const auto steady = canvas.steady();
        kit::lives(canvas, lives, full_lives, {150, 54}, 0.75F);
        kit::card(canvas, {900, 18, 356, 56}, palette::wood, 20);
        Vec2 at{931, 45};
        for (const Act& each : acts)
            for (int bite = 0; bite < each.bites; ++bite, at.x += 42) {
                if (&each < &act() || (&each == &act() && bite < done))
                    canvas.sprite("star", Circle{at, 22});
                else
                    canvas.shape(Circle{at, 10}, shade(palette::wood, 0.5F), 3);
            }
    }

    // The firework carries the lion into the sky, where it goes off.
    void draw_launch(Canvas& canvas) const {
        const bool aloft = canvas.since_result() > 0.45F;
        const float opened = ease_out(kit::outro(canvas, 0.45F, 1.3F));
        const Vec2 pad = lion.target - Vec2{0, 60};
        const Vec2 at = aloft ? Vec2{hub.x + (hub.x - pad.x) / 2, 190} : pad;
        if (aloft) canvas.line(pad, at, 60 * (1 - opened), palette::fox);
        constexpr std::array colours{palette::gold, palette::sakura, palette::teal};
        for (int spark = 0; spark < 48 && opened > 0; ++spark) {
            const Vec2 ray = heading(spark * tau / 48) * (230 + 70 * (spark % 3)) * opened;
            canvas.line(at + ray * 0.82F, at + ray, 10, colours[spark % 3]);
        }
        kit::mascot(canvas, fox.at + kit::cheer(canvas), 0.6F, Mood::joy);
        const auto flying = canvas.view({.at = at, .scale = aloft ? 0.8F : act().size, .angle = aloft ? 0.25F : 0});
        if (!aloft) canvas.sprite("flame", Circle{{0, 160}, 90 * kit::outro(canvas, 0, 0.4F)});
        draw_head(canvas, aloft ? shade(coat(), 0.75F) : coat(), aloft ? 1 : 0, true);
    }

    // A bite is lucky, so the loser gets a great deal of luck.
    void draw_mouthful(Canvas& canvas) const {
        constexpr Vec2 at = throne + Vec2{0, 130};
        draw_cloth(canvas, throne + Vec2{-330, 60}, at, 280);
        canvas.text("@lucky", {640, 60}, {.size = 60, .colour = palette::gold});
        const auto held = canvas.view({.at = at, .scale = 1.3F});
        draw_head(canvas, coat(), 0.7F, false, {0, 1});
        {
            const auto wriggling = canvas.view({.at = {0, 122}, .angle = 0.12F * wave(canvas.since_result(), 0.7F)});
            kit::mascot(canvas, {}, 0.62F, Mood::alarm);
        }
        canvas.sprite("teeth", Vec2{0, 66});
    }
};

struct Expert {
    struct Step {
        int lands;
        Vec2 way;
    };
    std::vector<Step> on_the_way;

    Input play(const Game& game, Hand& hand) {
        std::erase_if(on_the_way, [&](const Step& step) { return step.lands <= game.now; });
        Vec2 at = game.fox.at;
        for (const Step& step : on_the_way) at = stage.nearest(at + step.way * run_speed);
        const int delay = hand.limits.reaction + 1;
        const Vec2 wish = game.baited() ? at : game.mark(delay + notice);
        const Vec2 next = approach(at, wish, 3 * run_speed);
        const Vec2 goal = safe(game, next, delay) ? next : refuge(game, at, delay);
        const Vec2 way = limited((goal - at) / (3 * run_speed), 1);
        on_the_way.push_back({game.now + delay, way});
        return Input{}.steer(way);
    }

    static bool safe(const Game& game, Vec2 at, int delay) {
        return std::ranges::none_of(std::array{&game.lion, &game.twin, &game.cub}, [&](const Lion* lion) {
            return game.now + delay <= lion->bites + 2 && lion->threatens(at, 25);
        });
    }

    // The nearest safe place, leaving by the side away from the tail.
    static Vec2 refuge(const Game& game, Vec2 at, int delay) {
        const float away = angle_of(at - game.tail());
        for (int far = 0; far < 400; far += 20)
            for (int turn = 0; turn < 12; ++turn) {
                const Vec2 place = stage.nearest(at + heading(away + turn * tau / 12) * far);
                if (safe(game, place, delay)) return place;
            }
        return at;
    }
};

}  // namespace lion_dance

ENNICHI_GAME(lion_dance::Game, bot<lion_dance::Expert>("expert", rush_hand))

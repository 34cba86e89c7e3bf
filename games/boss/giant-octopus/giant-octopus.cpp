// Guard the dumplings: whack the giant's arms, bounce his ink back with an umbrella, whack his head, then finish him.
// At level 2 he wears pots, which take a whack to knock off; at level 3 his ink swerves and a pufferfish is in the way.
#include <ennichi/micro.hpp>

using namespace ennichi;

namespace giant_octopus {

constexpr float waterline = 450;
constexpr Vec2 lair{640, 290};  // Where his head rests.
constexpr Vec2 mouth = lair + Vec2{0, 78};
constexpr Vec2 cook{105, 556};
constexpr std::array plates{Vec2{295, 556}, Vec2{525, 556}, Vec2{755, 556}, Vec2{985, 556}};
constexpr Colour skin = rgb(0xE85FA8), skin_edge = rgb(0x9C2F7C);
constexpr int never = -ticks(60);
constexpr int interval = ticks(1);  // Between phases.
constexpr int sting = ticks(0.8);   // How long the pufferfish leaves the mallet useless.
constexpr float ink_peak = 0.3F;    // The share of its flight after which ink falls, and can be blocked.
constexpr float rise_time = 0.14F;  // The share of its time that an arm or the head takes to leave the sea.
constexpr float finale_radius = 230;
constexpr int points_per_dumpling = 300;

enum class Phase { arms, ink, head, finale };

struct Plan {
    int count;     // Of attacks, or of whacks in the finale.
    int gap;       // The longest wait from one attack to the next.
    int patience;  // From an attack's start until it takes a dumpling.
    float radius;  // How near the tool must be.
    const char* call;
};
constexpr std::array plans{Plan{8, ticks(1.1), ticks(3), 100, "@arms"}, Plan{7, ticks(0.9), ticks(2.1), 115, "@ink"},
                           Plan{4, ticks(2.6), ticks(2.4), 140, "@head"}, Plan{6, 0, 0, finale_radius, "@finale"}};
constexpr const Plan& plan_of(Phase phase) { return plans[static_cast<int>(phase)]; }

// An arm, a drop of ink or the head, on its way to a dumpling.
struct Attack {
    Phase kind{};
    int began = 0;
    int plate = 0;
    Vec2 from{};
    float swerve = 0;
    bool has_pot = false;
    int pot_fell = never;
    int ended = never;
    bool beaten = false;

    [[nodiscard]] bool live() const { return ended == never; }
    [[nodiscard]] float share(float tick) const { return progress(tick - began, 0, plan_of(kind).patience); }
    [[nodiscard]] bool exposed(int tick) const { return share(tick) > (kind == Phase::ink ? ink_peak : 0.06F); }

    // Where an arm leaves the sea.
    [[nodiscard]] Vec2 root() const {
        return {plates[plate].x + (plates[plate].x < lair.x ? -205 : 205), waterline - 14};
    }

    [[nodiscard]] Vec2 place(float tick) const {
        const float gone = share(live() ? tick : ended);
        const Vec2 goal = plates[plate] - Vec2{0, 60};
        if (kind == Phase::ink) {
            if (gone < ink_peak) return kit::lob(mouth, from, 70, gone / ink_peak);
            const float fall = progress(gone, ink_peak, 1);
            return mix(from, goal, fall) + Vec2{swerve * sine(tau * fall), 0};
        }
        const Vec2 risen = mix(Vec2{from.x, kind == Phase::head ? waterline + 130 : waterline}, from,
                               ease_back(progress(gone, 0, rise_time)));
        return kind == Phase::head ? risen : mix(risen, goal, ease_in(gone));
    }
    [[nodiscard]] Circle target(int tick) const { return {place(tick), plan_of(kind).radius}; }
};

// A tapering arm with suckers, which arches out of the sea and curls round `tip`.
void draw_arm(Canvas& canvas, Vec2 root, Vec2 tip) {
    constexpr int shaft = 18, curl = 10, joints = shaft + curl;
    const float side = root.x < lair.x ? 1 : -1;
    const Vec2 wrist = tip + Vec2{-38 * side, -8};
    const Vec2 elbow{root.x - side * (20 + 16 * wave(canvas.seconds(), 0.4F)), std::min(tip.y + 60, root.y - 150)};
    std::array<Vec2, joints> spine;
    for (int joint = 0; joint < shaft; ++joint) {
        const float along = progress(joint, 0, shaft);
        spine[joint] = mix(mix(root, elbow, along), mix(elbow, wrist, along), along);
    }
    for (int joint = 0; joint < curl; ++joint) {
        const Vec2 spoke = heading(pi + 0.2F + joint * 0.56F) * (39 - joint * 2.2F);
        spine[shaft + joint] = tip + Vec2{spoke.x * side, spoke.y};
    }
    const auto width = [](int joint) { return mix(78, 14, progress(joint, 0, joints)); };
    for (int joint = 1; joint < joints; ++joint)
        canvas.line(spine[joint - 1], spine[joint], width(joint) + 8, skin_edge);
    for (int joint = 1; joint < joints; ++joint) canvas.line(spine[joint - 1], spine[joint], width(joint), skin);
    for (int joint = 2; joint < joints - 4; joint += 3) {
        const Vec2 under = perpendicular(normalised(spine[joint + 1] - spine[joint])) * side * width(joint) * 0.2F;
        canvas.fill(Circle{spine[joint] + under, width(joint) * 0.18F}, rgb(0xF070B2));
    }
    canvas.sprite("foam", root + Vec2{0, 20});
}

struct Game {
    int level;
    bool in_pyjamas;  // The rare surprise.
    int now = 0;
    Phase phase = Phase::arms;
    int phase_began = -interval;
    int done = 0;  // Attacks begun in this phase, or whacks in the finale.
    int next_attack = 0;
    std::vector<Attack> attacks;
    std::array<bool, plates.size()> eaten{};
    micro::Mover tool{screen.centre()};
    int swung = never, stung = never, hurt = never, robbed = never;

    explicit Game(Context& game) : level(game.level()), in_pyjamas(game.rng().chance(1.0F / 12)) {}

    [[nodiscard]] int dumplings() const { return static_cast<int>(std::ranges::count(eaten, false)); }
    [[nodiscard]] bool resting() const { return now < phase_began + interval; }
    [[nodiscard]] bool has_puffer() const { return level == 3 && (phase == Phase::arms || phase == Phase::head); }
    [[nodiscard]] static Circle puffer(float tick) {
        const float seconds = tick * seconds_per_tick;
        return {{lair.x + 470 * wave(seconds, 0.16F), 340 - 50 * wave(seconds + 0.5F, 0.5F)}, 68};
    }
    [[nodiscard]] int beaten(Phase kind) const {
        return static_cast<int>(
            std::ranges::count_if(attacks, [=](const Attack& attack) { return attack.kind == kind && attack.beaten; }));
    }

    void tick(const Input& input, Context& game) {
        now = game.tick();
        tool.move_to(micro::follow(input, tool.at));
        if (game.over()) return;
        if (phase == Phase::ink)
            block(game);
        else if (input.pressed(Button::pointer) && now >= stung + sting)
            swing(game);
        for (Attack& attack : attacks)
            if (attack.live() && attack.share(now) == 1) rob(attack, game);
        if (phase != Phase::finale) direct(game);
    }

    // Begins the next attack or the next phase, when it is due.
    void direct(Context& game) {
        const bool calm = std::ranges::none_of(attacks, &Attack::live);
        if (calm && !resting()) next_attack = std::min(next_attack, now + ticks(0.45));
        if (done < plan_of(phase).count) {
            if (now >= next_attack) begin_attack(game);
        } else if (calm) {
            phase = static_cast<Phase>(static_cast<int>(phase) + 1);
            phase_began = now;
            next_attack = now + interval;
            done = 0;
            game.sound("roar");
        }
    }

    void begin_attack(Context& game) {
        std::vector<int> choices;
        for (int plate = 0; plate < std::ssize(plates); ++plate)
            if (!eaten[plate] && (attacks.empty() || plate != attacks.back().plate || dumplings() == 1))
                choices.push_back(plate);
        if (choices.empty()) return;
        Attack attack{.kind = phase, .began = now, .plate = game.rng().pick(choices)};
        const float x = plates[attack.plate].x;
        if (phase == Phase::arms) {
            const Vec2 offset = game.rng().point_in({30, 190, 60, 90});
            attack.from = {attack.root().x + (x < lair.x ? offset.x : -offset.x), offset.y};
        } else {
            attack.from = {x, phase == Phase::ink ? 130 : 345};
        }
        if (level == 3) attack.swerve = 110.0F * game.rng().sign();
        attack.has_pot = level >= 2 && phase != Phase::ink && done % 3 == 0;
        attacks.push_back(attack);
        game.sound(phase == Phase::ink ? "spit" : "splash");
        game.burst(phase == Phase::ink ? mouth : Vec2{attack.from.x, waterline}, palette::sky, 8, Particles::drops);
        next_attack = now + plan_of(phase).gap;
        ++done;
    }

    [[nodiscard]] Attack* under_tool() {
        const auto found = std::ranges::find_if(attacks, [&](const Attack& attack) {
            return attack.live() && attack.exposed(now) && attack.target(now).contains(tool.at);
        });
        return found == attacks.end() ? nullptr : &*found;
    }

    void block(Context& game) {
        if (Attack* ink = under_tool()) repel(*ink, "boing", game);
    }

    void swing(Context& game) {
        swung = now;
        Attack* attack = under_tool();
        if (has_puffer() && puffer(now).contains(tool.at)) {
            stung = now;
            game.sound("deny");
            game.float_text(tool.at - Vec2{0, 80}, "@ouch", palette::paper);
        } else if (phase == Phase::finale && distance(tool.at, lair) < finale_radius) {
            pummel(game);
        } else if (attack == nullptr) {
            game.sound("whoosh");
        } else if (attack->has_pot) {
            attack->has_pot = false;
            attack->pot_fell = now;
            game.sound("clang");
        } else {
            repel(*attack, "bonk", game);
        }
    }

    void repel(Attack& attack, const char* sound, Context& game) {
        attack.ended = hurt = now;
        attack.beaten = true;
        game.sound(sound, beaten(phase) - 1);
        game.burst(attack.place(now), palette::gold, 4);
        if (phase == Phase::head) game.hit_stop(0.05F);
    }

    void rob(Attack& attack, Context& game) {
        attack.ended = robbed = now;
        eaten[attack.plate] = true;
        game.sound("gulp");
        game.shake();
        if (dumplings() == 0) game.send_result(false);
    }

    void pummel(Context& game) {
        hurt = now;
        game.sound("bonk", ++done);
        game.burst(tool.at, palette::gold, 2);
        if (done < plan_of(phase).count) return;
        game.shake(4);
        game.hit_stop(0.25F);
        game.sound("fanfare");
        kit::celebrate(game, Vec2{1000, 200}, game.ticks_left() + points_per_dumpling * dumplings());
    }

    void draw(Canvas& canvas) const {
        canvas.backdrop("harbour");
        draw_giant(canvas);
        for (const Attack& attack : attacks)
            if (attack.kind == Phase::head) draw_lunge(canvas, attack);
        canvas.sprite("stall", Rect{0, 420, 1280, 300});
        draw_stall(canvas);
        for (const Attack& attack : attacks) draw_attack(canvas, attack);
        if (canvas.won()) return draw_dish(canvas);
        if (canvas.lost()) return canvas.text("@burp", {1060, 250}, {.size = 40 + 40 * kit::outro(canvas, 0.2F, 0.4F)});
        if (has_puffer()) draw_puffer(canvas);
        draw_health(canvas);
        if (phase != Phase::arms && (resting() || phase == Phase::finale))
            canvas.label(plan_of(phase).call, {640, 458}, {.size = 54, .colour = palette::gold});
        if (phase == Phase::arms && beaten(phase) == 0) draw_hint(canvas);
        draw_tool(canvas);
    }

    [[nodiscard]] static float tick_shown(const Canvas& canvas) { return canvas.seconds() * ticks_per_second; }

    // His head, with the marks of the fight so far. With no `face`, he glares.
    void draw_head(Canvas& canvas, const View& view, const char* face) const {
        const auto placed = canvas.view(view);
        const int bumps = beaten(Phase::head);
        for (int bump = 0; bump < bumps; ++bump) {
            const float angle = (bump - 1.5F) * 0.5F;
            canvas.sprite("bump", rotated({0, -212}, angle), {.scale = 1.2F, .angle = angle});
        }
        canvas.sprite("head", Vec2{});
        for (int blot = 0; blot < beaten(Phase::ink); ++blot)
            canvas.sprite("blot", heading(2.6F + blot * 0.72F) * 136, {.scale = 0.5F, .angle = blot * 1.0F});
        if (in_pyjamas) canvas.sprite("nightcap", Vec2{0, -178});
        if (face == nullptr)
            canvas.sprite("glare", Vec2{});
        else
            canvas.sprite(face, Vec2{0, 20}, {.scale = 2.3F});
    }

    // In his lair. He dives for the third phase, and is back, dazed, for the finale.
    void draw_giant(Canvas& canvas) const {
        if (canvas.won()) return;
        const float since = canvas.since(phase_began);
        const float dived = phase == Phase::head && !canvas.lost() ? progress(since, 0.4F, 0.8F) : 0;
        const float shown = phase == Phase::finale ? progress(since, 0.4F, 0.6F) : 1 - dived;
        if (shown == 0) return;
        const char* face = nullptr;
        if (canvas.since(hurt) < (phase == Phase::ink ? 1.2F : 0.5F) || phase == Phase::finale) face = "face-dizzy";
        if (canvas.lost() || canvas.since(robbed) < 0.7F) face = "face-joy";
        const Vec2 at = lair + Vec2{0, 40 * ease_in(dived) + 3 * wave(canvas.seconds(), 0.3F)};
        const float belly = 1 + 0.15F * ease_out(kit::outro(canvas, 0, 0.4F));
        const auto above_sea = canvas.clip({0, 0, screen.width, waterline});
        const auto appearing = canvas.view({.alpha = shown});
        draw_head(canvas, {.at = at, .stretch = {belly, 1}}, face);
        if (phase != Phase::finale || canvas.lost()) return;
        for (int star = 0; star < plan_of(phase).count - done; ++star) {
            const Vec2 orbit = heading(canvas.seconds() * 0.7F + star * tau / plan_of(phase).count);
            canvas.sprite("star", Circle{at + Vec2{orbit.x * 230, orbit.y * 40 - 130}, 30});
        }
    }

    // The head is too large to race out of the sea, so it looms up where it will stand.
    [[nodiscard]] static float surfaced(const Canvas& canvas, const Attack& attack) {
        return progress(attack.share(tick_shown(canvas)), 0, rise_time / 2);
    }

    void draw_lunge(Canvas& canvas, const Attack& attack) const {
        const float sunk = attack.live() ? 0 : progress(canvas.since(attack.ended), 0.15F, 0.5F);
        if (sunk == 1) return;
        const char* parting_face = attack.beaten ? "face-dizzy" : "face-joy";
        const float shown = surfaced(canvas, attack) - sunk;
        const auto above_sea = canvas.clip({0, 0, screen.width, waterline});
        draw_head(canvas,
                  {.at = attack.from + Vec2{0, 16 * (1 - shown)},
                   .scale = 0.65F,
                   .stretch = attack.beaten ? Vec2{1.15F, 0.87F} : Vec2{1, 1},
                   .alpha = std::max(shown, 0.0F)},
                  attack.live() ? nullptr : parting_face);
    }

    void draw_stall(Canvas& canvas) const {
        for (int plate = 0; plate < std::ssize(plates); ++plate) {
            if (eaten[plate]) {
                canvas.sprite("cross", Circle{plates[plate] + Vec2{0, 36}, 26});
                continue;
            }
            const bool scared = std::ranges::any_of(
                attacks, [=](const Attack& attack) { return attack.live() && attack.plate == plate; });
            const Vec2 at = plates[plate] + kit::cheer(canvas);
            const char* face = scared ? "face-alarm" : "face-smile";
            canvas.sprite("dumpling", at, {.scale = 0.68F});
            canvas.sprite(canvas.won() ? "face-joy" : face, at + Vec2{0, 12}, {.scale = 0.6F});
        }
        kit::mascot(canvas, {1170, 562}, 0.62F, canvas.since(robbed) < 1 ? Mood::alarm : kit::mood(canvas));

        // With the dumplings gone, the giant helps himself to the cook.
        const float lifted = canvas.lost() ? ease_in_out(kit::outro(canvas, 0.1F, 0.7F)) : 0;
        const Vec2 at = mix(cook, Vec2{230, 280}, lifted) + kit::cheer(canvas);
        if (canvas.lost()) draw_arm(canvas, {110, waterline - 14}, at - Vec2{0, 100 * lifted});
        const auto held = canvas.view({.at = at, .scale = 0.5F, .angle = pi * lifted});
        canvas.sprite("cook", Vec2{});
        canvas.sprite(kit::by_result(canvas, "face-alarm", "face-joy", "face-dizzy"), Vec2{0, -20}, {.scale = 1.25F});
    }

    void draw_attack(Canvas& canvas, const Attack& attack) const {
        const float gone = attack.live() ? 0 : progress(canvas.since(attack.ended), 0, 0.5F);
        if (gone == 1 || (canvas.lost() && attack.live())) return;
        const float tick = tick_shown(canvas);
        const bool is_head = attack.kind == Phase::head;
        Vec2 at = is_head ? attack.from : attack.place(tick);
        if (attack.kind == Phase::ink) {
            if (attack.live())
                canvas.sprite("ink", at, {.scale = mix(0.35F, 1, ease_in(progress(attack.share(tick), 0, ink_peak)))});
            else if (attack.beaten)
                canvas.sprite("ink", mix(at, lair, 0.12F * ease_out(gone)), {.scale = 1 - gone, .angle = pi});
            else
                canvas.sprite("blot", plates[attack.plate], {.scale = 1.5F, .alpha = 1 - ease_in(gone)});
            return;
        }
        if (attack.kind == Phase::arms) {
            at = mix(at, attack.root(), ease_in(gone));
            draw_arm(canvas, attack.root(), at);
            if (in_pyjamas && attack.live()) canvas.sprite("sock", at, {.scale = 0.8F, .angle = pi});
            if (attack.beaten && gone < 0.5F) canvas.sprite("bump", at - Vec2{0, 66});
        }
        if (!attack.live() && !attack.beaten)
            canvas.sprite("dumpling", mix(plates[attack.plate], at, ease_out(gone)), {.scale = 0.68F});

        const Vec2 crown = at - Vec2{0, is_head ? 118 : 52};
        const float fallen = attack.has_pot ? 0 : progress(canvas.since(attack.pot_fell), 0, 0.4F);
        if (fallen < 1)
            canvas.sprite("pot", crown + Vec2{12, -28} * ease_out(fallen),
                          {.scale = is_head ? 1.4F : 0.85F,
                           .angle = 0.4F * fallen,
                           .alpha = (is_head ? surfaced(canvas, attack) : 1) * (1 - fallen)});
        if (!attack.live() || attack.share(tick) < rise_time) return;
        // The ring marks where to whack, and runs out as the dumpling's time does.
        const Circle ring{at, is_head ? 150.0F : 82.0F};
        const float end = -pi / 2 + tau * (1 - attack.share(tick));
        canvas.arc(ring, -pi / 2, end, 6, palette::gold);
    }

    // Until the first whack, an arrow leads from the mallet to an arm.
    void draw_hint(Canvas& canvas) const {
        const auto arm = std::ranges::find_if(attacks, &Attack::live);
        if (arm == attacks.end()) return;
        const Vec2 at = arm->place(tick_shown(canvas));
        const Vec2 way = normalised(at - lair);
        canvas.sprite("arrow", at - way * (140 + 10 * wave(canvas.seconds(), 0.7F)),
                      {.scale = 2.2F, .angle = angle_of(way), .tint = palette::gold});
        kit::prompt(canvas, Control::pointer, plan_of(phase).call, {lair.x, 628});
    }

    void draw_puffer(Canvas& canvas) const {
        const Vec2 at = puffer(tick_shown(canvas)).centre;
        const bool gloating = now < stung + sting;
        canvas.sprite("puffer", at, {.stretch = kit::squash(canvas.since(stung))});
        canvas.sprite(gloating ? "face-joy" : "face-cross", at, {.scale = 0.6F});
        canvas.sprite("cross", Circle{at + Vec2{54, -54}, 24});
    }

    // A paper strip on a plaque, a quarter for each phase.
    void draw_health(Canvas& canvas) const {
        const auto steady = canvas.steady();
        constexpr Rect strip{470, 30, 370, 22};
        const auto spent = static_cast<float>(done - std::ranges::count_if(attacks, &Attack::live));
        const float left = 1 - (static_cast<float>(phase) + spent / plan_of(phase).count) / plans.size();
        kit::card(canvas, {420, 16, 440, 56}, palette::wood, 20);
        canvas.shape(Rounded{strip}, palette::night, 4);
        canvas.fill(Rounded{{strip.x, strip.y, strip.width * left, strip.height}}, palette::danger);
        for (const float mark : {0.25F, 0.5F, 0.75F})
            canvas.line(strip.at(mark, 0), strip.at(mark, 1), 4, palette::ink);
        canvas.sprite("icon", Circle{{432, 44}, 46});
    }

    void draw_tool(Canvas& canvas) const {
        const Vec2 at = tool.shown(canvas);
        if (phase == Phase::ink)
            return canvas.sprite("umbrella", at, {.stretch = kit::squash(canvas.since(hurt), 0.06F)});
        const bool numb = now < stung + sting;
        // It stays down through a flurry of whacks, and only nods at each.
        const float since = canvas.since(swung);
        const float raised = 0.1F * progress(since, 0, 0.1F) + 0.9F * ease_out(progress(since, 0.35F, 0.5F));
        const auto grip =
            canvas.view({.at = at, .scale = phase == Phase::finale ? 1 : 0.85F, .alpha = numb ? 0.5F : 1});
        const auto wrist = canvas.view({.angle = 0.25F * raised, .pivot = {112, -30}});
        canvas.sprite("mallet", Vec2{0, -30});
    }

    // The last whack flattens him, and he turns into the dish of the day.
    void draw_dish(Canvas& canvas) const {
        constexpr float served_after = 0.5F;
        if (canvas.since_result() < served_after) {
            const auto above_sea = canvas.clip({0, 0, screen.width, waterline});
            return draw_head(canvas, {.at = lair + Vec2{0, 70}, .stretch = {1.3F, 0.6F}}, "face-dizzy");
        }
        const auto landed =
            canvas.view({.at = {640, 400}, .stretch = kit::squash(canvas.since_result() - served_after, 0.08F)});
        canvas.sprite("batter", Vec2{}, {.scale = 2.6F});
        canvas.sprite("face-dizzy", Vec2{0, 50}, {.scale = 1.6F});
    }
};

struct Expert {
    struct Blow {
        int began;  // Tells which attack it is for.
        int lands;
    };
    std::vector<Blow> on_the_way;

    Input play(const Game& game, Hand& hand) {
        if (game.phase == Phase::finale) return hand.click(lair);
        const int then = game.now + hand.limits.reaction + 1;
        std::erase_if(on_the_way, [&](const Blow& blow) { return blow.lands < game.now; });
        for (const Attack& attack : game.attacks) {
            const int needed = attack.has_pot ? 2 : 1;
            if (!attack.live() || std::ranges::count(on_the_way, attack.began, &Blow::began) >= needed) continue;
            Vec2 aim = attack.place(then);
            if (const Circle puffer = Game::puffer(then).grown(14); game.has_puffer() && puffer.contains(aim))
                aim = puffer.centre + normalised(aim - puffer.centre) * puffer.radius;
            if (!attack.exposed(then) || !hand.reaches(aim) || !hand.can_press) return Input{}.point(aim);
            on_the_way.push_back({attack.began, then});
            return Input{}.click(aim);
        }
        return Input{}.point(hand.pointer);
    }
};

}  // namespace giant_octopus

ENNICHI_GAME(giant_octopus::Game, bot<giant_octopus::Expert>("expert", rush_hand))

// Wipe! Rub the steam off the bathhouse window, to see who is in the bath.
// Level 2 adds blots of soot that need scrubbing, and level 3 a kettle that steams the glass up again.
#include <ennichi/micro.hpp>

#include <vector>

namespace wipe {
using namespace ennichi;

constexpr Circle glass{{640, 345}, 256};
constexpr Vec2 nose = glass.centre + Vec2{0, 20}, kettle{1085, 400}, spout = kettle + Vec2{-104, -40};
constexpr float cloth_radius = 92, puff_gap = 44, cloud_radius = 105;
constexpr float longest_stroke = 180;  // In one tick. Any more is a jump, which wipes nothing.
constexpr float soot_toughness = 380;  // The pixels of rubbing that lift a blot.
constexpr float clear_enough = 0.88F;
constexpr int toot_gap = ticks(1.1), cloud_flight = ticks(0.5), squeak_gap = ticks(0.12);
constexpr std::array bathers{"monkey", "tanuki", "frog"};

struct Puff {
    Vec2 at;
    bool wiped = false;
    float shown = 1;  // Its opacity, which eases in and out.
};

struct Blot {
    Vec2 at;
    float left = 1;
};

struct Wipe {
    std::vector<Puff> steam;
    std::vector<Blot> blots;
    micro::Mover cloth{screen.centre()};
    const char* bather;
    bool has_kettle;
    bool loose_face;  // Now and then the face comes off on the cloth.
    bool face_on_cloth = false;
    Vec2 cloud_goal;
    float lean = 0;
    int tooted_at = -ticks(1), squeaked_at = -ticks(1);

    explicit Wipe(Context& game)
        : bather(game.rng().pick(bathers)), has_kettle(game.level() == 3), loose_face(game.rng().chance(1 / 12.0F)) {
        // Rings of puffs, each with six more than the one inside it.
        for (int ring = 0; ring * puff_gap < glass.radius; ++ring) {
            const int count = std::max(1, 6 * ring);
            for (int index = 0; index < count; ++index)
                steam.push_back({glass.centre + heading(tau * index / count) * (ring * puff_gap)});
        }
        const Vec2 offset = game.rng().direction() * 165;
        if (game.level() > 1) blots.push_back({glass.centre + offset});
        if (game.level() == 2) blots.push_back({glass.centre - offset});
    }

    /// How much of the steam that must go has gone, 0 to 1.
    [[nodiscard]] float cleared() const {
        return progress(std::ranges::count(steam, true, &Puff::wiped), 0, steam.size() * clear_enough);
    }

    void tick(const Input& input, Context& game) {
        cloth.move_to(game.over() ? cloth.at : micro::follow(input, cloth.at));
        lean = mix(lean, std::clamp((cloth.at.x - cloth.before.x) / 40, -0.2F, 0.2F), 0.1F);
        for (Puff& puff : steam) puff.shown = approach(puff.shown, puff.wiped ? 0 : 1, puff.wiped ? 0.12F : 0.04F);
        if (game.over()) return;

        const float stroke = distance(cloth.before, cloth.at);
        if (stroke > 0 && stroke <= longest_stroke) rub(stroke, game);
        if (has_kettle) boil(game);
        if (cleared() == 1 && blots.empty()) micro::win(game, glass.centre + Vec2{0, 210});
    }

    void rub(float stroke, Context& game) {
        const auto swept = [&](Vec2 at) { return sweep(cloth.before, cloth.at, {at, cloth_radius}).has_value(); };
        bool wet = false, sooty = false;
        for (Puff& puff : steam) {
            if (puff.wiped || !swept(puff.at)) continue;
            puff.wiped = true;
            wet = true;
        }
        for (Blot& blot : blots) {
            if (!swept(blot.at)) continue;
            sooty = true;
            blot.left -= stroke / soot_toughness;
            if (blot.left > 0) continue;
            game.sound("pop");
            game.burst(blot.at, palette::gold);
        }
        std::erase_if(blots, [](const Blot& blot) { return blot.left <= 0; });
        if (loose_face && cleared() > 0.5F && swept(nose)) face_on_cloth = true;

        if (!(wet || sooty) || game.tick() < squeaked_at + squeak_gap) return;
        squeaked_at = game.tick();
        game.sound(sooty ? "scrub" : "squeak", sooty ? 0 : static_cast<int>(cleared() * 6));
        game.burst(cloth.at, sooty ? palette::mist : palette::sky, 2, Particles::drops);
    }

    /// The kettle lobs a cloud at a place that is already clean.
    void boil(Context& game) {
        if (game.tick() % toot_gap == 0) {
            std::vector<Vec2> clean;
            for (const Puff& puff : steam)
                if (puff.wiped) clean.push_back(puff.at);
            cloud_goal = clean.empty() ? glass.centre : game.rng().pick(clean);
            tooted_at = game.tick();
            game.sound("toot");
        }
        if (game.tick() != tooted_at + cloud_flight) return;
        for (Puff& puff : steam)
            if (distance(puff.at, cloud_goal) < cloud_radius) puff.wiped = false;
    }

    void on_end(bool success, Context& game) {
        game.sound(success ? "eek" : "doodle");
        face_on_cloth = loose_face && success;
        for (Puff& puff : steam) puff.wiped = success;
    }

    void draw(Canvas& canvas) const {
        canvas.backdrop("bathhouse");
        draw_bath(canvas);
        draw_steam(canvas);
        canvas.sprite("rim", glass.centre);
        if (cleared() > 0 || canvas.won())
            canvas.arc(glass.grown(17), -pi / 2, -pi / 2 + tau * cleared(), 16, palette::gold);
        if (cleared() < 0.25F && !canvas.lost()) draw_hint(canvas);
        for (const Blot& blot : blots) draw_blot(canvas, blot);
        kit::lantern(canvas, {1120, 44}, palette::vermilion, 2);
        kit::mascot(canvas, {190, 535}, 0.85F, kit::mood(canvas));
        if (has_kettle) draw_kettle(canvas);
        draw_cloth(canvas);
        if (canvas.won()) canvas.text("@eek", glass.centre + Vec2{240, -210}, {.size = 76, .colour = palette::sakura});
    }

    /// Once seen, the bather blushes and ducks under, so fast that the towel stays behind.
    void draw_bath(Canvas& canvas) const {
        const float fright = canvas.won() ? kit::outro(canvas, 0, 0.25F) : 0;
        const float duck = canvas.won() ? ease_in_out(kit::outro(canvas, 0.4F, 0.8F)) : 0;
        const Vec2 head = glass.centre + Vec2{0, 4 * wave(canvas.seconds(), 0.7F) + 80 * duck};
        {
            const auto above_water = canvas.clip({0, 0, screen.width, glass.centre.y + 160});
            canvas.sprite(bather, head, {.tint = mix(palette::white, rgb(0xFFB0B0), fright)});
            const char* calm = cleared() < 0.6F ? "face-sleep" : "face-smile";
            if (!face_on_cloth) canvas.sprite(canvas.won() ? "face-alarm" : calm, head + Vec2{0, 18}, {.scale = 1.6F});
        }
        canvas.sprite("towel", glass.centre - Vec2{0, 128 + 60 * ease_out(fright)}, {.angle = -0.3F * fright});
        canvas.sprite("water", glass.centre);
        const Vec2 afloat = glass.centre + Vec2{-140, 140};
        const Vec2 on_head = head - Vec2{0, 150};
        canvas.sprite("duck", kit::lob(afloat, on_head, 160, canvas.won() ? kit::outro(canvas, 0.3F, 0.65F) : 0),
                      {.angle = 0.15F * wave(canvas.seconds(), 0.8F)});
    }

    /// After a loss the glass steams over, and the bather draws on it.
    void draw_steam(Canvas& canvas) const {
        for (const Puff& puff : steam)
            if (puff.shown > 0) canvas.sprite("puff", puff.at, {.scale = 1.15F, .alpha = puff.shown * 0.6F});
        for (std::size_t index = 9; index < steam.size(); index += 7)
            if (steam[index].shown > 0) canvas.sprite("drip", steam[index].at, {.alpha = steam[index].shown});
        if (!canvas.lost()) return;
        const auto so_far = canvas.clip({0, 0, screen.width, mix(220, 560, kit::outro(canvas, 0.15F, 0.5F))});
        canvas.sprite("doodle", glass.centre);
    }

    void draw_blot(Canvas& canvas, const Blot& blot) const {
        const auto clinging =
            canvas.view({.at = blot.at, .scale = mix(0.55F, 1, blot.left), .alpha = 1 - kit::outro(canvas, 0, 0.2F)});
        canvas.sprite("soot", Vec2{});
        canvas.sprite(blot.left < 1 ? "face-alarm" : "face-cross", Vec2{}, {.scale = 0.65F});
    }

    void draw_kettle(Canvas& canvas) const {
        const float age = canvas.since(tooted_at);
        canvas.sprite("kettle", kettle, {.stretch = kit::squash(age)});
        canvas.sprite(kit::by_result(canvas, "face-cross", "face-dizzy", "face-joy"), kettle + Vec2{16, 26},
                      {.scale = 0.8F});
        const float flight = age / (cloud_flight * seconds_per_tick);
        if (flight < 1)
            canvas.sprite("cloud", Circle{kit::lob(spout, cloud_goal, 120, flight), mix(40, cloud_radius, flight)});
    }

    /// A zigzag across the glass, which shows how to rub.
    static void draw_hint(Canvas& canvas) {
        constexpr std::array<Vec2, 5> zigzag{{{500, 205}, {790, 235}, {460, 345}, {810, 425}, {530, 500}}};
        canvas.line(zigzag, 22, palette::ink);
        canvas.line(zigzag, 13, palette::gold);
        canvas.sprite("arrow", zigzag.back(),
                      {.scale = 1.7F, .angle = angle_of(zigzag[4] - zigzag[3]), .tint = palette::gold});
    }

    void draw_cloth(Canvas& canvas) const {
        constexpr Vec2 aside{980, 540};
        const float fidget = cleared() == 0 ? 16 * wave(canvas.seconds(), 0.8F) : 0;
        const Vec2 at = canvas.won() || canvas.lost() ? aside : cloth.shown(canvas) + Vec2{fidget, 0};
        const auto held = canvas.view({.at = at, .scale = 0.8F, .angle = lean});
        canvas.sprite("cloth", Vec2{});
        if (face_on_cloth) canvas.sprite("face-alarm", Vec2{0, -10}, {.scale = 1.15F});
        canvas.sprite("paw", Vec2{4, face_on_cloth ? 90 : 16});
    }
};

struct Expert {
    std::vector<int> due;  // When its last stroke over each puff will have landed.

    Input play(const Wipe& game, Hand& hand) {
        due.resize(game.steam.size());
        // It works from the rim inward, so as to leave no strays.
        Vec2 aim = glass.centre;
        float least = screen.width;
        for (std::size_t index = 0; index < due.size(); ++index) {
            const Puff& puff = game.steam[index];
            const float away = distance(hand.pointer, puff.at);
            if (away < cloth_radius - 4) due[index] = hand.tick + hand.limits.reaction + 2;
            const float cost = away - 0.5F * distance(glass.centre, puff.at);
            if (puff.wiped || hand.tick < due[index] || cost >= least) continue;
            least = cost;
            aim = mix(puff.at, glass.centre, 0.25F);
        }
        if (!game.blots.empty()) aim = game.blots.front().at + heading(hand.tick * 0.12F) * 60;
        return Input{}.point(approach(hand.pointer, aim, rush_hand.reach));
    }
};

}  // namespace wipe

ENNICHI_GAME(wipe::Wipe, ennichi::bot<wipe::Expert>("expert"))

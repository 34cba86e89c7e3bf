// Push left and right to swing the great bell higher, until it knocks the imp off its tower of cans.
// Level 2 has a tower on each side, and at level 3 a beehive hangs behind you, so the backswing must be gentle.
#include <box2d/box2d.h>
#include <ennichi/micro.hpp>

using namespace ennichi;

namespace can_topple {

// The world is in metres, and y runs downward.
constexpr float pixels_per_metre = 80;
constexpr Vec2 pivot{8, 0.5};
constexpr float rope_length = 5.2F, bell_radius = 0.85F;
constexpr Rect ground{-8, 7.9, 32, 2};
constexpr Vec2 can_size{0.66, 0.84}, imp_size{0.62, 1.3}, crate_size{3, 1.2};
constexpr int rows = 4;
constexpr float tower_distance = 4.7F;
constexpr float gravity = 20;
constexpr float bell_gravity = 37;      // More than the cans feel, for a brisk swing.
constexpr float push_strength = 0.27F;  // As a share of the bell's weight.
constexpr std::array paints{palette::teal, palette::sakura, palette::gold, palette::sky};

Vec2 place_of(const b2Body* body) { return {body->GetPosition().x, body->GetPosition().y}; }
Vec2 on_screen(Vec2 place) { return place * pixels_per_metre; }

struct Tower {
    Rect crate;
    std::vector<b2Body*> cans;
    b2Body* imp = nullptr;
    Vec2 perch;
    std::optional<int> fell_at;
};

struct Game {
    b2World world{{0, gravity}};
    bool pufferfish;  // It stands in for the bell.
    float side;       // Where the first tower is: -1 or 1.
    float braking;    // The share of a push that counts when it is against the swing.
    b2Body* bell = nullptr;
    b2Joint* rope = nullptr;
    std::vector<Tower> towers;
    std::optional<Circle> hive;
    float push = 0;
    int cans_flying = 0;
    bool stung = false;

    explicit Game(Context& game)
        : pufferfish(game.rng().below(12) == 0), side(game.rng().sign()), braking(game.by_level(0.45F, 0.7F, 1.0F)) {
        hang_bell(add_box(b2_staticBody, ground));
        build_tower(side);
        if (game.level() == 2) build_tower(-side);
        if (game.level() == 3) hive = Circle{pivot + Vec2{-side * 4.8F, 2}, 0.6F};
    }

    b2Body* add_body(b2BodyType type, Vec2 at, const b2Shape& shape, float density) {
        b2BodyDef definition;
        definition.type = type;
        definition.position = {at.x, at.y};
        b2Body* body = world.CreateBody(&definition);
        body->CreateFixture(&shape, density)->SetRestitution(0.4F);
        return body;
    }

    b2Body* add_box(b2BodyType type, Rect box) {
        b2PolygonShape shape;
        shape.SetAsBox(box.width / 2, box.height / 2);
        return add_body(type, box.centre(), shape, 1);
    }

    void hang_bell(b2Body* anchor) {
        b2CircleShape shape;
        shape.m_radius = bell_radius;
        bell = add_body(b2_dynamicBody, pivot + Vec2{0, rope_length}, shape, 40);
        bell->SetGravityScale(bell_gravity / gravity);
        bell->SetLinearVelocity({-side, 0});
        b2RevoluteJointDef joint;
        joint.Initialize(anchor, bell, {pivot.x, pivot.y});
        rope = world.CreateJoint(&joint);
    }

    void build_tower(float way) {
        Tower tower{.crate = Rect::around({pivot.x + way * tower_distance, ground.y - crate_size.y / 2}, crate_size)};
        add_box(b2_staticBody, tower.crate);
        const Vec2 base = tower.crate.at(0.5F, 0);
        const Vec2 spacing = can_size + Vec2{0.04, 0.015};
        for (int row = 0; row < rows; ++row)
            for (int place = 0; place < rows - row; ++place) {
                const Vec2 from_base{(place - (rows - row - 1) / 2.0F) * spacing.x, -(row + 0.5F) * spacing.y};
                tower.cans.push_back(add_box(b2_dynamicBody, Rect::around(base + from_base, can_size)));
            }
        tower.perch = base - Vec2{0, rows * spacing.y + imp_size.y / 2};
        tower.imp = add_box(b2_dynamicBody, Rect::around(tower.perch, imp_size));
        towers.push_back(tower);
    }

    void tick(const Input& input, Context& game) {
        const float speed = bell->GetLinearVelocity().x;
        push = std::clamp(2 * input.direction().x, -1.0F, 1.0F);
        const float share = push * speed < 0 ? push * braking : push;
        bell->ApplyForceToCenter({share * push_strength * bell_gravity * bell->GetMass(), 0}, true);
        world.Step(seconds_per_tick, 8, 3);
        game.set_hero(on_screen(place_of(bell)));
        if (speed * bell->GetLinearVelocity().x < 0 && !game.over()) game.sound("jingle");
        clatter(game);
        if (game.over()) return;

        for (Tower& tower : towers)
            if (!tower.fell_at && distance(place_of(tower.imp), tower.perch) > can_size.y / 2) unseat(tower, game);
        stung = hive && hive->touches({place_of(bell), bell_radius});
        if (std::ranges::all_of(towers, [](const Tower& tower) { return tower.fell_at.has_value(); }))
            micro::win(game, on_screen(place_of(bell)));
        else if (stung)
            game.send_result(false);
    }

    /// Sounds whenever one more can is sent flying.
    void clatter(Context& game) {
        int flying = 0;
        for (const Tower& tower : towers)
            for (const b2Body* can : tower.cans)
                if (can->GetLinearVelocity().Length() > 2) ++flying;
        if (flying > cans_flying) game.sound("clang", flying % 5);
        cans_flying = flying;
    }

    /// The imp is so startled that it leaps out of its shorts.
    static void unseat(Tower& tower, Context& game) {
        tower.fell_at = game.tick();
        tower.imp->SetLinearVelocity({tower.perch.x < pivot.x ? -1.6F : 1.6F, -7});
        tower.imp->SetAngularVelocity(7);
        game.sound("yelp");
        game.burst(on_screen(tower.perch), palette::gold, 12);
        game.shake();
    }

    /// Bees swarm out, or else the rope gives way.
    void on_end(bool success, Context& game) {
        if (success) return;
        game.sound(stung ? "bees" : "snap");
        if (stung) return;
        world.DestroyJoint(rope);
        rope = nullptr;
        bell->SetAngularVelocity(-side * 5);
    }

    /// The best way to push, so many ticks from now: along with the swing, but never toward the hive.
    [[nodiscard]] float best_push(int ahead) const {
        float angle = bell->GetAngle();  // It grows as the bell swings left.
        float spin = bell->GetAngularVelocity();
        const auto best = [&] {
            const float way = spin > 0 ? -1 : 1;
            return hive && way != side ? 0 : way;
        };
        for (int step = 0; step < ahead; ++step) {
            spin -= (sine(angle) + best() * push_strength) * bell_gravity / rope_length * seconds_per_tick;
            angle += spin * seconds_per_tick;
        }
        return best();
    }

    void draw(Canvas& canvas) const {
        canvas.backdrop("yard");
        if (hive) canvas.sprite("hive", on_screen(hive->centre), {.angle = 0.2F * wave(canvas.since_result(), 2)});
        for (const Tower& tower : towers) draw_tower(canvas, tower);
        draw_swing(canvas);
        if (hive) draw_bees(canvas, on_screen(hive->centre));
        if (canvas.won() || canvas.lost()) return;
        if (hive) canvas.sprite("cross", Circle{on_screen(hive->centre) + Vec2{side * 40, 44}, 30});
        draw_arrows(canvas);
        if (canvas.seconds() < 2.5F) kit::prompt(canvas, Control::horizontal, "@swing", {640, 596});
    }

    static void draw_tower(Canvas& canvas, const Tower& tower) {
        canvas.sprite("crate", on_screen(tower.crate.centre()));
        for (std::size_t index = 0; index < tower.cans.size(); ++index) {
            const b2Body* can = tower.cans[index];
            const auto view = canvas.view({.at = on_screen(place_of(can)), .angle = can->GetAngle()});
            canvas.sprite("can", Vec2{}, {.tint = paints[index % paints.size()]});
            canvas.sprite(std::abs(can->GetAngle()) > 0.2F ? "face-dizzy" : "face-smile", {0, 2}, {.scale = 0.34F});
        }
        if (tower.fell_at) {
            const float age = canvas.since(*tower.fell_at);
            canvas.sprite("shorts", on_screen(tower.perch) + Vec2{30 * wave(age, 1), 30 + 70 * age},
                          {.scale = 1.3F, .angle = 0.4F * wave(age, 1), .alpha = 1 - progress(age, 1, 1.3F)});
        }
        const bool gloats = canvas.lost() && !tower.fell_at;
        const float jig = gloats ? wave(canvas.since_result(), 1.6F) : 0;
        const auto view = canvas.view({.at = on_screen(place_of(tower.imp)) - Vec2{0, 30 * std::abs(jig)},
                                       .angle = tower.imp->GetAngle() + 0.3F * jig});
        canvas.sprite("imp", {0, -14});
        if (!tower.fell_at) canvas.sprite("shorts", {0, 30});
        const char* standing = gloats ? "face-joy" : "face-cross";
        canvas.sprite(tower.fell_at ? "face-alarm" : standing, {0, -28}, {.scale = 0.62F});
    }

    void draw_swing(Canvas& canvas) const {
        const Vec2 at = on_screen(place_of(bell));
        const Vec2 top = on_screen(pivot);
        const Vec2 end = rope != nullptr ? at : mix(at, top, 0.3F + 0.4F * kit::outro(canvas, 0, 0.15F));
        kit::shadow(canvas, {at.x, ground.y * pixels_per_metre + 6}, 150);
        canvas.line(top, end, 18, palette::ink);
        canvas.line(top, end, 9, palette::paper);
        canvas.shape(Circle{top, 17}, palette::gold);
        const auto view = canvas.view({.at = at, .angle = bell->GetAngle()});
        {
            const auto lean = canvas.view({.at = Vec2{0, -120} + kit::cheer(canvas),
                                           .stretch = {-side, 1},
                                           .angle = 0.25F * push,
                                           .pivot = {0, 60}});
            kit::mascot(canvas, {}, 0.52F, kit::mood(canvas));
        }
        canvas.sprite(pufferfish ? "pufferfish" : "bell", Vec2{});
        canvas.sprite(kit::by_result(canvas, "face-smile", "face-joy", "face-dizzy"), {0, -12}, {.scale = 0.75F});
    }

    /// The one that shows the way to push is large and gold.
    void draw_arrows(Canvas& canvas) const {
        for (const float way : {-1.0F, 1.0F}) {
            const bool best = way == best_push(ticks(0.2));
            canvas.sprite("arrow", on_screen(place_of(bell)) + rotated({way * 125, 0}, bell->GetAngle()),
                          {.scale = best ? 2.3F : 1.5F,
                           .angle = bell->GetAngle() + angle_of({way, 0}),
                           .tint = best ? palette::gold : shade(palette::mist, 0.45F)});
        }
    }

    /// They circle their hive, and then whoever knocked it.
    void draw_bees(Canvas& canvas, Vec2 home) const {
        const Vec2 rider = on_screen(place_of(bell)) + rotated({0, -130}, bell->GetAngle());
        const Vec2 centre = mix(home, rider, stung ? kit::outro(canvas, 0, 0.25F) : 0);
        const int count = stung ? 8 : 3;
        for (int bee = 0; bee < count; ++bee)
            canvas.sprite("bee", centre + heading(tau * bee / count + 2 * canvas.seconds()) * 82);
    }
};

struct Expert {
    static Input play(const Game& game, Hand& hand) { return Input{}.steer({game.best_push(hand.limits.reaction), 0}); }
};

}  // namespace can_topple

ENNICHI_GAME(can_topple::Game, bot<can_topple::Expert>("expert"))

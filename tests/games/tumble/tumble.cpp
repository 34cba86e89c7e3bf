// A heap of spinning bodies, in which a difference in any last digit soon shows.
#include <box2d/box2d.h>
#include <ennichi/game.hpp>

#include <bit>

using namespace ennichi;

struct Tumble {
    b2World world{{0, 10}};

    explicit Tumble(Context& game) {
        b2BodyDef definition;
        b2Body* ground = world.CreateBody(&definition);
        b2PolygonShape box;
        box.SetAsBox(100, 1, {0, 12}, 0.02F);
        ground->CreateFixture(&box, 0);
        box.SetAsBox(0.6F, 0.25F);
        b2CircleShape ball;
        ball.m_radius = 0.4F;
        definition.type = b2_dynamicBody;
        b2Body* last = ground;
        for (int index = 0; index < 40; ++index) {
            definition.position = {game.rng().real(-1, 1), 8.0F - index};
            definition.angularVelocity = game.rng().real(-9, 9);
            b2Body* body = world.CreateBody(&definition);
            body->CreateFixture(index % 3 == 0 ? static_cast<b2Shape*>(&ball) : &box, 1);
            b2RevoluteJointDef hinge;
            hinge.Initialize(last, body, body->GetPosition());
            if (index % 5 == 4) world.CreateJoint(&hinge);
            last = body;
        }
    }

    void tick(const Input& /*input*/, Context& game) {
        world.Step(seconds_per_tick, 8, 3);
        if (game.tick() < 1000) return;
        std::uint64_t bits = 0;
        for (const b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext())
            for (const float value : {body->GetPosition().x, body->GetPosition().y, body->GetAngle()})
                bits = Rng(bits ^ std::bit_cast<std::uint32_t>(value)).bits();
        game.set_score(static_cast<int>(bits % 1'000'000'000));
        game.send_result(true);
    }

    static void draw(Canvas& canvas) { canvas.backdrop("night"); }
};

ENNICHI_GAME(Tumble)

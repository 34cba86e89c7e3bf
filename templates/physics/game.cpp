#include <box2d/box2d.h>
#include <ennichi/game.hpp>

using namespace ennichi;

// Box2D works best in metres. The camera shows 80 pixels for each, so the screen is 16 by 9, and y runs downward.
constexpr Canvas::Camera camera{.centre = {8, 4.5}, .zoom = 80};
constexpr Rect ground{-4, 8.4, 24, 2}, shelf{10.4, 6, 3.2, 0.3};
constexpr Vec2 hand{2.2, 6.4}, can_size{0.7, 1};
constexpr float ball_radius = 0.4F;

Vec2 place_of(const b2Body* body) { return {body->GetPosition().x, body->GetPosition().y}; }

// Throw balls, and knock every can off the shelf.
struct MyGame {
    b2World world{{0, 14}};  // Its gravity. It owns the bodies.
    std::vector<b2Body*> cans, balls;
    int fallen_before = 0;

    b2Body* add_body(b2BodyType type, Vec2 at, const b2Shape& shape, float density) {
        b2BodyDef definition;
        definition.type = type;
        definition.position = {at.x, at.y};
        b2Body* body = world.CreateBody(&definition);
        body->CreateFixture(&shape, density)->SetRestitution(0.2F);
        return body;
    }

    b2Body* add_box(b2BodyType type, Rect box) {
        b2PolygonShape shape;
        shape.SetAsBox(box.width / 2, box.height / 2);
        return add_body(type, box.centre(), shape, 1);
    }

    explicit MyGame(Context& game) {
        add_box(b2_staticBody, ground);
        add_box(b2_staticBody, shelf);
        const int rows = game.by_level(2, 3, 4);
        for (int row = 0; row < rows; ++row)
            for (int place = 0; place < rows - row; ++place) {
                const Vec2 from_middle{(place - (rows - row - 1) / 2.0) * 0.78, -0.52 - row * 1.02};
                cans.push_back(add_box(b2_dynamicBody, Rect::around(shelf.at(0.5F, 0) + from_middle, can_size)));
            }
    }

    void throw_ball(Vec2 toward) {
        b2CircleShape shape;
        shape.m_radius = ball_radius;
        const Vec2 speed = normalised(toward - hand) * 24;
        balls.push_back(add_body(b2_dynamicBody, hand, shape, 3));
        balls.back()->SetLinearVelocity({speed.x, speed.y});
    }

    void tick(const Input& input, Context& game) {
        if (input.pressed(Button::pointer)) {
            throw_ball(camera.to_world(input.pointer()));
            game.sound("whoosh");
        }
        world.Step(seconds_per_tick, 8, 3);  // Always by one tick, so that a record replays.

        int fallen = 0;
        for (const b2Body* can : cans)
            if (place_of(can).y > shelf.bottom()) ++fallen;
        if (fallen > fallen_before) game.sound("clack", fallen);
        fallen_before = fallen;
        if (fallen == std::ssize(cans) && !game.over()) {
            game.sound("win");
            kit::celebrate(game, shelf.centre(), game.ticks_left());
        }
    }

    void draw(Canvas& canvas) const {
        canvas.backdrop("night");
        kit::mascot(canvas, {84, 580}, 0.55F, kit::mood(canvas));
        const auto in_metres = canvas.camera(camera);
        canvas.shape(ground, palette::indigo, 0.06F);
        canvas.shape(shelf, palette::wood, 0.06F);
        for (const b2Body* can : cans)
            canvas.sprite("can", Rect::around(place_of(can), can_size), {.angle = can->GetAngle()});
        for (const b2Body* ball : balls)
            canvas.sprite("ball", Circle{place_of(ball), ball_radius}, {.angle = ball->GetAngle()});
        canvas.sprite("ball", Circle{hand, ball_radius});
    }
};

ENNICHI_GAME(MyGame)

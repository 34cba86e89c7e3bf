// The fox runs over the rooftops to a rice ball: jump each gap. A star in mid-air makes it run faster.
// Level 2 has a sleeping cat to clear, and at level 3 one gap is so wide that you must bounce on a parasol.
#include <ennichi/micro.hpp>

using namespace ennichi;

namespace roof_hop {

// The world is in the art's own pixels, of which the screen shows 160 by 90.
constexpr float zoom = 8;
constexpr Canvas::Sheet cast{"cast", 18, 18}, house{"house", 8, 44};
constexpr int running = 0, leaping = 4, teetering = 5, dizzy = 6, stuffed = 7, sleeping_cat = 8, angry_cat = 9,
              rice_ball = 10, star = 11, duckling = 12, rocket = 13, up_arrow = 14;
constexpr int left_eave = 0, wall = 1, window = 2, right_eave = 4;

constexpr float run_speed = 54, gravity = 190, jump_speed = 95, bounce_speed = 118;
constexpr float toes = 4;    // How far past an edge the fox can stand.
constexpr float grab = 6;    // How far below an edge it can still scramble up.
constexpr float alley = 76;  // Below this it has fallen.
constexpr float gap = 39, wide_gap = 80;
constexpr int early_press = ticks(0.12);  // A press this long before landing still jumps.

struct Game {
    bool ducklings;  // They follow in the fox's steps.
    float pace;      // Speeds up running and falling alike, so that a jump keeps its shape.
    int patience;    // For how many ticks the fox teeters at an edge.
    std::vector<Rect> roofs;
    std::vector<Vec2> take_offs, stars;
    std::optional<Rect> cat, parasol;
    Vec2 goal;

    micro::Mover fox;  // Its feet.
    std::vector<Vec2> trail;
    float falling = 0;  // Its downward speed.
    bool grounded = true;
    bool woke_cat = false;
    int teetered = 0;
    int pressed_at = -ticks(1), bounced_at = -ticks(1);

    explicit Game(Context& game)
        : ducklings(game.rng().below(12) == 0), pace(game.by_level(1.0F, 1.06F, 1.16F)),
          patience(ticks(game.by_level(0.6, 0.3, 0.2))) {
        const int run_up = game.by_level(21, 20, 19) + game.rng().whole(0, 1);  // In tiles.
        roofs.emplace_back(-64, 58, run_up * house.width, house.height);
        fox = {{0, roofs[0].y}};
        add_roof(gap, game.by_level(64, 120, 120), game);
        if (game.level() > 1) {
            cat = Rect::around(roofs.back().at(0.5F, 0) - Vec2{0, 3}, {14, 8});
            take_offs.emplace_back(cat->x - 18, roofs.back().y);
        }
        if (game.level() == 3) parasol = Rect{roofs.back().right() + 25, 62, 36, 28};
        add_roof(parasol ? wide_gap : gap, 192, game);
        goal = roofs.back().at(0, 0) + Vec2{40, 0};
    }

    void add_roof(float across, float width, Context& game) {
        const Vec2 edge = roofs.back().at(1, 0);
        take_offs.push_back(edge - Vec2{6, 0});
        stars.push_back(edge + Vec2{21, -38});
        roofs.emplace_back(edge.x + across, game.rng().whole(55, 60), width, house.height);
    }

    void tick(const Input& input, Context& game) {
        if (game.over()) return fox.move_to(fox.at);
        if (input.pressed(Button::a)) pressed_at = game.tick();
        if (grounded && game.tick() - pressed_at <= early_press) launch(jump_speed, "hop", game);
        if (grounded)
            run(game);
        else
            fly(game);
        trail.push_back(fox.at);

        const Circle body{fox.at - Vec2{0, 9}, 9};
        if (std::erase_if(stars, [&](Vec2 at) { return body.contains(at); }) > 0) {
            pace += 0.06F;
            game.sound("coin");
            game.burst(body.centre, palette::gold);
        }
        woke_cat = cat && cat->contains(fox.at);
        if (woke_cat || fox.at.y > alley)
            game.send_result(false);
        else if (grounded && fox.at.x > goal.x - 8)
            micro::win(game, goal - Vec2{0, 30});
    }

    void launch(float speed, const char* sound, Context& game) {
        falling = -speed;
        grounded = false;
        teetered = 0;
        game.sound(sound);
    }

    [[nodiscard]] static bool lands_on(Rect top, Vec2 feet) {
        return Rect{top.x - toes, top.y, top.width + 2 * toes, grab}.contains(feet);
    }

    void run(Context& game) {
        const Vec2 next = fox.at + Vec2{run_speed * pace * seconds_per_tick, 0};
        const bool has_footing = std::ranges::any_of(roofs, [&](Rect roof) { return lands_on(roof, next); });
        fox.move_to(has_footing ? next : fox.at);
        if (has_footing) return;
        if (++teetered == 1) game.sound("wobble");
        if (teetered > patience) launch(0, "whoosh", game);
    }

    void fly(Context& game) {
        const float step = pace * seconds_per_tick;
        falling += gravity * step;
        fox.move_to(fox.at + Vec2{run_speed, falling} * step);
        if (falling < 0) return;
        if (parasol && lands_on(*parasol, fox.at)) {
            bounced_at = game.tick();
            launch(bounce_speed, "boing", game);
        }
        for (const Rect& roof : roofs) {
            if (!lands_on(roof, fox.at)) continue;
            fox.at.y = roof.y;
            grounded = true;
            game.burst(fox.at, palette::paper, 4);
        }
    }

    void on_end(bool success, Context& game) const {
        const char* mishap = woke_cat ? "yowl" : "rocket";
        game.sound(success ? "gulp" : mishap);
    }

    void draw(Canvas& canvas) const {
        const Vec2 feet = fox.shown(canvas);
        const Canvas::Camera camera{.centre = {feet.x + 48, 45}, .zoom = zoom};
        canvas.backdrop("sky");
        canvas.sprite("skyline", {960 - (canvas.reduced_motion() ? 0 : feet.x * 1.5F), 528}, {.scale = zoom});
        {
            const auto world = canvas.camera(camera);
            for (const Rect& roof : roofs) draw_house(canvas, roof);
            draw_props(canvas);
            if (ducklings) draw_ducklings(canvas);
            draw_fox(canvas, feet);
        }
        if (feet.x < roofs[0].right() + toes && grounded)
            kit::control(canvas, Control::a, camera.to_screen(take_offs[0] - Vec2{0, 26}), 76);
    }

    static void stand(Canvas& canvas, int frame, Vec2 feet, const Look& look = {}) {
        canvas.sprite(cast[frame], feet - Vec2{0, (cast.height / 2.0F - 1) * look.scale}, look);
    }

    static void draw_house(Canvas& canvas, Rect roof) {
        const int tiles = static_cast<int>(roof.width) / house.width;
        for (int tile = 0; tile < tiles; ++tile) {
            int frame = wall;
            if (tile % 6 >= 4) frame = window + tile % 2;
            if (tile == 0) frame = left_eave;
            if (tile == tiles - 1) frame = right_eave;
            canvas.sprite(house[frame], Rect{roof.x + tile * house.width, roof.y, house.width, house.height});
        }
    }

    void draw_props(Canvas& canvas) const {
        const Vec2 bob{0, std::round(wave(canvas.seconds(), 1))};
        for (const Vec2 at : take_offs) stand(canvas, up_arrow, at - Vec2{0, 2} + bob);
        for (const Vec2 at : stars) canvas.sprite(cast[star], at + bob);
        if (parasol) canvas.sprite("parasol", parasol->centre(), {.stretch = kit::squash(canvas.since(bounced_at))});
        if (cat) stand(canvas, woke_cat ? angry_cat : sleeping_cat, cat->centre() + Vec2{0, 3});
        const float eaten = canvas.won() ? kit::outro(canvas, 0, 0.15F) : 0;
        if (eaten < 1) stand(canvas, rice_ball, goal, {.scale = 1 - eaten});
    }

    void draw_ducklings(Canvas& canvas) const {
        for (int place = 1; place <= 3; ++place) {
            const int step = static_cast<int>(trail.size()) - 22 - place * 14;
            const Vec2 feet = step >= 0 ? trail[step] : Vec2{step * run_speed * seconds_per_tick, roofs[0].y};
            stand(canvas, duckling, feet, {.scale = 0.75F});
        }
    }

    /// It swells with the rice ball and rolls away, or is swatted by the cat, or leaves the alley on a firework.
    void draw_fox(Canvas& canvas, Vec2 feet) const {
        const float after = canvas.since_result();
        const float quarter_turns = std::floor(after * 7) * pi / 2;
        if (canvas.won()) {
            const float roll = kit::outro(canvas, 0.3F, 0.9F);
            stand(canvas, stuffed, feet + Vec2{50 * roll, 0},
                  {.scale = after < 0.12F ? 1.0F : 2.0F, .angle = std::floor(roll * 4) * pi / 2});
        } else if (woke_cat) {
            const Vec2 at = kit::lob(feet, feet - Vec2{26, 0}, 30, kit::outro(canvas, 0, 0.6F));
            stand(canvas, dizzy, at, {.angle = after < 0.6F ? -quarter_turns : 0});
        } else if (canvas.lost()) {
            const Vec2 at = feet + Vec2{0, 26 * kit::outro(canvas, 0, 0.15F) - 85 * kit::outro(canvas, 0.15F, 0.9F)};
            stand(canvas, rocket, at + Vec2{0, 15});
            stand(canvas, dizzy, at);
        } else if (teetered > 0) {
            stand(canvas, teetering, feet + kit::tremble(canvas, 0.5F));
        } else {
            stand(canvas, grounded ? running + static_cast<int>(feet.x / 5) % 4 : leaping, feet);
        }
    }
};

struct Expert {
    static Input play(const Game& game, Hand& hand) {
        const float arrives = game.fox.at.x + run_speed * game.pace * hand.lead();
        const auto due = [&](Vec2 take_off) { return arrives >= take_off.x && arrives < take_off.x + 20; };
        const bool jumps = game.teetered > 0 || std::ranges::any_of(game.take_offs, due);
        return jumps && hand.can_press ? Input{}.tap(Button::a) : Input{};
    }
};

}  // namespace roof_hop

ENNICHI_GAME(roof_hop::Game, bot<roof_hop::Expert>("expert"))

// Balance! Keep the tanuki under the top of its tower of noodles. The straighter it stands, the more it scores.
// Level 2 adds a gust of wind, and level 3 a heavy pigeon that sits on one side and then on the other.
#include <ennichi/micro.hpp>

#include <deque>
#include <numeric>

namespace soba_tray {
using namespace ennichi;

constexpr float ground = 632, tray_height = 190, left_end = 130, right_end = 1150;
constexpr int boxes = 6;
constexpr float box_height = 43;
constexpr float step_speed = 300 * seconds_per_tick;
constexpr float worrying_lean = 110, greatest_lean = 220;       // Pixels from over the tray to the top of the tower.
constexpr float creep = 14, gust_push = 130, pigeon_push = 95;  // Pixels a second.
constexpr int safe_until = ticks(1.6);
constexpr int cloud_comes = ticks(0.7), gust_starts = ticks(1.5), gust_ends = ticks(2.7);
constexpr int pigeon_comes = ticks(2.1), pigeon_lands = ticks(3), pigeon_hops = ticks(3.8), hop_ends = ticks(4.2);

struct SobaTray {
    int level;
    float side;   // The way that the tower leans at first: -1 or 1. The wind blows the other way.
    bool monkey;  // The rare surprise: somebody is having a bath in the bowl.
    float tippiness;
    micro::Mover tanuki, top;
    float straightness = 0;  // Grows by 1 in a tick when the tower is upright.
    int now = 0;             // Stops at the result.

    explicit SobaTray(Context& game)
        : level(game.level()), side(game.rng().sign()), monkey(game.rng().chance(1.0F / 12)),
          tippiness(game.by_level(0.5F, 0.65F, 0.7F)), tanuki{{screen.centre().x - side * 90, ground}},
          top{tanuki.at + Vec2{side * 55, 0}} {}

    [[nodiscard]] float lean() const { return top.at.x - tanuki.at.x; }
    [[nodiscard]] bool gusty() const { return level > 1 && now >= gust_starts && now < gust_ends; }
    /// The side of the bowl that the pigeon is on, from -1 to 1.
    [[nodiscard]] float perch() const { return mix(side, -side, progress(now, pigeon_hops, hop_ends)); }

    /// How far the top of the tower moves in a tick.
    [[nodiscard]] float drift() const {
        float speed = tippiness * lean() + std::copysign(creep, lean());
        if (gusty()) speed -= side * gust_push;
        if (level == 3 && now >= pigeon_lands) speed += perch() * pigeon_push;
        return speed * seconds_per_tick;
    }

    void tick(const Input& input, Context& game) {
        const bool was_steady = std::abs(lean()) < worrying_lean;
        tanuki.move_to({std::clamp(tanuki.at.x + step_speed * input.direction().x, left_end, right_end), ground});
        game.set_hero(tanuki.at);
        if (game.over()) {
            top.move_to(top.at);
            return;
        }
        now = game.tick();
        // Until `safe_until` the tower is dragged along, however badly it is carried.
        const float slack = mix(worrying_lean, greatest_lean, static_cast<float>(now) / safe_until);
        top.move_to({std::clamp(top.at.x + drift(), tanuki.at.x - slack, tanuki.at.x + slack), ground});
        straightness += 1 - std::abs(lean()) / greatest_lean;

        if (was_steady && std::abs(lean()) >= worrying_lean) game.sound("rattle");
        if (level > 1 && now == gust_starts) game.sound("gust");
        if (level == 3 && (now == pigeon_lands || now == hop_ends)) game.sound("coo");
        if (std::abs(lean()) > greatest_lean) {
            game.shake();
            game.send_result(false);
        } else if (game.time_is_up()) {
            game.sound("win");
            kit::celebrate(game, {tanuki.at.x, 200}, static_cast<int>(straightness));
        }
    }

    static void on_end(bool success, Context& game) { game.sound(success ? "slurp" : "clatter"); }

    void draw(Canvas& canvas) const {
        canvas.backdrop("lane");
        if (level > 1) draw_wind(canvas);
        const auto feet = canvas.view({.at = tanuki.shown(canvas)});
        draw_tanuki(canvas);
        const float shown_lean = top.shown(canvas).x - tanuki.shown(canvas).x;
        for (int storey = 0; storey < boxes; ++storey) draw_box(canvas, storey, shown_lean);
        draw_bowl(canvas, shown_lean);
        if (level == 3 && now >= pigeon_comes) draw_pigeon(canvas, shown_lean);
        if (canvas.won() || canvas.lost()) return;
        const float way = std::copysign(1.0F, shown_lean);
        canvas.sprite("arrow", {way * 175, -85},
                      {.scale = 2.2F,
                       .stretch = {way, 1},
                       .alpha = progress(std::abs(shown_lean), 20, 45),
                       .tint = palette::gold});
    }

    void draw_wind(Canvas& canvas) const {
        const float shown = ease_out(progress(now, cloud_comes, cloud_comes + ticks(0.3))) -
                            ease_in(progress(now, gust_ends, gust_ends + ticks(0.3)));
        const float breath = gusty() ? 0 : progress(now, cloud_comes, gust_starts);
        const auto blowing = canvas.view({.at = {screen.centre().x, 190}, .stretch = {-side, 1}});
        canvas.sprite("gale", {mix(-820, -490, shown), 0}, {.scale = now < gust_starts ? 1 + 0.25F * breath : 1});
        if (!gusty()) return;
        for (int swirl = 0; swirl < 5; ++swirl) {
            const float blown = wrap(canvas.seconds() * 0.9F + swirl * 0.4F, 1.0F);
            canvas.sprite("swirl", {mix(-310, 480, blown), (swirl - 1.5F) * 70 * blown}, {.alpha = sine(blown * pi)});
        }
    }

    /// It celebrates by eating the whole order.
    void draw_tanuki(Canvas& canvas) const {
        const float stride = (tanuki.at.x - tanuki.before.x) / step_speed * wave(canvas.seconds(), 3);
        const float full = canvas.won() ? kit::outro(canvas, 0.05F, 0.55F) : 0;
        const bool worried = std::abs(lean()) >= worrying_lean;
        kit::shadow(canvas, {}, 150 + 130 * full);
        if (!canvas.lost()) canvas.sprite("tray", {0, -tray_height - 90 * full}, {.alpha = 1 - ease_in(full)});
        canvas.sprite("belly", {0, -62 - 50 * full}, {.stretch = {1 + 1.4F * full, 1 + full}});
        for (const float foot : {-1.0F, 1.0F})
            canvas.sprite("foot", {foot * (28 + 36 * full), -12 + foot * 7 * stride});
        const auto head = canvas.view({.at = {0, -128 - 100 * full}});
        canvas.sprite("head", Vec2{});
        canvas.sprite(kit::by_result(canvas, worried ? "face-alarm" : "face-smile", "face-joy", "face-dizzy"), {0, 10},
                      {.scale = 0.75F});
        if (worried && !canvas.won()) canvas.sprite("sweat", {-std::copysign(100.0F, lean()), -10}, {.scale = 1.4F});
    }

    /// Where a storey of the tower is, from the tanuki's feet. The tower bends more toward its top.
    static View place(float storey, float leaning) {
        const float up = (storey + 1) / (boxes + 1), tilt = leaning / greatest_lean;
        return {.at = {leaning * up * up, -tray_height - 30 - storey * box_height + 36 * tilt * tilt * up * up},
                .angle = 0.7F * tilt * up};
    }

    /// The same after a win, when the boxes are gobbled up from the top down and the bowl lands on the tanuki.
    static View place_now(const Canvas& canvas, float storey, float leaning) {
        if (!canvas.won()) return place(storey, leaning);
        const float eaten = kit::outro(canvas, 0.05F, 0.55F), left = boxes * (1 - eaten);
        View view = place(storey < boxes ? storey : left, leaning * (1 - eaten));
        view.at.y -= 90 * eaten;
        if (storey < boxes) view.alpha = progress(left, storey, storey + 1);
        return view;
    }

    static void draw_box(Canvas& canvas, int storey, float leaning) {
        View view = place_now(canvas, storey, leaning);
        if (canvas.lost()) {
            const float fall = kit::outro(canvas, 0, 0.35F + 0.04F * storey), way = storey % 2 == 0 ? -1 : 1;
            view.at = kit::lob(view.at, {way * (160 + 38 * storey), -20 - 16 * (storey % 3)}, 110, fall);
            view.angle = mix(view.angle, way * (pi + 0.12F * (storey - 2)), fall);
        }
        const auto placed = canvas.view(view);
        canvas.sprite("box", Vec2{});
    }

    /// Dropped, the bowl ends up as a hat.
    void draw_bowl(Canvas& canvas, float leaning) const {
        View view = place_now(canvas, boxes, leaning);
        const float fall = canvas.lost() ? kit::outro(canvas, 0, 0.35F) : 0;
        if (fall == 1) {
            canvas.sprite("wig", {0, -150}, {.stretch = kit::squash(canvas.since_result() - 0.35F)});
            if (monkey) canvas.sprite("monkey", {0, -270});
            return;
        }
        view.at = kit::lob(view.at, {0, -170}, 150 * fall, fall);
        view.angle = mix(view.angle, pi, fall);
        const auto placed = canvas.view(view);
        if (monkey) canvas.sprite("monkey", {0, -88});
        canvas.sprite("bowl", {0, -28});
        canvas.sprite(std::abs(leaning) >= worrying_lean ? "face-alarm" : "face-smile", {0, -10}, {.scale = 0.5F});
    }

    void draw_pigeon(Canvas& canvas, float leaning) const {
        const View bowl = place(boxes, leaning);
        const float hop = sine(pi * progress(now, pigeon_hops, hop_ends));
        const Vec2 seat = bowl.at + rotated({perch() * 68, -84 - 14 * hop}, bowl.angle);
        const float away = 1 - ease_out(progress(now, pigeon_comes, pigeon_lands)) + kit::outro(canvas, 0, 0.9F);
        canvas.sprite("pigeon", seat + Vec2{side * 900, -60} * away,
                      {.scale = 0.85F,
                       .stretch = {perch() > 0 ? -1 : 1, 1},
                       .angle = bowl.angle + away * wave(canvas.seconds(), 1.5F) / 3});
    }
};

struct Expert {
    std::deque<float> on_the_way;  // Its steps that have not reached the game yet.

    Input play(const SobaTray& game, Hand& hand) {
        constexpr float near_enough = 12;
        const float x = std::accumulate(on_the_way.begin(), on_the_way.end(), game.tanuki.at.x);
        const float off = game.top.expected(hand).x - x;
        const float way = std::abs(off) < near_enough ? 0 : std::copysign(1.0F, off);
        on_the_way.push_back(way * step_speed);
        if (std::ssize(on_the_way) > hand.limits.reaction) on_the_way.pop_front();
        return Input{}.steer({way, 0});
    }
};

}  // namespace soba_tray

ENNICHI_GAME(soba_tray::SobaTray, ennichi::bot<soba_tray::Expert>("expert"))

// Eat the real snack. The glittering cake is a tanuki in disguise, and its tail shows.
// At level 2 small snacks are tanuki too, and tails only peep out. At level 3 two are real, and only shadows tell.
#include <ennichi/micro.hpp>

#include <vector>

namespace tanuki_trick {
using namespace ennichi;

constexpr Vec2 fox{130, 530};
constexpr float counter_left = 280, counter_width = 910, counter_y = 540;
constexpr Vec2 dish_size{200, 220};    // At scale 1.
constexpr float cake_scale = 1.9F;     // Beside the other snacks.
constexpr int served_at = ticks(0.5);  // Clicks before this are left over from the last game.
constexpr int flight = ticks(0.25);    // From the plate to Tomoshi's mouth.
constexpr int grace = ticks(1.2);      // Until then, a tanuki that is poked only giggles.

enum class Tell { tail, peeping_tail, shadow };

struct Dish {
    std::string_view food;
    bool real = false;
    float x = 0, scale = 1;
    int bitten_at = 0;  // 0 while it is whole.
    int poked_at = -ticks(1);

    [[nodiscard]] bool is_cake() const { return food == "cake"; }
    [[nodiscard]] Vec2 centre() const { return {x, counter_y - scale * dish_size.y / 2}; }
    [[nodiscard]] bool contains(Vec2 point) const { return Rect::around(centre(), dish_size * scale).contains(point); }
    [[nodiscard]] bool wanted() const { return real && bitten_at == 0; }
};

struct Game {
    std::vector<Dish> dishes;
    Tell tell;
    std::optional<int> hovered;

    explicit Game(Context& game) : tell(game.by_level(Tell::tail, Tell::peeping_tail, Tell::shadow)) {
        const bool cake_is_real = game.rng().below(12) == 0;  // Just once in a while, dreams come true.
        std::array snacks{"rice-ball", "melon", "dumplings", "pudding"};
        game.rng().shuffle(snacks);
        for (int index = 0; index < game.by_level(1, 2, 4); ++index) dishes.push_back({snacks[index]});
        dishes.insert(cake_is_real ? dishes.begin() : dishes.end(), {"cake"});
        for (int index = 0; index < game.by_level(1, 1, 2); ++index) dishes[index].real = true;
        game.rng().shuffle(dishes);
        lay_out(game.by_level(0.95F, 0.8F, 0.72F));
    }

    /// Each dish gets a share of the counter that suits its size.
    void lay_out(float snack_scale) {
        const float share = counter_width / (dishes.size() - 1 + cake_scale);
        float left = counter_left;
        for (Dish& dish : dishes) {
            const float size = dish.is_cake() ? cake_scale : 1;
            dish.scale = snack_scale * size;
            dish.x = left + share * size / 2;
            left += share * size;
        }
    }

    void tick(const Input& input, Context& game) {
        hovered = game.over() || game.tick() < served_at ? std::nullopt : input.topmost(dishes);
        if (hovered && input.pressed(Button::pointer) && dishes[*hovered].bitten_at == 0) bite(dishes[*hovered], game);
    }

    void bite(Dish& dish, Context& game) {
        if (!dish.real && game.tick() < grace) {
            dish.poked_at = game.tick();
            return game.sound("giggle");
        }
        dish.bitten_at = game.tick();
        if (!dish.real) return game.send_result(false);
        game.sound("munch");
        if (std::ranges::none_of(dishes, &Dish::wanted)) micro::win(game, fox + Vec2{220, -330});
    }

    static void on_end(bool success, Context& game) { game.sound(success ? "wail" : "gloat"); }

    void draw(Canvas& canvas) const {
        canvas.backdrop("teahouse");
        canvas.sprite("poster", {124, 225}, {.angle = -0.05F});
        const bool over = canvas.won() || canvas.lost();
        for (const Dish& dish : dishes) {
            if (!over && dish.bitten_at == 0) draw_behind(canvas, dish);
        }
        for (int index = 0; index < std::ssize(dishes); ++index) {
            const Dish& dish = dishes[index];
            if (over && !dish.real)
                draw_tanuki(canvas, dish);
            else if (dish.bitten_at == 0)
                draw_dish(canvas, dish, hovered == index);
        }
        if (canvas.lost())
            draw_pudding(canvas);
        else
            draw_fox(canvas);
    }

    /// The cake's glow, and whatever gives a tanuki away.
    void draw_behind(Canvas& canvas, const Dish& dish) const {
        if (dish.is_cake()) canvas.glow({dish.centre(), 170 * dish.scale}, palette::white.faded(0.8F));
        const float time = canvas.seconds() + dish.x / 2000;
        if (tell == Tell::shadow) return draw_shadow(canvas, dish, time);
        if (dish.real) return;
        const float out = tell == Tell::tail ? 1 : progress(wave(time - 0.7F, 0.6F), -0.6F, -0.2F);
        const auto view = canvas.view({.at = dish.centre(), .scale = dish.scale});
        canvas.sprite("tail", {(dish.is_cake() ? 70 : 50) * out, 62},
                      {.scale = (dish.is_cake() ? 0.62F : 0.85F) * out, .angle = -0.1F + 0.18F * wave(time, 0.9F)});
    }

    static void draw_shadow(Canvas& canvas, const Dish& dish, float time) {
        constexpr Colour violet = rgb(0x4A1C80);
        const float height = dish.is_cake() ? 385 : 235;
        const auto view = canvas.view(
            {.at = {dish.x, counter_y - height}, .scale = 0.68F, .angle = 0.04F * wave(time, 0.5F), .alpha = 0.75F});
        if (!dish.real) canvas.sprite("tail", {64, 70}, {.scale = 0.62F, .angle = -0.3F, .tint = violet});
        canvas.sprite(dish.real ? dish.food : "tanuki", Vec2{}, {.tint = violet});
    }

    static void draw_dish(Canvas& canvas, const Dish& dish, bool lit) {
        const Vec2 foot{dish.x, counter_y - 6};
        kit::shadow(canvas, foot, 190 * dish.scale);
        if (lit) canvas.stroke(Ellipse{foot, {104 * dish.scale, 22}}, 8, palette::gold);
        const auto view = canvas.view({.at = dish.centre() - Vec2{0, lit ? 10 : 0},
                                       .scale = dish.scale,
                                       .stretch = kit::squash(canvas.since(dish.poked_at))});
        canvas.sprite(dish.food, Vec2{});
        if (canvas.lost()) canvas.sprite("tick", {0, -115}, {.scale = 1.8F * kit::pop(canvas.since_result())});
        if (!dish.is_cake()) return;
        for (const Vec2 glint : {Vec2{-78, -56}, Vec2{52, -84}, Vec2{-40, -96}, Vec2{-96, 20}})
            canvas.sprite("spark", glint,
                          {.scale = 0.8F + 0.3F * wave(canvas.seconds() + glint.x / 50, 0.7F), .tint = palette::gold});
    }

    /// The disguise goes up in smoke, and the tanuki either gloats or bawls.
    static void draw_tanuki(Canvas& canvas, const Dish& dish) {
        const float rock = canvas.lost() ? 0.1F * wave(canvas.since_result(), 1.5F) : 0;
        const auto view = canvas.view({.at = dish.centre() - Vec2{0, 8}, .scale = dish.scale});
        canvas.sprite("tail", {50, 62}, {.scale = 0.72F, .angle = canvas.won() ? 0.6F : -0.25F});
        canvas.sprite(canvas.won() ? "tanuki-wailing" : "tanuki", Vec2{}, {.angle = rock});
        draw_smoke(canvas);
    }

    /// Tomoshi grows wider with each mouthful.
    void draw_fox(Canvas& canvas) const {
        float girth = 0;
        for (const Dish& dish : dishes) {
            if (dish.bitten_at == 0) continue;
            girth += 0.45F * dish.scale * ease_out(progress(canvas.since(dish.bitten_at + flight), 0, 0.2F));
            const float gone = progress(canvas.since(dish.bitten_at), 0, flight * seconds_per_tick);
            if (gone < 1)
                canvas.sprite(dish.food, kit::lob(dish.centre(), fox, 140, gone),
                              {.scale = dish.scale * (1 - 0.7F * gone)});
        }
        const Vec2 at = fox + Vec2{100 * girth, 0};
        kit::shadow(canvas, at + Vec2{0, 100}, 170 * (1 + girth));
        const auto view = canvas.view({.at = at, .stretch = {-1 - girth, 1}});
        kit::mascot(canvas, {}, 0.85F, kit::mood(canvas));
    }

    /// The tanuki's last trick: now Tomoshi is the snack.
    static void draw_pudding(Canvas& canvas) {
        const float wobble = canvas.reduced_motion() ? 0 : 0.05F * wave(canvas.since_result(), 1.2F);
        const auto view = canvas.view(
            {.at = fox + Vec2{36, -14}, .scale = 1.1F, .stretch = {1 + wobble, 1 - wobble}, .pivot = {0, 120}});
        canvas.sprite("fox-pudding", Vec2{});
        canvas.sprite("face-alarm", {0, 44});
        draw_smoke(canvas);
    }

    static void draw_smoke(Canvas& canvas) {
        const float cleared = kit::outro(canvas, 0.08F, 0.28F);
        if (cleared < 1) canvas.sprite("smoke", Vec2{}, {.scale = 1 + 0.3F * cleared, .alpha = 1 - cleared});
    }
};

struct Expert {
    static Input play(const Game& game, Hand& hand) {
        const auto dish = std::ranges::find_if(game.dishes, &Dish::wanted);
        return dish == game.dishes.end() ? Input{} : hand.click(dish->centre());
    }
};

}  // namespace tanuki_trick

ENNICHI_GAME(tanuki_trick::Game, ennichi::bot<tanuki_trick::Expert>("expert"))

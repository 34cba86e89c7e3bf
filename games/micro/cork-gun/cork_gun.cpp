// Shoot! Knock the daruma off its shelf, and let sleeping cats lie.
// At level 2 the shelves slide. At level 3 there are two darumas, and one wears a pot that must come off first.
#include <ennichi/micro.hpp>

#include <vector>

namespace cork_gun {
using namespace ennichi;

constexpr Vec2 gun{640, 700};
constexpr float toy_radius = 80;

struct Toy {
    Vec2 home;
    bool prize = false;
    int hits_left = 1;  // 2 under a pot.
    int hit_at = 0;     // The tick of the latest hit; 0 before the first.
    micro::Mover body{home};

    [[nodiscard]] bool wanted() const { return prize && hits_left > 0; }
};

struct CorkGun {
    std::vector<Toy> toys;
    micro::Mover sight{screen.centre()};
    Vec2 shot;
    float slide;
    int corks, fired_at = -ticks(1);

    explicit CorkGun(Context& game)
        : slide(game.rng().sign() * game.by_level(0, 110, 70)), corks(game.by_level(3, 3, 5)) {
        // Nothing stands at the screen's centre, where the sight starts.
        std::array<Vec2, 8> places{
            {{310, 215}, {530, 215}, {750, 215}, {970, 215}, {310, 445}, {530, 445}, {750, 445}, {970, 445}}};
        game.rng().shuffle(places);
        for (int index = 0; index < game.by_level(3, 4, 5); ++index) toys.push_back({places[index]});
        toys[0].prize = true;
        if (game.level() == 3) toys[1] = {.home = places[1], .prize = true, .hits_left = 2};
    }

    void tick(const Input& input, Context& game) {
        sight.move_to(micro::follow(input, sight.at));
        const Vec2 shift{slide * wave(game.seconds(), 0.28F), 0};
        for (Toy& toy : toys) toy.body.move_to(toy.home.y < 360 ? toy.home + shift : toy.home - shift);
        if (input.pressed(Button::pointer)) fire(game);
    }

    void fire(Context& game) {
        --corks;
        shot = sight.at;
        fired_at = game.tick();
        game.sound("cork");
        game.burst(shot, palette::paper);
        for (Toy& toy : toys) {
            if (toy.hits_left == 0 || distance(toy.body.at, shot) > toy_radius) continue;
            --toy.hits_left;
            toy.hit_at = game.tick();
            if (toy.prize) {
                game.sound(toy.wanted() ? "clang" : "topple");
            } else {
                game.shake();
                game.send_result(false);
            }
        }
        if (std::ranges::none_of(toys, &Toy::wanted)) micro::win(game, shot);
        if (corks == 0) game.send_result(false);
    }

    static void on_end(bool success, Context& game) { game.sound(success ? "dizzy" : "yowl"); }

    static void draw_toy(Canvas& canvas, const Toy& toy) {
        const Vec2 at = toy.body.shown(canvas);
        if (toy.hits_left > 0) canvas.sprite(toy.prize ? "daruma" : "cat", at);
        if (toy.hits_left == 2) canvas.sprite("pot", at - Vec2{0, 62});
        const float flight = progress(canvas.since(toy.hit_at), 0, 0.6F);
        if (toy.prize && toy.hit_at > 0 && flight < 1)
            canvas.sprite(toy.wanted() ? "pot" : "daruma", kit::lob(at, {at.x + 200, 820}, 260, flight),
                          {.angle = 3 * flight});
    }

    void draw(Canvas& canvas) const {
        canvas.backdrop("gallery");
        for (const Toy& toy : toys) draw_toy(canvas, toy);
        kit::mascot(canvas, {115, 545}, 0.8F, kit::mood(canvas));
        for (int cork = 0; cork < corks; ++cork) canvas.sprite("cork", Vec2{900 + 62 * cork, 610});

        const Vec2 aim = sight.shown(canvas), barrel = normalised(aim - gun);
        const float flight = progress(canvas.since(fired_at), 0, 0.15F);
        canvas.sprite("gun", gun - barrel * 30 * (1 - flight), {.angle = angle_of(barrel)});
        if (flight < 1) canvas.sprite("cork", mix(gun, shot, ease_out(flight)), {.angle = 6 * flight});
        canvas.sprite("sight", aim);

        // The daruma comes back seeing stars, or a cat comes for whoever woke it.
        const float outro = canvas.since_result();
        const float arrived = ease_out(canvas.won() ? kit::outro(canvas, 0.2F, 0.35F) : kit::outro(canvas, 0, 0.15F));
        Look close_up{.scale = mix(0.85F, 1, arrived), .alpha = arrived};
        if (canvas.lost()) canvas.sprite("cat-cross", Vec2{640, 330 + 50 * ease_in(outro)}, close_up);
        close_up.angle = 0.12F * wave(outro, 0.5F);
        if (canvas.won()) canvas.sprite("daruma-dizzy", screen.centre(), close_up);
    }
};

struct Expert {
    int next_shot = 0;  // It waits to see each cork land before it fires another.

    Input play(const CorkGun& game, Hand& hand) {
        const Vec2 aim = std::ranges::find_if(game.toys, &Toy::wanted)->body.expected(hand);
        if (hand.tick < next_shot || !hand.reaches(aim)) return Input{}.point(aim);
        next_shot = hand.tick + hand.limits.reaction + 1;
        return hand.click(aim);
    }
};

}  // namespace cork_gun

ENNICHI_GAME(cork_gun::CorkGun, ennichi::bot<cork_gun::Expert>("expert"))

// Find! Pick out of the crowd the child whom the mother is calling. Below level 3, one wrong guess is forgiven.
// At level 2 the child has lookalikes in other hats, and at level 3 the crowd dances and hides behind fans.
#include <ennichi/micro.hpp>

#include <vector>

namespace lost_child {
using namespace ennichi;

constexpr std::array animals{"cat", "rabbit", "bear", "frog", "elephant", "chick"};
constexpr std::array hats{"straw-hat", "bow", "cone"};
constexpr std::array robes{palette::sakura, palette::teal, palette::gold, palette::sky, palette::paper};
constexpr Vec2 bubble{168, 232}, mother{168, 490}, points_at{330, 360};
constexpr float head_reach = 82, dance_width = 30, dance_pace = 0.2F, giant_size = 1.9F;
constexpr int safe_until = ticks(1.2), cries_at = ticks(3);
constexpr int apology = ticks(0.6);  // How long after a wrong guess nobody can be picked.

struct Person {
    int animal = 0;
    std::optional<int> hat;
    Colour robe;
    Vec2 home;  // Of its head.
    float size = 1;
    float dance = 0;     // How far it steps to the side. Rows go opposite ways.
    int accused_at = 0;  // The tick when it was wrongly picked; 0 if it has not been.

    [[nodiscard]] Vec2 at(float seconds) const { return home + Vec2{dance * wave(seconds, dance_pace), 0}; }
};

struct LostChild {
    std::vector<Person> crowd;  // From the back row to the front.
    int child = 0;
    int slips_left, sorry_until = 0;
    micro::Mover glass{screen.centre()};
    std::optional<int> under_glass;

    explicit LostChild(Context& game) : slips_left(game.by_level(1, 1, 0)) {
        Rng& rng = game.rng();
        const int rows = game.by_level(2, 3, 3), columns = game.by_level(5, 5, 6);
        const Rect square = game.by_level(Rect{460, 285, 700, 215}, Rect{460, 205, 700, 330}, Rect{485, 205, 650, 330});
        for (int row = 0; row < rows; ++row)
            for (int column = 0; column < columns; ++column) {
                const float way = row % 2 == 0 ? -1 : 1;
                const Vec2 place = square.at(column / (columns - 1.0F), row / (rows - 1.0F)) + Vec2{way * 14, 0};
                crowd.push_back({.robe = rng.pick(robes),
                                 .home = place + rng.point_in({-8, -12, 16, 24}),
                                 .size = game.by_level(1.1F, 0.95F, 0.88F),
                                 .dance = game.level() == 3 ? way * dance_width : 0});
            }
        // The rare surprise: the little one is not so little. It stands at the back, where it hides nobody.
        const bool giant = rng.chance(1.0F / 12);
        child = giant ? rng.whole(1, columns - 2) : rng.below(crowd.size());
        dress(rng, game.level() > 1);
        if (!giant) return;
        std::swap(crowd[child], crowd[0]);
        child = 0;
        crowd[child].size = giant_size;
    }

    /// Nobody else is both the same animal as the child and in the same hat.
    void dress(Rng& rng, bool lookalikes) {
        const int animal = rng.below(animals.size());
        const int hat = rng.below(hats.size());
        int turn = 0;
        for (Person& person : crowd) {
            const bool alike = lookalikes && ++turn % 4 == 0;
            person.animal = alike ? animal : wrap(animal + 1 + rng.below(animals.size() - 1), std::ssize(animals));
            if (!lookalikes) continue;
            person.hat = alike ? wrap(hat + 1 + rng.below(hats.size() - 1), std::ssize(hats)) : rng.below(hats.size());
        }
        crowd[child].animal = animal;
        if (lookalikes) crowd[child].hat = hat;
    }

    /// Whoever is nearest to a point, if it is on them. A robe counts as well as a head.
    [[nodiscard]] std::optional<int> person_at(Vec2 point, float seconds) const {
        const auto remoteness = [&](const Person& person) {
            return distance(point, person.at(seconds) + Vec2{0, 20 * person.size}) / person.size;
        };
        const auto nearest = std::ranges::min_element(crowd, {}, remoteness);
        if (remoteness(*nearest) > head_reach) return std::nullopt;
        return static_cast<int>(nearest - crowd.begin());
    }

    void tick(const Input& input, Context& game) {
        glass.move_to(micro::follow(input, glass.at));
        if (game.over()) return;
        under_glass = person_at(glass.at, game.seconds());
        if (game.level() == 1 && game.tick() == cries_at) game.sound("sniffle");
        if (!under_glass || !input.pressed(Button::pointer) || game.tick() < sorry_until) return;
        if (*under_glass == child)
            micro::win(game, points_at);
        else
            accuse(crowd[*under_glass], game);
    }

    void accuse(Person& stranger, Context& game) {
        if (stranger.accused_at > 0) return;
        stranger.accused_at = game.tick();
        sorry_until = std::max(game.tick() + apology, safe_until);
        game.sound("harrumph");
        if (--slips_left < 0 && game.tick() > safe_until) game.send_result(false);
    }

    static void on_end(bool success, Context& game) { game.sound(success ? "squeeze" : "bawl"); }

    void draw(Canvas& canvas) const {
        canvas.backdrop("square");
        const bool playing = !canvas.won() && !canvas.lost();
        for (int index = 0; index < std::ssize(crowd); ++index)
            if (playing || index != child) draw_in_crowd(canvas, index);
        canvas.sprite("bubble", bubble);
        draw_person(canvas, crowd[child], {.at = bubble + Vec2{0, -22}, .scale = 1.3F}, "face-smile");
        if (!canvas.won()) {
            canvas.text("?", bubble + Vec2{108, -112}, {.size = 84, .colour = palette::gold});
            draw_mother(canvas, {.at = mother + Vec2{0, 3 * wave(canvas.seconds(), 1)}, .scale = 1.3F});
        }
        const bool sorry = canvas.seconds() < sorry_until * seconds_per_tick;
        if (playing) canvas.sprite("glass", glass.shown(canvas), {.alpha = sorry ? 0.35F : 1});
        if (canvas.won()) draw_hug(canvas);
        if (canvas.lost()) draw_flood(canvas);
    }

    /// The view's origin is the middle of the head.
    static void draw_person(Canvas& canvas, const Person& person, const View& view, const char* face) {
        const auto placed = canvas.view(view);
        canvas.sprite("robe", {0, 68}, {.scale = 0.85F, .tint = person.robe});
        canvas.sprite(animals[person.animal], Vec2{});
        canvas.sprite(face, {0, 6}, {.scale = 0.7F});
        if (person.hat) canvas.sprite(hats[*person.hat], {0, -48});
    }

    static void draw_tears(Canvas& canvas, const View& view) {
        const auto placed = canvas.view(view);
        for (const float side : {-1.0F, 1.0F})
            for (int tear = 0; tear < 3; ++tear) {
                const float flown = wrap(canvas.seconds() + tear / 3.0F, 1.0F);
                canvas.sprite("sweat", kit::lob({side * 36, 4}, {side * 104, 56}, 44, flown), {.scale = 0.8F});
            }
    }

    void draw_in_crowd(Canvas& canvas, int index) const {
        const Person& person = crowd[index];
        const float danced = canvas.seconds() - canvas.since_result();  // Everyone stops to look at the ending.
        const Vec2 at = person.at(danced);
        const float bob = person.dance == 0 ? 3 * wave(danced + index * 0.37F, 0.7F) : 0;
        const View view{.at = at + Vec2{0, bob}, .scale = person.size * (under_glass == index ? 1.08F : 1)};
        const bool accused = person.accused_at > 0;
        const bool crying = index == child && !person.hat && canvas.since(cries_at) > 0;
        kit::shadow(canvas, at + Vec2{0, 110 * person.size}, 100 * person.size);
        const char* face = kit::by_result(canvas, "face-smile", "face-joy", "face-alarm");
        draw_person(canvas, person, view, accused ? "face-cross" : face);
        if (crying) draw_tears(canvas, view);

        const auto placed = canvas.view(view);
        if (accused) {
            const Look popped{.scale = kit::pop(canvas.since(person.accused_at))};
            canvas.sprite("moustache", {0, 24}, popped);
            canvas.sprite("cross", {50, -40}, popped);
        } else if (person.dance != 0) {
            const float raised = ease_in_out(progress(wave(danced + index * 0.77F, 0.45F), 0.2F, 0.8F));
            canvas.sprite("fan", mix(Vec2{24, 56}, Vec2{0, 8}, raised),
                          {.scale = mix(0.7F, 1.1F, raised), .angle = 0.3F * (1 - raised)});
        }
    }

    void draw_mother(Canvas& canvas, const View& view) const {
        draw_person(canvas, {.animal = crowd[child].animal, .robe = palette::vermilion}, view,
                    canvas.won() ? "face-joy" : "face-alarm");
        if (!canvas.won()) draw_tears(canvas, view);
    }

    /// A cut to the two of them, close up: she hugs far too hard.
    void draw_hug(Canvas& canvas) const {
        constexpr Vec2 meeting{760, 270};
        const Person& found = crowd[child];
        const float squeeze = kit::outro(canvas, 0.3F, 0.42F);
        canvas.fill(screen, palette::night.faded(0.7F));
        canvas.glow({meeting + Vec2{0, 100}, 420}, palette::sakura.faded(0.7F));
        for (int heart = 0; heart < 8; ++heart)
            canvas.sprite("heart", meeting + Vec2{0, 90} + heading(tau * (heart + 0.5F) / 8) * 300 * squeeze,
                          {.scale = 1.3F * squeeze});
        const float size = found.size == giant_size ? 3 : 1.7F;
        const View held{.at = meeting + Vec2{90 * size - 80, 215 - 50 * size},
                        .scale = size,
                        .stretch = {1 - 0.22F * squeeze, 1 + 0.18F * squeeze},
                        .angle = 0.15F * squeeze};
        draw_mother(canvas, {.at = meeting - Vec2{50, 0}, .scale = 2.6F});
        draw_person(canvas, found, held, squeeze > 0 ? "face-alarm" : "face-joy");
        const auto placed = canvas.view(held);
        canvas.sprite("hug", {0, 58}, {.alpha = squeeze, .tint = palette::vermilion});
    }

    /// Her tears fill the square, and the child bobs up, having a lovely time.
    void draw_flood(Canvas& canvas) const {
        const Person& missed = crowd[child];
        const float risen = ease_out(kit::outro(canvas, 0, 0.45F));
        canvas.sprite("flood", {screen.centre().x, mix(930, 510, risen)});
        const View afloat{.at = mix(missed.home, {missed.home.x, 260}, risen),
                          .scale = mix(missed.size, 1.7F, risen),
                          .angle = 0.06F * wave(canvas.since_result(), 0.6F)};
        draw_person(canvas, missed, afloat, "face-joy");
        const auto placed = canvas.view(afloat);
        canvas.sprite("swim-ring", {0, 78}, {.scale = risen});
    }
};

struct Expert {
    /// A dancer never strays out of reach of its home.
    static Input play(const LostChild& game, Hand& hand) { return hand.click(game.crowd[game.child].home); }
};

}  // namespace lost_child

ENNICHI_GAME(lost_child::LostChild, ennichi::bot<lost_child::Expert>("expert"))

// Clap on the beat, as each lantern reaches the ring. Every slip trips one of the troupe, and the third ends the dance.
// Level 2 has a rest and a quick double clap, and at level 3 a cloud hides the lanterns as they reach the ring.
#include <ennichi/game.hpp>

#include <limits>

using namespace ennichi;

namespace bon_dance {

constexpr float tempo = 108;
constexpr float first_beat = 4;  // Claps are free practice during the bar that counts in.
constexpr float pixels_per_beat = 210;
constexpr float reach = 0.45F;         // In beats: a clap that is this close to a lantern was meant for it.
constexpr float clap_seconds = 0.18F;  // How long the paws stay together.
constexpr Vec2 ring{420, 240};
constexpr Vec2 points_at{900, 290};
constexpr Vec2 dancer{420, 490};
constexpr Vec2 paws_aloft{24, -215};  // From the dancer's middle.
constexpr std::array troupe{Vec2{730, 610}, Vec2{900, 610}, Vec2{1070, 610}};
constexpr std::array robes{palette::teal, palette::gold, palette::sky};

enum class State { waiting, lit, spoilt };

struct Lantern {
    float beat = 0;
    State state = State::waiting;
    int changed_at = -ticks(1);
};

/// The beats to clap on, counted from the first.
std::vector<float> choose_rhythm(Context& game) {
    using Rhythm = std::vector<float>;
    const std::array doubles{Rhythm{0, 1, 3, 3.5F, 4}, Rhythm{0, 0.5F, 1, 3, 4}, Rhythm{0, 2, 2.5F, 3, 4}};
    const std::array hidden{Rhythm{0, 1, 2, 4, 5}, Rhythm{0, 1, 3, 4, 5}, Rhythm{0, 1, 2, 3, 5}};
    if (game.level() == 1) return {0, 1, 2, 3, 4};
    return game.rng().pick(game.level() == 2 ? doubles : hidden);
}

struct Game {
    bool ghosts;  // The ancestors have come to dance.
    bool cloudy;
    float leeway;  // In beats, either side.
    std::vector<Lantern> lanterns;
    std::vector<int> slips;  // The tick of each.
    float beat = 0;
    int clapped_at = -ticks(1);
    int points = 0;

    explicit Game(Context& game)
        : ghosts(game.rng().below(12) == 0), cloudy(game.level() == 3), leeway(game.by_level(0.32F, 0.25F, 0.25F)) {
        for (const float after : choose_rhythm(game)) lanterns.push_back({first_beat + after});
        game.music("ondo", tempo);
    }

    void tick(const Input& input, Context& game) {
        if (game.over()) return;
        beat = game.beat();
        if (input.pressed(Button::a)) clap(game);
        for (Lantern& lantern : lanterns)
            if (lantern.state == State::waiting && beat > lantern.beat + reach) spoil(lantern, game);
        if (slips.size() >= troupe.size()) {
            game.send_result(false);
        } else if (std::ranges::find(lanterns, State::waiting, &Lantern::state) == lanterns.end()) {
            game.sound("win");
            kit::celebrate(game, points_at, points);  // The dance is always as long, so it is the timing that scores.
        }
    }

    void clap(Context& game) {
        clapped_at = game.tick();
        game.sound("clap");
        if (beat < first_beat - reach) return;
        Lantern& nearest = *std::ranges::min_element(lanterns, {}, [&](const Lantern& lantern) {
            return lantern.state == State::waiting ? std::abs(lantern.beat - beat) : std::numeric_limits<float>::max();
        });
        const float off = std::abs(nearest.beat - beat);
        if (off > reach) return slip(game);
        if (off > leeway) {
            game.float_text(ring - Vec2{0, 110}, beat < nearest.beat ? "@early" : "@late", palette::paper);
            return spoil(nearest, game);
        }
        nearest.state = State::lit;
        nearest.changed_at = game.tick();
        points += static_cast<int>(std::lround(100 - 50 * off / leeway));
        game.sound("chain", static_cast<int>(&nearest - lanterns.data()));
        game.burst(ring, palette::gold, 6);
    }

    void spoil(Lantern& lantern, Context& game) {
        lantern.state = State::spoilt;
        lantern.changed_at = game.tick();
        slip(game);
    }

    void slip(Context& game) {
        slips.push_back(game.tick());
        game.sound("trip");
    }

    static void on_end(bool success, Context& game) { game.sound(success ? "lift" : "bonk"); }

    void draw(Canvas& canvas) const {
        canvas.backdrop("square");
        for (std::size_t place = 0; place < troupe.size(); ++place) draw_follower(canvas, place);
        for (const Lantern& lantern : lanterns)
            if (lantern.state == State::waiting) draw_lantern(canvas, lantern);
        if (cloudy) draw_cloud(canvas);
        draw_ring(canvas);
        for (const Lantern& lantern : lanterns)
            if (lantern.state != State::waiting) draw_lantern(canvas, lantern);
        draw_dancer(canvas);
        if (beat < first_beat - reach) kit::prompt(canvas, Control::a, "@clap", ring - Vec2{0, 130});
    }

    /// 0 on each beat and 1 halfway between, so that everything lands on the beat. The troupe takes it in turns.
    [[nodiscard]] float hop(const Canvas& canvas, std::size_t place) const {
        const float now = dance_beat(canvas);
        return static_cast<std::size_t>(now) % troupe.size() == place ? std::abs(sine(pi * now)) : 0;
    }

    /// The dance stops on the first beat after the result.
    [[nodiscard]] float dance_beat(const Canvas& canvas) const {
        return std::clamp(canvas.beat(), 0.0F, std::floor(std::max(beat, 0.0F)) + 1);
    }

    /// An outer ring closes on it as the next lantern comes.
    void draw_ring(Canvas& canvas) const {
        if (canvas.won() || canvas.lost()) return;
        canvas.stroke(Circle{ring, 74}, 22, palette::ink);
        canvas.stroke(Circle{ring, 74}, 12, palette::gold);
        const auto next = std::ranges::find(lanterns, State::waiting, &Lantern::state);
        if (cloudy || next == lanterns.end()) return;
        const float due = progress(canvas.beat(), next->beat - 1, next->beat);
        canvas.stroke(Circle{ring, mix(130, 74, due)}, 6, palette::paper.faded(0.45F * due));
    }

    /// It drifts down once the first lantern is in the ring.
    static void draw_cloud(Canvas& canvas) {
        const float down = ease_in_out(progress(canvas.beat(), first_beat, first_beat + 0.8F));
        const Vec2 at = mix(ring + Vec2{420, -170}, ring + Vec2{70, -4}, down);
        const Look look{.scale = mix(0.6F, 1, down), .alpha = 1 - kit::outro(canvas, 0, 0.2F)};
        canvas.sprite("fog", at, look);
        canvas.sprite("face-sleep", at + Vec2{100, 10} * look.scale, look);
    }

    /// Lit lanterns float up into a row over the dancer.
    [[nodiscard]] Vec2 perch_of(const Lantern& lantern) const {
        const float from_middle = (&lantern - lanterns.data()) - (lanterns.size() - 1) / 2.0F;
        return {dancer.x + 110 * from_middle, 84};
    }

    void draw_lantern(Canvas& canvas, const Lantern& lantern) const {
        const float age = canvas.since(lantern.changed_at);
        const Vec2 at = ring + Vec2{(lantern.beat - (canvas.lost() ? beat : canvas.beat())) * pixels_per_beat, 0};
        if (lantern.state == State::waiting)
            draw_paper(canvas, at, palette::paper, "face-smile", {});
        else if (lantern.state == State::lit)
            draw_lit(canvas, mix(ring, perch_of(lantern), ease_out(progress(age, 0, 0.3F))));
        else
            draw_paper(canvas, at + Vec2{0, 1400 * age * age}, palette::mist, "face-dizzy", {.angle = -3 * age});
    }

    static void draw_lit(Canvas& canvas, Vec2 at) {
        canvas.glow({at, 110}, palette::fox.faded(0.7F));
        draw_paper(canvas, at, palette::gold, "face-joy", {});
    }

    static void draw_paper(Canvas& canvas, Vec2 at, Colour colour, const char* face, View view) {
        view.at = at;
        const auto placed = canvas.view(view);
        canvas.sprite("paper-lantern", Vec2{}, {.tint = colour});
        canvas.sprite(face, {0, 4}, {.scale = 0.6F});
    }

    void draw_follower(Canvas& canvas, std::size_t place) const {
        const bool tripped = place < slips.size() && !canvas.won();
        const float fall = tripped ? ease_out(progress(canvas.since(slips[place]), 0, 0.25F)) : 0;
        kit::shadow(canvas, troupe[place], 120);
        const auto view = canvas.view({.at = troupe[place] - Vec2{0, tripped ? 34 * fall : 20 * hop(canvas, place)},
                                       .angle = tripped ? 1.3F * fall : 0.1F * cosine(pi / 4 * dance_beat(canvas))});
        canvas.sprite(ghosts ? "ghost" : "rabbit", {0, -110});
        if (!ghosts) canvas.sprite("robe", {0, -110}, {.tint = robes[place]});
        canvas.sprite(tripped ? "face-dizzy" : kit::by_result(canvas, "face-smile", "face-joy", "face-alarm"),
                      {0, -108}, {.scale = 0.62F});
    }

    /// A win hoists the cat up under the lanterns that it lit. A loss drops one over its head.
    void draw_dancer(Canvas& canvas) const {
        const float lift = canvas.won() ? ease_in_out(kit::outro(canvas, 0, 0.9F)) : 0;
        const float bonked = canvas.lost() ? kit::outro(canvas, 0, 0.2F) : 0;
        const float stagger = canvas.lost() ? 0.12F * wave(canvas.since_result(), 0.6F) : 0;
        const float bob = 4 * std::abs(sine(pi * dance_beat(canvas)));
        kit::shadow(canvas, dancer + Vec2{0, 146}, 230);
        const Vec2 at = dancer - Vec2{0, bob + 80 * lift};
        const Vec2 paws{0, paws_aloft.y};
        if (canvas.won()) draw_strings(canvas, at + paws);
        const auto view =
            canvas.view({.at = at, .angle = stagger + 0.15F * lift, .pivot = canvas.won() ? paws : Vec2{0, 140}});
        if (canvas.won()) draw_arms(canvas, {112, -70}, paws_aloft);
        canvas.sprite("cat", Vec2{});
        const bool shut = canvas.since(clapped_at) < clap_seconds;
        if (!canvas.won()) draw_arms(canvas, {88, 68}, shut ? Vec2{25, 52} : Vec2{112, 20});
        const bool flustered = !slips.empty() && canvas.since(slips.back()) < 0.4F;
        canvas.sprite(kit::by_result(canvas, flustered ? "face-alarm" : "face-smile", "face-joy", "face-alarm"),
                      {0, -48});
        if (canvas.lost())
            draw_paper(canvas, {0, mix(-130, -75, ease_in(bonked))}, palette::fox, "face-dizzy",
                       {.scale = 2, .alpha = progress(bonked, 0, 0.6F)});
    }

    /// The points are those of the arm on the right, and the other mirrors it.
    static void draw_arms(Canvas& canvas, Vec2 elbow, Vec2 paw) {
        for (const float side : {-1.0F, 1.0F}) {
            const auto mirrored = canvas.view({.stretch = {side, 1}});
            const std::array arm{Vec2{55, 42}, elbow, paw};
            canvas.line(arm, 46, palette::ink);
            canvas.line(arm, 36, palette::sakura);
            canvas.sprite("paw", paw, {.angle = paw.x > elbow.x ? 0.3F : -0.3F});
        }
    }

    void draw_strings(Canvas& canvas, Vec2 paws) const {
        for (const Lantern& lantern : lanterns)
            if (lantern.state == State::lit) canvas.line(paws, perch_of(lantern) + Vec2{0, 58}, 4, palette::paper);
    }
};

struct Expert {
    float answered = 0;  // The beat of the last lantern that it clapped for.

    Input play(const Game& game, Hand& hand) {
        const float arrives = game.beat + (hand.lead() + seconds_per_tick) * tempo / 60;
        for (const Lantern& lantern : game.lanterns) {
            const float late = arrives - lantern.beat;
            if (lantern.beat <= answered || late < 0 || late > game.leeway || !hand.can_press) continue;
            answered = lantern.beat;
            return Input{}.tap(Button::a);
        }
        return {};
    }
};

}  // namespace bon_dance

ENNICHI_GAME(bon_dance::Game, bot<bon_dance::Expert>("expert"))

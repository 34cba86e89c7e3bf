// Raijin lights a phrase on his ring of drums; on the next lap, strike as the hoop meets each one. Then break all
// eight. At level 2 the wind god hides drums behind clouds, and at level 3 some notes must be held.
#include <ennichi/micro.hpp>

using namespace ennichi;

namespace thunder_god {

// Time is counted in steps of half a beat. The hoop passes a drum at each, and step 0 is Raijin's first stroke.
constexpr float tempo = 108;
constexpr float steps_per_tick = 2 * tempo / 60 * seconds_per_tick;
constexpr int lap = 8;
constexpr int round_steps = 2 * lap;  // His lap, and then the player's.
constexpr int rounds = 6, rounds_per_phase = 2;
constexpr int finale = rounds;  // The round after the last phrase.
constexpr int held_steps = 2;
constexpr int lanterns = 3;
constexpr int points_per_note = 100, points_per_lantern = 200;
constexpr int never = -ticks(60);

constexpr Circle ring{{620, 335}, 245};
constexpr Vec2 tomoshi{1090, 430}, taiko{1090, 565};
constexpr Colour skin = palette::teal;

// Each round takes one phrase from its row. "x" is a stroke, and "=" is one that is held at level 3.
// The last step always rests, as the turn changes there.
constexpr std::array<std::array<std::string_view, 3>, rounds> phrases{{
    {"x.x.x...", "x...x.x.", "x.x...x."},
    {"=...x.x.", "x.=...x.", "x.x.=..."},
    {"x.xxx...", "xxx.x...", "x...xxx."},
    {"=...xxx.", "xx..=...", "=..xx.x."},
    {"x.x.xxx.", "xxx.x.x.", "x.xxx.x."},
    {"xx.=..x.", "=..xxxx.", "xxx.=..."},
}};

constexpr float step_at(float beat) { return 2 * (beat - 1); }  // The music starts with one beat to spare.
constexpr int round_at(float step) { return std::min(static_cast<int>(step + 1) / round_steps, finale); }
constexpr bool is_reply(float step) { return step + 1 - round_at(step) * round_steps >= lap; }

// The third phase runs backwards.
Vec2 place_at(float step, int round) {
    const float way = round / rounds_per_phase == 2 ? -1 : 1;
    return ring.centre + heading(way * tau * step / lap - pi / 2) * ring.radius;
}

enum class State { dark, lit, holding, struck, missed };

struct Note {
    int called = 0;  // The step at which Raijin plays it.
    bool held = false, clouded = false;
    State state = State::dark;
    int changed = never;

    [[nodiscard]] int round() const { return called / round_steps; }
    [[nodiscard]] int due() const { return called + lap; }
    [[nodiscard]] Vec2 place() const { return place_at(called, round()); }
    void become(State next, const Context& game) {
        state = next;
        changed = game.tick();
    }
};

struct Game {
    float leeway;  // In steps, early or late.
    bool windy;
    bool bathing;  // The rare surprise: he has come straight from the bath, with his ducks.
    std::vector<Note> notes;
    float step = step_at(0);
    int round = 0;
    int strays = 0;              // Strokes in this round that met no drum.
    std::vector<bool> verdicts;  // Whether each round so far was passed.
    int drummed = never, strayed = never, judged = never;

    explicit Game(Context& game)
        : leeway(game.by_level(0.7F, 0.6F, 0.55F)), windy(game.level() >= 2), bathing(game.rng().chance(1.0F / 12)) {
        game.music("music", tempo);
        for (int index = 0; index < rounds; ++index) {
            const std::string_view phrase = game.rng().pick(phrases[index]);
            for (int drum = 0; drum < lap; ++drum)
                if (phrase[drum] != '.')
                    notes.push_back({.called = index * round_steps + drum,
                                     .held = phrase[drum] == '=' && game.level() == 3,
                                     .clouded = under_cloud(drum, index)});
        }
        for (int drum = 0; drum < lap; ++drum) notes.push_back({.called = finale * round_steps + drum});
    }

    // Clouds hide dark drums too, so that they give nothing away.
    [[nodiscard]] bool under_cloud(int drum, int in_round) const {
        const int first = in_round % 2 == 0 ? 4 : 2;
        return windy && in_round > 0 && in_round < finale && drum >= first && drum < first + 3;
    }
    [[nodiscard]] int lives() const { return lanterns - static_cast<int>(std::ranges::count(verdicts, false)); }
    [[nodiscard]] const char* voice(const char* usual) const { return bathing ? "quack" : usual; }

    void tick(const Input& input, Context& game) {
        if (game.over()) return;
        step = step_at(game.beat());
        for (Note& note : notes) advance(note, input, game);
        if (round_at(step) > round) judge(game);
        if (!input.pressed(Button::a)) return;
        drummed = game.tick();
        if (!is_reply(step))
            game.sound("clack");  // Tapping along with him does no harm.
        else if (round == finale)
            break_drum(game);
        else
            strike(game);
    }

    void advance(Note& note, const Input& input, Context& game) const {
        if (note.state == State::dark && step >= note.called) {
            note.become(State::lit, game);
            game.sound(voice("thunder"), round == finale ? note.called % lap : 0);
            if (note.held) game.sound("rumble");
        } else if (note.state == State::lit && round != finale && step > note.due() + leeway) {
            note.become(State::missed, game);
        } else if (note.state == State::holding && step >= note.due() + held_steps - leeway) {
            note.become(State::struck, game);
            game.burst(place_at(note.due() + held_steps, round), palette::gold);
        } else if (note.state == State::holding && !input.held(Button::a)) {
            note.become(State::missed, game);
            game.sound("deny");
        }
    }

    void strike(Context& game) {
        const auto note = std::ranges::find(notes, State::lit, &Note::state);
        if (note == notes.end() || std::abs(step - note->due()) > leeway) {
            ++strays;
            strayed = game.tick();
            return game.sound("deny");
        }
        note->become(note->held ? State::holding : State::struck, game);
        game.add_score(static_cast<int>(points_per_note * (1 - std::abs(step - note->due()))));
        game.sound(voice("answer"));
        if (note->held) game.sound("rumble");
        game.burst(note->place(), palette::gold);
    }

    // One slip in a phrase is let off. A mistimed stroke is both a stray and a miss, and counts once.
    void judge(Context& game) {
        const auto misses = std::ranges::count_if(
            notes, [&](const Note& note) { return note.round() == round && note.state != State::struck; });
        verdicts.push_back(misses <= 1 && strays <= 1);
        game.sound(verdicts.back() ? "pickup" : "drench");
        if (!verdicts.back()) game.burst(tomoshi - Vec2{0, 100}, palette::sky, 20, Particles::drops);
        judged = game.tick();
        strays = 0;
        if (lives() == 0)
            game.send_result(false);
        else
            ++round;
    }

    void break_drum(Context& game) {
        const auto note = std::ranges::find(notes, State::lit, &Note::state);
        if (note == notes.end()) return;
        note->become(State::struck, game);
        game.sound(voice("answer"), note->called % lap);
        game.burst(note->place(), palette::gold, 16);
        game.shake(4);
        if (&*note != &notes.back()) return;
        game.sound("fanfare");
        kit::celebrate(game, ring.centre - Vec2{0, 120}, game.score() + points_per_lantern * lives());
    }

    void draw(Canvas& canvas) const {
        const float now = canvas.won() || canvas.lost() ? step : step_at(canvas.beat());
        canvas.backdrop("storm");
        draw_weather(canvas);
        if (!canvas.won()) draw_ring(canvas, now);
        draw_raijin(canvas, now);
        draw_player(canvas);
        kit::lives(canvas, lives(), lanterns, {1110, 76}, 0.9F);
        if (canvas.won() || canvas.lost()) return;
        if (round < finale) draw_hoop(canvas, now);
        draw_signs(canvas);
    }

    // The rain thickens with each phase, and a win clears it for the fireworks.
    void draw_weather(Canvas& canvas) const {
        if (canvas.won()) {
            kit::firework(canvas, {{260, 230}, 150}, palette::sakura);
            return kit::firework(canvas, {{860, 170}, 120}, palette::teal);
        }
        const int phase = round / rounds_per_phase;
        const Vec2 slant{phase * 0.15F, 1};
        for (int drop = 0; drop < 14 * phase && !canvas.reduced_motion(); ++drop) {
            const float fallen = wrap(canvas.seconds() * 520 + drop * 173, 600.0F);
            const Vec2 at = Vec2{wrap(drop * 337, 1400) - 160, 0} + slant * fallen;
            canvas.line(at, at + slant * 28, 3, palette::sky.faded(0.35F));
        }
        if (!windy) return;
        const Vec2 fujin{160, 420 + 8 * wave(canvas.seconds(), 0.45F)};
        canvas.sprite("fujin", fujin);
        canvas.sprite("thunderhead", fujin + Vec2{-6, 98}, {.scale = 0.7F});
    }

    void draw_ring(Canvas& canvas, float now) const {
        canvas.stroke(ring, 20, palette::ink);
        canvas.stroke(ring, 10, is_reply(step) ? palette::gold : palette::mist);
        const bool breaking = round == finale && is_reply(step);
        for (int drum = 0; drum < lap && !breaking; ++drum)
            canvas.sprite("drum-dark", place_at(drum, round), {.scale = 0.8F});
        for (const Note& note : notes)
            if (note.round() == round && note.state != State::dark) draw_note(canvas, note, now);

        // Each cloud blows in after he has played its drum, and away once the hoop is past.
        for (int drum = 0; drum < lap; ++drum) {
            const float since = now - (round * round_steps + drum);
            if (!under_cloud(drum, round) || since < 2) continue;
            const float cover = ease_out(progress(since, 2, 4)) - progress(since, lap, lap + 0.6F);
            canvas.sprite("thunderhead", place_at(drum, round) - Vec2{160 * (1 - cover), 0},
                          {.scale = 0.7F, .stretch = {1, 1.6F}, .alpha = cover});
        }
    }

    void draw_note(Canvas& canvas, const Note& note, float now) const {
        const float age = canvas.since(note.changed);
        const Vec2 at = note.place();
        const char* drum = bathing ? "duck" : "drum-lit";
        if (note.state == State::missed) return canvas.sprite("cross", Circle{at, 36 * kit::pop(age)});
        if (note.state == State::struck && round == finale)
            return canvas.sprite(drum, at + (at - ring.centre) * 6 * age, {.angle = 8 * age});
        if (note.state == State::struck) return canvas.sprite("tick", Circle{at, 44 * kit::pop(age)});
        if (note.held) {
            std::array<Vec2, 9> ribbon;
            const float length = std::min<float>(now - note.called, held_steps);
            for (int point = 0; point < std::ssize(ribbon); ++point)
                ribbon[point] = place_at(note.called + length * progress(point, 0, ribbon.size() - 1), round);
            canvas.line(ribbon, 62, palette::ink);
            canvas.line(ribbon, 52, note.state == State::holding ? palette::matcha : palette::gold);
            canvas.text("@hold", ribbon[5], {.size = 28});
        }
        if (!note.clouded) canvas.glow({at, 100}, palette::gold.faded(0.45F));
        canvas.sprite(drum, at, {.scale = 1.08F, .stretch = kit::squash(age)});
        // A circle closes on the drum as its moment comes.
        const float wait = note.due() - now;
        if (round < finale && !note.clouded && wait > 0 && wait < 2)
            canvas.stroke(Circle{at, 58 + 30 * wait}, 5, palette::paper.faded(1 - wait / 2));
    }

    void draw_hoop(Canvas& canvas, float now) const {
        const Vec2 at = place_at(now, round);
        if (!is_reply(step)) return canvas.stroke(Circle{at, 58}, 7, skin);
        canvas.stroke(Circle{at, 66}, 22, palette::ink);
        canvas.stroke(Circle{at, 66}, 12, palette::paper);
        kit::control(canvas, Control::a, mix(at, ring.centre, 0.38F), 52);
        if (canvas.since(strayed) < 0.25F) canvas.sprite("cross", Circle{at, 26});
    }

    // A win takes his cloud from under him, and he goes head first into the stage.
    void draw_raijin(Canvas& canvas, float now) const {
        const float fall = canvas.won() ? ease_in(kit::outro(canvas, 0.35F, 0.8F)) : 0;
        const float bob = sine(now * pi / 4);  // Once every four beats.
        const float gloat = canvas.lost() ? 0.1F * wave(canvas.since_result(), 0.6F) : 0;
        const float fled = canvas.won() ? ease_in(kit::outro(canvas, 0, 0.4F)) : 0;
        canvas.sprite("thunderhead", ring.centre + Vec2{-900 * fled, 140}, {.scale = 0.9F});
        if (fall == 1) canvas.shape(Ellipse{{ring.centre.x, 644}, {120, 14}}, palette::ink);
        const auto above_stage = canvas.clip({0, 0, screen.width, 646});
        const auto body =
            canvas.view({.at = ring.centre + Vec2{0, 300 * fall - 6 * bob},
                         .angle = pi * fall + (fall == 1 ? 0.12F * wave(canvas.seconds(), 0.6F) : gloat)});
        canvas.sprite("raijin", Vec2{});
        canvas.sprite(face(canvas), Vec2{0, -48}, {.scale = 0.95F});
        if (bathing) canvas.sprite("bath-cap", Vec2{0, -134});
        for (const float side : {-1.0F, 1.0F}) draw_arm(canvas, side, now);
    }

    [[nodiscard]] const char* face(const Canvas& canvas) const {
        if (canvas.lost()) return "face-joy";
        if (round == finale && is_reply(step)) return "face-alarm";
        if (canvas.since(judged) < 0.6F) return verdicts.back() ? "face-alarm" : "face-joy";
        return is_reply(step) ? "face-smile" : "face-cross";
    }

    // Each arm plays the drums on its own side.
    void draw_arm(Canvas& canvas, float side, float now) const {
        const Vec2 shoulder{58 * side, 18}, rest{150 * side, -90};
        Vec2 tip = rest;
        for (const Note& note : notes) {
            const Vec2 drum = note.place() - ring.centre;
            const float last = note.called + (note.held ? held_steps : 0);
            const float reach = progress(now, note.called - 0.5F, note.called) - progress(now, last + 0.3F, last + 1);
            if ((drum.x > -1) == (side > 0)) tip = mix(tip, drum * 0.92F, reach);
        }
        const Vec2 hand = mix(shoulder + Vec2{70 * side, 10}, tip, 0.3F);
        canvas.line(shoulder, hand, 36, palette::ink);
        canvas.line(shoulder, hand, 26, skin);
        canvas.line(hand, tip, 20, palette::ink);
        canvas.line(hand, tip, 11, palette::wood);
        canvas.shape(Circle{tip, 15}, palette::paper, 4);
        canvas.shape(Circle{hand, 20}, skin);
    }

    void draw_player(Canvas& canvas) const {
        const bool drenched = canvas.lost() || (canvas.since(judged) < 1 && !verdicts.back());
        const float since = canvas.since(drummed);
        kit::mascot(canvas, tomoshi, 0.9F, drenched ? Mood::dizzy : kit::mood(canvas));
        if (canvas.lost())
            canvas.sprite("frizz", tomoshi - Vec2{0, 110}, {.scale = 1.3F * kit::pop(canvas.since_result())});
        else if (drenched)
            canvas.sprite("thunderhead", tomoshi - Vec2{0, 120}, {.scale = 0.6F});
        kit::shadow(canvas, taiko + Vec2{0, 80}, 170);
        canvas.sprite("taiko", taiko, {.stretch = kit::squash(since)});
        const Vec2 paw = tomoshi + Vec2{58, 56};
        const Vec2 tip = paw + heading(mix(2.6F, 5.2F, ease_out(progress(since, 0.05F, 0.2F)))) * 76;
        canvas.line(paw, tip, 20, palette::ink);
        canvas.line(paw, tip, 11, palette::wood);
        canvas.shape(Circle{paw, 14}, palette::fox, 4);
    }

    // Whose turn it is, what this phase brings, and how the rounds have gone.
    void draw_signs(Canvas& canvas) const {
        constexpr std::array boasts{"@watch", "@faster", "@backwards", "@finale"};
        const bool reply = is_reply(step);
        if (!reply) {
            kit::card(canvas, {40, 170, 270, 104}, highlight(skin));
            canvas.shape(std::array{Vec2{306, 200}, Vec2{350, 236}, Vec2{306, 240}}, highlight(skin), 4);
            canvas.label(round % rounds_per_phase == 0 ? boasts[round / rounds_per_phase] : "@watch", {175, 218},
                         {.size = 40, .colour = palette::ink, .max_width = 240});
        }
        for (int index = 0; index < rounds; ++index) {
            const Vec2 at{56 + index * 56, 64};
            if (index < std::ssize(verdicts))
                canvas.sprite(verdicts[index] ? "tick" : "cross", Circle{at, 23});
            else
                canvas.sprite("thunderhead", Circle{at, 27}, {.stretch = {1, 1.4F}});
        }
        const auto sign = canvas.view({.at = {1080, 240}, .scale = reply ? 1.08F : 1, .alpha = reply ? 1 : 0.75F});
        kit::prompt(canvas, Control::a, round == finale ? "@mash" : "@drum", {});
    }
};

struct Expert {
    int answered = 0;  // The step of its last stroke.
    int holds_until = 0;

    Input play(const Game& game, Hand& hand) {
        const float then = game.step + (hand.limits.reaction + 1) * steps_per_tick;
        if (round_at(then) == finale) return is_reply(then) && hand.can_press ? Input{}.tap(Button::a) : Input{};
        if (then < holds_until) return Input{}.hold(Button::a);
        for (const Note& note : game.notes) {
            if (note.due() <= answered || then < note.due() || then > note.due() + game.leeway) continue;
            answered = note.due();
            if (!note.held) return Input{}.tap(Button::a);
            holds_until = note.due() + held_steps;
            return Input{}.hold(Button::a);
        }
        return {};
    }
};

}  // namespace thunder_god

ENNICHI_GAME(thunder_god::Game, bot<thunder_god::Expert>("expert", rush_hand))

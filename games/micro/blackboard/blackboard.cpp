// A quiz in chalk, with no words: pick the doodle that fills the gap. Level 1 asks what comes next in a row.
// Level 2 starts with a sum of two shapes, and level 3 with how many apples will balance a seesaw.
#include <ennichi/micro.hpp>

#include <vector>

namespace blackboard {
using namespace ennichi;

constexpr Rect board{50, 42, 1180, 560};
constexpr Vec2 pupil{140, 515};
constexpr Vec2 box_size{205, 195};
constexpr float question_y = 215, answers_x = 675, answers_y = 470;
constexpr int writing = ticks(0.5);  // How long a question takes to chalk up.
constexpr int marking = ticks(0.4);  // How long a right answer is admired before the next question.
constexpr int grace = ticks(1.2);    // Until then, a wrong answer does not count.
constexpr std::array<std::string_view, 5> things{"star", "heart", "fish", "apple", "cat"};

/// Some of one thing, which may be inside a frame.
struct Doodle {
    std::string_view thing;
    int count = 1;
    std::string_view frame;

    bool operator==(const Doodle&) const = default;

    void draw(Canvas& canvas, Vec2 at, float scale) const {
        const auto view = canvas.view({.at = at, .scale = scale});
        if (!frame.empty()) {
            canvas.sprite(frame, Vec2{});
            if (!thing.empty())
                canvas.sprite(thing, {0, frame == "ring" ? 0 : 14}, {.scale = frame == "triangle" ? 0.62F : 0.8F});
        } else if (thing == "apple" && count > 1) {
            draw_heap(canvas);
        } else {
            for (int index = 0; index < count; ++index) canvas.sprite(thing, {108 * index - 54 * (count - 1), 0});
        }
    }

    /// Up to three in a row, and the rest on top.
    void draw_heap(Canvas& canvas) const {
        const int below = count == 4 ? 2 : std::min(count, 3);
        for (int index = 0; index < count; ++index) {
            const bool on_top = index >= below;
            const float across = on_top ? index - below - (count - below - 1) / 2.0F : index - (below - 1) / 2.0F;
            canvas.sprite(thing, {56 * across, on_top ? -32 : 28}, {.scale = 0.54F});
        }
    }
};

struct Clue {
    Doodle doodle;
    Vec2 at;
};

struct Question {
    std::vector<Clue> clues;
    Vec2 gap;
    std::vector<Doodle> answers;  // The right one is first, until they are shuffled.
    Doodle right = answers.front();

    [[nodiscard]] Rect box(int index) const {
        const float across = index - (answers.size() - 1) / 2.0F;
        return Rect::around({answers_x + 220 * across, answers_y}, box_size);
    }
    [[nodiscard]] int right_index() const {
        return static_cast<int>(std::ranges::find(answers, right) - answers.begin());
    }
};

/// Two things take turns, or with a `period` of 3, one of them comes twice each time.
Question what_comes_next(Rng& rng, int period) {
    auto some = things;
    rng.shuffle(some);
    Question question{.gap = {1040, question_y}, .answers = {{some[1]}, {some[0]}, {some[2]}}};
    if (period == 2) question.answers.push_back({some[3]});
    for (int index = 0; index < 5; ++index)
        question.clues.push_back({{some[index % period == period - 1 ? 1 : 0]}, {240 + 158 * index, question_y}});
    return question;
}

/// A frame plus a thing is the thing in the frame.
Question sum(Rng& rng) {
    auto some = things;
    std::array<std::string_view, 3> frames{"ring", "house", "triangle"};
    rng.shuffle(some);
    rng.shuffle(frames);
    return {.clues = {{{.frame = frames[0]}, {320, question_y}},
                      {{"plus"}, {485, question_y}},
                      {{some[0]}, {635, question_y}},
                      {{"equals"}, {790, question_y}}},
            .gap = {950, question_y},
            .answers = {{some[0], 1, frames[0]}, {some[1], 1, frames[0]}, {some[0], 1, frames[1]}}};
}

/// One cat weighs as much as some apples. What do two cats weigh?
Question seesaws(Rng& rng) {
    const int apples = rng.whole(2, 3);
    const int near_miss = apples == 2 ? 4 + rng.sign() : rng.whole(4, 5);
    return {.clues = {{{"seesaw"}, {340, 295}},
                      {{"cat"}, {200, 205}},
                      {{"apple", apples}, {470, 195}},
                      {{"seesaw"}, {930, 295}},
                      {{"cat", 2}, {805, 205}}},
            .gap = {1070, 178},
            .answers = {{"apple", 2 * apples}, {"apple", apples}, {"apple", near_miss}}};
}

struct Game {
    std::vector<Question> questions;
    int number = 0;
    int asked_at = 0, picked_at = 0;
    int age = 0;  // Ticks since this question was asked.
    std::optional<int> hovered, picked;
    bool alive;  // Once in a while, the answers grow legs.

    explicit Game(Context& game) : alive(game.rng().below(12) == 0) {
        Rng& rng = game.rng();
        if (game.level() == 3) questions.push_back(seesaws(rng));
        if (game.level() >= 2) questions.push_back(sum(rng));
        if (game.level() <= 2) questions.push_back(what_comes_next(rng, game.level() + 1));
        for (Question& one : questions) rng.shuffle(one.answers);
    }

    [[nodiscard]] const Question& question() const { return questions[number]; }

    void tick(const Input& input, Context& game) {
        hovered.reset();
        if (game.over()) return;
        if (picked) {
            if (game.tick() < picked_at + marking) return;
            picked.reset();
            ++number;
            asked_at = game.tick();
        }
        age = game.tick() - asked_at;
        if (age < writing && age % ticks(0.12) == 1) game.sound("chalk", age / ticks(0.12));
        for (int index = 0; index < std::ssize(question().answers); ++index)
            if (age >= writing && input.hovers(question().box(index))) hovered = index;
        if (hovered && input.pressed(Button::pointer)) pick(*hovered, game);
    }

    void pick(int index, Context& game) {
        const bool right = index == question().right_index();
        if (!right && game.tick() < grace) return;
        picked = index;
        picked_at = game.tick();
        if (!right) return game.send_result(false);
        game.sound("right", number);
        if (number + 1 == std::ssize(questions)) micro::win(game, {answers_x, 345});
    }

    static void on_end(bool success, Context& game) { game.sound(success ? "swell" : "rub"); }

    void draw(Canvas& canvas) const {
        canvas.backdrop("board");
        draw_question(canvas);
        draw_pupil(canvas);
        canvas.sprite("grain", board);
        draw_duster(canvas);
    }

    void draw_question(Canvas& canvas) const {
        // It is chalked up from left to right.
        const float written = progress(canvas.since(asked_at), 0, writing * seconds_per_tick);
        const auto so_far = canvas.clip({0, 0, mix(200, screen.width, written), screen.height});
        for (const Clue& clue : question().clues) clue.doodle.draw(canvas, clue.at, 1);

        const int right = question().right_index();
        if (picked == right || canvas.lost())
            question().right.draw(canvas, question().gap,
                                  kit::pop(picked ? canvas.since(picked_at) : canvas.since_result()));
        else
            canvas.sprite("gap", question().gap, {.angle = 0.06F * wave(canvas.seconds(), 0.8F)});

        for (int index = 0; index < std::ssize(question().answers); ++index) draw_answer(canvas, index);
        if (picked)
            canvas.sprite(picked == right ? "flower" : "wrong", question().box(*picked).centre(),
                          {.scale = kit::pop(canvas.since(picked_at))});
    }

    void draw_answer(Canvas& canvas, int index) const {
        Vec2 at = question().box(index).centre();
        const bool lit = hovered == index;
        if (lit) canvas.fill(Rounded{question().box(index).shrunk(8), 8}, palette::gold.faded(0.18F));
        if (picked != index && !alive)
            canvas.sprite("box", at,
                          {.stretch = {index % 2 == 0 ? 1 : -1, 1}, .tint = lit ? palette::gold : palette::paper});
        if (alive) {
            const float stride = wave(canvas.seconds() + 0.3F * index, 0.55F);
            at += Vec2{22 * stride, -16 - 10 * std::abs(stride)};
            canvas.sprite("legs", at + Vec2{0, 82}, {.stretch = {stride < 0 ? -1 : 1, 1}});
        }
        question().answers[index].draw(canvas, at, lit ? 1.1F : 1);
    }

    /// A win goes to the pupil's head. A loss gets it rubbed out, all but its underpants.
    static void draw_pupil(Canvas& canvas) {
        const float swell = canvas.won() ? ease_back(kit::outro(canvas, 0.1F, 0.45F)) : 0;
        const float rubbed = canvas.lost() ? kit::outro(canvas, 0.15F, 0.45F) : 0;
        const Vec2 at = pupil + Vec2{70 * swell, -70 * swell * kit::outro(canvas, 0.4F, 0.9F)};
        canvas.sprite("body", at, {.alpha = 1 - rubbed});
        if (rubbed > 0) canvas.sprite("pants", at + Vec2{0, 20}, {.scale = 1.4F, .alpha = rubbed});
        canvas.sprite(kit::by_result(canvas, "pupil", "genius", "shocked"), at - Vec2{0, 120 + 65 * swell},
                      {.scale = 1 + 1.2F * swell, .angle = 0.08F * wave(canvas.seconds(), 0.6F)});
    }

    static void draw_duster(Canvas& canvas) {
        constexpr Vec2 ledge{1130, 580};
        const float out = canvas.lost() ? kit::outro(canvas, 0, 0.15F) - kit::outro(canvas, 0.45F, 0.65F) : 0;
        const Vec2 scrub{0, canvas.reduced_motion() ? 0 : 36 * wave(canvas.since_result(), 4)};
        canvas.sprite("duster", mix(ledge, pupil + scrub, out), {.scale = 0.7F + 0.3F * out, .angle = -0.4F * out});
    }
};

struct Expert {
    int answered = -1, answered_at = 0;  // It gives a click a second to arrive before it tries again.

    Input play(const Game& game, Hand& hand) {
        const Vec2 aim = game.question().box(game.question().right_index()).centre();
        const bool waiting = answered == game.number && hand.tick < answered_at + ticks(1);
        if (waiting || !hand.reaches(aim) || !hand.can_press || game.age < writing) return Input{}.point(aim);
        answered = game.number;
        answered_at = hand.tick;
        return Input{}.click(aim);
    }
};

}  // namespace blackboard

ENNICHI_GAME(blackboard::Game, ennichi::bot<blackboard::Expert>("expert"))

#include <ennichi/game.hpp>

using namespace ennichi;

constexpr Circle drum{{300, 400}, 120};
constexpr float leeway = 0.25F;  // How many beats early or late a hit may be.
constexpr float pixels_per_beat = 260;

// Hit the drum as each star reaches it.
struct MyGame {
    std::vector<float> notes;  // The beats that are still to come, the next one first.
    int mistakes = 0;
    int hit_at = -100;  // The tick of the last hit.

    explicit MyGame(Context& game) {
        // With a tempo, music keeps in step with the ticks. An MP3 would do too: give its tempo and, after that, the
        // seconds to its first beat.
        game.music("song", 120);
        notes = game.by_level<std::vector<float>>({4, 6, 8, 9, 10, 12}, {4, 5, 6, 8, 9, 10, 11, 12},
                                                  {4, 5, 5.5, 6, 8, 8.5, 9, 10, 11, 11.5, 12});
    }

    void miss(Context& game) {
        ++mistakes;
        game.sound("deny");
    }

    void tick(const Input& input, Context& game) {
        if (game.over()) return;
        const float late_by = game.beat() - notes.front();

        if (input.pressed(Button::a) && std::abs(late_by) <= leeway) {
            const bool is_perfect = std::abs(late_by) <= leeway / 2;
            game.add_score(is_perfect ? 100 : 50);
            game.float_text(drum.centre - Vec2{0, 170}, is_perfect ? "Perfect!" : "Good");
            game.burst(drum.centre, palette::gold);
            game.sound("drum");
            hit_at = game.tick();
            notes.erase(notes.begin());
        } else if (input.pressed(Button::a)) {
            miss(game);
        } else if (late_by > leeway) {
            miss(game);
            notes.erase(notes.begin());
        }

        if (mistakes == 3) game.send_result(false);
        if (notes.empty()) kit::celebrate(game, drum.centre, game.score());
    }

    void draw(Canvas& canvas) const {
        canvas.backdrop("night");
        canvas.line(drum.centre, {1400, drum.centre.y}, 110, palette::ink.faded(0.6F));
        canvas.sprite("drum", drum, {.stretch = kit::squash(canvas.since(hit_at), 0.05F)});
        for (const float note : notes)
            canvas.sprite("star", Circle{drum.centre + Vec2{(note - canvas.beat()) * pixels_per_beat, 0}, 34});

        const float hop = std::abs(std::sin(canvas.beat() * pi / 2));  // It lands on every other beat.
        kit::mascot(canvas, {1080, 590 - 12 * hop}, 0.6F, kit::mood(canvas));
        kit::lives(canvas, 3 - mistakes, 3, {640, 90});
    }
};

ENNICHI_GAME(MyGame)

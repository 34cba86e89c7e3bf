// The game: deals the rounds, turns input into moves, and keeps what the picture needs to know.
#pragma once

#include "camera.hpp"
#include "src/adviser.hpp"

#include <ennichi/game.hpp>

namespace crates {

using ennichi::Button;
using ennichi::Canvas;
using ennichi::Context;
using ennichi::Input;

enum class Mode { puzzle, sprint, rush, boss };

inline constexpr std::array arrows{Button::up, Button::right, Button::down, Button::left};  // by Way

/// The latest change. Moves take effect at once and the picture catches up, so no press waits for an animation.
struct Motion {
    enum class Kind { none, walk, push, bump, rewind };
    Kind kind = Kind::none;
    Position before{};
    Way way = right;
    int tick = 0;
    int ticks = 1;
};

/// A crate that the pointer has taken hold of.
struct Grip {
    Cell crate = 0;
    Cell target = 0;
    bool can_get_there = true;
};

/// A round, and everything that starts afresh with it.
struct Table {
    Table(const Puzzle& puzzle, int tick)
        : round{std::get<Board>(make_board(puzzle.rows)), puzzle.par}, camera{round.board()},
          motion{.before = round.position()}, dealt_at{tick} {}

    Round round;
    Camera camera;
    Adviser adviser;
    Motion motion;
    bool faces_left = false;
    std::optional<Grip> grip;
    std::deque<Way> route;  // steps that the pointer asked for, still to be taken
    int route_pace = 1;
    std::optional<Cell> refused;  // where the pointer last asked to go in vain
    int refused_at = 0;
    int dealt_at;
    int stuck_at = 0;
    int solved_at = 0;
};

class Crates {
public:
    explicit Crates(Context& game);

    void tick(const Input& input, Context& game);
    bool on_frame() { return table_.adviser.think(table_.round); }
    void draw(Canvas& canvas) const;
    static void read_courses(std::string_view file, ennichi::CourseShelf& shelf);

    [[nodiscard]] Mode mode() const { return mode_; }
    [[nodiscard]] const Table& table() const { return table_; }
    [[nodiscard]] const Round& round() const { return table_.round; }
    /// How many rounds came before this one.
    [[nodiscard]] int round_number() const { return static_cast<int>(dealt_); }
    /// The number in the course's id, or in Sprint the round's.
    [[nodiscard]] std::string caption() const { return mode_ == Mode::sprint ? std::to_string(dealt_ + 1) : number_; }
    /// A hint costs a star. The timed modes offer one only while a star can still be lost.
    [[nodiscard]] bool offers_hint() const { return mode_ == Mode::puzzle || round().hints() < most_stars - 1; }
    [[nodiscard]] bool is_held(Button button) const { return input_.held(button); }
    [[nodiscard]] Vec2 pointer() const { return input_.pointer(); }

private:
    void hear_buttons(const Input& input, Context& game);
    void act(Button button, bool is_repeat, Context& game);
    void hear_pointer(const Input& input, Context& game);
    void set_off(const std::optional<std::vector<Way>>& steps, Cell to, Context& game);
    void follow_route(Context& game);
    void step(Way way, int ticks, Context& game);
    void show_push(Context& game);
    void finish_round(Context& game);
    void report(Context& game) const;

    Mode mode_;
    std::string number_;
    std::vector<Puzzle> deck_;
    std::size_t dealt_ = 0;
    Table table_;
    Input input_;

    std::optional<Button> repeating_;
    int repeats_ = 0;
    int repeat_at_ = 0;

    // From the rounds before this one.
    int pushes_ = 0;
    int moves_ = 0;
    int hints_ = 0;
    int stars_ = 0;
};

void draw_board(Canvas& canvas, const Crates& game);

}  // namespace crates

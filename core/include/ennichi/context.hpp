// How a game reads and changes its run: the level, clock, score and result, and its sounds and effects.
// A Context is valid only during the call that it is passed to, so a game must not store it.
#pragma once

#include <ennichi/abi.hpp>

#include <string_view>
#include <utility>
#include <vector>

namespace ennichi {

class Context {
public:
    explicit Context(abi::RunState& run) : run_(run) {}
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    /// 1 to 3.
    [[nodiscard]] int level() const { return run_.level; }
    /// The one of three values that is for this level.
    template <class T>
    [[nodiscard]] T by_level(T first, T second, T third) const {
        if (level() == 1) return first;
        if (level() == 2) return second;
        return third;
    }
    [[nodiscard]] std::string_view course_id() const { return run_.course_id.view(); }
    /// The course's bytes, which last as long as the game does.
    [[nodiscard]] std::string_view course() const { return run_.course.view(); }
    [[nodiscard]] Rng& rng() { return run_.rng; }

    /// 1 in the first tick.
    [[nodiscard]] int tick() const { return run_.tick; }
    [[nodiscard]] float seconds() const { return tick() * seconds_per_tick; }
    /// The ticks that remain after this one; -1 on a course with no time limit.
    [[nodiscard]] int ticks_left() const { return run_.ticks_left; }
    /// True in the last tick, so that the game can send a result of its own. If it sends none, the course says whether
    /// running out of time wins or loses.
    [[nodiscard]] bool time_is_up() const { return ticks_left() == 0 && !run_.settled; }
    /// Keeps the current tick from counting against the time limit.
    void hold_clock();

    /// Only the first call counts. The game then ticks on for a short outro, with no input and a fixed score.
    void send_result(bool success);
    [[nodiscard]] bool over() const { return run_.outcome != abi::Outcome::playing; }
    [[nodiscard]] int score() const { return run_.score; }
    void set_score(int points);
    void add_score(int points) { set_score(score() + points); }
    /// A run has up to 16 stats, named in up to 23 bytes. Boards and medals can rank by them.
    void set_stat(std::string_view name, int value);

    /// Says where the player's character is; until then it is the screen's centre. In a game that is played with
    /// directions, holding the pointer gives the direction from this point to the pointer.
    void set_hero(Vec2 at) { run_.hero = at; }

    /// On a party course, how many play: 2 to 4.
    [[nodiscard]] int player_count() const { return run_.seating.count; }
    /// One for each seat, toward its own corner of `area`. None is nearer to the middle than another.
    [[nodiscard]] std::vector<Vec2> starting_places(Rect area = screen.shrunk(200)) const;
    /// For party.hpp alone.
    [[nodiscard]] abi::RunState& state() { return run_; }

    // Cues are only for show: the stage animates them, and drops them when it verifies or seeks.
    /// `step` raises the pitch by that many notes of the scale.
    void sound(std::string_view name, int step = 0);
    void music(std::string_view name);
    /// For a rhythm game: the music starts at this tick, and keeps in step with the ticks, in a Rush too. `tempo` is in
    /// beats a minute, and `first_beat` is how many seconds into the file beat 0 falls. It does nothing if that piece
    /// is playing already.
    void music(std::string_view name, float tempo, float first_beat = 0);
    /// The beats of that music so far: 2.5 is halfway from its third beat to its fourth. The rules may depend on it.
    [[nodiscard]] float beat() const { return run_.pulse.beat_at(seconds()); }
    void burst(Vec2 at, Colour colour, int count = 10, Particles particles = Particles::sparks);
    void float_text(Vec2 at, std::string_view words, Colour colour = palette::gold, float size = 36);
    /// Floats "+10".
    void float_points(Vec2 at, int points, Colour colour = palette::gold);
    void shake(float pixels = 6);
    /// Freezes the game for a moment, unless its music has a tempo.
    void hit_stop(float seconds);
    /// Prints a line on the terminal.
    void log(std::string_view line);

private:
    void emit(const abi::Cue& cue) const;

    abi::RunState& run_;
};

/// The rules of time and result that hold for every game.
namespace referee {
/// A `time_limit` of 0 ticks is none.
abi::RunState open(std::string_view course_id, std::string_view course, int level, std::uint64_t seed, int time_limit);
/// `teams` has the size of each. The first seats are the first team's.
void seat(abi::RunState& run, int players, const std::vector<int>& teams);
void begin_tick(abi::RunState& run);
/// True if this tick brought the result.
bool end_tick(abi::RunState& run, bool timeout_wins);
}  // namespace referee

}  // namespace ennichi

// All that the host and a runner say to each other. docs/architecture.md shows how they take turns.
#pragma once

#include "records/record.hpp"
#include "runner/draw_list.hpp"
#include "runner/wire.hpp"

#include <variant>

namespace ennichi {

/// A value for each seat. A course for one player has only the first.
template <class Value>
using BySeat = std::array<Value, most_players>;

/// Who sits where, until somebody says: the number, the character, whether a CPU, and the device of each.
BySeat<abi::Figure> usual_cast();

/// Which module to load.
struct ModuleRef {
    /// Where it may be. An import moves a build, and the first that still holds this `source` is used.
    std::vector<std::string> folders;
    std::string source;

    void fields(auto& wire) { wire(folders, source); }
};

struct BotOptions {
    int wait = 0;  ///< Idle ticks before it starts.
    /// The share of the time for which its mind wanders, as a beatable rival's does.
    float lapses = 0;
    std::int64_t variety = 0;  ///< Sets bots apart that play on one seed.

    float skill = 1;

    void fields(auto& wire) { wire(wait, lapses, variety, skill); }
};

/// What plays the ticks for which the host sends no person's input.
struct Driver {
    /// A record's inputs. After their end it holds still.
    std::string script{};
    /// A bot plays in the script's place. An empty name is the best there is: `expert`, or else `masher`.
    std::optional<std::string> bot{};
    BotOptions options{};
    /// The script is the author's proof on this seed, and plays as the `expert` of a game that has none.
    std::optional<std::int64_t> proof_seed{};

    void fields(auto& wire) { wire(script, bot, options, proof_seed); }
};

// Requests, from the host. A runner answers them in order. If its game fails, it sends a last RunProgress and ends.

/// Begins a run that the host will play and draw. The reply is a RunProgress.
struct Start {
    ModuleRef module;
    std::string course_id, course;
    int time_limit = 0;
    bool timeout_wins = false;
    bool bots_have_rush_hand = false;
    int level = 1;
    std::int64_t seed = 0;
    std::vector<Driver> drivers{};  ///< One for each seat.
    std::vector<int> teams{};
    int last_tick = longest_run;  ///< A run that has no result by then is abandoned.

    void fields(auto& wire) {
        wire(module, course_id, course, time_limit, timeout_wins, bots_have_rush_hand, level, seed, drivers, teams,
             last_tick);
    }
};

/// The reply is a RunProgress.
struct PlayTicks {
    int ticks = 0;
    BySeat<std::vector<Input>> inputs{};  ///< A person's, one for each tick; none if the driver plays.
    int longest_outro = longest_run;      ///< It stops this many ticks after the result.
    int first_heard_tick = 0;             ///< Of the cues before this tick, only the last change of music is sent.
    bool waits_for_bot = false;           ///< Otherwise a bot that is still thinking ends the ticks early.

    void fields(auto& wire) { wire(ticks, inputs, longest_outro, first_heard_tick, waits_for_bot); }
};

/// The reply is a Drawing, after any number of Questions.
struct Draw {
    abi::Moment moment;
    float pixels_per_unit = 1;
    std::array<std::string, static_cast<int>(Button::menu) + 1> key_names{};
    BySeat<abi::Figure> cast = usual_cast();

    void fields(auto& wire) { wire(moment, pixels_per_unit, key_names, cast); }
};

/// To a Question: whichever of these it asked for.
struct Answer {
    Vec2 size{};
    float width = 0;
    std::uint32_t bytes = 0;
    std::string words{};

    void fields(auto& wire) { wire(size, width, bytes, words); }
};

/// Destroys the game. The reply is a RunProgress, and then the runner ends.
struct End {
    void fields(auto& /*wire*/) {}
};

/// How closely a Job is watched. What is seen comes back as Observations.
struct Inspection {
    int outro = 0;        ///< Ticks to go on for after the result.
    int draws_every = 0;  ///< Ticks between frames, which go nowhere; 0 for none.
    bool draws_at_end = false;
    double tick_budget = 0;  ///< It stops if a second of play takes over this many seconds a tick; 0 is no limit.

    void fields(auto& wire) { wire(outro, draws_every, draws_at_end, tick_budget); }
};

/// A whole run, played as fast as it can be.
struct Job {
    Start start;
    std::optional<Inspection> inspection{};

    void fields(auto& wire) { wire(start, inspection); }
};

/// The reply is a RunProgress for each.
struct Jobs {
    std::vector<Job> jobs;

    void fields(auto& wire) { wire(jobs); }
};

/// The reply is a Description.
struct Describe {
    ModuleRef module;
    std::optional<std::string> course_file{};  ///< The bytes of a player's file, for the game to read.

    void fields(auto& wire) { wire(module, course_file); }
};

// Replies, from the runner.

struct Failure {
    enum class Kind : std::uint8_t {
        exception,
        crash,
        hang,
        memory,
        unloadable,   ///< Its module is missing, damaged or of another SDK.
        unavailable,  ///< No fault of the game's, as when it has been removed or no process can be started.
    };
    Kind kind = Kind::crash;
    Call call = Call::load;
    std::string cause{};
    std::vector<std::uint32_t> stack{};  ///< Where in its module it was, as `noted_stack` gives that.

    void fields(auto& wire) { wire(UpTo{kind, Kind::unavailable}, UpTo{call, Call::course_reader}, cause, stack); }
};

/// All that the host knows of a run.
struct RunStatus {
    /// Who plays in the place of an `expert` that the game lacks.
    enum class StandIn : std::uint8_t { nobody, proof, masher };

    int tick = 0, ticks_left = abi::RunState::untimed;
    bool clock_held = true;
    abi::Outcome outcome = abi::Outcome::playing;  ///< It is `playing` until the tick of the result has returned.
    int end_tick = 0;
    bool abandoned = false;
    int score = 0;
    decltype(abi::RunState::stats) stats{};
    Vec2 hero = screen.centre();
    Input input;  ///< Of the latest tick.
    bool waiting_for_bot = false;
    StandIn stand_in = StandIn::nobody;
    abi::Seating seating{};

    [[nodiscard]] bool has_result() const { return outcome != abi::Outcome::playing; }
    [[nodiscard]] Result result() const;
    /// Fills in the parts of a picture's moment that come from the run.
    [[nodiscard]] abi::Moment completed(abi::Moment moment) const;
    /// The same for the players' figures.
    [[nodiscard]] BySeat<abi::Figure> completed(BySeat<abi::Figure> cast) const;

    void fields(auto& wire) {
        wire(tick, ticks_left, clock_held, UpTo{outcome, abi::Outcome::lost}, end_tick, abandoned, score, stats, hero,
             input, waiting_for_bot, UpTo{stand_in, StandIn::masher}, seating);
    }
};

struct Cue {
    static constexpr std::size_t longest_words = 1000, most_in_a_reply = 1000;

    abi::Cue::Kind kind{};
    int tick = 0;
    std::string words{};
    Vec2 at{};
    Colour colour{};
    float amount = 0;
    Particles particles{};

    void fields(auto& wire) {
        wire(UpTo{kind, abi::Cue::Kind::log}, tick, words, at, colour, amount, UpTo{particles, Particles::drops});
    }
};

/// Something that a game asks the host for by name.
struct Mention {
    enum class Kind : std::uint8_t { sprite, sound, font, words };
    Kind kind{};
    std::string text{};
    std::optional<abi::Cell> frame{};  ///< Of a sprite that is a sheet.

    auto operator<=>(const Mention&) const = default;
    void fields(auto& wire) { wire(UpTo{kind, Kind::words}, text, frame); }
};

struct Observations {
    std::uint64_t trace = 0;    ///< A fingerprint of all that could be seen of the rules, tick by tick.
    std::uint64_t picture = 0;  ///< And one of the picture at the end, if it was drawn.
    bool too_slow = false;
    std::vector<Mention> mentions{};

    void fields(auto& wire) { wire(trace, picture, too_slow, mentions); }
};

struct RunProgress {
    RunStatus status;
    BySeat<std::string> inputs =
        BySeat<std::string>();  ///< What each log of inputs has gained since the last RunProgress.
    std::vector<Cue> cues{};
    std::optional<Observations> observations{};
    std::optional<Failure> failure{};

    void fields(auto& wire) { wire(status, inputs, cues, observations, failure); }
};

/// What a game must know to draw, and only the host can tell.
struct Question {
    enum class Kind : std::uint8_t { sprite_size, width, fitting, translation };
    Kind kind{};
    std::string words{};
    float width = 0;
    Language language{};
    std::string font{};

    void fields(auto& wire) {
        wire(UpTo{kind, Kind::translation}, words, width, UpTo{language, Language::japanese}, font);
    }
};

struct Drawing {
    DrawList list;
    double seconds = 0;  ///< Of the processor's time, that the game's `draw` took.

    void fields(auto& wire) { wire(list, seconds); }
};

struct Description {
    struct FoundCourse {
        std::string title, bytes;
        int seconds = 0;

        void fields(auto& wire) { wire(title, bytes, seconds); }
    };
    struct FoundFault {
        int line = 0;
        std::string message;

        void fields(auto& wire) { wire(line, message); }
    };

    std::vector<std::string> own_bots;
    bool reads_courses = false;
    std::vector<FoundCourse> courses;
    std::vector<FoundFault> faults;

    void fields(auto& wire) { wire(own_bots, reads_courses, courses, faults); }
};

using Request = std::variant<Start, PlayTicks, Draw, Answer, End, Jobs, Describe>;
using Reply = std::variant<RunProgress, Question, Drawing, Description>;

/// The bots that every game has, besides its own.
inline constexpr std::array<std::string_view, 2> common_bots{"idle", "masher"};
/// A Party's CPU: the game's own bot of this name, or else its best one, slowed down to a skill.
inline constexpr std::string_view cpu_bot = "cpu";
/// Somebody who sees the game for the first time. It is made from the game's `cpu` or its `expert`.
inline constexpr std::string_view newcomer_bot = "newcomer";

}  // namespace ennichi

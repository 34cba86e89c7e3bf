// All that crosses between a runner and a game's module: plain structs, byte spans and function pointers.
// Games never use this directly. A struct grows only at its end, so that a module that is already built keeps loading;
// any other change must raise `version`.
#pragma once

#include <ennichi/bot.hpp>
#include <ennichi/colour.hpp>
#include <ennichi/input.hpp>
#include <ennichi/rng.hpp>

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace ennichi {

enum class Language : std::uint8_t { english, japanese };
enum class Device : std::uint8_t { keyboard, pad, pointer };
enum class Mood : std::uint8_t { smile, joy, alarm, dizzy };
enum class Particles : std::uint8_t { sparks, petals, confetti, drops };

namespace abi {

inline constexpr std::uint32_t version = 1;
inline constexpr const char* entry_name = "ennichi_module";
/// A second Module, for the party courses of a game that plays them with another struct.
inline constexpr const char* party_entry_name = "ennichi_party_module";
inline constexpr int most_seats = 4;

struct Bytes {
    const char* data = "";
    std::size_t size = 0;

    constexpr Bytes() = default;
    constexpr Bytes(std::string_view text) : data(text.data()), size(text.size()) {}
    [[nodiscard]] constexpr std::string_view view() const { return {data, size}; }
};

/// Where a module writes a message for the host.
struct Sink {
    void* host = nullptr;
    void (*write)(void* host, Bytes message) = nullptr;
};

struct Cue {
    enum class Kind : std::uint8_t { sound, music, burst, text, shake, hit_stop, log };
    Kind kind{};
    Bytes words{};
    Vec2 at{};
    Colour colour{};
    float amount = 0;  ///< Scale steps, tempo, particles, text size, pixels of shake or seconds, by kind.
    Particles particles{};
};

struct Stat {
    std::array<char, 24> name{};
    int value = 0;
};

enum class Outcome : std::uint8_t { playing, won, lost };

/// The beat of a run's music.
struct Pulse {
    float tempo = 0;          ///< In beats a minute; 0 if the game has given none.
    float first_at = 0;       ///< In seconds of the run.
    std::uint64_t piece = 0;  ///< Tells one piece from another.

    /// Throws if there is no tempo.
    [[nodiscard]] float beat_at(float seconds) const;
};

/// What the rules know of one player in a run that several share.
struct SeatState {
    int team = 0;
    int score = 0, feats = 0;
    int out_at = 0, gained_at = 0, lost_at = 0;  ///< Ticks; 0 is never.
    Vec2 hero = screen.centre();
};

struct Seating {
    int count = 1;
    int teams = 0;  ///< With none, each plays for themselves.
    int winning_team = -1;
    std::array<SeatState, most_seats> seats{};

    /// From 1. Equals share the better place.
    [[nodiscard]] int place_of(int seat) const;
    /// A seat's team or, with no teams, the seat itself.
    [[nodiscard]] int side_of(int seat) const { return teams > 0 ? seats[seat].team : seat; }
    [[nodiscard]] int score_of_side(int side) const;
};

/// What only a picture may know of a player, and how they stand.
struct Figure {
    int seat = 0;
    int number = 0;     ///< From 0. It gives their colour and badge, and stays with them from game to game.
    int character = 0;  ///< One of the cast of six.
    bool is_cpu = false;
    Device device = Device::keyboard;
    int team = 0, score = 0, place = 1;
    bool is_out = false;
    Mood mood = Mood::smile;  ///< From what has just happened to them.

    [[nodiscard]] Colour colour() const;
};

/// One run, as the host keeps it and a Context reads and changes it.
struct RunState {
    static constexpr int untimed = -1;

    int level = 1;
    Bytes course_id, course;
    Rng rng;
    int tick = 0;
    int time_limit = untimed, ticks_left = untimed;
    bool clock_held = false;
    Outcome outcome = Outcome::playing;
    int end_tick = 0;
    bool settled = false;  ///< The tick of the result is over, and the score can no longer move.
    int score = 0;
    std::array<Stat, 16> stats{};
    Vec2 hero = screen.centre();
    void* host = nullptr;
    void (*cue)(void* host, const Cue* cue) = nullptr;  ///< Null when nobody is watching.
    Pulse pulse;
    Seating seating;
};

/// Closed contours in screen coordinates, filled by the non-zero rule.
struct Fill {
    const Vec2* points;
    const int* contour_ends;
    int contours;
    Colour colour;
};

struct Sprite {
    Bytes name;
    Transform place;  ///< Of the sprite at its natural size, centred on the origin.
    Colour tint;
    float flash;
};

/// One cell of a sprite sheet.
struct Cell {
    int width, height, gap, number;

    auto operator<=>(const Cell&) const = default;
};

struct Lettering {
    Bytes words;
    Transform place;  ///< Of the line's middle.
    float size, alpha;
    Colour colour, lower_colour, outline, rim;
};

/// What only a picture may know.
struct Moment {
    float fraction = 1, seconds = 0;
    int score = 0;
    Outcome outcome = Outcome::playing;
    float since_result = 0;
    bool has_best = false;
    int best = 0;
    Language language = Language::english;
    Device device = Device::keyboard;
    bool reduced_motion = false;
    Vec2 shake;
};

struct Surface {
    void* host;
    Moment moment;
    float pixels_per_unit;
    void (*clip)(void* host, Rect box);
    void (*fill)(void* host, const Fill* fill);
    void (*sprite)(void* host, const Sprite* sprite);
    void (*lettering)(void* host, const Lettering* lettering);
    void (*cues)(void* host);
    Vec2 (*sprite_size)(void* host, Bytes name);
    float (*width)(void* host, Bytes words);  ///< At size 1.
    Bytes (*translate)(void* host, Bytes key, Language language);
    Bytes (*key_name)(void* host, Button button);
    /// The size in bytes of the first line, if `words` are wrapped to `width` at size 1. It has a character at least.
    std::size_t (*fitting)(void* host, Bytes words, float width);
    void (*frame)(void* host, const Sprite* sprite, const Cell* cell);
    /// For the letterings, widths and fittings that follow. An empty name is the game's usual one.
    void (*font)(void* host, Bytes name);
    /// Takes the places of cues to the screen.
    void (*camera)(void* host, const Transform* to_screen);
    Pulse pulse;
    std::array<Figure, most_seats> figures;
    int figure_count;
};

/// Where a game's reader puts what it finds in a player's file.
struct Shelf {
    void* host;
    void (*course)(void* host, Bytes title, Bytes bytes, int seconds);
    void (*fault)(void* host, int line, Bytes message);
};

// Each function that takes a Sink reports an exception to it, and then returns nothing of use.

struct Bot {
    Bytes name;
    HandLimits limits;
    void* (*create)(Sink fault);
    void (*destroy)(void* bot);
    bool (*play)(void* bot, const void* game, Hand* hand, Input* input, Sink fault);  ///< False while it thinks.
};

struct Module {
    std::uint32_t sdk_version;  ///< First in every version, so that a mismatch can always be told.
    void* (*create)(RunState* run, Sink fault);
    void (*destroy)(void* game);
    void (*start)(void* game, RunState* run, Sink fault);
    void (*tick)(void* game, const Input* inputs, RunState* run, Sink fault);  ///< One for each seat.
    void (*end)(void* game, RunState* run, Sink fault);
    bool (*frame)(void* game, Sink fault);  ///< True if it has more to do.
    void (*draw)(const void* game, const Surface* surface, Sink fault);
    void (*read_courses)(Bytes file, const Shelf* shelf, Sink fault);  ///< Null for a game with no reader.
    const Bot* bots;
    std::size_t bot_count;
};

}  // namespace abi
}  // namespace ennichi

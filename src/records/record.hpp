// A run as a file: what was played, and every change of input. docs/records.md describes the format.
#pragma once

#include "records/course.hpp"
#include "records/input_log.hpp"
#include "system/files.hpp"
#include "system/json.hpp"

#include <optional>
#include <vector>

namespace ennichi {

/// The largest whole number that JSON readers everywhere keep exact.
inline constexpr std::int64_t largest_seed = (std::int64_t{1} << 53) - 1;

/// Even an untimed run is abandoned after twelve hours, so that no record can take long to verify.
inline constexpr int longest_run = ticks(12 * 3600);

inline constexpr int most_players = abi::most_seats, cast_size = 6;

/// What the record of a Rush, and that of a Party, has in place of a game's id.
inline constexpr std::string_view rush_id = "rush", party_id = "party";

enum class Ending : std::uint8_t { finished, abandoned, crashed };
inline constexpr std::array<std::string_view, 3> ending_names{"finished", "abandoned", "crashed"};

/// The parts of a game that the host calls, and in which it can fail.
enum class Call : std::uint8_t { load, constructor, tick, draw, bot, destructor, course_reader };
inline constexpr std::array<std::string_view, 7> call_names{"load", "constructor", "tick",         "draw",
                                                            "bot",  "destructor",  "course reader"};

struct Record {
    static constexpr int format = 1;
    static constexpr std::size_t largest_file = 16 * megabyte;

    /// A course that came from a player's file, and so travels with its record.
    struct CarriedCourse {
        std::string title, bytes;
        int time_limit = 0;
    };

    /// One seat of a run that several shared.
    struct SeatLog {
        std::string inputs{};
        std::string bot{};  ///< Empty for a person.
        double skill = 1;
        int number = 0, character = 0;  ///< Who sat there.
    };

    std::string game, course;
    int level = 1;
    std::int64_t seed = 0;
    Result result;
    Ending ending = Ending::finished;
    int medal = 0;
    std::string inputs;
    std::vector<SeatLog> seats;  ///< On a party course, in place of `inputs`.

    std::string played_at;  ///< Only for show: clocks decide nothing.
    std::string mode = "solo";
    std::string bot;  ///< Empty for a person.
    double speed = 1;
    bool seed_given = false;  ///< The player chose the seed, and so may have practised it.
    bool retry = false;       ///< The player asked for this course again, straight after a run of it.
    std::string failure;      ///< Why it crashed, if that is known.
    std::optional<Call> failed_in;
    /// Of a Party's bot that has failed, so that it can be made to play in the same way again.
    double bot_lapses = 0, bot_skill = 1;
    int bot_variety = 0;

    int rules = 0;       ///< The game's `version`.
    std::string source;  ///< A fingerprint of its code, for when the author forgot to raise that.
    std::string layout;  ///< Of the course.
    std::optional<CarriedCourse> carried;
    int round = 0;                ///< From 1, of a run in a Party. With 0 it follows the one before.
    int character = 0;            ///< Of a player in a Party.
    std::vector<Record> rounds;   ///< Of a Rush, or of one player in a Party.
    std::vector<Record> players;  ///< Of a Party, by seat.

    [[nodiscard]] bool is_party() const { return !players.empty(); }
    /// It holds runs, and is not one itself.
    [[nodiscard]] bool is_match() const { return game == rush_id || is_party(); }

    /// It was taken by the report key, perhaps in mid-run.
    [[nodiscard]] bool is_report() const { return mode == "report"; }
    /// The same for every copy of one run. Notes cite a record by it.
    [[nodiscard]] std::string identity() const;
    /// Whether a record of this kind may stand on a board, once it is verified.
    [[nodiscard]] bool may_rank() const;
};

/// One round's runs, by player. There is none for a player who is out. A run that all share is the first player's.
using RoundRuns = std::vector<std::optional<Record>>;
/// What a record holds, round by round. A single run is one round with one player.
std::vector<RoundRuns> rounds_of(const Record& record);

/// A result's keys, within a larger object.
Json& write_result(const Result& result, Json& object);
Result read_result(const Field& object);

/// For a file that holds a record's keys among its own.
Json to_json(const Record& record);
/// Throws FileFaults if the document is not a record.
Record read_record(Document& document);

std::string write_record(const Record& record);
/// Throws an Error that names `file` and the fault. It does not replay anything.
Record parse_record(std::string_view text, const std::string& file);
Record read_record(const fs::path& file);

}  // namespace ennichi

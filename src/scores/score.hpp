// What a board needs to know of a record.
#pragma once

#include "catalogue/run_spec.hpp"

namespace ennichi {

struct BoardKey {
    std::string game, course;
    int level = 1;

    auto operator<=>(const BoardKey&) const = default;
    static BoardKey of(const RunSpec& spec) { return {spec.game->id, spec.course->id, spec.level}; }
    /// What orders this board; null if it is not installed.
    [[nodiscard]] const Course* course_in(const Catalogue& catalogue) const;
};

/// A course that a person has played to its end, in any mode. A player's own course earns one when it is won.
struct Stamp {
    std::string game, course;  ///< A player's own course goes by its layout, whatever file it is in.

    auto operator<=>(const Stamp&) const = default;
    static Stamp of(const Game& game, const Course& course) {
        return {game.id, course.imported ? course.layout() : course.id};
    }
    static std::vector<Stamp> earned_by(const Record& record);
};

struct Score {
    enum class Standing : std::uint8_t {
        ranked,
        medal_only,  ///< Made under older rules.
        unranked,
    };

    BoardKey board;
    std::string identity;
    std::string file;  ///< Its name in records/.
    Result result;     ///< Of its stats, only those that its board goes by.
    int medal = 0;
    std::string played_at;   ///< By the clock of the machine that it was played on.
    std::string arrived_at;  ///< By this machine's, when its file came here.
    Standing standing = Standing::unranked;
    std::string name{};  ///< As a board shows it: empty if it is hidden or blocked.

    std::vector<Stamp> stamps{};

    /// Takes the record at its word: verify it first.
    static Score of(const Record& record, std::string file, const Catalogue& catalogue);
    /// When it was played or, if that clock cannot have been right, when it arrived.
    [[nodiscard]] const std::string& time(const std::string& now) const;
};

/// A value as people read it: ticks are seconds.
std::string value_text(const Measure& measure, int value);
Phrase board_title(const BoardKey& key, const Catalogue& catalogue);

/// The "2027-01-02" of a local time.
inline std::string_view date_of(std::string_view time) { return time.substr(0, time.find('T')); }

}  // namespace ennichi

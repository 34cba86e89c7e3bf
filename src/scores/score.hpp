// What a board needs to know of a record.
#pragma once

#include "catalogue/catalogue.hpp"

namespace ennichi {

struct BoardKey {
    std::string game, course;
    int level = 1;

    auto operator<=>(const BoardKey&) const = default;
    /// What orders this board; null if it is not installed.
    [[nodiscard]] const Course* course_in(const Catalogue& catalogue) const;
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
    Result result;
    int medal = 0;
    std::string played_at;  ///< Or when it first came here, if its own clock cannot have been right.
    Standing standing = Standing::unranked;
    std::string name{};  ///< As a board shows it: empty if it is hidden or blocked.

    /// Takes the record at its word: verify it first.
    static Score of(const Record& record, std::string file, const Catalogue& catalogue);
};

}  // namespace ennichi

// The part of the page for each game: its table, its crashes and its reports.
#pragma once

#include "tools/report/figures.hpp"
#include "tools/report/html.hpp"

namespace ennichi {

/// A page with more would be too large to send.
inline constexpr int most_screenshots = 40;

class Sections {
public:
    Sections(const History& history, const Catalogue& catalogue) : history_(history), catalogue_(catalogue) {}

    /// `rows` are all of one game's.
    [[nodiscard]] Html game(std::span<const CourseFigures> rows) const;
    [[nodiscard]] Html report(const FiledReport& filed, const Html& where) const;
    /// Its id, if it is not installed.
    [[nodiscard]] Phrase title_of(const std::string& game) const;

    [[nodiscard]] Html icon_of(const std::string& game) const;

private:
    const History& history_;
    const Catalogue& catalogue_;
};

/// English, with the Japanese beside it if that differs.
Html both(const Phrase& phrase);
/// As "Walls, level 2".
Html course_name(const CourseFigures& row);
Html win_rate(const CourseFigures& row);
/// As "2027-01-02 14:05".
std::string short_time(const std::string& time);

}  // namespace ennichi

// HTML that escapes every string put into it, and the charts, which are inline SVG.
#pragma once

#include "records/phrase.hpp"
#include "system/files.hpp"

#include <fmt/format.h>

#include <map>
#include <span>

namespace ennichi {

/// A piece of a page. The only way to put a string into one is to escape it.
class Html {
public:
    Html() = default;
    explicit Html(std::string_view text);

    /// Fills the "{}" of a literal. Strings are escaped; numbers and other Html go in as they are.
    template <std::size_t length, class... Values>
    static Html of(const char (&markup)[length], const Values&... values) {
        Html made;
        made.markup_ = fmt::format(fmt::runtime(markup), safe(values)...);
        return made;
    }
    /// The style sheet, which is the program's own and so is trusted.
    static Html style(const fs::path& file);

    Html& operator+=(const Html& more) {
        markup_ += more.markup_;
        return *this;
    }
    [[nodiscard]] const std::string& markup() const { return markup_; }

private:
    static const std::string& safe(const Html& html) { return html.markup_; }
    static std::string safe(std::string_view text) { return Html(text).markup_; }
    template <class Number>
        requires std::is_arithmetic_v<Number>
    static Number safe(Number number) {
        return number;
    }

    std::string markup_;
};

/// A whole page, which loads nothing and runs nothing.
Html document(Language language, std::string_view title, const Html& body);
/// A picture, carried in the page. As an image it can run no script. Nothing if the file cannot be read.
Html picture(const fs::path& file);

struct Column {
    std::string label;
    int count = 0;
};
/// `what` names it for a screen reader.
Html column_chart(std::span<const Column> columns, std::string_view what);
Html hour_chart(std::map<int, int> by_hour, std::string_view what);
/// A bar that is filled to a share, 0 to 1.
Html share_bar(double share);
/// A small chart of how `values` lie between `low` and `high`.
Html histogram(std::span<const int> values, int low, int high, int bins, std::string_view what);

}  // namespace ennichi

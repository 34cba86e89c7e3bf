// What the check has found wrong with a game. docs/rules.md explains each rule under the name that it has here.
#pragma once

#include "records/phrase.hpp"
#include "system/text.hpp"

#include <fmt/core.h>

#include <vector>

namespace ennichi {

/// A file by its name in the game's folder. Line 0 is the file as a whole, and no file is the game as a whole.
struct Place {
    std::string file{};
    int line = 0;

    auto operator<=>(const Place&) const = default;
};

struct Finding {
    Place place;
    std::string rule;
    Phrase words;  ///< The reason and then, on a second line, the mend.
};

class Findings {
public:
    /// In order of place, and each once.
    std::vector<Finding> all;

    void add(Finding finding);
    void add(const Findings& more) {
        for (const Finding& finding : more.all) add(finding);
    }
    void add(std::string_view rule, Place place, Wording wording, const auto&... values) {
        add({std::move(place), std::string(rule), wording(values...)});
    }
    [[nodiscard]] bool empty() const { return all.empty(); }
    /// The names of the broken rules, each once.
    [[nodiscard]] std::vector<std::string> rules() const;
    /// As editors expect a compiler's, so that a click opens the line. `folder` goes before each file.
    [[nodiscard]] std::string report(std::string_view folder, Language language) const;
};

/// Replaces control characters other than newlines with "?", so that a terminal does not act on them.
std::string printable(std::string text);

/// The line of `text` that holds the byte at `offset`.
int line_of(std::string_view text, std::size_t offset);
/// The 12 of "file:12: message"; 0 if it names no line.
int line_named_in(std::string_view message);

}  // namespace ennichi

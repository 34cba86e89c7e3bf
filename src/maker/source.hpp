// Just enough of C++ to tell code from comments and quoted text, so that a finding can point at the right line.
#pragma once

#include <string>
#include <vector>

namespace ennichi {

class Source {
public:
    struct Literal {
        std::string text;
        int line;
        /// The function to which it is a whole argument, or a whole branch of one; empty if there is none.
        std::string call;
    };
    struct Include {
        std::string name;
        int line;
        bool quoted;
    };

    explicit Source(std::string_view text);

    std::vector<Literal> literals;
    std::vector<Include> includes;

    /// Where `word` is called, or else where it is named at all.
    [[nodiscard]] std::vector<int> lines_using(std::string_view word) const;

    [[nodiscard]] std::vector<int> lines_calling(std::string_view word) const { return lines_with(word, true); }

private:
    [[nodiscard]] std::vector<int> lines_with(std::string_view word, bool called) const;
    // Each of these reads what begins at `at`, and returns where that ends.
    std::size_t read_directive(std::size_t at);
    std::size_t read_quoted(std::size_t at);
    std::size_t blank(std::size_t at, std::size_t end);
    [[nodiscard]] std::string call_around(std::size_t from, std::size_t to) const;

    std::string code_;  // The text, with comments, includes and literals blanked out.
    int line_ = 1;
};

}  // namespace ennichi

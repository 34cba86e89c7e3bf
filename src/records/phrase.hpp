#pragma once

#include <ennichi/canvas.hpp>

#include <fmt/core.h>
#include <string>

namespace ennichi {

inline constexpr std::array<std::string_view, 2> language_names{"en", "ja"};

/// Words in both languages. To be drawn, they are joined into one string with a divider between them.
struct Phrase {
    static constexpr char divider = '\x1F';
    std::string english{}, japanese{};

    static Phrase same(const std::string& words) { return {words, words}; }
    /// Of words that were joined, the half in `language`. Any other words come back whole.
    static std::string_view part_of(std::string_view joined, Language language) {
        const std::size_t at = joined.find(divider);
        if (at == std::string_view::npos) return joined;
        return language == Language::english ? joined.substr(0, at) : joined.substr(at + 1);
    }
    /// Whether words stand for a text in a table, as "@title" does.
    static bool is_key(std::string_view words) {
        return words.size() > 1 && words.starts_with('@') && words.find(divider) == std::string_view::npos;
    }

    [[nodiscard]] bool empty() const { return english.empty(); }
    [[nodiscard]] const std::string& in(Language language) const {
        return language == Language::english ? english : japanese;
    }
    operator Words() const { return english + divider + japanese; }
};

/// Words with "{}" for values.
struct Wording {
    std::string_view english, japanese;

    [[nodiscard]] Phrase operator()(const auto&... values) const {
        return {fmt::vformat(english, fmt::make_format_args(values...)),
                fmt::vformat(japanese, fmt::make_format_args(values...))};
    }
};

}  // namespace ennichi

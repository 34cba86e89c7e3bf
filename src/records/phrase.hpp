#pragma once

#include <ennichi/canvas.hpp>

#include <string>

namespace ennichi {

/// Words in both languages. As Words they travel in one string, which any canvas can part again.
struct Phrase {
    static constexpr char divider = '\x1F';
    std::string english{}, japanese{};

    static Phrase same(const std::string& words) { return {words, words}; }
    [[nodiscard]] bool empty() const { return english.empty(); }
    [[nodiscard]] const std::string& in(Language language) const {
        return language == Language::english ? english : japanese;
    }
    operator Words() const { return english + divider + japanese; }
};

}  // namespace ennichi

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ennichi {

/// Each character of a UTF-8 text.
std::vector<std::string> letters_of(std::string_view text);
/// Hiragana become katakana, and the rest stays.
std::string katakana(std::string_view text);
/// Call it after each capital that is added to `romaji`. It takes out what spells kana, and gives those. It leaves what
/// may yet become one, and drops what cannot.
std::string take_hiragana(std::string& romaji);

}  // namespace ennichi

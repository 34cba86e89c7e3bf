// Collections of grid puzzles are shared as text or as XML (.slc). This makes the second the first, so that a game
// needs one reader.
#pragma once

#include <map>
#include <optional>
#include <string>

namespace ennichi {

struct LevelsAsText {
    std::string text;
    std::map<int, std::string> titles;  ///< Of each level, by the line of `text` on which it begins.
};

/// Nothing if the file is not XML. Throws FileFaults if it is, and holds no such collection.
std::optional<LevelsAsText> levels_in_xml(std::string_view bytes, const std::string& file);

}  // namespace ennichi

// The names that players give their scores, and those that they may not.
#pragma once

#include "system/files.hpp"

namespace ennichi {

/// Each character of a UTF-8 text.
std::vector<std::string> letters_of(std::string_view text);
/// Hiragana become katakana, and the rest stays.
std::string katakana(std::string_view text);

class BlockList {
public:
    BlockList() = default;
    /// A word a line, which no name may contain; with "=" in front, which no name may be. "#" starts a comment.
    explicit BlockList(std::string_view text);
    /// The data folder's list, or Ennichi's own if it has none. Throws an Error if it cannot be read as UTF-8.
    static BlockList read(const fs::path& data_folder);
    /// Puts a copy of Ennichi's own where an operator can edit it, unless there is one.
    static void provide(const fs::path& data_folder);

    /// Letter case, width, the kind and size of kana, spaces, marks and digits that look like letters hide nothing.
    [[nodiscard]] bool blocks(std::string_view name) const;
    bool operator==(const BlockList&) const = default;

private:
    std::vector<std::u32string> parts_, wholes_;
};

}  // namespace ennichi

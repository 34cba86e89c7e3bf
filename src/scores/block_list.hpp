// The names that players may not give their scores.
#pragma once

#include "system/files.hpp"

#include <set>

namespace ennichi {

class BlockList {
public:
    BlockList() = default;
    /// A word a line, which no name may contain. With "~" in front it must stand as a word in the name, and with "="
    /// be all of it. "#" starts a comment.
    explicit BlockList(std::string_view text);
    explicit BlockList(const std::vector<std::string>& lines);
    /// The data folder's list, or Ennichi's own if it has none. Throws an Error if it cannot be read as UTF-8.
    static BlockList read(const fs::path& data_folder);
    /// Puts a copy of Ennichi's own where an operator can edit it, unless there is one.
    static void provide(const fs::path& data_folder);

    /// Letter case, width, the kind and size of kana, spaces, marks and digits that look like letters hide nothing.
    [[nodiscard]] bool blocks(std::string_view name) const;
    bool operator==(const BlockList&) const = default;

private:
    void add(std::string_view typed);

    std::set<std::u32string> parts_, words_, wholes_;
};

}  // namespace ennichi

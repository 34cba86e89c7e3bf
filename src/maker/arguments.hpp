// The command lines of the two small programs that a game's project builds, which are spared the host's slow parser.
#pragma once

#include "system/error.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ennichi {

/// Each call takes what it finds out of the list.
class Arguments {
public:
    Arguments(int count, char** words) : words_(words + 1, words + count) {}

    bool flag(std::string_view name) { return std::erase(words_, name) > 0; }

    /// Empty if it is not given.
    std::string value(std::string_view name) {
        const auto found = std::ranges::find(words_, name);
        if (found == words_.end()) return "";
        if (found + 1 == words_.end()) throw Error("{} needs a value", name);
        std::string given = found[1];
        words_.erase(found, found + 2);
        return given;
    }

    std::optional<std::int64_t> number(std::string_view name, std::int64_t low, std::int64_t high) {
        const std::string text = value(name);
        if (text.empty()) return std::nullopt;
        std::int64_t given = low - 1;
        const char* end = text.data() + text.size();
        if (std::from_chars(text.data(), end, given).ptr != end || given < low || given > high)
            throw Error("{} must be a whole number from {} to {}", name, low, high);
        return given;
    }

    std::string language() {
        std::string given = value("--lang");
        if (!given.empty() && given != "en" && given != "ja") throw Error("--lang must be en or ja");
        return given;
    }

    /// What is left once the options are taken.
    [[nodiscard]] const std::vector<std::string>& rest() const {
        for (const std::string& word : words_)
            if (word.starts_with('-')) throw Error("there is no option {}; see --help", word);
        return words_;
    }

private:
    std::vector<std::string> words_;
};

}  // namespace ennichi

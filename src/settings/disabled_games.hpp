// The games that have failed in a booth, as benched.json keeps them.
#pragma once

#include "catalogue/catalogue.hpp"

namespace ennichi {

class DisabledGames {
public:
    static constexpr int failures_to_bench = 2;
    static constexpr std::string_view file_name = "benched.json";

    struct Entry {
        std::string source;  ///< Of the game as it was: one that has been mended starts afresh.
        int failures = 0;
        std::string why;  ///< The last time.
    };

    DisabledGames(std::string_view text, const Catalogue& catalogue);
    [[nodiscard]] std::string text() const;

    void count(const Record& failed);
    void pardon(const std::string& game) { entries_.erase(game); }
    [[nodiscard]] bool holds(const std::string& game) const;
    /// By id; also the games that have failed only once.
    [[nodiscard]] const std::map<std::string, Entry>& entries() const { return entries_; }

private:
    std::map<std::string, Entry> entries_;
};

}  // namespace ennichi

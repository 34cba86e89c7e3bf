// The games that have failed, as benched.json keeps them. A second failure turns a game off.
#pragma once

#include "catalogue/game.hpp"

namespace ennichi {

class DisabledGames {
public:
    static constexpr int failures_to_disable = 2;

    struct Entry {
        std::string source;  ///< The fingerprint of the code that failed. A game that has been mended starts afresh.
        int failures = 0;
        std::string why;  ///< The cause of the latest failure.
    };

    explicit DisabledGames(const fs::path& data_folder);

    /// These two change the file too, and keep what another copy of Ennichi has put there.
    void count(const Record& failed);
    void pardon(const std::string& game_id);

    /// Null if this build of the game has never failed.
    [[nodiscard]] const Entry* find(const Game& game) const;
    [[nodiscard]] bool holds(const Game& game) const;

private:
    using Entries = std::map<std::string, Entry>;  // By id.
    [[nodiscard]] Entries read() const;
    void write(const std::string& changed_id) const;

    fs::path file_;
    Entries entries_;
};

}  // namespace ennichi

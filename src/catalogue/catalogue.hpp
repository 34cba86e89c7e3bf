// Finds the games. The host knows none by name.
#pragma once

#include "catalogue/game.hpp"

#include <future>

namespace ennichi {

struct GameFolders {
    /// Each holds built games, or is one. The first has the anthology's own.
    std::vector<fs::path> current;
    /// Each holds builds that an import has replaced or removed, as ID/BUILD. Imports add to the first.
    std::vector<fs::path> retired{};

    /// A text that changes when a game is added, rebuilt or removed.
    [[nodiscard]] std::string state() const;
};

class Catalogue {
public:
    /// Of two games with one id, the first found stays.
    explicit Catalogue(GameFolders folders);
    Catalogue(std::initializer_list<fs::path> folders) : Catalogue(GameFolders{folders}) {}

    [[nodiscard]] const std::vector<GameRef>& games() const { return games_; }
    /// The reason for each game that was left out.
    [[nodiscard]] const std::vector<std::string>& faults() const { return faults_; }
    /// Null if there is none.
    [[nodiscard]] GameRef find(std::string_view id) const;
    /// Throws an Error that lists the games if there is none.
    [[nodiscard]] GameRef game(std::string_view id) const;
    /// The very build that a run was played on, whether it is current or retired; null if it is not here.
    [[nodiscard]] GameRef build_of(const Record& run) const;

    [[nodiscard]] const GameFolders& folders() const { return folders_; }
    /// Whether reading the folders again would give other games. It asks the disk.
    [[nodiscard]] bool is_outdated() const { return folders_.state() != state_; }

private:
    void add(std::future<Game>& reading, bool added);
    void add_retired(const fs::path& folder);

    GameFolders folders_;
    std::string state_;
    std::vector<GameRef> games_, retired_;
    std::vector<std::string> faults_;
};

}  // namespace ennichi

// Sets aside the stored records that crash or hang their game. Such a replay ends the process, so its file's name is
// written down first, and the next start finds it there. The record itself stays where it is, as a move would be
// synced.
#pragma once

#include "system/files.hpp"

#include <map>

namespace ennichi {

class Quarantine {
public:
    /// One is not enough: the process may have been ended for some other reason.
    static constexpr int strikes_to_set_aside = 2;
    /// With so many set aside it is the game that is broken, and no more of its records are tried.
    static constexpr int most_of_one_game = 3;

    struct Suspect {
        std::string file, game;
        std::string code;  ///< A fingerprint of the game's. Once that is mended, the record is tried again.
    };

    explicit Quarantine(const fs::path& data_folder);
    /// Blames the replay that was under way when the last process ended, if one was.
    void recover();

    [[nodiscard]] bool holds(const Suspect& suspect) const;
    /// The names of the files that are set aside.
    [[nodiscard]] std::vector<std::string> files() const;
    /// Around a replay.
    void begin(const Suspect& suspect) const;
    void end(const Suspect& suspect);

private:
    struct Case {
        Suspect suspect;
        int strikes = 0;
    };

    void save() const;

    fs::path list_file_, marker_file_;
    std::map<std::string, Case> cases_;  // By file name.
};

}  // namespace ennichi

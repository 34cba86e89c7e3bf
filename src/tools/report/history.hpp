// Everything that people played and said, from any folders and files: each run once, and verified. A bot's run is
// left out, unless its game failed in it.
#pragma once

#include "records/report.hpp"
#include "scores/notes.hpp"
#include "scores/verifier.hpp"

namespace ennichi {

/// A run, a match, or one run within a match.
struct Play {
    Record record;  ///< Without its inputs, rounds and course bytes.
    std::string identity;
    fs::path file{};
    bool is_match = false;
    int round = 0;  ///< From 1, within a match.
    std::optional<int> first_input{};
    Verdict::Kind verdict = Verdict::Kind::absent;

    std::string name{};  ///< Empty if it is hidden or blocked.
    std::optional<int> rating{};
    bool hidden = false;

    /// Only then may its result be used.
    [[nodiscard]] bool verified() const { return verdict == Verdict::Kind::verified; }
};

struct FiledReport {
    Report report;
    fs::path file;
    std::optional<Play> play;  ///< Up to the moment of the report.
};

struct History {
    std::vector<Play> plays;           ///< By time, with a match's runs after it.
    std::vector<FiledReport> reports;  ///< The newest first.
    std::vector<std::string> notices;  ///< Each names a file that was left out or could not be verified, and says why.
    Notes notes;
    int copies = 0, bots = 0;

    /// The plays that are not rounds.
    [[nodiscard]] int runs() const;
};

/// A name is left out if the list of `data_folder` blocks it, or that of any data folder that is read. Throws an Error
/// only for a path that is not there.
History gather(const Catalogue& catalogue, const std::vector<fs::path>& paths, const fs::path& data_folder);

/// The tick at which the player first did anything. A pointer that merely rests on the screen is nothing.
std::optional<int> first_input(const Record& record);
/// Whether it reads like "2027-01-02T14:05:09".
bool is_time(std::string_view text);

}  // namespace ennichi

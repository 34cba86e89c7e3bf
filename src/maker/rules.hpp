// The submission check. docs/rules.md gives each rule's reason.
#pragma once

#include "catalogue/game.hpp"
#include "maker/package.hpp"
#include "maker/recipe.hpp"
#include "maker/source.hpp"
#include "runner/protocol.hpp"

#include <set>

namespace ennichi {

/// One game on its way through the rules, which add to its findings.
struct Submission {
    Files files{};
    Findings findings{};
    std::map<std::string, Source> sources{};

    /// What the game asks the host for, in its source or as it is played.
    using Mention = ennichi::Mention;
    std::set<Mention> mentions{};
    /// Its behaviour was seen to the end. If not, more findings may follow once these are mended.
    bool played = false;
};

/// What to say of a submission that was not `played`.
Phrase not_played_through();
/// Its rule, its reason and its mend.
Finding finding_for(const Failure& failure);

/// Every rule. Returns the game if its game.json is sound; its folder, within the empty `workshop`, is its build.
std::optional<Game> check_submission(Submission& submission, const fs::path& workshop);

// Its steps, in order.

/// Names, encodings, includes and copies of the SDK. Drops the files that cannot safely be written, and the copies.
void check_files(Submission& submission);

/// Nothing if the game.json in `folder` has a fault.
std::optional<Game> read_manifest(const fs::path& folder, Findings& findings);
void check_symbols(Submission& submission, const std::map<std::string, std::string>& listings);
/// Plays the game, on every course and level. With its recipe, it plays the checked build too, and names lines.
void check_behaviour(Submission& submission, const fs::path& built, const Recipe* recipe = nullptr);
/// That every sprite, sound, font, text key and glyph is there.
void check_mentions(Submission& submission, const fs::path& built);

}  // namespace ennichi

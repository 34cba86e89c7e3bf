// The submission check. docs/rules.md gives each rule's reason.
#pragma once

#include "catalogue/game.hpp"
#include "maker/package.hpp"
#include "maker/recipe.hpp"
#include "maker/source.hpp"

namespace ennichi {

/// One game on its way through the rules, which add to its findings.
struct Submission {
    Files files;
    Findings findings{};
    std::map<std::string, Source> sources{};

    /// Something that the game asks the host for, in its source or as it is played.
    struct Mention {
        enum class Kind : std::uint8_t { sprite, sound, words };
        Kind kind;
        std::string text;

        auto operator<=>(const Mention&) const = default;
    };
    std::set<Mention> mentions{};
    /// Its first global or static variable, if it has one: the likeliest home of state that survives a run.
    Place global{};
    /// Its behaviour was seen to the end. If not, more findings may follow once these are mended.
    bool played = false;
};

inline constexpr Wording unloadable{"it cannot be loaded: {}\nend its source with ENNICHI_GAME(YourGame)",
                                    "読みこめません: {}\nソースの最後に ENNICHI_GAME(ゲームの型) を書いてください"};

/// Every rule. Returns the game if its game.json is sound; its folder, within the empty `workshop`, is its build.
std::optional<Game> check_submission(Submission& submission, const fs::path& workshop);

// Its steps, in order.

/// Names, encodings, includes and copies of the SDK. Drops the files that cannot safely be written, and the copies.
void check_files(Submission& submission);
/// Pictures and sounds. One that cannot be read is replaced, so that the game can still be built and played.
void check_media(Submission& submission);
/// Nothing if the game.json in `folder` has a fault.
std::optional<Game> read_manifest(const fs::path& folder, Findings& findings);
void check_symbols(Submission& submission, const std::vector<Recipe::Object>& objects);
/// Runs the probe in a child process.
void check_behaviour(Submission& submission, const fs::path& built);
/// That every sprite, sound, text key and glyph is there.
void check_mentions(Submission& submission);

/// The child's side of `check_behaviour`: plays the game, and writes to `report` as it goes.
void probe(const fs::path& built, const fs::path& report);
/// The same for ennichi-solo, which wants only the proofs, from the author's `folder`. It writes a line for each course
/// and level: the two, and the number of its Proof::Kind.
void probe_proofs(const fs::path& built, const fs::path& folder, const fs::path& report);
/// How the child exits if the game hangs.
inline constexpr int status_hung = 86;

}  // namespace ennichi

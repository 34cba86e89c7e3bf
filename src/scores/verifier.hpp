// A stored score is never believed: it counts only if replaying gives the same result.
#pragma once

#include "runner/job_runner.hpp"

namespace ennichi {

struct Verdict {
    enum class Kind : std::uint8_t {
        verified,
        older,        ///< Made under other rules or another layout. It is kept, with its medal, but not ranked.
        absent,       ///< Its game cannot be played here.
        untried,      ///< It could not be replayed just now, as when no process can be started.
        unconfirmed,  ///< It says that its game failed, and the replay does not fail.
        fails,        ///< It says that its game did not fail, and the replay does.
        forged,
    };
    Kind kind = Kind::verified;
    std::string reason{};
    /// Of a match: the verdict on each of its runs by itself, round by round and then by player.
    std::vector<Kind> runs{};

    explicit operator bool() const { return kind == Kind::verified; }
    [[nodiscard]] std::string_view name() const;
};

/// The one judge of records, for the window and for every subcommand. Use it from one thread.
class Verifier {
public:
    explicit Verifier(const Catalogue& catalogue) : catalogue_(catalogue) {}

    Verdict verify(const Record& record);

    JobRunner runner;

private:
    Verdict verify_match(const Record& record);
    /// A run of a match is replayed on the build that made it, even if that is retired. Any other must stand on the
    /// current one.
    Verdict verify_run(const Record& run, const GameRef& game);
    Verdict replay(const Record& run, const RunSpec& spec);

    const Catalogue& catalogue_;
};

/// Calls `work` once with each index below `count`, on every core, with a verifier for each.
void verify_in_parallel(const Catalogue& catalogue, std::size_t count,
                        const std::function<void(Verifier&, std::size_t index)>& work);

}  // namespace ennichi

// Finds the records and notes in a data folder, and has every record replayed, the best of each board first. It is
// slow, so it runs off the frame. It remembers nothing from one start to the next: there is no file that could vouch
// for a score.
#pragma once

#include "scores/notes.hpp"
#include "scores/score.hpp"
#include "scores/verifier.hpp"

#include <atomic>
#include <deque>
#include <set>
#include <variant>

namespace ennichi {

class RecordScanner {
public:
    /// A file that does not count, or a folder that cannot be listed.
    struct Refusal {
        std::string why;               ///< Empty if it needs no notice, as when its game is not installed.
        std::optional<Score> claim{};  ///< What it said of itself, if it could be read.
    };
    using News = std::variant<Score, Note, Refusal>;

    /// Each folder is laid out as records/ is.
    RecordScanner(Catalogue catalogue, const std::vector<fs::path>& folders, std::function<void(News)> tell);

    /// Tells of each file that is new or changed since the last look. Verifying is shared among all cores only if it is
    /// `hurried`: a window needs one for itself.
    void look(bool hurried);
    /// From any thread: ends a look early, and any that follows.
    void stop();

private:
    struct Folder {
        fs::path path;
        bool holds_notes;
        std::set<std::string> seen{};                        ///< The names of its files so far.
        std::optional<fs::file_time_type> listed_at_time{};  ///< The folder's own time, when it was last listed.
        int looks_since_listing = 0;
        bool unlistable = false;
    };
    struct File {
        const Folder* folder;
        const std::string* name;  ///< Among those that it has seen.

        [[nodiscard]] fs::path path() const { return folder->path / path_of(*name); }
    };
    /// What a record says of itself: enough to put it in the queue.
    struct Claim {
        File file;
        Score::Standing standing;
        Result result;
    };
    using ClaimsByDay = std::map<std::pair<BoardKey, std::string>, std::deque<Claim>>;

    [[nodiscard]] static bool may_have_changed(Folder& folder);
    std::vector<File> new_files(Folder& folder);
    ClaimsByDay read_new_files(bool hurried);
    void forget_mended_files();
    [[nodiscard]] std::vector<File> best_first(ClaimsByDay days) const;
    void verify(Verifier& verifier, const fs::path& file);
    void try_again_later(const fs::path& file);
    void refuse(const fs::path& file, Refusal refusal);

    const Catalogue catalogue_;
    std::vector<Folder> folders_;
    std::function<void(News)> tell_;
    Verifier verifier_{catalogue_};
    std::atomic<bool> stopping_ = false;
    std::mutex refused_mutex_;
    std::map<fs::path, std::string> refused_;  // The state that each such file was in.
};

}  // namespace ennichi

// The boards, and the saving of runs. Disks are slow, so nothing here makes a frame wait for one.
#pragma once

#include "scores/auditor.hpp"
#include "scores/notes.hpp"
#include "system/worker.hpp"

#include <set>

namespace ennichi {

class ScoreBook {
public:
    struct Trouble {
        bool saving;  ///< Otherwise a stored record was refused.
        std::string message;
    };

    ScoreBook(const Catalogue& catalogue, const fs::path& data_folder);
    /// Tries once more to save whatever is not yet on disk.
    ~ScoreBook();

    /// Saves a person's run. It counts at once, even while the folder cannot be written.
    Score add(const Record& record);
    /// Says something of a record, in place of whatever of that kind was said before, and saves that likewise.
    void add(Note note);
    [[nodiscard]] const Notes& notes() const { return notes_; }
    /// True while a run is on its way to the disk.
    [[nodiscard]] bool saving() const { return !saver_.idle(); }

    /// Call it every frame. It takes in verified records, looks for new ones, and tries failed saves again.
    std::vector<Trouble> advance(double seconds);
    /// The same, but waits until all of that is done.
    std::vector<Trouble> catch_up();

    /// Best first. Of equal results the earlier stands higher.
    [[nodiscard]] const std::vector<Score>& board(const BoardKey& key) const;
    /// From 1, shared by equal results; nothing for a score that does not rank.
    [[nodiscard]] std::optional<int> rank(const Score& score) const;
    [[nodiscard]] int medal(const BoardKey& key) const;
    /// The board of a game that was last played on.
    [[nodiscard]] std::optional<BoardKey> latest(const std::string& game) const;
    /// Throws an Error if the file is no longer the record that was verified.
    [[nodiscard]] Record record_of(const Score& score) const;

private:
    struct Board {
        std::vector<Score> scores;
        int medal = 0;
    };

    void enter(Score score);
    void save(const std::string& file, std::string bytes);
    void save_pending();
    void start_chores();
    std::vector<Trouble> take_news();

    const Catalogue& catalogue_;
    fs::path records_;
    std::map<BoardKey, Board> boards_;
    std::map<std::string, std::pair<std::string, BoardKey>> latest_;  // When, and where.
    std::set<std::string> ranked_;
    Notes notes_;
    double until_chores_ = 0;

    mutable std::mutex mutex_;  // Guards the next four, which the workers share.
    std::vector<Score> found_;
    std::vector<Trouble> troubles_;
    std::map<std::string, std::shared_ptr<const std::string>> unsaved_;  // By their paths within records/.
    bool saving_fails_ = false;

    Auditor auditor_;
    Worker saver_, looker_;
};

}  // namespace ennichi

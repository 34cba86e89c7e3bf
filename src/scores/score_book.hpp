// The boards, kept in step with a data folder. Disks are slow, so nothing here makes a frame wait for one.
#pragma once

#include "scores/boards.hpp"
#include "scores/record_scanner.hpp"
#include "system/worker.hpp"

#include <set>
#include <variant>

namespace ennichi {

class ScoreBook : public Boards {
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
    /// True while a run is on its way to the disk.
    [[nodiscard]] bool saving() const { return !saver_.idle(); }
    /// Waits until it is not.
    void flush() const { saver_.wait(); }
    [[nodiscard]] bool on_disk(const Score& score) const;
    /// Holds some of the disk back in a file, which is given up for runs when something else fills the rest.
    void reserve_room();

    /// Call it every frame. It takes in verified records, looks for new ones, and tries failed saves again.
    std::vector<Trouble> advance(double seconds);
    /// The same, but waits until all of that is done.
    std::vector<Trouble> catch_up();

    /// Throws an Error if the file is no longer the record that was verified.
    [[nodiscard]] Record record_of(const Score& score) const;

private:
    void save(const std::string& file, std::string bytes);
    void save_pending();
    void start_chores();
    std::vector<Trouble> take_news(std::size_t most);

    const Catalogue& catalogue_;
    fs::path records_, reserve_;
    double until_chores_ = 0;

    mutable std::mutex mutex_;  // Guards the next four, which the workers share.
    std::deque<std::variant<Score, Note>> found_;
    std::vector<Trouble> troubles_;
    std::map<std::string, std::shared_ptr<const std::string>> unsaved_;  // By their paths within records/.
    bool saving_fails_ = false;

    RecordScanner scanner_;
    Worker saver_, looker_;
};

}  // namespace ennichi

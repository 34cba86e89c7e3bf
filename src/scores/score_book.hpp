// The boards, kept in step with a data folder. Disks are slow, so nothing here makes a frame wait for one.
#pragma once

#include "scores/boards.hpp"
#include "scores/record_scanner.hpp"
#include "scores/record_store.hpp"

namespace ennichi {

class ScoreBook : public Boards {
public:
    ScoreBook(const Catalogue& catalogue, const fs::path& data_folder, const std::vector<fs::path>& spare_folders = {});
    ~ScoreBook() { scanner_->stop(); }

    RecordStore store;

    /// Saves a match. It counts at once, even while the folder cannot be written, and is verified soon after.
    Score add(const Record& record);
    /// Says something of a record, in place of whatever of that kind was said before, and saves that likewise.
    void add(Note note);
    /// Blocks the names on the data folder's list. If that cannot be read it blocks Ennichi's own, and says why.
    std::optional<std::string> read_block_list(const fs::path& data_folder);
    /// Throws an Error if the file is no longer the record that was verified.
    [[nodiscard]] Record record_of(const Score& score) const;

    /// Call it every frame. It takes in verified records, looks for new ones, and tries failed saves again. It gives
    /// the reason for each file that has been refused since the last call.
    std::vector<std::string> advance(double seconds);
    /// The same, but waits until all of that is done.
    std::vector<std::string> catch_up();
    /// After the catalogue has changed: empties the boards, and verifies everything again.
    void start_afresh();
    /// Before the program ends: tries once more to save everything, and waits for that.
    void close();

private:
    void make_scanner();
    void start_chores(bool hurried);
    std::vector<std::string> take_news(std::size_t most);

    const Catalogue& catalogue_;
    double until_chores_ = 0;
    std::mutex news_mutex_;
    std::deque<RecordScanner::News> news_;
    std::unique_ptr<RecordScanner> scanner_;
    Worker looker_;
};

}  // namespace ennichi

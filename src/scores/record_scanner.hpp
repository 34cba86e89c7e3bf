// Reads and verifies the records in a data folder, the best of each board first. It is slow, so it runs off the frame.
// Its verdicts go into index.json, which may be deleted at any time.
#pragma once

#include "scores/notes.hpp"
#include "scores/quarantine.hpp"
#include "scores/score.hpp"

#include <atomic>
#include <variant>

namespace ennichi {

class RecordScanner {
public:
    struct Listener {
        std::function<void(std::variant<Score, Note>)> found;
        std::function<void(std::string)> refused;
    };

    RecordScanner(const Catalogue& catalogue, const fs::path& data_folder, Listener listener);

    /// Reports each file that is new or changed since the last look.
    void look();
    /// From any thread: ends a look early.
    void stop() { stopping_ = true; }

private:
    struct Known {
        std::string stamp;  ///< Of the file, and of the rules that judged it.
        Score score;
    };

    [[nodiscard]] std::string stamp_of(const std::string& file, const BoardKey& board);
    /// The files, by their paths within records/, that one of its folders has gained since the last look.
    std::vector<std::string> new_files(const std::string& folder);
    void take_notes();
    /// The claims of the files that the index does not answer for, in the order in which to verify them.
    std::vector<Score> new_claims();
    [[nodiscard]] Quarantine::Suspect suspect(const std::string& file, const Record& record) const;
    void audit(const std::string& file);
    void refuse(const std::string& file, const std::string& why);
    void load_index();
    void save_index() const;

    const Catalogue& catalogue_;
    fs::path records_, index_file_;
    Listener listener_;
    Quarantine quarantine_;
    std::atomic<bool> stopping_ = false;

    std::optional<std::map<std::string, Known>> index_;  // By file name.
    std::map<std::string, std::string> seen_, refused_;  // The state of each file when it was last looked at.
    std::map<BoardKey, std::string> rules_;
    std::map<std::string, fs::file_time_type> folder_changed_;
};

}  // namespace ennichi

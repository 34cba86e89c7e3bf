// Writes records and notes to the disk, off the frame, and loses none when the data folder cannot be written.
#pragma once

#include "system/files.hpp"
#include "system/worker.hpp"

#include <map>
#include <optional>

namespace ennichi {

class RecordStore {
public:
    /// What the data folder will not take waits in one of `spare_folders`, where this or a later start finds it.
    RecordStore(const fs::path& data_folder, const std::vector<fs::path>& spare_folders);

    /// records/, and then the places where its files may be waiting.
    [[nodiscard]] const std::vector<fs::path>& folders() const { return folders_; }

    /// `name` is a path within records/. It returns at once.
    void save(const std::string& name, std::string bytes);
    /// Tries again to bring into records/ whatever is not there yet.
    void retry();
    /// Holds some of the disk back in a file, which is given up for runs when something else fills the rest.
    void reserve_room();

    /// True while a file is on its way to the disk.
    [[nodiscard]] bool saving() const;
    /// Waits until nothing is being tried.
    void flush() const { writer_.wait(); }
    /// Whether it would outlive the process.
    [[nodiscard]] bool on_disk(const std::string& name) const;
    /// Throws an Error if it is nowhere.
    [[nodiscard]] std::string read(const std::string& name) const;

    struct Trouble {
        std::string why;
        bool only_in_memory;  ///< Not even a spare folder could be written.
    };
    /// For as long as anything is not in records/.
    [[nodiscard]] std::optional<Trouble> trouble() const;

private:
    void write_waiting();
    void write(const std::string& name, const std::string& bytes);
    [[nodiscard]] bool write_to_spare(const std::string& name, const std::string& bytes) const;
    void bring_back_spares();

    std::vector<fs::path> folders_;
    fs::path reserve_;
    mutable std::mutex mutex_;  // Guards the next three, which the writer shares.
    std::map<std::string, std::shared_ptr<const std::string>> only_in_memory_;
    int saves_under_way_ = 0;
    std::optional<std::string> fault_;
    Worker writer_;
};

}  // namespace ennichi

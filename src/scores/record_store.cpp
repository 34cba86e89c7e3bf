#include "scores/record_store.hpp"

#include "records/record.hpp"
#include "scores/notes.hpp"
#include "system/spare_file.hpp"

#include <algorithm>

namespace ennichi {

RecordStore::RecordStore(const fs::path& data_folder, const std::vector<fs::path>& spare_folders)
    : folders_{data_folder / "records"}, reserve_(data_folder / "reserve") {
    // Each data folder has spare places of its own, so that runs go back to where they belong.
    const std::string owner = fingerprint(utf8((fs::absolute(data_folder) / "").lexically_normal()));
    for (const fs::path& spare : spare_folders) folders_.push_back(spare / ("ennichi-unsaved-" + owner));
}

void RecordStore::save(const std::string& name, std::string bytes) {
    const std::scoped_lock lock(mutex_);
    only_in_memory_[name] = std::make_shared<const std::string>(std::move(bytes));
    ++saves_under_way_;
    writer_.post([this] {
        write_waiting();
        const std::scoped_lock done(mutex_);
        --saves_under_way_;
    });
}

void RecordStore::retry() {
    if (writer_.idle()) writer_.post([this] { write_waiting(); });
}

void RecordStore::write_waiting() {
    std::unique_lock lock(mutex_);
    const auto waiting = only_in_memory_;
    lock.unlock();

    std::optional<std::string> fault;
    for (const auto& [name, bytes] : waiting) {
        try {
            write(name, *bytes);
        } catch (const Error& error) {
            fault = error.what();
            if (!write_to_spare(name, *bytes)) continue;
        }
        const std::scoped_lock written(mutex_);
        only_in_memory_.erase(name);
    }
    try {
        if (!fault) bring_back_spares();
    } catch (const Error& error) {
        fault = error.what();
    }
    lock.lock();
    fault_ = fault;
}

void RecordStore::write(const std::string& name, const std::string& bytes) {
    const fs::path file = folders_.front() / path_of(name);
    try {
        write_durably(file, bytes);
    } catch (const DiskIsFull&) {
        if (std::error_code absent; !fs::remove(reserve_, absent)) throw;
        write_durably(file, bytes);
    }
}

bool RecordStore::write_to_spare(const std::string& name, const std::string& bytes) const {
    return std::any_of(folders_.begin() + 1, folders_.end(), [&](const fs::path& spare) {
        try {
            write_durably(spare / path_of(name), bytes);
            return true;
        } catch (const Error&) {
            return false;
        }
    });
}

void RecordStore::bring_back_spares() {
    for (const fs::path& spare : std::span(folders_).subspan(1)) {
        for (const std::string within : {"notes/", ""}) {
            const fs::path folder = within.empty() ? spare : spare / "notes";
            std::error_code absent;
            for (const fs::path& file : entries_of(folder)) {
                if (!is_stored_json(file)) continue;
                write(within + utf8(file.filename()), read_file(file, Record::largest_file));
                fs::remove(file, absent);
            }
            fs::remove(folder, absent);  // Only if it is now empty.
        }
    }
}

void RecordStore::reserve_room() {
    writer_.post([this] {
        constexpr std::size_t room = 8 * megabyte;
        std::error_code absent;
        if (fs::exists(reserve_, absent) || fs::space(reserve_.parent_path(), absent).available < 2 * room) return;
        // Noise, since some file systems store zeros in no room at all.
        std::string noise(room, '\0');
        for (Rng rng(1); char& byte : noise) byte = static_cast<char>(rng.bits());
        write_or_say(reserve_, noise);
    });
}

bool RecordStore::saving() const {
    const std::scoped_lock lock(mutex_);
    return saves_under_way_ > 0;
}

bool RecordStore::on_disk(const std::string& name) const {
    const std::scoped_lock lock(mutex_);
    return !only_in_memory_.contains(name);
}

std::string RecordStore::read(const std::string& name) const {
    if (const std::scoped_lock lock(mutex_); only_in_memory_.contains(name)) return *only_in_memory_.at(name);
    for (const fs::path& folder : folders_)
        if (std::error_code absent; fs::exists(folder / path_of(name), absent))
            return read_file(folder / path_of(name), Record::largest_file);
    throw Error("{}: has gone", utf8(folders_.front() / path_of(name)));
}

std::optional<RecordStore::Trouble> RecordStore::trouble() const {
    const std::scoped_lock lock(mutex_);
    if (!fault_) return std::nullopt;
    return Trouble{*fault_, saves_under_way_ == 0 && !only_in_memory_.empty()};
}

}  // namespace ennichi

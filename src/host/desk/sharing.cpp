#include "host/desk/sharing.hpp"

#include "system/drives.hpp"
#include "system/text.hpp"

#include <algorithm>
#include <utility>

namespace ennichi {
namespace {

/// The operator may have chosen the records themselves, and not the folder that holds them.
fs::path records_in(const fs::path& folder) {
    const bool is_records = folder.filename() == "ennichi-records" || folder.filename() == "records";
    return is_records ? folder : folder / "ennichi-records";
}

Sharing::Outcome merge_with_drive(const fs::path& records, const std::string& named) try {
    std::vector<fs::path> drives = named.empty() ? removable_drives() : std::vector{path_of(named)};
    std::erase_if(drives, [](const fs::path& drive) { return !fs::is_directory(drive); });
    if (drives.empty()) return {"@no-stick", named};
    // Of several drives, the one that has been used for this before.
    std::ranges::stable_partition(drives, [](const fs::path& drive) { return fs::exists(records_in(drive)); });
    Mirror mirror(records, records_in(drives.front()));
    const int taken = mirror.take(), given = mirror.give();
    constexpr Wording merged{"Merged: {} files came from the stick, and {} went onto it",
                             "USBメモリから{}件を取りこみ、{}件を書き出しました"};
    return {merged(taken, given), utf8(mirror.theirs())};
} catch (const std::exception& error) {
    return {"@not-merged", error.what()};
}

}  // namespace

std::optional<Sharing::Outcome> Sharing::advance(double seconds, const std::string& shared_folder) {
    constexpr double seconds_between_merges = 2;
    until_merge_ -= seconds;
    if (folder_worker_.idle()) {
        status_ = latest_status_;
        if (until_merge_ <= 0 && !shared_folder.empty()) {
            until_merge_ = seconds_between_merges;
            folder_worker_.post([this, shared_folder] { merge_with_folder(shared_folder); });
        }
    }
    if (!waits_for_stick_ || !stick_worker_.idle()) return std::nullopt;
    waits_for_stick_ = false;
    return outcome_;
}

void Sharing::merge_with_stick(const std::string& folder) {
    if (!std::exchange(waits_for_stick_, true))
        stick_worker_.post([this, folder] { outcome_ = merge_with_drive(records_, folder); });
}

void Sharing::catch_up(const std::string& shared_folder) {
    if (!shared_folder.empty()) folder_worker_.post([this, shared_folder] { merge_with_folder(shared_folder); });
    folder_worker_.wait();
}

void Sharing::merge_with_folder(const std::string& folder) try {
    // It is never made, since its drive may only be away.
    if (!fs::is_directory(path_of(folder))) throw Error("{}", folder);
    const fs::path theirs = records_in(path_of(folder));
    if (!mirror_ || mirror_->theirs() != theirs) mirror_.emplace(records_, theirs);
    mirror_->take();
    mirror_->give();
    latest_status_ = "@shared";
} catch (const std::exception& error) {
    latest_status_ = {"@not-shared", abridged(error.what(), 160)};
}

}  // namespace ennichi

#include "scores/record_scanner.hpp"

#include "system/platform.hpp"

#include <algorithm>

namespace ennichi {
namespace {

/// Some file systems, such as a stick's FAT, do not change a folder's time when it gains a file.
constexpr int most_looks_between_listings = 5;
/// A folder with more is listed less often, so that keeping watch costs the same however many there are.
constexpr int files_listed_in_a_look = 10000;

bool is_recent(fs::file_time_type time, int seconds) {
    return std::chrono::abs(fs::file_time_type::clock::now() - time) <= std::chrono::seconds(seconds);
}

/// A draft is what a process was writing when it was killed.
void remove_if_stale_draft(const fs::path& file) {
    if (file.extension() != ".draft" || !utf8(file.filename()).starts_with('.')) return;
    std::error_code gone;
    const fs::file_time_type written = fs::last_write_time(file, gone);
    if (!gone && !is_recent(written, 60)) fs::remove(file, gone);
}

}  // namespace

RecordScanner::RecordScanner(Catalogue catalogue, const std::vector<fs::path>& folders, std::function<void(News)> tell)
    : catalogue_(std::move(catalogue)), tell_(std::move(tell)) {
    // Notes come first, so that what is hidden is never shown.
    for (const fs::path& folder : folders) folders_.push_back({folder / "notes", true});
    for (const fs::path& folder : folders) folders_.push_back({folder, false});
}

void RecordScanner::stop() {
    stopping_ = true;
    verifier_.runner.cancel();
}

void RecordScanner::look(bool hurried) try {
    forget_mended_files();
    const std::vector<File> queue = best_first(read_new_files(hurried));
    if (hurried)
        return verify_in_parallel(catalogue_, queue.size(), [&](Verifier& verifier, std::size_t index) {
            verify(verifier, queue[index].path());
        });
    for (const File& file : queue) verify(verifier_, file.path());
    verifier_.runner.rest();
} catch (const JobRunner::Cancelled&) {
    verifier_.runner.rest();
}

RecordScanner::ClaimsByDay RecordScanner::read_new_files(bool hurried) {
    ClaimsByDay days;
    for (Folder& folder : folders_) {
        if (++folder.looks_since_listing < std::ssize(folder.seen) / files_listed_in_a_look && !hurried) continue;
        for (const File& file : new_files(folder)) {
            if (stopping_) return {};
            try {
                if (folder.holds_notes) {
                    tell_(read_note(file.path()));
                    continue;
                }
                Score score = Score::of(read_record(file.path()), "", catalogue_);
                days[{score.board, std::string(date_of(score.played_at))}].push_back(
                    {file, score.standing, std::move(score.result)});
            } catch (const Error& error) {
                refuse(file.path(), {error.what()});
            }
        }
    }
    return days;
}

/// A file that was refused may have been only half copied.
void RecordScanner::forget_mended_files() {
    std::erase_if(refused_, [this](const auto& refused) {
        const auto& [file, state] = refused;
        if (state_of(file) == state) return false;
        Folder& folder = *std::ranges::find(folders_, file.parent_path(), &Folder::path);
        folder.seen.erase(utf8(file.filename()));
        folder.listed_at_time.reset();
        return true;
    });
}

bool RecordScanner::may_have_changed(Folder& folder) {
    std::error_code unknown;
    const fs::file_time_type time = fs::last_write_time(folder.path, unknown);
    const bool same_time = !unknown && folder.listed_at_time == time;
    if (same_time && folder.looks_since_listing < most_looks_between_listings) return false;

    folder.looks_since_listing = 0;
    folder.listed_at_time.reset();
    // Some file systems keep the time only to two seconds, so a folder may change again and keep a recent time.
    if (!unknown && !is_recent(time, 3)) folder.listed_at_time = time;
    return true;
}

std::vector<RecordScanner::File> RecordScanner::new_files(Folder& folder) {
    if (!may_have_changed(folder)) return {};
    std::vector<File> files;
    std::error_code fault;
    for (fs::directory_iterator entry(folder.path, fault), end; !fault && entry != end; entry.increment(fault)) {
        remove_if_stale_draft(entry->path());
        if (!is_stored_json(entry->path())) continue;
        if (const auto [name, is_new] = folder.seen.insert(utf8(entry->path().filename())); is_new)
            files.push_back({&folder, &*name});
    }
    std::ranges::sort(files, {}, [](const File& file) -> const std::string& { return *file.name; });

    std::error_code unknown;
    const bool unlistable = fault && fs::status(folder.path, unknown).type() != fs::file_type::not_found;
    if (unlistable && !folder.unlistable)
        tell_(Refusal{fmt::format("{}: cannot be listed: {}", utf8(folder.path), fault.message())});
    folder.unlistable = unlistable;
    return files;
}

/// Every board's first place on each day, then every second place, and so on, so the rows on screen are filled first.
std::vector<RecordScanner::File> RecordScanner::best_first(ClaimsByDay days) const {
    std::vector<std::vector<File>> by_place;
    for (auto& [day, claims] : days) {
        if (const Course* course = day.first.course_in(catalogue_))
            std::ranges::sort(claims, [course](const Claim& a, const Claim& b) {
                if (a.standing != b.standing) return a.standing < b.standing;
                return std::is_gt(course->compare(a.result, b.result));
            });
        by_place.resize(std::max(by_place.size(), claims.size()));
        for (int place = 0; const Claim& claim : claims) by_place[place++].push_back(claim.file);
    }
    std::vector<File> files;
    for (const std::vector<File>& level : by_place) files.insert(files.end(), level.begin(), level.end());
    return files;
}

void RecordScanner::verify(Verifier& verifier, const fs::path& file) try {
    if (stopping_) return;
    const Record record = read_record(file);
    if (record.ending != Ending::finished) return;  // It cannot rank, and replaying it may only fail again.
    Score score = Score::of(record, utf8(file.filename()), catalogue_);
    score.arrived_at = local_time(arrival_of(file));

    const Verdict verdict = verifier.verify(record);
    switch (verdict.kind) {
    case Verdict::Kind::verified: return tell_(std::move(score));
    case Verdict::Kind::absent: return tell_(Refusal{"", score});
    case Verdict::Kind::untried: return try_again_later(file);
    case Verdict::Kind::older:
        tell_(Refusal{"", score});
        score.standing = record.may_rank() ? Score::Standing::medal_only : Score::Standing::unranked;
        score.medal = record.medal;
        return tell_(std::move(score));
    case Verdict::Kind::forged:
        return refuse(file, {fmt::format("{}: is not a true record: {}", utf8(file), verdict.reason), score});
    default: return refuse(file, {fmt::format("{}: cannot be verified: {}", utf8(file), verdict.reason), score});
    }
} catch (const Error& error) {
    refuse(file, {error.what()});
}

void RecordScanner::try_again_later(const fs::path& file) {
    const std::scoped_lock lock(refused_mutex_);
    refused_[file] = "";  // No file is in that state, so the next look takes it for mended.
}

void RecordScanner::refuse(const fs::path& file, Refusal refusal) {
    if (std::error_code unknown; !fs::exists(file, unknown) && !unknown) return;  // It has just been moved.
    {
        const std::scoped_lock lock(refused_mutex_);
        refused_[file] = state_of(file);
    }
    tell_(std::move(refusal));
}

}  // namespace ennichi

#include "scores/record_scanner.hpp"

#include "match/rush.hpp"
#include "scores/spare_file.hpp"
#include "scores/verifier.hpp"
#include "system/platform.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace ennichi {
namespace {

constexpr int index_format = 1;

/// Changes when a file does.
std::string state_of(const fs::path& file) {
    std::error_code gone;
    return fmt::format("{} {}", fs::file_size(file, gone),
                       static_cast<std::int64_t>(fs::last_write_time(file, gone).time_since_epoch().count()));
}

bool is_recent(fs::file_time_type time, int seconds) {
    return std::chrono::abs(fs::file_time_type::clock::now() - time) <= std::chrono::seconds(seconds);
}

/// What a process was writing when it was killed.
void remove_if_stale_draft(const fs::path& file) {
    std::error_code gone;
    if (file.extension() == ".draft" && utf8(file.filename()).starts_with('.') &&
        !is_recent(fs::last_write_time(file, gone), 60) && !gone)
        fs::remove(file, gone);
}

/// No run was played in the future, or before Ennichi was written.
bool is_believable(const std::string& time) { return time >= "2026" && time <= local_time(); }

}  // namespace

RecordScanner::RecordScanner(const Catalogue& catalogue, const fs::path& data_folder, Listener listener)
    : catalogue_(catalogue), records_(data_folder / "records"), index_file_(data_folder / "index.json"),
      listener_(std::move(listener)), quarantine_(data_folder) {}

void RecordScanner::look() {
    if (!index_) {
        quarantine_.recover();
        load_index();
    }
    // A file that was refused may have been half copied.
    std::erase_if(refused_, [this](const auto& entry) {
        if (state_of(records_ / path_of(entry.first)) == entry.second) return false;
        seen_.erase(entry.first);
        folder_changed_.clear();
        return true;
    });
    take_notes();  // First, so that what is hidden is never shown.
    const std::vector<Score> claims = new_claims();
    constexpr int audits_per_save = 2000;
    int unsaved = 0;
    for (const Score& claim : claims) {
        if (stopping_) break;
        audit(claim.file);
        if (++unsaved % audits_per_save == 0) save_index();
    }
    if (unsaved > 0) save_index();
}

std::string RecordScanner::stamp_of(const std::string& file, const BoardKey& board) {
    const auto [rules, fresh] = rules_.try_emplace(board, std::to_string(rush::version));
    for (const GameRef& game : catalogue_.games()) {
        if (!fresh || (game->id != board.game && board.game != rush_id)) continue;
        std::string all = fmt::format("{} {} {}", rules->second, game->version, game->source);
        for (const auto& course : game->courses)
            if (course->id == board.course || (board.game == rush_id && course->kind != CourseKind::full))
                all += fmt::format("{} {} {}", course->layout(), course->losses_rank, fmt::join(course->medals, " "));
        rules->second = fingerprint(all);
    }
    return fingerprint(seen_[file] + rules->second);
}

std::vector<std::string> RecordScanner::new_files(const std::string& folder) {
    // There is no news unless the folder has changed, though some file systems note that only to the nearest two
    // seconds.
    std::error_code absent;
    const fs::file_time_type changed = fs::last_write_time(records_ / folder, absent);
    if (absent || (folder_changed_.contains(folder) && folder_changed_[folder] == changed)) return {};
    if (!is_recent(changed, 3)) folder_changed_[folder] = changed;

    std::vector<std::string> files;
    for (const fs::path& path : entries_of(records_ / folder)) {
        const std::string file = folder + utf8(path.filename());
        if (seen_.contains(file)) continue;
        remove_if_stale_draft(path);
        if (!is_stored_json(path)) continue;
        seen_[file] = state_of(path);
        files.push_back(file);
    }
    return files;
}

void RecordScanner::take_notes() {
    for (const std::string& file : new_files("notes/")) {
        try {
            if (!stopping_) listener_.found(read_note(records_ / path_of(file)));
        } catch (const Error& error) {
            refuse(file, error.what());
        }
    }
}

std::vector<Score> RecordScanner::new_claims() {
    std::map<BoardKey, std::vector<Score>> boards;
    for (const std::string& file : new_files("")) {
        if (stopping_) break;
        if (const auto known = index_->find(file);
            known != index_->end() && known->second.stamp == stamp_of(file, known->second.score.board)) {
            listener_.found(known->second.score);
            continue;
        }
        try {
            Score claim = Score::of(read_record(records_ / path_of(file)), file, catalogue_);
            boards[claim.board].push_back(std::move(claim));
        } catch (const Error& error) {
            refuse(file, error.what());
        }
    }

    std::multimap<int, Score> by_place;
    for (auto& [board, claims] : boards) {
        if (const Course* course = board.course_in(catalogue_))
            std::ranges::sort(claims, [&](const Score& a, const Score& b) {
                return std::is_gt(course->compare(a.result, b.result));
            });
        for (int place = 0; Score & claim : claims) by_place.emplace(place++, std::move(claim));
    }
    std::vector<Score> ordered;
    ordered.reserve(by_place.size());
    for (auto& [place, claim] : by_place) ordered.push_back(std::move(claim));
    return ordered;
}

Quarantine::Suspect RecordScanner::suspect(const std::string& file, const Record& record) const {
    std::string code;
    for (const GameRef& game : catalogue_.games())
        if (game->id == record.game || record.game == rush_id) code += game->source;
    return {file, record.game, fingerprint(code)};
}

void RecordScanner::audit(const std::string& file) {
    const fs::path path = records_ / path_of(file);
    try {
        const Record record = read_record(path);
        Verdict verdict;
        // Replaying a run that did not finish would gain nothing, and may crash again.
        if (record.ending == Ending::finished) {
            const Quarantine::Suspect replayed = suspect(file, record);
            if (quarantine_.holds(replayed))
                throw Error("{}: is set aside, since replaying crashes or hangs its game", utf8(path));
            quarantine_.begin(replayed);
            verdict = verify(record, catalogue_);
            quarantine_.end(replayed);
        }
        if (verdict.kind == Verdict::Kind::forged)
            throw Error("{}: is not a true record: {}", utf8(path), verdict.reason);
        if (verdict.kind == Verdict::Kind::absent) return;
        Score score = Score::of(record, file, catalogue_);
        if (verdict.kind == Verdict::Kind::older && record.may_rank()) {
            score.standing = Score::Standing::medal_only;
            score.medal = record.medal;
        }
        if (!is_believable(score.played_at))
            score.played_at = index_->contains(file) ? index_->at(file).score.played_at : local_time();
        (*index_)[file] = {stamp_of(file, score.board), score};
        listener_.found(std::move(score));
    } catch (const Error& error) {
        refuse(file, error.what());
    }
}

void RecordScanner::refuse(const std::string& file, const std::string& why) {
    refused_[file] = seen_[file];
    listener_.refused(why);
}

void RecordScanner::load_index() {
    index_.emplace();
    try {
        const std::string text = read_file(index_file_, 256 * megabyte);
        Document document(text, "");
        std::ignore = document.root()["format"].whole(index_format, index_format);
        for (const Field& row : document.root()["records"].items()) {
            Score score{{row["game"].text(), row["course"].text(), row["level"].whole(1, top_level)},
                        row["identity"].text(),
                        row["file"].text(),
                        read_result(row),
                        row["medal"].whole(0, 3),
                        row["played_at"].text(),
                        static_cast<Score::Standing>(row["standing"].whole(0, 2))};
            index_->emplace(row["file"].text(), Known{row["stamp"].text(), std::move(score)});
        }
        document.finish();
    } catch (const Error&) {
        index_->clear();  // Everything is verified again.
    }
}

void RecordScanner::save_index() const {
    Json rows = Json::array();
    for (const auto& [file, known] : *index_) {
        if (!seen_.contains(file)) continue;
        const Score& score = known.score;
        Json row = Json::object({{"file", file},
                                 {"stamp", known.stamp},
                                 {"game", score.board.game},
                                 {"course", score.board.course},
                                 {"level", score.board.level},
                                 {"identity", score.identity},
                                 {"medal", score.medal},
                                 {"played_at", score.played_at},
                                 {"standing", static_cast<int>(score.standing)}});
        rows.push(write_result(score.result, row));
    }
    write_or_say(index_file_, Json::object({{"format", index_format}, {"records", rows}}).line());
}

}  // namespace ennichi

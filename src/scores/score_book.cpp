#include "scores/score_book.hpp"

#include "catalogue/ticket.hpp"

#include <algorithm>
#include <utility>

namespace ennichi {
namespace {

constexpr double seconds_between_chores = 2;

/// Sorts by time, and is a name that no other machine would choose.
std::string file_name_for(const Record& record) {
    std::string time = record.played_at;
    std::erase_if(time, [](char letter) { return letter == '-' || letter == ':'; });
    return fmt::format("{}-{}-{:014x}.json", time, record.game, fresh_seed());
}

}  // namespace

ScoreBook::ScoreBook(const Catalogue& catalogue, const fs::path& data_folder)
    : catalogue_(catalogue), records_(data_folder / "records"),
      auditor_(catalogue, data_folder,
               {[this](Score score) {
                    const std::scoped_lock lock(mutex_);
                    found_.push_back(std::move(score));
                },
                [this](std::string why) {
                    const std::scoped_lock lock(mutex_);
                    troubles_.push_back({false, std::move(why)});
                }}) {}

ScoreBook::~ScoreBook() {
    auditor_.stop();
    saver_.wait();
    save_pending();
    if (!unsaved_.empty()) std::fputs("Some runs could not be saved.\n", stderr);
}

Score ScoreBook::add(const Record& record) {
    Score score = Score::of(record, file_name_for(record), catalogue_);
    save(score.file, write_record(record));
    enter(score);
    return score;
}

void ScoreBook::add(Note note) {
    note = notes_.compose(std::move(note));
    save("notes/" + note.file_name(), write_note(note));
}

void ScoreBook::save(const std::string& file, std::string bytes) {
    {
        const std::scoped_lock lock(mutex_);
        unsaved_[file] = std::make_shared<const std::string>(std::move(bytes));
    }
    saver_.post([this] { save_pending(); });
}

void ScoreBook::save_pending() {
    std::unique_lock lock(mutex_);
    while (!unsaved_.empty()) {
        const auto [file, bytes] = *unsaved_.begin();
        lock.unlock();
        try {
            write_durably(records_ / path_of(file), *bytes);
        } catch (const std::exception& error) {
            lock.lock();
            if (!std::exchange(saving_fails_, true)) troubles_.push_back({true, error.what()});
            return;
        }
        lock.lock();
        unsaved_.erase(file);
        saving_fails_ = false;
    }
}

void ScoreBook::start_chores() {
    until_chores_ = seconds_between_chores;
    if (saver_.idle()) saver_.post([this] { save_pending(); });
    if (looker_.idle()) looker_.post([this] { auditor_.look(); });
}

std::vector<ScoreBook::Trouble> ScoreBook::advance(double seconds) {
    if ((until_chores_ -= seconds) <= 0) start_chores();
    return take_news();
}

std::vector<ScoreBook::Trouble> ScoreBook::catch_up() {
    for (int round = 0; round < 2; ++round) {  // What was under way may have begun too early to see everything.
        start_chores();
        saver_.wait();
        looker_.wait();
    }
    const std::scoped_lock lock(mutex_);
    for (Score& score : std::exchange(found_, {})) enter(std::move(score));
    return std::exchange(troubles_, {});
}

std::vector<ScoreBook::Trouble> ScoreBook::take_news() {
    constexpr int most_in_a_frame = 1000;
    const std::scoped_lock lock(mutex_);
    for (int taken = 0; taken < most_in_a_frame && !found_.empty(); ++taken) {
        enter(std::move(found_.back()));
        found_.pop_back();
    }
    return std::exchange(troubles_, {});
}

void ScoreBook::enter(Score score) {
    const Course* course = score.board.course_in(catalogue_);
    if (score.standing == Score::Standing::unranked || course == nullptr) return;
    Board& board = boards_[score.board];
    board.medal = std::max(board.medal, score.medal);
    if (score.standing != Score::Standing::ranked || !ranked_.insert(score.identity).second) return;

    auto& latest = latest_[score.board.game];
    latest = std::max(latest, std::pair(score.played_at, score.board));
    const auto above = [course](const Score& a, const Score& b) {
        const std::strong_ordering order = course->compare(a.result, b.result);
        return std::is_neq(order) ? std::is_gt(order) : a.played_at < b.played_at;
    };
    const auto place = std::ranges::upper_bound(board.scores, score, above);
    board.scores.insert(place, std::move(score));
}

const std::vector<Score>& ScoreBook::board(const BoardKey& key) const {
    static const std::vector<Score> empty;
    const auto found = boards_.find(key);
    return found != boards_.end() ? found->second.scores : empty;
}

std::optional<int> ScoreBook::rank(const Score& score) const {
    if (score.standing != Score::Standing::ranked) return std::nullopt;
    const Course& course = *score.board.course_in(catalogue_);
    const std::vector<Score>& scores = board(score.board);
    const auto better = [&](const Score& other) { return std::is_gt(course.compare(other.result, score.result)); };
    return 1 + static_cast<int>(std::ranges::partition_point(scores, better) - scores.begin());
}

int ScoreBook::medal(const BoardKey& key) const {
    const auto found = boards_.find(key);
    return found != boards_.end() ? found->second.medal : 0;
}

std::optional<BoardKey> ScoreBook::latest(const std::string& game) const {
    const auto found = latest_.find(game);
    return found != latest_.end() ? std::optional(found->second.second) : std::nullopt;
}

Record ScoreBook::record_of(const Score& score) const {
    {
        const std::scoped_lock lock(mutex_);
        if (const auto waiting = unsaved_.find(score.file); waiting != unsaved_.end())
            return parse_record(*waiting->second, score.file);
    }
    const fs::path file = records_ / path_of(score.file);
    Record record = read_record(file);
    if (record.identity() != score.identity) throw Error("{}: has changed since it was verified", utf8(file));
    return record;
}

}  // namespace ennichi

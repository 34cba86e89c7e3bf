#include "scores/score_book.hpp"

#include "catalogue/run_spec.hpp"
#include "scores/spare_file.hpp"
#include "system/platform.hpp"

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
    : Boards(catalogue), catalogue_(catalogue), records_(data_folder / "records"), reserve_(data_folder / "reserve"),
      scanner_(catalogue, data_folder,
               {[this](std::variant<Score, Note> news) {
                    const std::scoped_lock lock(mutex_);
                    found_.push_back(std::move(news));
                },
                [this](std::string why) {
                    const std::scoped_lock lock(mutex_);
                    troubles_.push_back({false, std::move(why)});
                }}) {
    set_day(local_time(), "");
}

ScoreBook::~ScoreBook() {
    scanner_.stop();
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
    note = notes().compose(std::move(note));
    save("notes/" + note.file_name(), write_note(note));
    enter(std::move(note));
}

bool ScoreBook::on_disk(const Score& score) const {
    const std::scoped_lock lock(mutex_);
    return !unsaved_.contains(score.file);
}

void ScoreBook::reserve_room() {
    saver_.post([this] {
        constexpr std::size_t room = 8 * megabyte;
        std::error_code absent;
        if (fs::exists(reserve_, absent) || fs::space(reserve_.parent_path(), absent).available < 2 * room) return;
        // Noise, since some file systems store zeros in no room at all.
        std::string noise(room, '\0');
        for (Rng rng(1); char& byte : noise) byte = static_cast<char>(rng.bits());
        write_or_say(reserve_, noise);
    });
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
            std::error_code absent;
            const bool made_room = fs::remove(reserve_, absent);
            lock.lock();
            if (made_room) continue;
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
    if (const std::scoped_lock lock(mutex_); saving_fails_ && saver_.idle()) saver_.post([this] { save_pending(); });
    if (looker_.idle()) looker_.post([this] { scanner_.look(); });
}

std::vector<ScoreBook::Trouble> ScoreBook::advance(double seconds) {
    until_chores_ -= seconds;
    if (until_chores_ <= 0) start_chores();
    constexpr std::size_t most_in_a_frame = 1000;
    return take_news(most_in_a_frame);
}

std::vector<ScoreBook::Trouble> ScoreBook::catch_up() {
    for (int round = 0; round < 2; ++round) {  // What was under way may have begun too early to see everything.
        start_chores();
        saver_.wait();
        looker_.wait();
    }
    return take_news(SIZE_MAX);
}

std::vector<ScoreBook::Trouble> ScoreBook::take_news(std::size_t most) {
    const std::scoped_lock lock(mutex_);
    for (; most > 0 && !found_.empty(); --most) {
        std::visit([this](auto& news) { enter(std::move(news)); }, found_.front());
        found_.pop_front();
    }
    return std::exchange(troubles_, {});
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

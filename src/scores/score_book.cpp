#include "scores/score_book.hpp"

#include "system/places.hpp"
#include "system/platform.hpp"
#include "system/terminal.hpp"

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

ScoreBook::ScoreBook(const Catalogue& catalogue, const fs::path& data_folder,
                     const std::vector<fs::path>& spare_folders)
    : Boards(catalogue), store(data_folder, spare_folders), catalogue_(catalogue) {
    set_day(local_time(), "");
    make_scanner();
}

void ScoreBook::make_scanner() {
    scanner_ = std::make_unique<RecordScanner>(catalogue_, store.folders(), [this](RecordScanner::News news) {
        const std::scoped_lock lock(news_mutex_);
        news_.push_back(std::move(news));
    });
}

Score ScoreBook::add(const Record& record) {
    Score score = Score::of(record, file_name_for(record), catalogue_);
    store.save(score.file, write_record(record));
    enter(score);
    return score;
}

void ScoreBook::add(Note note) {
    note = notes().compose(std::move(note));
    store.save("notes/" + note.file_name(), write_note(note));
    enter(std::move(note));
}

std::optional<std::string> ScoreBook::read_block_list(const fs::path& data_folder) {
    try {
        block(BlockList::read(data_folder));
        return std::nullopt;
    } catch (const Error& error) {
        block(BlockList::read(program_folder() / "assets"));
        return error.what();
    }
}

Record ScoreBook::record_of(const Score& score) const {
    Record record = parse_record(store.read(score.file), score.file);
    if (record.identity() != score.identity) throw Error("{}: has changed since it was verified", score.file);
    return record;
}

void ScoreBook::start_chores(bool hurried) {
    until_chores_ = seconds_between_chores;
    store.retry();
    if (hurried) store.flush();
    if (looker_.idle()) looker_.post([this, hurried] { scanner_->look(hurried); });
}

std::vector<std::string> ScoreBook::advance(double seconds) {
    until_chores_ -= seconds;
    if (until_chores_ <= 0) start_chores(false);
    constexpr std::size_t most_in_a_frame = 1000;
    return take_news(most_in_a_frame);
}

std::vector<std::string> ScoreBook::catch_up() {
    // What is under way may have begun too early to see everything.
    store.flush();
    looker_.wait();
    start_chores(true);
    looker_.wait();
    return take_news(SIZE_MAX);
}

void ScoreBook::start_afresh() {
    scanner_->stop();
    looker_.wait();
    news_.clear();
    clear_scores();
    make_scanner();
    until_chores_ = 0;
}

void ScoreBook::close() {
    scanner_->stop();
    store.flush();
    store.retry();
    store.flush();
    if (const auto trouble = store.trouble())
        say(fmt::format("{}\n{}", trouble->why,
                        trouble->only_in_memory ? "Some runs could not be saved anywhere, and are lost."
                                                : "Some runs are kept elsewhere, until a later start can save them."));
}

std::vector<std::string> ScoreBook::take_news(std::size_t most) {
    std::vector<std::string> refusals;
    const std::scoped_lock lock(news_mutex_);
    for (; most > 0 && !news_.empty(); --most) {
        RecordScanner::News& news = news_.front();
        if (auto* score = std::get_if<Score>(&news)) enter(std::move(*score));
        if (auto* note = std::get_if<Note>(&news)) enter(std::move(*note));
        if (auto* refusal = std::get_if<RecordScanner::Refusal>(&news)) {
            if (refusal->claim) withdraw(*refusal->claim);
            if (!refusal->why.empty()) refusals.push_back(std::move(refusal->why));
        }
        news_.pop_front();
    }
    return refusals;
}

}  // namespace ennichi

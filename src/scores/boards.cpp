#include "scores/boards.hpp"

#include <algorithm>
#include <utility>

namespace ennichi {

void Boards::enter(Score score) {
    ++edition_;
    for (Stamp& stamp : std::exchange(score.stamps, {})) stamps_.insert(std::move(stamp));
    const Course* course = score.board.course_in(catalogue_);
    if (score.standing == Score::Standing::unranked || course == nullptr) return;
    Board& board = boards_[score.board];
    board.medal = std::max(board.medal, score.medal);
    if (score.standing == Score::Standing::medal_only) board.older_medal = std::max(board.older_medal, score.medal);
    if (score.standing != Score::Standing::ranked || entries_.contains(score.identity)) return;

    auto& latest = latest_[score.board.game];
    latest = std::max(latest, std::pair(score.time(now_), score.board));
    Entry& entry = entries_[score.identity];
    entry.score = std::move(score);
    const auto above = [this, course](const Entry* a, const Entry* b) {
        const std::strong_ordering order = course->compare(a->score.result, b->score.result);
        if (std::is_neq(order)) return std::is_gt(order);
        // Within one second, the identity gives an order that every machine agrees on.
        return std::tie(a->score.time(now_), a->score.identity) < std::tie(b->score.time(now_), b->score.identity);
    };
    board.entries.insert(std::ranges::upper_bound(board.entries, &entry, above), &entry);
    annotate(entry);
}

void Boards::enter(Note note) {
    const auto entry = entries_.find(note.subject);
    const bool is_a_word = note.kind == Note::Kind::blocked;
    if (!notes_.enter(std::move(note))) return;
    if (entry != entries_.end()) annotate(entry->second);
    if (!is_a_word) return;
    blocked_by_notes_ = BlockList(notes_.blocked_words());
    for (auto& [identity, each] : entries_) annotate(each);
}

void Boards::withdraw(const Score& score) {
    const auto entry = entries_.find(score.identity);
    if (entry == entries_.end() || entry->second.score.file != score.file) return;
    Board& board = boards_[entry->second.score.board];
    std::erase(board.entries, &entry->second);
    board.shown.clear();
    entries_.erase(entry);
    board.medal = board.older_medal;
    for (const Entry* other : board.entries) board.medal = std::max(board.medal, other->score.medal);
}

void Boards::clear_scores() {
    stamps_.clear();
    boards_.clear();
    entries_.clear();
    latest_.clear();
}

void Boards::annotate(Entry& entry) {
    Score& score = entry.score;
    entry.hidden = notes_.hidden(score.identity);
    score.name = notes_.name(score.identity);
    if (notes_.name_hidden(score.identity) || blocks(score.name)) score.name.clear();
    boards_[score.board].shown.clear();
}

void Boards::block(BlockList list) {
    if (list == blocked_) return;
    blocked_ = std::move(list);
    for (auto& [identity, entry] : entries_) annotate(entry);
}

void Boards::set_day(const std::string& now, const std::string& started) {
    const Note* noted = notes_.standing(date_of(now), Note::Kind::day);
    const std::string& from = noted != nullptr ? noted->text : started;
    // A note counts at once, though this clock may be behind the one that wrote it.
    const bool started_today = date_of(from) == date_of(now) && (noted != nullptr || from <= now);
    const std::string began(started_today ? from : date_of(now));
    // The time of day matters too, since it tells which records are from the future.
    constexpr std::size_t to_the_minute = std::string_view("2027-01-02T14:05").size();
    if (began != day_began_ || now.substr(0, to_the_minute) != now_.substr(0, to_the_minute))
        for (auto& [key, board] : boards_) board.shown.erase(Period::today);
    day_began_ = began;
    now_ = now;
}

bool Boards::shows(const Entry& entry, Period period) const {
    if (entry.hidden) return false;
    if (period == Period::all_time) return true;
    const std::string& time = entry.score.time(now_);
    return time > day_began_ && date_of(time) == date_of(day_began_);
}

const std::vector<Score>& Boards::board(const BoardKey& key, Period period) const {
    static const std::vector<Score> empty;
    const auto found = boards_.find(key);
    if (found == boards_.end()) return empty;
    const auto [shown, fresh] = found->second.shown.try_emplace(period);
    if (fresh)
        for (const Entry* entry : found->second.entries)
            if (shown->second.size() < longest && shows(*entry, period)) shown->second.push_back(entry->score);
    return shown->second;
}

std::optional<int> Boards::rank(const Score& score, Period period) const {
    const auto found = boards_.find(score.board);
    if (score.standing != Score::Standing::ranked || found == boards_.end()) return std::nullopt;
    const Course& course = *score.board.course_in(catalogue_);
    const std::vector<Entry*>& entries = found->second.entries;
    const auto first_not_better = std::ranges::partition_point(
        entries, [&](const Entry* other) { return std::is_gt(course.compare(other->score.result, score.result)); });
    return 1 + static_cast<int>(std::count_if(entries.begin(), first_not_better,
                                              [&](const Entry* other) { return shows(*other, period); }));
}

int Boards::medal(const BoardKey& key) const {
    const auto found = boards_.find(key);
    return found != boards_.end() ? found->second.medal : 0;
}

std::optional<BoardKey> Boards::latest(const std::string& game) const {
    const auto found = latest_.find(game);
    return found != latest_.end() ? std::optional(found->second.second) : std::nullopt;
}

std::vector<BoardKey> Boards::keys() const {
    std::vector<BoardKey> found;
    for (const auto& [key, board] : boards_)
        if (!board.entries.empty()) found.push_back(key);
    return found;
}

std::vector<Score> Boards::everything(const std::optional<BoardKey>& key) const {
    std::vector<Score> found;
    for (const auto& [its_key, board] : boards_)
        if (!key || *key == its_key)
            for (const Entry* entry : board.entries) found.push_back(entry->score);
    const auto time_and_file = [this](const Score& score) { return std::tie(score.time(now_), score.file); };
    if (key) return found;
    const auto nameless =
        std::ranges::partition(found, [this](const Score& score) { return !notes_.name(score.identity).empty(); });
    std::ranges::sort(found.begin(), nameless.begin(), std::greater<>(), time_and_file);
    std::ranges::sort(nameless, std::greater<>(), time_and_file);
    return found;
}

}  // namespace ennichi

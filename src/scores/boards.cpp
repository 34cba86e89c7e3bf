#include "scores/boards.hpp"

#include <algorithm>
#include <utility>

namespace ennichi {
namespace {

std::string_view date_of(std::string_view time) { return time.substr(0, time.find('T')); }

}  // namespace

void Boards::enter(Score score) {
    const Course* course = score.board.course_in(catalogue_);
    if (score.standing == Score::Standing::unranked || course == nullptr) return;
    Board& board = boards_[score.board];
    board.medal = std::max(board.medal, score.medal);
    if (score.standing != Score::Standing::ranked || entries_.contains(score.identity)) return;

    auto& latest = latest_[score.board.game];
    latest = std::max(latest, std::pair(score.played_at, score.board));
    Entry& entry = entries_[score.identity];
    entry.score = std::move(score);
    const auto above = [course](const Entry* a, const Entry* b) {
        const std::strong_ordering order = course->compare(a->score.result, b->score.result);
        return std::is_neq(order) ? std::is_gt(order) : a->score.played_at < b->score.played_at;
    };
    board.entries.insert(std::ranges::upper_bound(board.entries, &entry, above), &entry);
    annotate(entry);
}

void Boards::enter(Note note) {
    const auto entry = entries_.find(note.record);
    if (notes_.enter(std::move(note)) && entry != entries_.end()) annotate(entry->second);
}

void Boards::annotate(Entry& entry) {
    Score& score = entry.score;
    entry.hidden = notes_.hidden(score.identity);
    score.name = notes_.name(score.identity);
    if (notes_.name_hidden(score.identity) || blocked_.blocks(score.name)) score.name.clear();
    boards_[score.board].shown.clear();
}

void Boards::block(BlockList list) {
    if (list == blocked_) return;
    blocked_ = std::move(list);
    for (auto& [identity, entry] : entries_) annotate(entry);
}

void Boards::set_day(const std::string& now, const std::string& started) {
    const std::string day(date_of(started) == date_of(now) && started <= now ? started : date_of(now));
    if (std::exchange(day_, day) == day) return;
    for (auto& [key, board] : boards_) board.shown.clear();
}

bool Boards::shows(const Entry& entry, Period period) const {
    const std::string& time = entry.score.played_at;
    return !entry.hidden && (period == Period::all_time || (time > day_ && date_of(time) == date_of(day_)));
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

std::vector<const Score*> Boards::everything(const std::optional<BoardKey>& key) const {
    std::vector<const Score*> found;
    for (const auto& [its_key, board] : boards_)
        if (key.value_or(its_key) == its_key)
            for (const Entry* entry : board.entries) found.push_back(&entry->score);
    if (!key) std::ranges::stable_sort(found, std::greater<>(), &Score::played_at);
    return found;
}

}  // namespace ennichi

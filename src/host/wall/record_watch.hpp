#pragma once

#include "scores/boards.hpp"

#include <utility>

namespace ennichi {

/// Tells when one of today's boards has a new best.
class RecordWatch {
public:
    /// What was there before it was made is no news, however late that is verified.
    RecordWatch(const Boards& boards, const Catalogue& catalogue)
        : boards_(boards), catalogue_(catalogue), since_(boards.now()) {}

    /// Each is given once. A run that comes first only because another was hidden is not one.
    std::optional<Score> take_news() {
        if (std::exchange(day_, boards_.day_began()) != boards_.day_began()) bests_.clear();
        for (const BoardKey& key : boards_.keys()) {
            const std::vector<Score>& board = boards_.board(key, Period::today);
            if (board.empty()) continue;
            const Score& first = board.front();
            const auto known = bests_.find(key);
            const bool is_better = known == bests_.end() ||
                                   std::is_gt(key.course_in(catalogue_)->compare(first.result, known->second.result));
            const bool was_hidden = known != bests_.end() && boards_.notes().hidden(known->second.identity);
            if (is_better || was_hidden) bests_.insert_or_assign(key, first);
            if (is_better && first.arrived_at >= since_ && told_.insert(first.identity).second) return first;
        }
        return std::nullopt;
    }

private:
    const Boards& boards_;
    const Catalogue& catalogue_;
    std::string since_, day_;
    std::map<BoardKey, Score> bests_;
    std::set<std::string> told_;
};

}  // namespace ennichi

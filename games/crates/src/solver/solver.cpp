#include "solver.hpp"

namespace crates {
namespace {

// Effort is counted in cells looked at; these give the other work its rough worth in cells.
constexpr std::size_t slice_effort = 40'000;
constexpr std::size_t lookup_effort = 30;
constexpr std::size_t survey_effort_a_cell = 4;
constexpr std::size_t bytes_freed_an_effort = 16;

}  // namespace

Solver::Solver(std::shared_ptr<Survey> survey, Position from, Limits limits)
    : survey_{std::move(survey)}, from_{std::move(from)}, limits_{limits}, layout_{*survey_},
      table_{from_.crates.size() + 1} {
    if (from_.crates.size() > most_crates) {
        verdict_ = Verdict::gave_up;
        return;
    }
    children_.push_back({.end = start, .player = from_.player});
    const Board& board = survey_->board();
    for (const Cell mark : board.marks) {
        for (const Way way : ways) {
            const Cell player = board.next(mark, way);
            if (board.tiles[player] == Tile::floor) children_.push_back({.end = goal, .player = player});
        }
    }
    if (board.is_solved(from_)) verdict_ = Verdict::solved;
}

Solver::Verdict Solver::think() {
    const std::size_t bytes = table_.bytes() + (frontiers_[start].size + frontiers_[goal].size) * sizeof(Id);
    const std::size_t megabytes = bytes >> 20U;
    if (verdict_ == Verdict::thinking) {
        ++slices_;
        if (slices_ > limits_.slices || megabytes >= limits_.megabytes) verdict_ = Verdict::gave_up;
    }
    const std::size_t end = effort_ + layout_.effort() + slice_effort;
    while (effort_ + layout_.effort() < end) {
        if (verdict_ == Verdict::thinking) {
            step();
        } else if (!free_a_piece()) {
            return verdict_;
        }
    }
    return Verdict::thinking;
}

Solver::Verdict Solver::finish() {
    while (think() == Verdict::thinking) {
    }
    return verdict_;
}

void Solver::step() {
    const Board& board = survey_->board();
    if (!survey_->is_complete()) {
        survey_->measure_next_mark();
        effort_ += board.size() * survey_effort_a_cell;
    } else if (from_start_.size() < from_.crates.size()) {
        const Spot spot = survey_->sides().spot(from_.crates[from_start_.size()], from_.player);
        from_start_.push_back(pushes_from(board, survey_->sides(), {spot}));
        effort_ += board.size() * survey_effort_a_cell;
    } else if (!children_.empty()) {
        make(children_.back());
        children_.pop_back();
    } else {
        const auto& [forwards, backwards] = frontiers_;
        // Every push takes a crate to the other colour of a chessboard, so a shorter win is shorter by two at least.
        const bool is_proven = forwards.lowest_rank + backwards.lowest_rank > 2 * (fewest_pushes_ - 2);
        if (is_proven || forwards.size == 0 || backwards.size == 0) {
            conclude();
        } else {
            expand(forwards.size <= backwards.size ? start : goal);
        }
    }
}

void Solver::make(const Child& child) {
    int pushes = 0;
    if (child.parent == PositionTable::none) {
        key_ = child.end == start ? from_.crates : survey_->board().marks;
        std::ranges::sort(key_);
    } else {
        const auto parent = table_.key(child.parent);
        key_.assign(parent.begin(), parent.end() - 1);
        key_.erase(std::ranges::find(key_, child.from));
        key_.insert(std::ranges::upper_bound(key_, child.to), child.to);
        pushes = table_.routes(child.parent)[child.end].pushes + 1;
    }
    layout_.place(key_);
    if (child.end == start && pushes > 0 && layout_.frozen_crate(child.to)) return;
    key_.push_back(layout_.explore(child.player));
    const Id id = table_.find_or_add(key_);
    effort_ += lookup_effort;

    PositionTable::Routes& routes = table_.routes(id);
    if (pushes >= routes[child.end].pushes) return;
    routes[child.end] = {child.parent, pushes};
    frontiers_[child.end].add(child.least_rank, id);
    if (const int total = routes[start].pushes + routes[goal].pushes; total < fewest_pushes_) {
        fewest_pushes_ = total;
        meeting_ = id;
    }
}

void Solver::expand(End end) {
    Frontier& frontier = frontiers_[end];
    const Id id = frontier.take();
    PositionTable::Route& route = table_.routes(id)[end];
    effort_ += lookup_effort;
    if (route.expanded != 0) return;

    const Sides& sides = survey_->sides();
    const auto key = table_.key(id);
    const auto crates = key.first(key.size() - 1);
    const Distances& to_go = end == start ? survey_->to_marks() : from_start_;
    const Distances& gone = end == start ? from_start_ : survey_->to_marks();
    effort_ += crates.size() * crates.size() * (crates.size() + 16) / 8;  // pairing takes cubic time
    const std::optional<Cell> unpaired = ahead_.pair(to_go, sides, crates, key.back());
    if (unpaired || route.pushes + ahead_.cost() >= fewest_pushes_) return;
    behind_.pair(gone, sides, crates, key.back());
    // Most positions are never expanded, so each is queued under a cheap lower bound. If its true rank turns out to be
    // higher, it goes back in the queue.
    const int rank = 2 * route.pushes + ahead_.cost() - behind_.cost();
    if (rank > frontier.lowest_rank) {
        frontier.add(rank, id);
        return;
    }

    route.expanded = 1;
    layout_.place(crates);
    layout_.explore(key.back());
    const Board& board = survey_->board();
    for (const Push push : end == start ? layout_.useful_pushes() : layout_.last_pushes()) {
        Child child{end, id, push.from, board.next(push.from, push.way), push.from};
        if (end == goal) child = {end, id, child.to, push.from, board.behind(push.from, push.way)};
        const std::size_t crate = std::ranges::lower_bound(crates, child.from) - crates.begin();
        const int pushes_left = ahead_.cost_after(to_go, crate, sides.spot(child.to, child.player));
        if (pushes_left >= Matching::impossible) continue;
        child.least_rank = rank + std::max(0, 1 + pushes_left - ahead_.cost());
        children_.push_back(child);
    }
}

void Solver::conclude() {
    verdict_ = meeting_ == PositionTable::none ? Verdict::lost : Verdict::solved;
    if (verdict_ == Verdict::lost) return;
    std::deque<Id> path{meeting_};
    while (table_.routes(path.front())[start].pushes > 0) path.push_front(table_.routes(path.front())[start].parent);
    while (table_.routes(path.back())[goal].pushes > 0) {
        path.push_back(table_.routes(path.back())[goal].parent);
    }
    for (std::size_t i = 1; i < path.size(); ++i) solution_.push_back(push_between(path[i - 1], path[i]));
}

Push Solver::push_between(Id before, Id after) const {
    const auto only_in = [this](Id one, Id other) {
        const auto others = table_.key(other).first(from_.crates.size());
        return *std::ranges::find_if(table_.key(one),
                                     [&](Cell cell) { return !std::ranges::binary_search(others, cell); });
    };
    const Cell from = only_in(before, after);
    return {from, survey_->board().way_between(from, only_in(after, before))};
}

/// Giving back hundreds of megabytes at once would drop frames, so that is done in slices too.
bool Solver::free_a_piece() {
    std::size_t freed = table_.free_a_piece();
    for (Frontier& frontier : frontiers_) {
        if (freed > 0 || frontier.ranks.empty()) continue;
        freed = (frontier.ranks.back().size() + 1) * sizeof(Id);
        frontier.ranks.pop_back();
    }
    effort_ += freed / bytes_freed_an_effort;
    return freed > 0;
}

void Solver::Frontier::add(int rank, Id id) {
    const std::size_t index = rank - lowest_rank;
    if (index >= ranks.size()) ranks.resize(index + 1);
    ranks[index].push_back(id);
    ++size;
}

Solver::Id Solver::Frontier::take() {
    for (; ranks.front().empty(); ++lowest_rank) ranks.pop_front();
    const Id id = ranks.front().back();
    ranks.front().pop_back();
    --size;
    return id;
}

}  // namespace crates

#include "layout.hpp"

#include <algorithm>

namespace crates {
namespace {

/// A board packed with thousands of crates gets only as much of a look as fits in a frame.
constexpr std::size_t most_effort = 50'000;

}  // namespace

Layout::Layout(const Survey& survey)
    : survey_{&survey}, board_{&survey.board()}, bare_(board_->size()), queue_(board_->size() + 1),
      group_of_(board_->size()) {
    for (std::size_t cell = 0; cell < bare_.size(); ++cell) {
        bare_[cell] = board_->is_floor(cell) ? Content::empty : Content::wall;
    }
}

void Layout::place(std::span<const Cell> crates) {
    contents_ = bare_;
    crates_.assign(crates.begin(), crates.end());
    for (const Cell crate : crates) contents_[crate] = Content::crate;
    effort_ += crates.size() + bare_.size() / 32;
}

void Layout::start_group(Cell cell) {
    ++group_id_;
    group_.clear();
    join_group(cell);
}

void Layout::join_group(Cell cell) {
    if (in_group(cell) || contents_[cell] == Content::wall) return;
    group_of_[cell] = group_id_;
    group_.push_back(cell);
    ++effort_;
}

/// Supposes that all the crates which touch this one are frozen, and lets go of each that could move even so.
std::optional<Cell> Layout::frozen_crate(Cell cell) {
    start_group(cell);
    for (std::size_t done = 0; done < group_.size();) {
        const Cell crate = group_[done++];
        for (const Way way : ways) {
            if (const Cell next = board_->next(crate, way); contents_[next] == Content::crate) join_group(next);
        }
    }
    const auto let_go = [this](Cell crate) {
        const bool can_move = std::ranges::any_of(ways, [&](Way way) {
            return survey_->allows({crate, way}) && !in_group(board_->next(crate, way)) &&
                   !in_group(board_->behind(crate, way));
        });
        if (can_move) group_of_[crate] = 0;
        return can_move;
    };
    while (in_group(cell)) {
        const std::size_t freed = std::erase_if(group_, let_go);
        if (freed == 0) break;
    }
    if (!in_group(cell)) return std::nullopt;
    const auto stray = std::ranges::find_if(group_, [this](Cell crate) { return !board_->is_mark(crate); });
    return stray == group_.end() ? std::nullopt : std::optional{*stray};
}

Cell Layout::explore(Cell player) {
    // The search spends much of its time here; local pointers let the compiler keep them in registers.
    Content* const contents = contents_.data();
    Cell* const queue = queue_.data();
    const int width = board_->width;
    std::size_t count = 0;
    Cell first = player;
    queue[count++] = player;
    contents[player] = Content::walkable;
    for (std::size_t done = 0; done < count; ++done) {
        const Cell cell = queue[done];
        first = std::min(first, cell);
        for (const int next : {cell - 1, cell + 1, cell - width, cell + width}) {
            if (contents[next] != Content::empty) continue;
            contents[next] = Content::walkable;
            queue[count++] = next;
        }
    }
    effort_ += count;
    return first;
}

void Layout::list_pushes(const std::vector<Cell>& cells, std::vector<Push>& pushes) const {
    pushes.clear();
    for (const Cell cell : cells) {
        if (contents_[cell] != Content::crate) continue;
        for (const Way way : ways) {
            if (survey_->allows({cell, way}) && contents_[board_->behind(cell, way)] == Content::walkable &&
                contents_[board_->next(cell, way)] <= Content::walkable) {
                pushes.push_back({cell, way});
            }
        }
    }
}

/// A corral is floor that crates shut the player out of. Suppose that there is work left to do in one, and that
/// whatever happens outside it, its crates can first move only inwards, by pushes that are possible now. Then one of
/// those pushes has to be made, and making it at once spoils nothing, so no other push need be tried.
const std::vector<Push>& Layout::useful_pushes() {
    list_pushes(crates_, pushes_);
    blocker_ = *std::ranges::min_element(crates_, {}, [this](Cell crate) { return board_->is_mark(crate); });
    const auto is_unfinished = [this](Cell cell) {
        return board_->is_mark(cell) != (contents_[cell] == Content::crate);
    };
    const std::uint64_t earlier_groups = group_id_;
    const std::size_t last_effort = effort_ + most_effort;
    for (const Cell crate : crates_) {
        if (effort_ > last_effort) break;
        for (const Way way : ways) {
            const Cell cell = board_->next(crate, way);
            if (contents_[cell] != Content::empty || group_of_[cell] > earlier_groups) continue;
            if (!fence_in(cell) || std::ranges::none_of(group_, is_unfinished)) continue;
            list_pushes(group_, inward_);
            if (inward_.size() >= pushes_.size()) continue;
            pushes_.swap(inward_);
            blocker_ = crate;
        }
    }
    return pushes_;
}

const std::vector<Push>& Layout::last_pushes() {
    pushes_.clear();
    for (const Cell crate : crates_) {
        for (const Way way : ways) {
            const Cell from = board_->behind(crate, way);
            if (contents_[from] == Content::walkable && contents_[board_->behind(from, way)] == Content::walkable) {
                pushes_.push_back({from, way});
            }
        }
    }
    return pushes_;
}

/// Grows a corral from `cell` until nothing outside can affect it. Fails if one of its crates can be pushed outside.
bool Layout::fence_in(Cell cell) {
    start_group(cell);
    for (std::size_t floor_done = 0, crates_done = 0; crates_done < group_.size();) {
        // Floor first: the more of the corral is known, the fewer neighbours its crates have to bring in.
        if (floor_done < group_.size()) {
            const Cell member = group_[floor_done++];
            if (contents_[member] != Content::empty) continue;
            for (const Way way : ways) join_group(board_->next(member, way));
        } else if (const Cell member = group_[crates_done++]; contents_[member] == Content::crate) {
            if (!hold_still(member)) return false;
        }
    }
    return true;
}

/// Adds to the corral whatever keeps `crate` from moving, or would be in its way.
bool Layout::hold_still(Cell crate) {
    return std::ranges::all_of(ways, [&](Way way) {
        const Cell stand = board_->behind(crate, way);
        const Cell to = board_->next(crate, way);
        if (!survey_->allows({crate, way}) || in_group(stand)) return true;
        if (in_group(to) && contents_[to] == Content::crate) return true;
        const Cell needed = contents_[stand] == Content::walkable ? to : stand;
        if (contents_[needed] == Content::walkable) return false;
        join_group(needed);
        return true;
    });
}

std::optional<Cell> stuck_crate(const Survey& survey, const Position& position) {
    if (survey.board().is_solved(position)) return std::nullopt;
    for (const Cell crate : position.crates) {
        if (!survey.can_reach_a_mark(survey.sides().spot(crate, position.player))) return crate;
    }
    Layout layout{survey};
    layout.place(position.crates);
    for (const Cell crate : position.crates) {
        if (survey.board().is_mark(crate) || layout.effort() > most_effort) continue;
        if (layout.frozen_crate(crate)) return crate;
    }
    layout.explore(position.player);
    if (layout.useful_pushes().empty()) return layout.blocker();
    if (!survey.is_complete()) return std::nullopt;
    return Matching{}.pair(survey.to_marks(), survey.sides(), position.crates, position.player);
}

}  // namespace crates

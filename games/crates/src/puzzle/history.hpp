#pragma once

#include "board.hpp"

#include <deque>

namespace crates {

struct Snapshot {
    Position position;
    int moves = 0;
    int pushes = 0;

    bool operator==(const Snapshot&) const = default;
};

/// Every state that a puzzle has been in, for undo and redo. A stored snapshot is never altered.
class History {
public:
    explicit History(const Position& start) : now_{start}, stride_{start.crates.size() + counter_words + 1} { store(); }

    [[nodiscard]] const Snapshot& now() const { return now_; }
    /// The number of the present snapshot; the first is 0.
    [[nodiscard]] std::size_t step() const { return step_; }
    [[nodiscard]] bool can_undo() const { return step_ > 0; }
    [[nodiscard]] bool can_redo() const { return (step_ + 1) * stride_ < words_.size(); }
    [[nodiscard]] std::size_t bytes() const { return words_.size() * sizeof(Word); }

    [[nodiscard]] Snapshot at(std::size_t step) const {
        const auto word = words_.begin() + step * stride_;
        return {.position = {word[counter_words], {word + counter_words + 1, word + stride_}},
                .moves = word[0] * word_range + word[1],
                .pushes = word[2] * word_range + word[3]};
    }

    /// What could have been redone is dropped.
    void add(Snapshot next) {
        now_ = std::move(next);
        words_.resize(++step_ * stride_);
        store();
    }
    void undo() { now_ = at(--step_); }
    void redo() { now_ = at(++step_); }

private:
    using Word = Cell;
    // A stored snapshot is `stride_` words: the moves and the pushes in two words each, the player, and the crates.
    static constexpr int word_range = 0x10000;
    static constexpr std::size_t counter_words = 4;

    void store() {
        for (const int counter : {now_.moves, now_.pushes}) {
            words_.push_back(counter / word_range);
            words_.push_back(counter % word_range);
        }
        words_.push_back(now_.position.player);
        words_.insert(words_.end(), now_.position.crates.begin(), now_.position.crates.end());
    }

    Snapshot now_;
    std::size_t step_ = 0;
    std::size_t stride_;
    std::deque<Word> words_;  // a vector would reserve up to twice the memory as it grew
};

}  // namespace crates

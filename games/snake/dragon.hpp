// The dragon's body, and the turns that it has been told to make.
#pragma once

#include "board.hpp"

#include <algorithm>

namespace snake {

class Dragon {
public:
    struct Segment {
        Cell cell;
        Cell way;         ///< How the head came into this cell.
        bool faces_left;  ///< Whether it last went left rather than right, which decides the side of its belly.
    };

    Dragon(Cell start, Cell way, int cells) : length_(cells) {
        for (Cell cell = start; std::ssize(path_) < length_ + wake; cell = cell + -way)
            path_.push_back({cell, way, way == left});
    }
    explicit Dragon(const Board& board) : Dragon(board.start, board.heading, board.length) {}

    /// Head first: `length()` segments, and then the cells just left, from which the tail glides in.
    [[nodiscard]] const std::vector<Segment>& path() const { return path_; }
    [[nodiscard]] int length() const { return length_; }
    [[nodiscard]] Cell head() const { return path_.front().cell; }
    [[nodiscard]] Cell tail() const { return path_[length_ - 1].cell; }
    [[nodiscard]] Cell heading() const { return path_.front().way; }
    [[nodiscard]] bool just_grew() const { return just_grew_; }
    [[nodiscard]] bool turning() const { return !turns_.empty(); }
    [[nodiscard]] Cell next_way() const { return turning() ? turns_.front() : heading(); }
    /// Its heading once it has made every queued turn.
    [[nodiscard]] Cell last_way() const { return turning() ? turns_.back() : heading(); }

    /// Straight on, and to each side.
    [[nodiscard]] std::array<Cell, 3> options() const { return {heading(), heading().turned(), -heading().turned()}; }

    [[nodiscard]] bool covers(Cell cell) const {
        return std::any_of(path_.begin(), path_.begin() + length_, [cell](auto part) { return part.cell == cell; });
    }
    /// The cell that a step would take, unless it would crash. The tail leaves its cell as the head arrives.
    [[nodiscard]] std::optional<Cell> opening(const Board& board, Cell way) const {
        const std::optional<Cell> next = board.beyond(head(), way);
        return next && (*next == tail() || !covers(*next)) ? next : std::nullopt;
    }

    /// Queues a quarter turn. False for straight on, for straight back, and when two are waiting.
    bool turn(Cell way) {
        if (turns_.size() == 2 || way == last_way() || way == -last_way()) return false;
        turns_.push_back(way);
        return true;
    }

    void move(Cell way, Cell to, bool grow) {
        if (turning()) turns_.erase(turns_.begin());
        const bool faces_left = way.x == 0 ? path_.front().faces_left : way == left;
        path_.insert(path_.begin(), {to, way, faces_left});
        just_grew_ = grow;
        if (grow)
            ++length_;
        else
            path_.pop_back();
    }

    void shorten_to(int cells) {
        length_ = cells;
        path_.resize(length_ + wake);
    }

private:
    static constexpr int wake = 2;  ///< How many cells `path_` keeps behind the tail.

    std::vector<Segment> path_;
    int length_;
    bool just_grew_ = false;
    std::vector<Cell> turns_;
};

}  // namespace snake

#pragma once

#include "survey.hpp"

namespace crates {

/// One position spread out on its board, to ask what can move. It is reused, so that a search allocates nothing here.
class Layout {
public:
    explicit Layout(const Survey& survey);

    void place(std::span<const Cell> crates);

    /// A crate off its mark that can never move again because it and the crate on `cell` hold each other still.
    std::optional<Cell> frozen_crate(Cell cell);

    /// Finds where the player can walk, and returns the first such cell, which stands for them all.
    Cell explore(Cell player);

    /// After explore(): pushes, one of which starts a shortest win if there is any.
    const std::vector<Push>& useful_pushes();

    /// After explore(): the pushes that could have led here.
    const std::vector<Push>& last_pushes();

    /// After useful_pushes() has found none: a crate that shuts the player out for good.
    [[nodiscard]] Cell blocker() const { return blocker_; }

    /// Roughly how many cells have been looked at so far.
    [[nodiscard]] std::size_t effort() const { return effort_; }

private:
    enum class Content : std::uint8_t { empty, walkable, crate, wall };

    void list_pushes(const std::vector<Cell>& cells, std::vector<Push>& pushes) const;
    [[nodiscard]] bool in_group(Cell cell) const { return group_of_[cell] == group_id_; }
    void start_group(Cell cell);
    void join_group(Cell cell);
    bool fence_in(Cell cell);
    bool hold_still(Cell crate);

    const Survey* survey_;
    const Board* board_;
    std::vector<Content> bare_;
    std::vector<Content> contents_;
    std::vector<Cell> crates_;
    std::vector<Cell> queue_;
    std::vector<Push> pushes_;
    std::vector<Push> inward_;
    Cell blocker_ = 0;
    std::size_t effort_ = 0;

    // The cells under study. Each group has a new number, which saves clearing the last one.
    std::vector<Cell> group_;
    std::vector<std::uint64_t> group_of_;
    std::uint64_t group_id_ = 0;
};

/// A crate that shows `position` to be lost. Never wrong, but some lost positions take a search to tell.
std::optional<Cell> stuck_crate(const Survey& survey, const Position& position);

}  // namespace crates

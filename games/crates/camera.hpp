// Where the cells are on the screen. The rules need this too, to know what the pointer is on.
#pragma once

#include "src/puzzle/board.hpp"

#include <ennichi/geometry.hpp>

namespace crates {

using ennichi::Rect;
using ennichi::Vec2;

inline constexpr Rect field{322, 52, 644, 644};
/// Beside the field, so that nothing that is said hides the board.
inline constexpr Rect notice_box{24, 562, 272, 136};

inline Vec2 vector_of(Way way) { return std::array<Vec2, 4>{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}}[way]; }

/// Fits the board in the field, or follows the player over one whose cells would then be too small to read.
class Camera {
public:
    explicit Camera(const Board& board) : cells_{board.width, board.height} {
        constexpr float smallest = 20;
        constexpr float largest = 104;
        constexpr float scrolling = 28;
        const float fitting = std::floor(field.width / std::max(cells_.x, cells_.y));
        scrolls_ = fitting < smallest;
        side_ = scrolls_ ? scrolling : std::min(fitting, largest);
        corner_ = corner_for(place(board.start.player));
    }

    void follow(Cell player) {
        const Vec2 goal = corner_for(place(player));
        corner_ = approach(corner_, goal, std::max(1.0F, distance(corner_, goal) * 0.08F));
    }

    [[nodiscard]] bool scrolls() const { return scrolls_; }
    [[nodiscard]] float side() const { return side_; }
    /// The whole board, on whole pixels so that its tiles meet.
    [[nodiscard]] Rect board() const {
        return {std::round(corner_.x), std::round(corner_.y), cells_.x * side_, cells_.y * side_};
    }
    [[nodiscard]] Vec2 centre(Cell cell) const { return board().at(0, 0) + place(cell) * side_; }
    [[nodiscard]] Rect box(Cell cell) const { return Rect::around(centre(cell), {side_, side_}); }

    [[nodiscard]] std::optional<Cell> cell_at(Vec2 point) const {
        if (!field.contains(point) || !board().contains(point)) return std::nullopt;
        const Vec2 at = (point - board().at(0, 0)) / side_;
        return static_cast<Cell>(std::floor(at.y) * cells_.x + std::floor(at.x));
    }

    /// The middle of a cell, in cells from the board's corner.
    [[nodiscard]] Vec2 place(Cell cell) const {
        const int width = static_cast<int>(cells_.x);
        return Vec2{cell % width, cell / width} + Vec2{0.5F, 0.5F};
    }

private:
    [[nodiscard]] Vec2 corner_for(Vec2 player) const {
        const auto along = [this](float cells, float focus) {
            const float spare = field.width - cells * side_;
            return spare >= 0 ? spare / 2 : std::clamp(field.width / 2 - focus * side_, spare, 0.0F);
        };
        return field.at(0, 0) + Vec2{along(cells_.x, player.x), along(cells_.y, player.y)};
    }

    Vec2 cells_;
    bool scrolls_ = false;
    float side_ = 0;
    Vec2 corner_;
};

}  // namespace crates

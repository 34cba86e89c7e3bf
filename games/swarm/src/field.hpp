// The field's measures, and the fixed-size list that holds bullets, shots and enemies.
#pragma once

#include <ennichi/geometry.hpp>

#include <vector>

namespace swarm {

using namespace ennichi;

inline constexpr Rect field{370, 0, 540, 720};
/// Where the ship may fly. Everything enters well above it, so nothing can appear on top of the player.
inline constexpr Rect roam{396, 230, 488, 440};

/// The buttons beside the field, which game.json names too.
inline constexpr Rect bomb_button{34, 520, 280, 132}, focus_button{950, 644, 312, 68};

/// The tick to store for an event that has not happened. It is so far back that any animation of it is over.
inline constexpr int long_ago = -1000 * ticks_per_second;

/// Swings between -1 and 1 much as a sine does, at a fraction of its cost. `turns` is zero or more.
constexpr float swing(float turns) {
    const float part_turn = turns - static_cast<float>(static_cast<int>(turns));
    const float half = 2 * part_turn;  // Each half of a turn is one parabola.
    return half < 1 ? 4 * half * (1 - half) : 4 * (half - 1) * (half - 2);
}

/// A list that takes all its memory when it is made, and ignores what does not fit.
template <class T>
class Pool {
public:
    explicit Pool(int limit) : limit_(limit) { items_.reserve(limit); }

    void add(const T& item) {
        if (!full()) items_.push_back(item);
    }
    void remove_if(auto gone) { std::erase_if(items_, gone); }
    void clear() { items_.clear(); }

    [[nodiscard]] int size() const { return static_cast<int>(items_.size()); }
    [[nodiscard]] bool empty() const { return items_.empty(); }
    [[nodiscard]] bool full() const { return size() >= limit_; }
    T& operator[](std::size_t index) { return items_[index]; }
    const T& operator[](std::size_t index) const { return items_[index]; }
    auto begin() { return items_.begin(); }
    auto end() { return items_.end(); }
    [[nodiscard]] auto begin() const { return items_.begin(); }
    [[nodiscard]] auto end() const { return items_.end(); }

private:
    std::vector<T> items_;
    int limit_;
};

}  // namespace swarm

#pragma once

#include "../puzzle/board.hpp"

#include <algorithm>
#include <span>

namespace crates {

/// The positions that a search has met, numbered from 0. It grows in small pieces, so no one step takes long.
class PositionTable {
public:
    using Id = std::uint32_t;

    static constexpr Id none = UINT32_MAX;
    static constexpr int unreached = 1 << 29;

    /// The best way that is known between a position and one end of the search.
    struct Route {
        Id parent = none;
        int pushes : 31 = unreached;
        unsigned expanded : 1 = 0;
    };
    using Routes = std::array<Route, 2>;

    /// A key is the crates in order, and then the player.
    explicit PositionTable(std::size_t key_size) : key_size_{key_size}, block_size_(block_cells / key_size) {}

    Id find_or_add(std::span<const Cell> cells) {
        // The hash's top bits choose a shard, and the 32 below them are a tag that places the key within the shard.
        std::uint64_t hash = 0;
        for (const Cell cell : cells) hash = (hash + cell) * 0x9E3779B97F4A7C15U;
        hash = (hash ^ hash >> 32U) * 0x9E3779B97F4A7C15U;
        Shard& shard = shards_[hash >> (64 - shard_bits)];
        const bool is_two_thirds_full = shard.used * 3 >= shard.slots.size() * 2;
        if (is_two_thirds_full) grow(shard);
        const auto tag = static_cast<std::uint32_t>(hash >> (32 - shard_bits));
        const std::size_t mask = shard.slots.size() - 1;
        for (std::size_t i = tag & mask;; i = (i + 1) & mask) {
            Slot& slot = shard.slots[i];
            if (slot.id == none) {
                slot = {tag, add(cells)};
                ++shard.used;
                return slot.id;
            }
            if (slot.tag == tag && std::ranges::equal(key(slot.id), cells)) return slot.id;
        }
    }

    [[nodiscard]] std::span<const Cell> key(Id id) const {
        return {&blocks_[id / block_size_].keys[id % block_size_ * key_size_], key_size_};
    }
    Routes& routes(Id id) { return blocks_[id / block_size_].routes[id % block_size_]; }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::size_t bytes() const {
        return size_ * (key_size_ * sizeof(Cell) + sizeof(Routes)) + slot_count_ * sizeof(Slot);
    }

    /// Frees a piece and returns its size, or 0 when none is left. The table is of no more use after the first call.
    std::size_t free_a_piece() {
        std::size_t freed = 0;
        if (!blocks_.empty()) {
            freed = block_cells * sizeof(Cell) + block_size_ * sizeof(Routes);
            blocks_.pop_back();
        } else if (!shards_.empty()) {
            freed = sizeof(Shard) + shards_.back().slots.size() * sizeof(Slot);
            shards_.pop_back();
        }
        return freed;
    }

private:
    static constexpr unsigned shard_bits = 10;
    static constexpr std::size_t block_cells = 16'384;

    struct Slot {
        std::uint32_t tag = 0;
        Id id = none;
    };
    struct Shard {
        std::vector<Slot> slots;
        std::size_t used = 0;
    };
    struct Block {
        std::vector<Cell> keys;
        std::vector<Routes> routes;
    };

    Id add(std::span<const Cell> cells) {
        if (size_ % block_size_ == 0) {
            blocks_.emplace_back().keys.reserve(block_cells);
            blocks_.back().routes.reserve(block_size_);
        }
        blocks_.back().keys.insert(blocks_.back().keys.end(), cells.begin(), cells.end());
        blocks_.back().routes.emplace_back();
        return size_++;
    }

    void grow(Shard& shard) {
        std::vector<Slot> slots(std::max<std::size_t>(8, shard.slots.size() * 2));
        const std::size_t mask = slots.size() - 1;
        for (const Slot slot : shard.slots) {
            if (slot.id == none) continue;
            std::size_t i = slot.tag & mask;
            while (slots[i].id != none) i = (i + 1) & mask;
            slots[i] = slot;
        }
        slot_count_ += slots.size() - shard.slots.size();
        shard.slots = std::move(slots);
    }

    std::size_t key_size_;
    Id block_size_;
    Id size_ = 0;
    std::size_t slot_count_ = 0;
    std::vector<Shard> shards_{std::size_t{1} << shard_bits};
    std::vector<Block> blocks_;
};

}  // namespace crates

// What a booth leaves behind as it runs, in memory that its supervisor holds. However the booth ends, the supervisor
// can tell from this what was going on, and the next booth can carry on from it.
#pragma once

#include "host/play/lineup.hpp"
#include "match/rush.hpp"

#include <algorithm>
#include <atomic>

namespace ennichi {

/// Holds no pointers, and all zeros is its empty state.
struct Trail {
    template <std::size_t capacity>
    struct Text {
        std::atomic<std::size_t> size;
        std::array<char, capacity> bytes;

        [[nodiscard]] std::string_view view() const { return {bytes.data(), std::min(size.load(), capacity)}; }
        /// Keeps the first `kept` bytes, which must be those of `text` too. A text that does not fit leaves it empty.
        void set(std::string_view text, std::size_t kept = 0) {
            size.store(0, std::memory_order_release);
            if (text.size() > capacity) return;
            text.copy(bytes.data() + kept, text.size(), kept);
            size.store(text.size(), std::memory_order_release);
        }
    };

    /// A thread that calls games.
    struct Lane {
        std::atomic<std::uint32_t> pulse;
        std::atomic<int> calls;  ///< Under way.
    };

    Lane screen, auditor;
    std::atomic<int> frames;
    std::atomic<bool> asked_to_stop, stopped_on_purpose;

    /// The screen's latest call into a game.
    struct {
        Text<256> game, course;
        int level, tick, score;
        std::int64_t seed;
        Text<megabyte> inputs;
    } call;
    /// From the supervisor: how that call ended the last booth, if it did.
    Text<256> failure;

    struct {
        bool on;
        Language language;
        double seconds;
    } visit;
    Text<8 * megabyte> rush;
    Text<megabyte> bench;  ///< As its file, which a full disk may not take.
};

using TrailRef = std::shared_ptr<Trail>;
TrailRef shared_trail(const std::string& name, bool make);

/// A Rush between two rounds, with who was playing it.
std::string write_rush(const Lineup& lineup, const std::vector<rush::Tally>& tallies);
struct InterruptedRush {
    LineupRef lineup;
    std::vector<Record> so_far;
};
/// Throws an Error if the text is not one.
InterruptedRush read_rush(std::string_view text, const Studio& studio);

}  // namespace ennichi

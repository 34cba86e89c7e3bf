#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace ennichi {

inline unsigned cores() { return std::max(1U, std::thread::hardware_concurrency()); }

/// Calls `work` with each number below `count`, on every core, and waits. If one throws, so does this.
void in_parallel(std::size_t count, auto work) {
    std::atomic<std::size_t> next = 0;
    const auto take_turns = [&] {
        for (std::size_t index = next++; index < count; index = next++) work(index);
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(count, cores()))
        helpers.push_back(std::async(std::launch::async, take_turns));
    take_turns();
    for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace ennichi

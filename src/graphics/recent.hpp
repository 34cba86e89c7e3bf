#pragma once

#include <string>
#include <unordered_map>

namespace ennichi {

/// A cache whose entries go when they have not been used for a while.
template <class Value>
class Recent {
public:
    Value& get(const std::string& key, auto make) {
        auto found = entries_.find(key);
        if (found == entries_.end()) found = entries_.emplace(key, Entry{make(), frame_}).first;
        found->second.last_used = frame_;
        return found->second.value;
    }

    /// `forgotten` sees each value that goes.
    void end_frame(auto forgotten) {
        constexpr int frames_kept = 60, frames_between_sweeps = 16;
        if (++frame_ % frames_between_sweeps != 0) return;
        std::erase_if(entries_, [&](const auto& entry) {
            const bool is_old = frame_ - entry.second.last_used > frames_kept;
            if (is_old) forgotten(entry.second.value);
            return is_old;
        });
    }
    void end_frame() {
        end_frame([](const Value&) {});
    }
    void clear() { entries_.clear(); }

private:
    struct Entry {
        Value value;
        int last_used;
    };
    std::unordered_map<std::string, Entry> entries_;
    int frame_ = 0;
};

}  // namespace ennichi

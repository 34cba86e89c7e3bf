// Sharing boards is copying files: neither side's are ever changed or removed.
#pragma once

#include "system/files.hpp"

#include <set>

namespace ennichi {

/// Gives each of two folders the records and notes of the other that it lacks, or has only half of. It remembers what
/// they both hold, so that the next time a slow one is only listed.
class Mirror {
public:
    Mirror(fs::path ours, fs::path theirs) : ours_(std::move(ours)), theirs_(std::move(theirs)) {}

    /// Each returns how many files it copied, and throws an Error if one cannot be written.
    int take() { return copy(theirs_, ours_); }
    int give() { return copy(ours_, theirs_); }
    [[nodiscard]] const fs::path& theirs() const { return theirs_; }

private:
    int copy(const fs::path& from, const fs::path& to);

    fs::path ours_, theirs_;
    std::set<fs::path> alike_;
};

}  // namespace ennichi

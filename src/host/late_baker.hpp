// The Windows zip leaves out the baked copies of its games' pictures, which would be a third of it. This makes them off
// the frame, at the first start. Until then, and in a folder that cannot be written, a picture is drawn as its game
// loads.
#pragma once

#include "system/files.hpp"
#include "system/worker.hpp"

#include <atomic>

namespace ennichi {

class LateBaker {
public:
    /// It does nothing unless `games` holds a file called `unbaked`, which it removes once it is done.
    explicit LateBaker(fs::path games);
    LateBaker(const LateBaker&) = delete;
    LateBaker& operator=(const LateBaker&) = delete;
    ~LateBaker() { stopping_ = true; }

    void wait() const { worker_.wait(); }

private:
    void bake() const;

    const fs::path games_;
    std::atomic<bool> stopping_ = false;
    Worker worker_;
};

}  // namespace ennichi

// Keeps the trail up to date with every call into a game, and notices the games that fail without crashing.
#pragma once

#include "host/booth/trail.hpp"
#include "runner/witness.hpp"

#include <thread>

namespace ennichi {

/// Make it on the screen's thread, before anything that loads games, and let it outlive them.
class Watchman : public Witness {
public:
    struct Failure {
        Record record;
        bool kept;  ///< Whoever played it has saved it.
    };

    Watchman(Trail& with, const Catalogue& catalogue);
    Watchman(const Watchman&) = delete;
    Watchman& operator=(const Watchman&) = delete;
    ~Watchman() override { current = nullptr; }

    Trail& trail;
    /// Those since the last time; the first time, also the one that ended the last booth.
    std::vector<Failure> take_failures();
    /// The game that the last booth was in when it ended; null if none.
    [[nodiscard]] const GameRef& interrupted() const { return interrupted_; }

    void enter(const GameCall& call) override;
    void leave(const GameCall& call, bool throwing) override;

private:
    [[nodiscard]] bool on_screen() const { return std::this_thread::get_id() == screen_thread_; }
    /// Of the trail's call.
    void note_failure(std::string why, const Run* run = nullptr);

    const Catalogue& catalogue_;
    std::thread::id screen_thread_ = std::this_thread::get_id();
    GameRef interrupted_;
    std::map<const abi::Module*, std::string> ids_;
    const Run* last_run_ = nullptr;
    std::set<const Run*> faulty_;
    std::vector<Failure> failures_;
};

}  // namespace ennichi

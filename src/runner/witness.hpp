// A game's code may crash or hang, and take the process with it. Every call into it is therefore announced, so that
// whoever listens can leave word of what was going on.
#pragma once

#include "runner/run.hpp"

#include <atomic>
#include <exception>

namespace ennichi {

struct GameCall {
    const abi::Module* module = nullptr;  ///< While it loads, known only at the end.
    const Run* run = nullptr;
    int tick = 0;                ///< That a replay must reach to make this call again.
    std::string_view loading{};  ///< The game's id.
};

class Witness {
public:
    virtual ~Witness() = default;
    /// Both are called on the thread that calls the game.
    virtual void enter(const GameCall& call) = 0;
    virtual void leave(const GameCall& call, bool throwing) = 0;

    static inline std::atomic<Witness*> current = nullptr;
};

/// Lives for as long as the call does.
class Witnessed {
public:
    explicit Witnessed(GameCall made) : call(made) {
        if (witness_ != nullptr) witness_->enter(call);
    }
    Witnessed(const Witnessed&) = delete;
    Witnessed& operator=(const Witnessed&) = delete;
    ~Witnessed() {
        if (witness_ != nullptr) witness_->leave(call, std::uncaught_exceptions() > 0);
    }

    GameCall call;

private:
    Witness* witness_ = Witness::current;
};

}  // namespace ennichi

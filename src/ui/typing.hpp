#pragma once

#include "input/event.hpp"

namespace ennichi {

/// Text that is being typed, with a keyboard or an input method.
struct Typing {
    std::string text;
    std::size_t most_bytes;
    std::string composing{};  ///< What an input method has so far, which is not yet part of `text`.

    enum class Heard : std::uint8_t {
        nothing,  ///< The event is for somebody else.
        typing,
        too_much,
        enter,
    };
    /// The keys that are buttons elsewhere type letters here.
    Heard hear(const Event& event);
    /// Takes what is being composed as it stands.
    void settle() { type(std::string(composing)); }

private:
    bool type(std::string more);
};

}  // namespace ennichi

#pragma once

#include <memory>

namespace ennichi {

template <auto release>
struct Releaser {
    void operator()(auto* thing) const { release(thing); }
};

/// Owns something from a C library: `Handle<SDL_Window, SDL_DestroyWindow>`.
template <class Thing, auto release>
using Handle = std::unique_ptr<Thing, Releaser<release>>;

}  // namespace ennichi

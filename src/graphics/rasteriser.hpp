#pragma once

#include "graphics/painter.hpp"

#include <ennichi/abi.hpp>

namespace ennichi {

/// Turns a shape into exact, sparse coverage.
class Rasteriser {
public:
    Rasteriser();
    ~Rasteriser();

    /// What it covers within `clip`, row by row downward. It lasts until the next call.
    std::span<const Span> cover(const abi::Fill& fill, const Transform& place, Box clip);

private:
    struct Room;
    std::unique_ptr<Room> room_;
};

}  // namespace ennichi

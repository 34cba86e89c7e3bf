// The part of a build that needs no compiler.
#pragma once

#include "system/files.hpp"

#include <functional>
#include <set>

namespace ennichi {

struct BakeFault {
    enum class Kind : std::uint8_t {
        unreadable,  ///< A picture, a sound or a font.
        gap,         ///< An SVG has something that a browser would draw, and Ennichi does not.
    };
    std::string name;
    int line = 0;
    Kind kind{};
    std::string what;

    auto operator<=>(const BakeFault&) const = default;
};
using BakeFaults = std::set<BakeFault>;

/// Makes `to` a copy of the files in `from` that are `wanted`, with baked copies beside the pictures. It does only what
/// has changed since the last time, and leaves alone whatever it did not put there.
BakeFaults bake_folder(const fs::path& from, const fs::path& to, const std::function<bool(const std::string&)>& wanted);

/// Puts in `to` all of a built game but its module. `sdk` holds the SDK's sources.
BakeFaults bake_game(const fs::path& from, const fs::path& to, const fs::path& sdk, bool with_assets = true);

}  // namespace ennichi

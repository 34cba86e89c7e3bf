// The part of a build that needs no compiler.
#pragma once

#include "system/files.hpp"

#include <functional>
#include <map>

namespace ennichi {

/// Why each picture, sound or font that cannot be read cannot be, by its name. A reason begins with ": ", or with
/// ":LINE: ".
using BakeFaults = std::map<std::string, std::string>;

/// Makes `to` a copy of the files in `from` that are `wanted`, with baked copies beside the pictures. It does only what
/// has changed since the last time, and leaves alone whatever it did not put there.
BakeFaults bake_folder(const fs::path& from, const fs::path& to, const std::function<bool(const std::string&)>& wanted);

/// Puts in `to` all of a built game but its module. `sdk` holds the SDK's sources.
BakeFaults bake_game(const fs::path& from, const fs::path& to, const fs::path& sdk, bool with_assets = true);

}  // namespace ennichi

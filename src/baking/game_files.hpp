// What the files in a game's folder are, by their names. A name has forward slashes on every system.
#pragma once

#include <string>
#include <string_view>

namespace ennichi {

/// A hidden, backup or thumbnail file that an operating system or an editor made.
bool is_stray(const std::string& name);
/// C++, wherever it lies.
bool is_source(std::string_view name);
/// C++ that is part of the game: what lies beside game.json or in src/.
bool is_game_source(const std::string& name);
/// Credits and licences, which must travel with what they cover.
bool is_notice(const std::string& name);
/// Whether every system can take the name.
bool can_be_written(const std::string& name);
/// The first folder of a name, or the name itself if it has none.
std::string top_of(const std::string& name);

}  // namespace ennichi

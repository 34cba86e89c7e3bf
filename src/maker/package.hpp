// A package: the files of a game that are handed in, as a folder or as a zip.
#pragma once

#include "baking/game_files.hpp"
#include "maker/findings.hpp"
#include "system/files.hpp"

#include <functional>
#include <map>

namespace ennichi {

/// Bytes by name. A name has forward slashes on every system, and its accents and dakuten are composed.
using Files = std::map<std::string, std::string>;

inline constexpr std::size_t largest_package = 300 * megabyte;
inline constexpr std::size_t most_package_files = 2000;

/// A header in a folder called "ennichi", as the SDK's are.
bool may_be_sdk_copy(std::string_view name);

/// The files and links under `folder` that a package holds.
std::vector<std::string> package_names(const fs::path& folder);
/// Links and files past the limits are left out and added to `findings`. Throws an Error if there is no such folder.
/// A file for which `is_read` is false is there by name alone.
Files read_package(const fs::path& folder, Findings& findings,
                   const std::function<bool(const std::string&)>& is_read = {});
/// Writes nothing to the disk. Throws an Error for a path that escapes, a link, or too much.
Files read_zipped_package(const fs::path& file);

void write_files(const fs::path& folder, const Files& files);
/// The same files give the same bytes.
void write_zip(const fs::path& file, const Files& files);
/// Of files on the disk, by their names in the zip. Programs stay programs.
void zip_files(const fs::path& file, const std::map<std::string, fs::path>& files);

}  // namespace ennichi

// A package: the files of a game that are handed in, as a folder or as a zip.
#pragma once

#include "maker/findings.hpp"
#include "system/files.hpp"

#include <map>
#include <set>

namespace ennichi {

/// Bytes by name. A name has forward slashes on every system.
using Files = std::map<std::string, std::string>;

inline constexpr std::size_t largest_package = 20 * megabyte;
inline constexpr std::size_t most_package_files = 2000;

/// A path with forward slashes.
std::string slashed(const fs::path& path);
/// A file's extension, with its dot and in small letters.
std::string ending_of(std::string_view name);
bool is_source(std::string_view name);
/// A header in a folder called "ennichi", as the SDK's are.
bool may_be_sdk_copy(std::string_view name);

/// The files and links under `folder`, without hidden ones and without build folders.
std::vector<std::string> names_in(const fs::path& folder);
/// The part of them that a package holds.
std::vector<std::string> package_names(const fs::path& folder);
/// Links and files past the limits are left out and added to `findings`. Throws an Error if there is no such folder.
Files read_package(const fs::path& folder, Findings& findings);
/// Writes nothing to the disk. Throws an Error for a path that escapes, a link, or too much.
Files read_zipped_package(const fs::path& file);

void write_files(const fs::path& folder, const Files& files);
/// The same files give the same bytes. Those named in `programs` are marked as executable.
void write_zip(const fs::path& file, const Files& files, const std::set<std::string>& programs = {});

}  // namespace ennichi

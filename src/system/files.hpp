// Files and folders. Text is UTF-8 everywhere, so paths go to and from text only through `utf8` and `path_of`.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace ennichi {

namespace fs = std::filesystem;

inline constexpr std::size_t megabyte = 1 << 20;

std::string utf8(const fs::path& path);
fs::path path_of(std::string_view text);

/// Throws an Error for a file that is missing, unreadable or larger than `limit` bytes.
std::string read_file(const fs::path& file, std::size_t limit);
/// Whatever happens to the process or the power, the file is either whole or as it was. Makes its folder.
void write_durably(const fs::path& file, std::string_view bytes);
/// In order of name; none for a folder that is not there.
std::vector<fs::path> entries_of(const fs::path& folder);

/// Holds the program with its `assets` and `games`.
fs::path program_folder();
fs::path default_data_folder();

}  // namespace ennichi

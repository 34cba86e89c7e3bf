// Files and folders. Text is UTF-8 everywhere, so paths go to and from text only through `utf8` and `path_of`.
#pragma once

#include "system/error.hpp"

#include <ctime>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace ennichi {

namespace fs = std::filesystem;

inline constexpr std::size_t megabyte = 1 << 20;

class DiskIsFull : public Error {
public:
    using Error::Error;
};

std::string utf8(const fs::path& path);
fs::path path_of(std::string_view text);

/// A path with forward slashes.
std::string slashed(const fs::path& path);
/// A file's extension, with its dot and in small letters.
std::string ending_of(std::string_view name);

/// Throws an Error for a file that is missing, unreadable or larger than `limit` bytes.
std::string read_file(const fs::path& file, std::size_t limit);
/// Quickly, for what can be made again. Makes its folder.
void write_file(const fs::path& file, std::string_view bytes);
/// The copy may share its bytes with the file, so either must be replaced and never written into.
void copy_cheaply(const fs::path& file, const fs::path& copy);
/// Whatever happens to the process or the power, the file is either whole or as it was. Makes its folder.
/// Throws an Error, which may be a DiskIsFull.
void write_durably(const fs::path& file, std::string_view bytes);
/// The same for a `draft` that is written already, on the same disk.
void move_durably(const fs::path& draft, const fs::path& file);
/// On Windows a virus scanner may hold a new file for seconds, so a rename that is refused is tried again for that
/// long.
void rename_patiently(const fs::path& from, const fs::path& to, std::error_code& fault);
void rename_patiently(const fs::path& from, const fs::path& to);
/// In order of name; none for a folder that is not there.
std::vector<fs::path> entries_of(const fs::path& folder);
std::vector<fs::path> entries_of(const fs::path& folder, std::error_code& fault);

/// The files and links under `folder`, without hidden ones and without build folders.
std::vector<std::string> names_in(const fs::path& folder);

/// A text that changes whenever the file does.
std::string state_of(const fs::path& file);
/// When the file was written or copied to this machine, by this machine's clock.
std::time_t arrival_of(const fs::path& file);

/// A new, empty folder, which goes with all that is in it.
class ScratchFolder {
public:
    explicit ScratchFolder(const fs::path& parent = fs::temp_directory_path());
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const fs::path path;
};

}  // namespace ennichi

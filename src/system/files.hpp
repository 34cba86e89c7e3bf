// Files and folders. Text is UTF-8 everywhere, so paths go to and from text only through `utf8` and `path_of`.
#pragma once

#include <ctime>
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
std::vector<fs::path> entries_of(const fs::path& folder, std::error_code& fault);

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

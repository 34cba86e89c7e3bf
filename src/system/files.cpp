#include "system/files.hpp"

#include "system/error.hpp"
#include "system/handle.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <random>

#include <sys/stat.h>
#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace ennichi {
namespace {

using File = Handle<std::FILE, std::fclose>;

#ifdef _WIN32
File open_file(const fs::path& file, bool to_write) { return File(_wfopen(file.c_str(), to_write ? L"wb" : L"rb")); }
bool reach_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }
void keep_names(const fs::path& /*folder*/) {}  // NTFS journals a rename by itself.
#else
File open_file(const fs::path& file, bool to_write) { return File(std::fopen(file.c_str(), to_write ? "wb" : "rb")); }
bool reach_disk(std::FILE* file) { return fsync(fileno(file)) == 0; }
void keep_names(const fs::path& folder) {
    if (const File opened = open_file(folder, false)) reach_disk(opened.get());
}
#endif

std::error_code last_error() { return {errno, std::generic_category()}; }

}  // namespace

std::string utf8(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

fs::path path_of(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string read_file(const fs::path& file, std::size_t limit) {
    std::error_code fault;
    const std::uintmax_t size = fs::file_size(file, fault);
    if (fault) throw Error("{}: cannot be read: {}", utf8(file), fault.message());
    if (size > limit) throw Error("{}: is larger than the limit of {} MB", utf8(file), limit / megabyte);
    std::string bytes(size, '\0');
    const File opened = open_file(file, false);
    if (!opened) throw Error("{}: cannot be read: {}", utf8(file), last_error().message());
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), opened.get()));
    return bytes;
}

void write_durably(const fs::path& file, std::string_view bytes) {
    const fs::path folder = fs::absolute(file).parent_path();
    const fs::path draft = folder / fmt::format(".{:08x}.draft", std::random_device()());
    std::error_code fault;
    fs::create_directories(folder, fault);
    if (!fault) {
        const File opened = open_file(draft, true);
        if (!opened || std::fwrite(bytes.data(), 1, bytes.size(), opened.get()) != bytes.size() ||
            std::fflush(opened.get()) != 0 || !reach_disk(opened.get()))
            fault = last_error();
    }
    if (!fault) fs::rename(draft, file, fault);
    if (fault) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        throw Error("{}: cannot be written: {}", utf8(file), fault.message());
    }
    keep_names(folder);
}

std::vector<fs::path> entries_of(const fs::path& folder, std::error_code& fault) {
    std::vector<fs::path> entries;
    for (fs::directory_iterator entry(folder, fault), end; !fault && entry != end; entry.increment(fault))
        entries.push_back(entry->path());
    std::sort(entries.begin(), entries.end());
    return entries;
}

std::vector<fs::path> entries_of(const fs::path& folder) {
    std::error_code ignored;
    return entries_of(folder, ignored);
}

std::string state_of(const fs::path& file) {
    std::error_code absent;
    const auto written = fs::last_write_time(file, absent).time_since_epoch();
    return fmt::format("{} {}", fs::file_size(file, absent), static_cast<std::int64_t>(written.count()));
}

std::time_t arrival_of(const fs::path& file) {
#ifdef _WIN32
    struct _stat64 facts{};
    _wstat64(file.c_str(), &facts);
#else
    struct stat facts{};
    stat(file.c_str(), &facts);
#endif
    return facts.st_ctime;  // Its creation on Windows, and its last change of any kind elsewhere.
}

ScratchFolder::ScratchFolder(const fs::path& parent)
    : path(fs::absolute(parent) / fmt::format(".ennichi-{:08x}", std::random_device()())) {
    std::error_code fault;
    if (!fs::create_directories(path, fault))
        throw Error("{}: cannot be made: {}", utf8(path), fault ? fault.message() : "it is there already");
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
}

}  // namespace ennichi

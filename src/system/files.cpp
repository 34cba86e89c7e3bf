#include "system/files.hpp"

#include "system/handle.hpp"
#include "system/text.hpp"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <random>
#include <thread>

#include <sys/stat.h>
#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace ennichi {
namespace {

using File = Handle<std::FILE, std::fclose>;

#ifdef _WIN32
File open_file(const fs::path& file, const char* mode) { return File(_wfopen(file.c_str(), fs::path(mode).c_str())); }
bool reach_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }
void keep_names(const fs::path& /*folder*/) {}  // NTFS journals a rename by itself.

bool is_for_want_of_room(std::error_code fault) {
    const bool windows_says_so = fault.category() == std::system_category() &&
                                 (fault.value() == ERROR_DISK_FULL || fault.value() == ERROR_HANDLE_DISK_FULL);
    return windows_says_so || fault == std::errc::no_space_on_device;
}

/// False if another program is in the way.
bool try_rename(const fs::path& from, const fs::path& to, std::error_code& fault) {
    const DWORD reason = MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) ? 0 : GetLastError();
    fault.assign(static_cast<int>(reason), std::system_category());
    return reason != ERROR_SHARING_VIOLATION && reason != ERROR_LOCK_VIOLATION && reason != ERROR_ACCESS_DENIED;
}
#else
File open_file(const fs::path& file, const char* mode) { return File(std::fopen(file.c_str(), mode)); }
bool reach_disk(std::FILE* file) { return fsync(fileno(file)) == 0; }
void keep_names(const fs::path& folder) {
    if (const File opened = open_file(folder, "rb")) reach_disk(opened.get());
}

bool is_for_want_of_room(std::error_code fault) { return fault.value() == ENOSPC || fault.value() == EDQUOT; }

bool try_rename(const fs::path& from, const fs::path& to, std::error_code& fault) {
    fs::rename(from, to, fault);
    return true;
}
#endif

std::error_code last_error() { return {errno, std::generic_category()}; }

}  // namespace

std::string utf8(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

fs::path path_of(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string slashed(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string ending_of(std::string_view name) {
    name.remove_prefix(name.find_last_of("/\\") + 1);
    return lower_case(std::string(name.substr(std::min(name.rfind('.'), name.size()))));
}

std::string read_file(const fs::path& file, std::size_t limit) {
    std::error_code fault;
    const std::uintmax_t size = fs::file_size(file, fault);
    if (fault) throw Error("{}: cannot be read: {}", utf8(file), fault.message());
    if (size > limit) throw Error("{}: is larger than the limit of {} MB", utf8(file), limit / megabyte);
    std::string bytes(size, '\0');
    const File opened = open_file(file, "rb");
    if (!opened) throw Error("{}: cannot be read: {}", utf8(file), last_error().message());
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), opened.get()));
    return bytes;
}

void write_file(const fs::path& file, std::string_view bytes) {
    std::error_code ignored;
    fs::create_directories(file.parent_path(), ignored);
    fs::remove(file, ignored);
    const File opened = open_file(file, "wb");
    if (!opened || std::fwrite(bytes.data(), 1, bytes.size(), opened.get()) != bytes.size() ||
        std::fflush(opened.get()) != 0)
        throw Error("{}: cannot be written: {}", utf8(file), last_error().message());
}

void copy_cheaply(const fs::path& file, const fs::path& copy) {
#ifndef _WIN32  // There, a file that is open under one name cannot be replaced under another.
    std::error_code fault;
    fs::create_directories(copy.parent_path(), fault);
    fs::create_hard_link(file, copy, fault);
    if (!fault) return;
#endif
    write_file(copy, read_file(file, SIZE_MAX));
}

void write_durably(const fs::path& file, std::string_view bytes) {
    const fs::path folder = fs::absolute(file).parent_path();
    const fs::path draft = folder / fmt::format(".{:08x}.draft", std::random_device()());
    std::error_code fault;
    fs::create_directories(folder, fault);
    if (!fault) {
        const File opened = open_file(draft, "wb");
        if (!opened || std::fwrite(bytes.data(), 1, bytes.size(), opened.get()) != bytes.size() ||
            std::fflush(opened.get()) != 0 || !reach_disk(opened.get()))
            fault = last_error();
    }
    if (!fault) rename_patiently(draft, file, fault);
    if (fault) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        if (is_for_want_of_room(fault)) throw DiskIsFull("{}: cannot be written: {}", utf8(file), fault.message());
        throw Error("{}: cannot be written: {}", utf8(file), fault.message());
    }
    keep_names(folder);
}

void move_durably(const fs::path& draft, const fs::path& file) {
    if (const File opened = open_file(draft, "ab"); !opened || !reach_disk(opened.get()))
        throw Error("{}: cannot be written: {}", utf8(file), last_error().message());
    rename_patiently(draft, file);
    keep_names(fs::absolute(file).parent_path());
}

void rename_patiently(const fs::path& from, const fs::path& to, std::error_code& fault) {
    using std::chrono::milliseconds;
    // The waits come to five seconds.
    for (milliseconds wait{10}; !try_rename(from, to, fault) && wait < milliseconds(3000); wait *= 2)
        std::this_thread::sleep_for(wait);
}

void rename_patiently(const fs::path& from, const fs::path& to) {
    std::error_code fault;
    rename_patiently(from, to, fault);
    if (fault) throw Error("{}: cannot be moved to {}: {}", utf8(from), utf8(to), fault.message());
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

std::vector<std::string> names_in(const fs::path& folder) {
    std::vector<std::string> names;
    for (const fs::path& entry : entries_of(folder)) {
        const std::string name = utf8(entry.filename());
        std::error_code vanished;
        if (name.starts_with('.') || fs::exists(entry / "CMakeCache.txt", vanished)) continue;
        if (!fs::is_directory(fs::symlink_status(entry, vanished)))
            names.push_back(name);
        else
            for (const std::string& inner : names_in(entry)) names.push_back(fmt::format("{}/{}", name, inner));
    }
    return names;
}

std::string state_of(const fs::path& file) {
    std::error_code absent;
#ifdef _WIN32  // MinGW's own time is in whole seconds.
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &facts);
    const auto written = std::int64_t{facts.ftLastWriteTime.dwHighDateTime} << 32 | facts.ftLastWriteTime.dwLowDateTime;
#else
    const auto written = static_cast<std::int64_t>(fs::last_write_time(file, absent).time_since_epoch().count());
#endif
    return fmt::format("{} {}", fs::file_size(file, absent), written);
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

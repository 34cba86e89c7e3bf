#include "system/drives.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace ennichi {

#ifdef _WIN32
std::vector<fs::path> root_folders() {
    std::vector<fs::path> drives;
    for (std::wstring root = L"A:\\"; root[0] <= L'Z'; ++root[0])
        if (GetDriveTypeW(root.c_str()) != DRIVE_NO_ROOT_DIR) drives.emplace_back(root);
    return drives;
}

std::vector<fs::path> removable_drives() {
    std::vector<fs::path> drives;
    for (const fs::path& root : root_folders())
        if (std::error_code empty; GetDriveTypeW(root.c_str()) == DRIVE_REMOVABLE && fs::exists(root, empty))
            drives.push_back(root);
    return drives;
}
#else
namespace {

dev_t device_of(const fs::path& folder) {
    struct stat facts{};
    return lstat(folder.c_str(), &facts) == 0 ? facts.st_dev : 0;
}

/// Desktops mount drives in one of a few folders, or in a folder for each user within those.
void find_mounts(const fs::path& parent, int depth, std::vector<fs::path>& drives) {
    for (const fs::path& folder : entries_of(parent)) {
        if (device_of(folder) != device_of(parent)) {
            if (access(folder.c_str(), W_OK) == 0) drives.push_back(folder);
        } else if (depth > 1) {
            find_mounts(folder, depth - 1, drives);
        }
    }
}

}  // namespace

std::vector<fs::path> root_folders() { return {"/"}; }

std::vector<fs::path> removable_drives() {
    std::vector<fs::path> drives;
    for (const char* parent : {"/media", "/run/media"}) find_mounts(parent, 2, drives);
    find_mounts("/Volumes", 1, drives);
    return drives;
}
#endif

}  // namespace ennichi

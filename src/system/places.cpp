#include "system/places.hpp"

#include "system/handle.hpp"

#include <SDL_filesystem.h>
#include <SDL_misc.h>
#include <SDL_stdinc.h>

#ifdef _WIN32
#include <shlobj.h>
#endif

namespace ennichi {
namespace {

/// Frees the text. SDL gives none if it cannot find or make the folder.
fs::path path_from_sdl(char* text) {
    const Handle<char, SDL_free> owned(text);
    return path_of(text != nullptr ? text : ".");
}

}  // namespace

fs::path program_folder() {
    static const fs::path folder = path_from_sdl(SDL_GetBasePath());
    return folder;
}

fs::path default_data_folder() { return path_from_sdl(SDL_GetPrefPath("", "ennichi")); }

fs::path documents_folder() {
#ifdef _WIN32
    wchar_t* found = nullptr;
    const bool is_known = SHGetKnownFolderPath(FOLDERID_Documents, 0, nullptr, &found) == S_OK;
    const Handle<wchar_t, CoTaskMemFree> owned(found);
    return is_known ? fs::path(found) / "Ennichi" : default_data_folder();
#else
    const char* home = SDL_getenv("HOME");
    if (home == nullptr) return default_data_folder();
    for (const char* name : {"Documents", "ドキュメント"})
        if (std::error_code unreadable; fs::is_directory(path_of(home) / name, unreadable))
            return path_of(home) / name / "Ennichi";
    return path_of(home) / "Ennichi";
#endif
}

void show_folder(const fs::path& folder) { SDL_OpenURL(utf8(fs::absolute(folder).make_preferred()).c_str()); }

std::vector<fs::path> spare_folders() {
    std::vector<fs::path> folders;
#ifdef _WIN32
    if (const char* home = SDL_getenv("LOCALAPPDATA")) folders.push_back(path_of(home) / "ennichi");
#else
    if (const char* home = SDL_getenv("HOME")) folders.push_back(path_of(home) / ".local" / "state" / "ennichi");
#endif
    std::error_code none;
    if (const fs::path temporary = fs::temp_directory_path(none); !none) folders.push_back(temporary);
    return folders;
}

}  // namespace ennichi

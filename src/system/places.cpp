#include "system/places.hpp"

#include "system/handle.hpp"

#include <SDL_filesystem.h>
#include <SDL_stdinc.h>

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

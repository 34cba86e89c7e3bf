#include "system/platform.hpp"

#include "system/error.hpp"

#include <SDL_error.h>
#include <SDL_loadso.h>

#include <algorithm>
#include <array>

namespace ennichi {

const char* const module_file_name = ENNICHI_MODULE_FILE;

std::shared_ptr<void> load_function(const fs::path& library, const char* name) {
    if (!fs::exists(library)) throw Error("{}: is missing; build the game again", utf8(library));
    void* opened = SDL_LoadObject(utf8(fs::absolute(library)).c_str());
    if (opened == nullptr) throw Error("{}; build the game again", SDL_GetError());
    std::shared_ptr<void> owner(opened, SDL_UnloadObject);
    void* function = SDL_LoadFunction(opened, name);
    if (function == nullptr) throw Error("{}: has no game in it; end the source with ENNICHI_GAME(...)", utf8(library));
    return {owner, function};
}

bool has_gpu() {
#ifdef __linux__
    const auto renders = [](const fs::path& node) { return utf8(node.filename()).starts_with("renderD"); };
    return std::ranges::any_of(entries_of("/dev/dri"), renders) || fs::exists("/dev/nvidiactl");
#else
    return true;
#endif
}

std::string local_time(std::time_t moment) {
    std::tm parts{};
#ifdef _WIN32
    localtime_s(&parts, &moment);
#else
    localtime_r(&moment, &parts);
#endif
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%S", &parts)};
}

}  // namespace ennichi

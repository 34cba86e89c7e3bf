#include "system/platform.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace ennichi {

bool has_gpu() {
#ifdef __linux__
    const auto renders = [](const fs::path& node) { return utf8(node.filename()).starts_with("renderD"); };
    return std::ranges::any_of(entries_of("/dev/dri"), renders) || fs::exists("/dev/nvidiactl");
#else
    return true;
#endif
}

void forget_variable(const char* name) {
#ifdef _WIN32
    _putenv_s(name, "");
#else
    unsetenv(name);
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

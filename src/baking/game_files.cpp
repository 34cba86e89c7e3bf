#include "baking/game_files.hpp"

#include "system/files.hpp"
#include "system/text.hpp"

#include <algorithm>
#include <array>

namespace ennichi {

bool is_stray(const std::string& name) {
    const std::string path = '/' + lower_case(name);
    return path.find("/.") != std::string::npos || path.starts_with("/__macosx/") || path.ends_with('~') ||
           path.ends_with("/thumbs.db") || path.ends_with("/desktop.ini");
}

bool is_source(std::string_view name) {
    const std::string ending = ending_of(name);
    return ending == ".cpp" || ending == ".hpp" || ending == ".h" || ending == ".inc";
}

bool is_game_source(const std::string& name) {
    return is_source(name) && !is_stray(name) && (top_of(name) == name || top_of(name) == "src");
}

bool is_notice(const std::string& name) {
    return !is_source(name) &&
           std::ranges::any_of(std::array{"licen", "credit", "copying", "notice"},
                               [small = lower_case(name)](const char* start) { return small.starts_with(start); });
}

bool can_be_written(const std::string& name) {
    constexpr std::size_t longest = 100;
    const auto is_forbidden = [](unsigned char byte) {
        return byte < ' ' || std::string_view(R"(<>:"\|?*)").find(byte) != std::string::npos;
    };
    if (!is_utf8(name) || characters_of(name).size() > longest || std::ranges::any_of(name, is_forbidden)) return false;
    return std::ranges::none_of(path_of(lower_case(name)), [](const fs::path& part) {
        const std::string text = utf8(part);
        const std::string stem = text.substr(0, text.find('.'));
        const bool is_port =
            stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && std::isdigit(stem[3]) != 0;
        return is_port || std::ranges::count(std::array{"con", "prn", "aux", "nul"}, stem) > 0 || text.ends_with('.') ||
               text.ends_with(' ');
    });
}

std::string top_of(const std::string& name) { return name.substr(0, name.find('/')); }

}  // namespace ennichi

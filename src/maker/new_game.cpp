#include "maker/new_game.hpp"

#include "maker/compiler.hpp"
#include "maker/editor_files.hpp"
#include "maker/package.hpp"
#include "system/places.hpp"

namespace ennichi {
namespace {

/// "My Game" becomes "my-game".
std::string id_for(const std::string& name, const Catalogue& catalogue) {
    std::string id;
    for (const unsigned char letter : lower_case(name))
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9'))
            id += static_cast<char>(letter);
        else if (!id.empty() && id.back() != '-')
            id += '-';
    constexpr std::size_t longest = 29;  // An id may have 32 letters, and "my-" may go in front.
    id = id.substr(0, longest);
    if (id.ends_with('-')) id.pop_back();
    if (id.empty()) return "game-" + fingerprint(name).substr(0, 6);
    return id == rush_id || catalogue.find(id) ? "my-" + id : id;
}

std::string cmake_quoted(std::string text) {
    for (const std::string_view special : {"\\", "\"", "$", ";"})
        text = replaced(text, special, fmt::format("\\{}", special));
    return '"' + text + '"';
}

std::string how_to_get_sdk(const std::string& git_url) {
    if (git_url.empty())
        return fmt::format("find_package(Ennichi REQUIRED HINTS {})", cmake_quoted(slashed(program_folder())));
    return fmt::format("include(FetchContent)\nFetchContent_Declare(Ennichi GIT_REPOSITORY {} GIT_TAG origin/HEAD)\n"
                       "FetchContent_MakeAvailable(Ennichi)",
                       cmake_quoted(git_url));
}

}  // namespace

std::string login_name() {
    for (const char* variable : {"USER", "USERNAME"})
        if (const char* name = std::getenv(variable); name != nullptr && *name != '\0') return name;
    return "Your name";
}

fs::path template_folder(std::string_view name) { return sdk_folder().parent_path() / "templates" / name; }

void make_game(const NewGame& game, const Catalogue& catalogue) {
    const fs::path folder = (fs::absolute(game.folder) / "").lexically_normal().parent_path();
    if (!names_in(folder).empty() || fs::is_regular_file(folder))
        throw Error("{}: is there already and is not an empty folder; choose another name", utf8(game.folder));

    if (names_in(template_folder(game.template_name)).empty())
        throw Error("{}: is missing; unzip or install Ennichi again", utf8(template_folder(game.template_name)));

    const std::string name = composed(utf8(folder.filename()));
    const std::map<std::string, std::string> blanks{
        {"my-first-game", id_for(name, catalogue)},
        {"\"Your name\"", Json(game.author.empty() ? login_name() : game.author).line()},
        {"\"Your title\"", Json(name).line()},
        {"find_package(Ennichi REQUIRED)", how_to_get_sdk(game.git_url)}};
    Files files;
    for (const fs::path& pattern : {template_folder("common"), template_folder(game.template_name)})
        for (const std::string& file : names_in(pattern)) {
            std::string bytes = read_file(pattern / path_of(file), megabyte);
            for (const auto& [blank, value] : blanks) bytes = replaced(bytes, blank, value);
            const std::string written = file == "gitignore" ? ".gitignore" : file;
            if (!fs::exists(folder / written)) files[written] = bytes;
        }
    write_files(folder, files);
    write_editor_files(folder);
}

}  // namespace ennichi

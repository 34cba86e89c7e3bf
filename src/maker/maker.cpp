// The maker's commands: new, check and pack.
#include "maker/commands.hpp"
#include "maker/rules.hpp"
#include "system/places.hpp"

#include <algorithm>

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

std::string login_name() {
    for (const char* variable : {"USER", "USERNAME"})
        if (const char* name = std::getenv(variable); name != nullptr && *name != '\0') return name;
    return "Your name";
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

int run_new(const Catalogue& catalogue, const MakerOptions& options) {
    const fs::path folder = fs::weakly_canonical(fs::absolute(path_of(options.folder)) / "").parent_path();
    if (!names_in(folder).empty() || fs::is_regular_file(folder))
        throw Error("{}: is there already and is not an empty folder; choose another name", options.folder);
    const fs::path pattern = program_folder() / "cmake" / "template";
    if (!fs::exists(pattern)) throw Error("{}: is missing; this copy of Ennichi has no SDK", utf8(pattern));

    const std::string name = utf8(folder.filename());
    const std::map<std::string, std::string> blanks{
        {"my-first-game", id_for(name, catalogue)},
        {"\"Your name\"", Json(options.author.empty() ? login_name() : options.author).line()},
        {"\"Your title\"", Json(name).line()},
        {"find_package(Ennichi REQUIRED)", how_to_get_sdk(options.git_url)}};
    Files files;
    for (const std::string& file : names_in(pattern)) {
        std::string text = read_file(pattern / path_of(file), megabyte);
        for (const auto& [blank, value] : blanks) text = replaced(text, blank, value);
        const std::string written = file == "gitignore" ? ".gitignore" : file;
        if (!fs::exists(folder / written)) files[written] = text;
    }
    write_files(folder, files);
    constexpr Wording next{
        "Made {0}. Play it, and edit game.cpp as you do:\n    ennichi-solo \"{0}\" --watch\n",
        "{0} を作りました。遊びながら game.cpp を書きかえてみましょう:\n    ennichi-solo \"{0}\" --watch\n"};
    fmt::print("{}", next(options.folder).in(options.language));
    return status_done;
}

std::optional<Game> check_submission(Submission& submission, const fs::path& workshop) {
    check_files(submission);
    check_media(submission);
    // It is built from a copy, so that it cannot lean on anything that the package will not hold.
    const fs::path source = workshop / "source";
    write_files(source, submission.files);
    std::optional<Game> game = read_manifest(source, submission.findings);
    if (!game) write_files(source, {{"game.json", ""}});  // The code can be judged all the same.

    if (std::ranges::any_of(submission.files, [](const auto& file) { return file.first.ends_with(".cpp"); })) {
        const Recipe recipe(source, workshop / "build");
        using enum Recipe::Build;
        const Finished build = run_program(recipe.command({for_visitors, checked}), Recipe::longest_build);
        check_symbols(submission, recipe.objects());
        if (game) game->folder = recipe.built(for_visitors);
        // A game that reaches for files, the network or other programs is not run.
        const auto broken = [rules = submission.findings.rules()](auto rule) {
            return std::ranges::count(rules, rule) > 0;
        };
        if (!build.succeeded())
            recipe.read_errors(build.output, submission.findings);
        else if (game && std::ranges::none_of(std::array{"files", "network", "process"}, broken))
            check_behaviour(submission, game->folder, &recipe);
    } else {
        submission.findings.add("build", {},
                                {"it has no source\nput a .cpp file beside game.json",
                                 "ソースがありません\ngame.json のとなりに .cpp ファイルを置いてください"});
    }
    check_mentions(submission);
    return game;
}

int run_check(const MakerOptions& options) {
    const Language language = options.language;
    Submission submission;
    submission.files = read_package(path_of(options.folder), submission.findings);
    const ScratchFolder workshop;
    check_submission(submission, workshop.path);

    const auto tell = [&](Wording wording, const auto&... values) {
        fmt::print("{}\n", wording(values...).in(language));
    };
    if (!submission.findings.empty()) {
        fmt::print(stderr, "{}", submission.findings.report(options.folder, language));
        if (!submission.played)
            tell({"It could not be played through, so more may show once these are mended.",
                  "最後まで動かせなかったので、これらを直すとほかの問題が見つかるかもしれません。"});
        tell({"{} fails the check: {} to mend.", "{} は不合格です。直すところが {} か所あります。"}, options.folder,
             submission.findings.all.size());
        return status_wrong;
    }
    tell({"{} passes the check.", "{} は合格です。"}, options.folder);
    if (options.output.empty()) return status_done;
    write_zip(path_of(options.output), submission.files);
    tell({"Hand in {}.", "{} を提出してください。"}, options.output);
    return status_done;
}

}  // namespace ennichi

#include "maker/recipe.hpp"

#include "maker/package.hpp"
#include "system/error.hpp"
#include "system/library.hpp"
#include "system/places.hpp"

#include <ennichi/courses.hpp>

namespace ennichi {
namespace {

/// What a line of the compiler's or the linker's output says is wrong; empty for any other line.
std::string_view error_in(std::string_view line) {
    for (const std::string_view mark : {"undefined reference", "multiple definition"})
        if (const std::size_t at = line.find(mark); at != std::string_view::npos) return line.substr(at);
    if (line.find("ld returned") != std::string_view::npos) return {};
    for (const std::string_view mark : {"error: ", "エラー: "})
        if (const std::size_t at = line.find(mark); at != std::string_view::npos) return line.substr(at + mark.size());
    return {};
}

std::string output_of(const Command& command, std::string_view needed) {
    try {
        const Finished finished = run_program(command, Recipe::longest_build);
        if (!finished.succeeded()) throw Error("{}", finished.output);
        return finished.output;
    } catch (const Error& error) {
        throw Error("{}\nThis needs {}, on the PATH. The tutorial's first step says how to install them.", error.what(),
                    needed);
    }
}

const char* target_of(Recipe::Build build) { return build == Recipe::Build::checked ? "checked" : "game"; }

}  // namespace

Recipe::Recipe(const fs::path& source, const fs::path& build)
    : source_(fs::canonical(source)), build_(fs::absolute(build)) {
    const fs::path recipe = program_folder() / "cmake" / "recipe";
    if (!fs::exists(recipe)) throw Error("{}: is missing; this copy of Ennichi has no SDK", utf8(recipe));
    if (fs::exists(build_ / "build.ninja")) return;
    output_of({"cmake", "-G", "Ninja", "-S", slashed(recipe), "-B", slashed(build_), "-DGAME=" + slashed(source_),
               "-DCMAKE_BUILD_TYPE=Release"},
              "CMake, Ninja and a C++20 compiler");
}

Command Recipe::command(std::initializer_list<Build> builds) const {
    Command command{"ninja", "-C", utf8(build_), "-k", "0"};
    for (const Build build : builds) command.emplace_back(target_of(build));
    return command;
}

fs::path Recipe::built(Build build) const { return build_ / "games" / target_of(build); }

void Recipe::read_errors(std::string_view output, Findings& findings) const {
    constexpr Wording wording{
        "it does not build: {:.400}\nstart with the first error; later ones often follow from it",
        "ビルドできません: {:.400}\nまず最初のエラーを直してください。あとのエラーはそのせいかもしれません"};
    constexpr Wording disorder{
        "it does not build: {:.400}\nwrite the options in {{ }} in the order that the SDK's reference shows",
        "ビルドできません: {:.400}\n{{ }} の中は、SDK リファレンスと同じ順番で書いてください"};
    constexpr int most_errors = 20;
    const std::string own = slashed(source_) + '/';
    int errors = 0;
    // An error inside the SDK is blamed on the last line of the game that the compiler named.
    Place place;
    for (const std::string_view line : lines_of(output)) {
        if (line.starts_with("FAILED") || line.starts_with('[')) place = {};
        if (const std::size_t at = line.find(own); at != std::string_view::npos) {
            const std::string rest(line.substr(at + own.size()));
            const int number = line_named_in(rest);
            if (number > 0 && rest[0] != '.') place = {rest.substr(0, rest.find(':')), number};
        }
        const std::string_view error = error_in(line);
        if (error.empty()) continue;
        ++errors;
        if (errors <= most_errors)
            findings.add("build", place, error.starts_with("designator order") ? disorder : wording,
                         replaced(std::string(error), own, ""));
    }
    if (errors > 0) return;
    // No line was recognised as an error, so the end of the output is the best clue.
    const std::size_t tail = std::min<std::size_t>(output.size(), 400);
    findings.add("build", {}, wording, output.substr(output.size() - tail));
}

Recipe::Tools Recipe::tools() const {
    const std::string list = read_file(build_ / "tools.txt", megabyte);
    const std::vector<std::string_view> lines = lines_of(list);
    const auto found = [&](int index) {
        return std::string(lines.at(index).ends_with("NOTFOUND") ? "" : lines[index]);
    };
    return {found(0), found(1), found(2), {lines.begin() + 3, lines.end()}};
}

Command Recipe::runner_wrapper() const {
    const std::string sanitizer = tools().sanitizer;
    if (sanitizer.empty()) return {};
    // It must leave signals, leaks and the naming of lines to Ennichi, and keep well within the cap on memory.
    return {"env", "LD_PRELOAD=" + sanitizer,
            "ASAN_OPTIONS=abort_on_error=1:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:"
            "detect_leaks=0:detect_odr_violation=0:symbolize=0:print_legend=0:quarantine_size_mb=64"};
}

Place Recipe::place_of(std::span<const std::uint32_t> stack, const fs::path& built) const {
    Command command{tools().addr2line, "--inlines", "-e", utf8(built / module_file_name)};
    if (stack.empty() || command.front().empty()) return {};
#ifdef _WIN32
    command.emplace_back("--section=.text");
#endif
    for (const std::uint32_t offset : stack) command.push_back(fmt::format("{:#x}", offset));
    const std::string places = replaced(run_program(command, 10).output, "\\", "/");
    const std::string own = slashed(source_) + '/';
    for (std::string_view place : lines_of(places)) {
        if (!place.starts_with(own)) continue;
        place.remove_prefix(own.size());
        if (const int line = line_named_in(place); line > 0)
            return {std::string(place.substr(0, place.find(':'))), line};
    }
    return {};
}

std::vector<Recipe::Object> Recipe::objects() const {
    const Tools found = tools();
    const std::string nm = found.nm.empty() ? "nm" : found.nm;
    std::vector<Object> objects;
    for (const std::string& file : found.objects)
        if (fs::is_regular_file(path_of(file)))
            objects.push_back({file, output_of({nm, "-C", file}, "GCC or Clang, with nm")});
    return objects;
}

}  // namespace ennichi

#include "maker/recipe.hpp"

#include "maker/package.hpp"
#include "system/error.hpp"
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

}  // namespace

Recipe::Recipe(const fs::path& source, const fs::path& build, For purpose)
    : source_(fs::canonical(source)), build_(fs::absolute(build)), purpose_(purpose) {
    const fs::path recipe = program_folder() / "cmake" / "recipe";
    if (!fs::exists(recipe)) throw Error("{}: is missing; this copy of Ennichi has no SDK", utf8(recipe));
    if (fs::exists(build_ / "build.ninja")) return;
    output_of({"cmake", "-G", "Ninja", "-S", slashed(recipe), "-B", slashed(build_), "-DGAME=" + slashed(source_),
               purpose == For::debugging ? "-DCMAKE_BUILD_TYPE=Debug" : "-DCMAKE_BUILD_TYPE=Release"},
              "CMake, Ninja and a C++20 compiler");
}

Command Recipe::command() const {
    Command command{"ninja", "-C", utf8(build_), "-k", "0", "game"};
    if (purpose_ == For::checking) command.emplace_back("plain");
    return command;
}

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

std::vector<Recipe::Object> Recipe::plain_objects() const {
    const std::string list = read_file(build_ / "list-symbols.txt", megabyte);
    const std::vector<std::string_view> lines = lines_of(list);
    // The first line is the path of nm, if CMake found one, and the others are the objects.
    const std::string nm(lines.front().empty() ? "nm" : lines.front());
    std::vector<Object> objects;
    for (const std::string_view file : std::span(lines).subspan(1))
        if (fs::is_regular_file(path_of(file)))
            objects.push_back({std::string(file), output_of({nm, "-C", std::string(file)}, "GCC or Clang, with nm")});
    return objects;
}

}  // namespace ennichi

#include "maker/recipe.hpp"

#include "baking/bake.hpp"
#include "baking/game_files.hpp"
#include "maker/source.hpp"
#include "records/course.hpp"
#include "system/error.hpp"
#include "system/library.hpp"
#include "system/parallel.hpp"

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

/// A source, with all of the game's own files that it may include.
struct Unit {
    std::string name;
    std::string text{};
    bool includes_sdk = false;
};

/// Files are matched by the last part of their names, which may take in too many but never too few.
Unit unit_of(const std::string& name, const fs::path& folder, const std::vector<std::string>& names) {
    const auto last_part = [](const std::string& path) {
        return lower_case(composed(path.substr(path.find_last_of("/\\") + 1)));
    };
    Unit unit{name};
    std::vector<std::string> files{name};
    for (std::size_t next = 0; next < files.size(); ++next) {
        const std::string text = read_file(folder / path_of(files[next]), SIZE_MAX);
        unit.text += files[next] + text;
        for (const Source::Include& include : Source(text).includes) {
            unit.includes_sdk |= include.name == "ennichi/game.hpp" || include.name == "ennichi/micro.hpp";
            for (const std::string& other : names)
                if (last_part(other) == last_part(include.name) && std::ranges::count(files, other) == 0)
                    files.push_back(other);
        }
    }
    return unit;
}

std::vector<Unit> units_in(const fs::path& folder) {
    const std::vector<std::string> names = names_in(folder);
    std::vector<Unit> units;
    for (const std::string& name : names)
        if (is_game_source(name) && ending_of(name) == ".cpp") units.push_back(unit_of(name, folder, names));
    return units;
}

const char* name_of(Build build) { return build == Build::for_visitors ? "game" : "checked"; }

}  // namespace

Recipe::Recipe(const fs::path& source, const fs::path& workshop)
    : source_(fs::canonical(source)), workshop_(fs::absolute(workshop)) {}

fs::path Recipe::built(Build build) const { return workshop_ / name_of(build); }

Recipe::Compiled Recipe::compile(Build build) {
    Compiled compiled;
    const std::vector<Unit> units = units_in(source_);
    if (units.empty()) {
        compiled.errors.add("build", {},
                            {"it has no source\nput a .cpp file beside game.json",
                             "ソースがありません\ngame.json のとなりに .cpp ファイルを置いてください"});
        return compiled;
    }
    // An object is named for all that went into it, so one that is there already is up to date.
    const fs::path folder = workshop_ / "objects" / name_of(build);
    std::vector<fs::path> objects;
    objects.reserve(units.size());
    for (const Unit& unit : units)
        objects.push_back(folder / (fingerprint(fmt::format("{} {} {} {}", compiler.identity(), static_cast<int>(build),
                                                            utf8(source_), unit.text)) +
                                    ".o"));
    fs::create_directories(folder);
    fs::create_directories(built(build));
    for (const fs::path& file : entries_of(folder))
        if (std::ranges::count(objects, file) == 0) fs::remove(file);

    std::vector<Finished> steps(units.size(), {Exit{}, ""});
    in_parallel(units.size(), [&](std::size_t index) {
        if (fs::exists(objects[index])) return;
        const fs::path draft = fs::path(objects[index]) += ".draft";
        steps[index] =
            compiler.compile(build, source_, source_ / path_of(units[index].name), draft, units[index].includes_sdk);
        if (steps[index].succeeded()) rename_patiently(draft, objects[index]);
    });
    if (build != Build::for_visitors) {
        checked_objects_.clear();
        for (std::size_t index = 0; index < units.size(); ++index)
            if (steps[index].succeeded()) checked_objects_[composed(units[index].name)] = objects[index];
    }
    if (std::ranges::all_of(steps, &Finished::succeeded)) {
        fs::remove(built(build) / module_file_name);  // An edition may share it.
        steps.push_back(compiler.link(build, objects, built(build) / module_file_name));
    }
    for (const Finished& step : steps) {
        compiled.output += step.output;
        if (!step.succeeded()) read_errors(step, compiled.errors);
    }
    return compiled;
}

Findings Recipe::bake(Build build, bool with_assets) const {
    Findings findings;
    constexpr Wording unreadable{"it cannot be read: {}\nmend it, or export it again",
                                 "読みこめません: {}\n直すか、書き出しなおしてください"};
    constexpr Wording gap{
        "{} will not be drawn as a browser draws it\nturn it into paths, embed a PNG, or export the whole picture as "
        "PNG",
        "{} は、ブラウザと同じには描かれません\nパスに変換するか、PNG を埋めこむか、絵全体を PNG で書き出してください"};
    for (const auto& [name, line, kind, what] : bake_game(source_, built(build), sdk_folder(), with_assets)) {
        const bool is_gap = kind == BakeFault::Kind::gap;
        findings.add(is_gap ? "svg" : "asset", {name, line}, is_gap ? gap : unreadable,
                     (what.starts_with("is ") ? "it " : "") + replaced(what, "\n", " "));
    }
    return findings;
}

void Recipe::read_errors(const Finished& step, Findings& findings) const {
    const std::string output = step.exit ? step.output : "the compiler took too long";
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

Place Recipe::place_of(std::span<const std::uint32_t> stack, const fs::path& built) const try {
    Command command{compiler.tool("addr2line"), "--inlines", "-e", utf8(built / module_file_name)};
    if (stack.empty()) return {};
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
} catch (const Error&) {
    return {};  // macOS has no addr2line.
}

std::map<std::string, std::string> Recipe::symbols() const {
    std::map<std::string, std::string> symbols;
    for (const auto& [source, object] : checked_objects_) {
        const Finished listing = run_program({compiler.tool("nm"), "-C", slashed(object)}, 60);
        if (!listing.succeeded()) throw Error("nm cannot list the symbols of {}: {}", source, listing.output);
        symbols[source] = listing.output;
    }
    return symbols;
}

}  // namespace ennichi

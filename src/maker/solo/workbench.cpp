#include "maker/solo/workbench.hpp"

#include "maker/editor_files.hpp"
#include "maker/rules.hpp"
#include "system/library.hpp"
#include "system/terminal.hpp"

#include <ennichi/courses.hpp>

namespace ennichi {
namespace {

fs::path workshop_in(const fs::path& folder) {
    if (!fs::exists(folder / "game.json"))
        throw Error("{}: holds no game.json; name a game's folder, or make one with `ennichi new`", utf8(folder));
    fs::path workshop = folder / ".ennichi";
    write_file(workshop / ".gitignore", "*\n");
    // Editions are left behind when a window is killed.
    constexpr std::time_t day = 24 * 60 * 60;
    std::error_code in_use;
    for (const fs::path& edition : entries_of(workshop / "editions"))
        if (std::time(nullptr) - arrival_of(edition) > day) fs::remove_all(edition, in_use);
    return workshop;
}

BuildResult edition_of(const fs::path& built, const fs::path& parent) {
    BuildResult result;
    const auto edition = std::make_shared<Edition>(parent);
    const fs::path& copy = edition->folder.path;
    for (const std::string& name : names_in(built)) copy_cheaply(built / path_of(name), copy / path_of(name));
    const std::optional<Game> game = read_manifest(copy, result.errors);
    if (!game) return result;
    edition->game = std::make_shared<const Game>(*game);
    result.edition = edition;
    return result;
}

}  // namespace

Workbench::Workbench(fs::path game_folder, Build build) : folder(std::move(game_folder)), build_(build) {
    if (fs::exists(folder / module_file_name)) return;
    workshop_ = workshop_in(folder);
    recipe_ = std::make_unique<Recipe>(folder, workshop_);
    write_editor_files(folder);
}

std::string Workbench::stamp() const {
    std::string all;
    for (const std::string& name : package_names(folder))
        if (!name.starts_with("proofs/")) all += name + state_of(folder / path_of(name));
    return all;
}

BuildResult Workbench::build() {
    if (!can_build()) return edition_of(folder, fs::temp_directory_path());
    built_from_ = stamp();
    return make();
}

std::optional<BuildResult> Workbench::watch() {
    if (building())
        return coming_.wait_for(std::chrono::seconds(0)) == std::future_status::ready ? std::optional(coming_.get())
                                                                                      : std::nullopt;
    if (std::string now = stamp(); now != built_from_) {
        built_from_ = std::move(now);
        coming_ = std::async(std::launch::async, &Workbench::make, this);
    }
    return std::nullopt;
}

BuildResult Workbench::make() try {
    auto without_compiler = std::async(std::launch::async, [this] {
        Submission submission{.findings = recipe_->bake(build_)};
        submission.files = read_package(folder, submission.findings, is_source);
        check_files(submission);

        return submission;
    });
    const Recipe::Compiled compiled = recipe_->compile(build_);
    Submission submission = without_compiler.get();
    for (const std::string_view line : lines_of(compiled.output))
        if (line.find(": warning: ") != std::string_view::npos) say(line);
    if (!compiled.errors.empty()) return {.errors = compiled.errors};

    BuildResult result = edition_of(recipe_->built(build_), workshop_ / "editions");
    check_symbols(submission, recipe_->symbols());
    result.warnings = submission.findings;
    return result;
} catch (const std::runtime_error& error) {
    // Most often an editor is replacing a file, and another build will follow.
    BuildResult result;
    result.errors.add("build", {}, {"{}\nsave the file again", "{}\nもう一度保存してください"}, error.what());
    return result;
}

Finding Workbench::explain(const Failure& failure, const Edition& edition) const {
    Finding finding = finding_for(failure);
    if (can_build()) finding.place = recipe_->place_of(failure.stack, edition.folder.path);
    return finding;
}

}  // namespace ennichi

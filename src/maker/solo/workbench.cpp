#include "maker/solo/workbench.hpp"

#include "maker/rules.hpp"
#include "system/library.hpp"
#include "system/places.hpp"
#include "system/terminal.hpp"

#include <ennichi/courses.hpp>

namespace ennichi {
namespace {

/// A build folder holds absolute paths, so a new one is started if the game's folder or Ennichi has been moved.
fs::path workshop_in(const fs::path& folder) {
    if (!fs::exists(folder / "game.json"))
        throw Error("{}: holds no game.json; name a game's folder, or make one with `ennichi new`", utf8(folder));
    const fs::path all = folder / ".ennichi";
    fs::path workshop = all / fingerprint(utf8(fs::canonical(folder)) + utf8(program_folder())).substr(0, 8);
    if (!fs::exists(workshop / "build.ninja")) fs::remove_all(all);
    write_files(all, {{".gitignore", "*\n"}});
    return workshop;
}

BuildResult edition_of(const fs::path& built) {
    BuildResult result;
    const auto edition = std::make_shared<Edition>();
    const fs::path& copy = edition->folder.path;
    // Not fs::copy: under MinGW it takes any two places on one drive for the same.
    for (const std::string& name : names_in(built))
        write_files(copy, {{name, read_file(built / path_of(name), SIZE_MAX)}});
    const std::optional<Game> game = read_manifest(copy, result.errors);
    if (!game) return result;
    edition->game = std::make_shared<const Game>(*game);
    result.edition = edition;
    return result;
}

}  // namespace

Workbench::Workbench(fs::path game_folder) : folder(std::move(game_folder)) {
    if (fs::exists(folder / module_file_name)) return;
    workshop_ = workshop_in(folder);
    recipe_ = std::make_unique<Recipe>(folder, workshop_);
}

std::string Workbench::stamp() const {
    std::string all;
    for (const std::string& name : package_names(folder)) {
        std::error_code vanished;
        const auto saved = fs::last_write_time(folder / path_of(name), vanished).time_since_epoch();
        if (!name.starts_with("proofs/")) all += fmt::format("{} {}\n", name, static_cast<std::int64_t>(saved.count()));
    }
    return all;
}

void Workbench::start() {
    built_from_ = stamp();
    builder_.emplace(recipe_->command({Recipe::Build::checked}), workshop_ / "output.txt");
}

BuildResult Workbench::build() {
    if (!can_build()) return edition_of(folder);
    start();
    const std::optional<Exit> exit = builder_->wait(Recipe::longest_build);
    return finish(exit && exit->succeeded());
}

std::optional<BuildResult> Workbench::watch() {
    if (!builder_ && stamp() != built_from_) start();
    const std::optional<Exit> exit = builder_ ? builder_->poll() : std::nullopt;
    return exit ? std::optional(finish(exit->succeeded())) : std::nullopt;
}

BuildResult Workbench::finish(bool succeeded) {
    builder_.reset();
    // A file saved while it was being compiled is older than its object, so Ninja must forget what it has done.
    if (stamp() != built_from_) fs::remove(workshop_ / ".ninja_log");
    const std::string output = read_file(workshop_ / "output.txt", SIZE_MAX);
    for (const std::string_view line : lines_of(output))
        if (line.find(": warning: ") != std::string_view::npos) say(line);

    BuildResult result;
    if (succeeded) {
        result = edition_of(recipe_->built(Recipe::Build::checked));
        result.warnings = check_without_playing();
    } else {
        recipe_->read_errors(output, result.errors);
    }
    return result;
}

Findings Workbench::check_without_playing() const {
    Submission submission;
    try {
        submission.files = read_package(folder, submission.findings);
    } catch (const std::runtime_error&) {
        return {};  // An editor is replacing a file, so another build will follow.
    }
    check_files(submission);
    check_symbols(submission, recipe_->objects());
    return submission.findings;
}

Finding Workbench::explain(const Failure& failure, const Edition& edition) const {
    Finding finding = finding_for(failure);
    if (can_build()) finding.place = recipe_->place_of(failure.stack, edition.folder.path);
    return finding;
}

}  // namespace ennichi

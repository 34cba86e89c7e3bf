// Builds the game in its author's folder, and again whenever a file of it is saved.
#pragma once

#include "catalogue/game.hpp"
#include "maker/recipe.hpp"
#include "runner/protocol.hpp"

#include <future>

namespace ennichi {

/// One build, copied aside so that the next can be made while this one plays.
struct Edition {
    explicit Edition(const fs::path& parent) : folder(parent) {}

    ScratchFolder folder;
    GameRef game;
};

struct BuildResult {
    std::shared_ptr<const Edition> edition{};  ///< Null if the build failed.
    Findings errors{};
    Findings warnings{};  ///< What builds, and yet will fail the check.
};

class Workbench {
public:
    /// Throws an Error if the folder holds no game, or this machine cannot build one.
    explicit Workbench(fs::path game_folder, Build build = Build::checked);

    const fs::path folder;

    /// False for a folder that holds a game already built, which is played as it is and needs no compiler.
    [[nodiscard]] bool can_build() const { return recipe_ != nullptr; }
    /// Waits for a build.
    BuildResult build();
    /// Never waits. Starts a build if a file has changed, and gives its result once it has ended.
    std::optional<BuildResult> watch();
    [[nodiscard]] bool building() const { return coming_.valid(); }

    /// What a runner must be started under to load an edition.
    [[nodiscard]] Command runner_wrapper() const {
        return can_build() ? recipe_->compiler.runner_wrapper() : Command();
    }
    /// With the author's line, if that can be found.
    [[nodiscard]] Finding explain(const Failure& failure, const Edition& edition) const;

private:
    BuildResult make();

    [[nodiscard]] std::string stamp() const;

    Build build_;
    fs::path workshop_;
    std::unique_ptr<Recipe> recipe_;
    std::string built_from_;  // The stamp when the last build began.
    std::future<BuildResult> coming_;
};

}  // namespace ennichi

// A visitor who only looks.
#pragma once

#include "support/visitor.hpp"

namespace ennichi::test {

/// One stage and nothing else, played by its bot.
struct Showing : Scene {
    Showing(StageServices& services, const RunOrder& order) : Scene("showing"), shown(services, order) {}
    void advance(double seconds) override { shown.advance(seconds); }
    void draw(Canvas& /*canvas*/) override { shown.draw(); }
    [[nodiscard]] const Stage* stage() const override { return &shown; }

    Stage shown;
};

struct Viewer : TestFolder, Visitor {
    explicit Viewer(Size window = {320, 180}) : Visitor(built_games(), path, window) {}

    /// In place of all that is open.
    void open(const Action& opener) {
        app.quit();
        opener();
        app.advance(0);
    }

    Stage& show(const RunSpec& spec, const std::string& bot = "") {
        auto scene = std::make_unique<Showing>(services, RunOrder::for_bot(spec, bot));
        Stage& stage = scene->shown;
        open([&] { app.push(std::move(scene)); });
        return stage;
    }
};

}  // namespace ennichi::test

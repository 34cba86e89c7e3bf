// A booth with no window, and the folder that it stands on.
#pragma once

#include "host/booth/booth.hpp"
#include "support/visitor.hpp"

namespace ennichi::test {

struct Site : Visitor {
    Site(const Catalogue& catalogue, const fs::path& data, const Speciality& only = {})
        : Visitor(catalogue, data), booth(host, only) {
        wait(0.1);
    }

    void key(std::string_view name) {
        app.hear({.kind = Event::Kind::key, .text = std::string(name)});
        wait(0.1);
    }
    /// With the button that each key is bound to, as a keyboard sends them.
    void type(std::string_view letters) {
        for (const char letter : letters) {
            const std::string name(1, letter);
            app.hear({.kind = Event::Kind::key, .text = name});
            const auto& bound = default_bindings[0];
            if (const auto* found = std::ranges::find(bound, name); found != bound.end())
                for (const bool down : {true, false})
                    app.hear({.kind = Event::Kind::button,
                              .button = static_cast<Button>(found - bound.begin()),
                              .down = down,
                              .text = name});
            wait(0.1);
        }
    }
    /// Into a prompt.
    void answer(const std::string& text) {
        wait(0.5);
        app.hear({.kind = Event::Kind::typed, .text = text});
        key("Return");
    }
    /// Opens one of the panel's pages.
    void open(void (Desk::*page)()) {
        booth.open_panel();
        (host.desk.*page)();
        wait(0.1);
    }
    /// Waits, but is seen to be there.
    bool stay_for(std::string_view wanted, int seconds) {
        for (; seconds > 0 && !wait_for(wanted, 1); --seconds) key("Q");
        return scene() == wanted;
    }
    /// From attract mode, with the drum alone: it clicks where the bot would.
    void finish_a_run() {
        for (int presses = 0; presses < 3; ++presses) press(Button::a);
        finish_this_run();
    }
    void finish_this_run() {
        for (int frames = 0; frames < 600 && tick() == 0; ++frames) wait(1.0 / 60);
        app.hear({.kind = Event::Kind::point,
                  .from = mouse,
                  .at = InputReader(simulate(app.stage()->spec()).inputs).next().pointer()});
        tap(Button::pointer, mouse);
        REQUIRE(stay_for("result", 40));
    }
    [[nodiscard]] const Score& best() const { return host.scores.board({"drum", "main", 1}, Period::today).at(0); }

    [[nodiscard]] std::size_t shown(Period period) const {
        return host.scores.board({"drum", "main", 1}, period).size();
    }

    Booth booth;
};

struct Ground {
    TestFolder data;

    void settings(const std::string& booth) const {
        write_durably(data.path / "settings.json", R"({"booth": )" + booth + "}");
    }
    [[nodiscard]] Site open(const Speciality& only = {"drum"}, const Catalogue& catalogue = drum_alone()) const {
        return {catalogue, data.path, only};
    }
};

}  // namespace ennichi::test

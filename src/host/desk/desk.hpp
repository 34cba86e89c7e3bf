// All that an operator does, before a booth opens and while it is open. It makes the panel's scenes, as the Navigator
// makes the visitor's.
#pragma once

#include "host/desk/pin_scene.hpp"
#include "host/desk/rows_page.hpp"
#include "host/desk/sharing.hpp"
#include "host/scenes.hpp"
#include "tools/checks.hpp"
#include "ui/prompt_scene.hpp"

namespace ennichi {

class Host;

class Desk {
public:
    explicit Desk(Host& host);

    /// What ends the panel: its last button, and going back.
    struct Exits {
        Words last_label;
        Action last, back{};
        bool booth_is_open = false;
    };

    /// Asks for the PIN, if there is one, and then calls `open`. With a lost PIN, it says that the panel is shut.
    void unlock(const Action& open);
    void open_panel(const Exits& exits);
    /// The panel at home, from which a booth is opened. Whoever is there has the files, so a lost PIN lets them in.
    void open_setup();

    // The panel's pages.
    void open_checks();
    void open_visitors();
    void open_offer();
    void open_hiding();
    void open_blocked_words();
    void open_failed_games();
    void open_club();
    void open_pin();
    void open_equipment();
    void open_wall();
    void open_sharing();
    void open_day();

    /// Call it every frame.
    void advance(double seconds);
    void catch_up();
    /// The operator is waiting for something, and has not gone.
    [[nodiscard]] bool is_busy() const { return sharing_.waits_for_stick() || closing_; }

private:
    void open_rows(std::string_view name, const Words& title, RowsPage::Builder build);
    void add_number(RowsPage& page, const Words& label, int BoothSettings::* value, std::array<int, 3> low_high_step,
                    const std::function<Words(int)>& show);
    [[nodiscard]] Phrase phrase(const char* key) const;
    void ask(const char* heading, const char* hint, const std::string& now, std::size_t most_bytes,
             const PromptScene::Taker& take);
    void choose_folder(const char* heading, std::string BoothSettings::* setting);
    void note_today(Note note);
    void write_closing_folder();
    [[nodiscard]] const BoothSettings& booth() const;

    Host& host_;
    bool booth_is_open_ = false;
    PinTries pin_tries_;
    Sharing sharing_;
    bool closing_ = false;
    fs::path closing_folder_;
    std::string closing_fault_;  // Written by `closer_`; read it only while that is idle.
    Worker closer_;
};

SceneRef offer_scene(Ui ui, const Catalogue& catalogue, LiveSettings& settings);
SceneRef hiding_scene(Ui ui, const Catalogue& catalogue, ScoreBook& scores);
/// `add` asks for another.
SceneRef blocked_words_scene(Ui ui, ScoreBook& scores, Action add);

/// A button under the checks' findings.
struct Choice {
    Words label;
    Action act;
};
/// Runs the checks in turn, and shows the findings, the worst first. With `seconds`, the first choice is taken by
/// itself after that long with nobody at the controls, and there is no way back.
SceneRef checks_scene(Host& host, std::vector<Check> checks, std::vector<Choice> choices,
                      std::optional<float> seconds = {});

}  // namespace ennichi

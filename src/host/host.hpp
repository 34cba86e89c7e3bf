// What the host's scenes share.
#pragma once

#include "catalogue/run_spec.hpp"
#include "host/playtest.hpp"
#include "host/policy.hpp"
#include "scores/score_book.hpp"
#include "settings/settings.hpp"
#include "ui/app.hpp"

namespace ennichi {

class Host {
public:
    Host(App& running, const Catalogue& games, fs::path folder);
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    ~Host();

    App& app;
    Studio& studio;
    const Catalogue& catalogue;
    const fs::path data_folder;
    ScoreBook scores;
    Playtest playtest;
    GameRef current_game;     ///< The one that a dropped file is offered to first.
    std::string player_name;  ///< The last that was entered.
    Policy at_home;
    Policy* policy = &at_home;

    /// Those on offer.
    [[nodiscard]] const std::vector<GameRef>& games() const { return policy->games(catalogue); }
    /// Of the boards that are shown first.
    [[nodiscard]] Period period() const { return policy->is_public() ? Period::today : Period::all_time; }
    void read_block_list();

    [[nodiscard]] const Settings& settings() const { return settings_.values; }
    /// Puts the change into effect, and keeps it.
    void change_settings(const std::function<void(Settings&)>& change);
    void switch_language();

    /// Keeps a person's run. A bot's gives nothing, nor does one that was walked away from, except in a playtest.
    std::optional<Score> save(const Record& record);
    /// The best value so far of what a course ranks by first.
    [[nodiscard]] std::optional<int> best(const RunSpec& spec) const;
    /// The sprite for a game's stall.
    std::string icon(const Game& game);

    /// Pushes the scene that `make` makes, or says why it could not be made. True if it could.
    bool open(const std::function<std::unique_ptr<Scene>()>& make);
    void complain(const Words& headline, const std::string& detail);
    void report(const std::vector<ScoreBook::Trouble>& troubles);

private:
    void apply(const Settings& before);
    void save_settings();
    void open_file(const fs::path& file);

    SettingsFile settings_;
    std::optional<double> until_settings_saved_;
    bool settings_failing_ = false;
};

inline BoardKey board_of(const RunSpec& spec) { return {spec.game->id, spec.course->id, spec.level}; }

}  // namespace ennichi

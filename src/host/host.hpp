// Owns the parts of the host, and gives each its turn in a frame. No scene sees it: each is handed the parts that it
// uses.
#pragma once

#include "host/club.hpp"
#include "host/desk/desk.hpp"
#include "host/file_opener.hpp"
#include "host/live_settings.hpp"
#include "host/record_keeper.hpp"
#include "system/platform.hpp"
#include "ui/ui.hpp"

namespace ennichi {

struct HostOptions {
    fs::path data_folder;
    std::vector<fs::path> spare_folders{};  ///< For runs that the data folder will not take.
    SeedSource seeds = fresh_seed;
    WallClock now = [] { return local_time(); };
    fs::path documents = documents_folder();  ///< For what the operator will look for.
    std::function<void(const fs::path&)> show_folder = ennichi::show_folder;
};

class Host {
public:
    Host(StageServices& with, Catalogue catalogue, const HostOptions& options);
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    StageServices& services;
    const fs::path data_folder;
    const SeedSource seeds;
    const WallClock now;
    const fs::path documents;
    const std::function<void(const fs::path&)> show_folder;

    App app{services};
    LiveSettings settings{data_folder, app};
    GameLibrary library;
    ScoreBook scores;
    Playtest playtest{app, scores, data_folder};
    RecordKeeper keeper{scores, playtest, now};
    Navigator navigator{*this};
    FileOpener file_opener{navigator, library, services.preferences, data_folder};
    Club club{scores, services.assets, data_folder};
    Desk desk{*this};
    std::string last_name;  ///< That a player entered.

    /// What the program becomes once this window has closed.
    enum class Sequel : std::uint8_t { nothing, booth, wall };
    Sequel sequel = Sequel::nothing;
    void hand_over_to(Sequel next) {
        sequel = next;
        app.quit();
    }

    [[nodiscard]] Ui ui() const { return {services.sounds, services.controllers}; }
    void read_block_list();
    /// Waits for all that is being saved, verified or read off the frame, as a screenshot or a test must.
    void catch_up();
    /// Closes every scene, and saves what is not yet saved. Call it before the program ends.
    void close();

private:
    void advance(double seconds);
    void open_dropped(const fs::path& path);
    void take_in_new_games();
    void report(const std::vector<std::string>& refusals);
    void warn_while_unsaved();
};

}  // namespace ennichi

#include "host/host.hpp"

#include "maker/import_scene.hpp"
#include "system/terminal.hpp"

namespace ennichi {

Host::Host(StageServices& with, Catalogue catalogue, const HostOptions& options)
    : services(with), data_folder(options.data_folder), seeds(options.seeds), now(options.now),
      documents(options.documents), show_folder(options.show_folder),
      library(std::move(catalogue), data_folder, services.assets),
      scores(library.catalogue(), data_folder, options.spare_folders) {
    scores.set_day(now(), settings.values().booth.day_started);
    read_block_list();
    if (const auto& faults = library.catalogue().faults(); !faults.empty())
        app.notice("@game-left-out", faults.front());
    library.on_failure = [this](const Record& failed) { keeper.keep_failure(failed); };
    app.on_event = [this](const Event& event) {
        if (event.kind == Event::Kind::file) open_dropped(path_of(event.text));
        const bool is_choosing = app.top() != nullptr &&
                                 (app.top()->role == Scene::Role::choosing || app.top()->role == Scene::Role::street);
        if (event.kind == Event::Kind::pasted && is_choosing && !library.offer().is_public)
            file_opener.open_pasted(event.text);
    };
    app.on_frame = [this](double seconds) { advance(seconds); };
}

void Host::open_dropped(const fs::path& path) {
    if (app.top() != nullptr && app.top()->takes_files()) return;
    if (const std::vector<std::string> packages = packages_at(path); !packages.empty())
        navigator.open_import(packages);
    else
        file_opener.open(path);
}

void Host::read_block_list() {
    if (const auto fault = scores.read_block_list(data_folder)) app.notice("@block-list-damaged", *fault);
}

void Host::advance(double seconds) {
    settings.advance(seconds);
    library.advance(seconds);
    take_in_new_games();
    file_opener.advance();
    desk.advance(seconds);
    scores.set_day(now(), settings.values().booth.day_started);
    report(scores.advance(seconds));
    warn_while_unsaved();
}

void Host::catch_up() {
    file_opener.catch_up();
    scores.store.flush();
    desk.catch_up();
    library.catch_up();
    take_in_new_games();
    report(scores.catch_up());
}

void Host::close() {
    app.quit();
    app.settle_stack();
    settings.save();
    scores.close();
}

/// Only while nothing is open but the street, since every other scene holds on to games or boards.
void Host::take_in_new_games() {
    const Scene* top = app.top();
    const bool at_rest = app.depth() == 1 && (top->role == Scene::Role::street || top->role == Scene::Role::attract);
    if (!at_rest || !library.adopt_new_catalogue()) return;
    scores.start_afresh();
    services.sounds.forget();
}

void Host::report(const std::vector<std::string>& refusals) {
    for (const std::string& why : refusals) {
        // Half-copied files are common where machines share a folder, so a booth does not show them to visitors.
        if (library.offer().is_public)
            say(why);
        else
            app.notice("@record-refused", why);
    }
}

void Host::warn_while_unsaved() {
    const std::optional<RecordStore::Trouble> trouble = scores.store.trouble();
    if (!trouble) return app.warning.reset();
    if (!app.warning) app.notice("@cannot-save", trouble->why);
    app.warning = trouble->only_in_memory ? "@only-in-memory" : "@saved-elsewhere";
}

}  // namespace ennichi

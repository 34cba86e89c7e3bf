#include "host/host.hpp"

#include "graphics/window.hpp"
#include "host/scenes.hpp"
#include "system/platform.hpp"
#include "ui/message.hpp"

#include <utility>

namespace ennichi {

Host::Host(App& running, const Catalogue& games, fs::path folder)
    : app(running), studio(running.studio), catalogue(games), data_folder(std::move(folder)),
      scores(games, data_folder), playtest(*this, data_folder), settings_(data_folder / "settings.json") {
    studio.language = system_language();
    apply({});
    read_block_list();
    if (settings_.fault()) app.notice("@settings-damaged", *settings_.fault());
    if (!catalogue.faults().empty()) app.notice("@game-left-out", catalogue.faults().front());
    app.on_event = [this](const Event& event) {
        if (event.kind == Event::Kind::file) open_file(path_of(event.text));
    };
    app.on_frame = [this](double seconds) {
        scores.set_day(local_time(), settings().booth.day_started);
        report(scores.advance(seconds));
        if (until_settings_saved_) *until_settings_saved_ -= seconds;
        if (until_settings_saved_.value_or(1) <= 0) save_settings();
    };
}

Host::~Host() {
    app.clear();
    app.on_event = nullptr;
    app.on_frame = nullptr;
    save_settings();
}

void Host::change_settings(const std::function<void(Settings&)>& change) {
    const Settings before = settings();
    change(settings_.values);
    apply(before);
    until_settings_saved_ = 0.3;  // Once a held arrow has stopped.
}

void Host::switch_language() {
    studio.language = studio.language == Language::english ? Language::japanese : Language::english;
    if (!policy->is_public()) change_settings([this](Settings& changed) { changed.language = studio.language; });
}

void Host::read_block_list() try { scores.block(BlockList::read(data_folder)); } catch (const Error& error) {
    app.notice("@block-list-damaged", error.what());
    scores.block(BlockList::read(program_folder() / "assets"));
}

void Host::apply(const Settings& before) {
    // These two only when they change, since the command line may have overruled them.
    if (settings().language != before.language) studio.language = *settings().language;
    if (settings().fullscreen != before.fullscreen) app.fullscreen = settings().fullscreen;
    studio.reduced_motion = settings().reduced_motion;
    studio.bindings = settings().keys;
    const auto share = [](int volume) { return static_cast<float>(volume) / Settings::loudest; };
    studio.audio.set_volumes(share(settings().music), share(settings().effects));
}

void Host::save_settings() {
    try {
        settings_.save();
        until_settings_saved_.reset();
        settings_failing_ = false;
    } catch (const Error& error) {
        until_settings_saved_ = 5;
        if (!std::exchange(settings_failing_, true)) app.notice("@cannot-save", error.what());
    }
}

std::optional<Score> Host::save(const Record& record) {
    if (!record.bot.empty()) return std::nullopt;
    playtest.ran(record);
    if (record.ending == Ending::abandoned && !playtest.on()) return std::nullopt;
    return scores.add(record);
}

std::optional<int> Host::best(const RunSpec& spec) const {
    const std::vector<Score>& board = scores.board(board_of(spec));
    if (board.empty() || spec.course->imported) return std::nullopt;
    return spec.course->shown_measure().of(board.front().result);
}

std::string Host::icon(const Game& game) {
    std::string name = "icon of " + game.id;
    if (!studio.assets.has_picture(name)) {
        studio.assets.adopt(name, program_folder() / "assets" / "art" / "icon-micro.svg");
        for (const char* file : {"icon.png", "icon.svg"})
            if (fs::exists(game.folder / "assets" / file)) studio.assets.adopt(name, game.folder / "assets" / file);
        studio.assets.preload({name});
    }
    return name;
}

bool Host::open(const std::function<std::unique_ptr<Scene>()>& make) {
    if (!policy->admits()) return false;
    try {
        app.push(make());
        return true;
    } catch (const Error& error) {
        complain("@cannot-open", error.what());
        return false;
    }
}

void Host::complain(const Words& headline, const std::string& detail) {
    studio.play("deny");
    app.push(std::make_unique<MessageScene>(studio, headline, detail));
}

void Host::report(const std::vector<ScoreBook::Trouble>& troubles) {
    for (const auto& [saving, message] : troubles) {
        // Files that are half copied are everyday things where machines share a folder, and no visitor's business.
        if (!saving && policy->is_public())
            fmt::print(stderr, "{}\n", message);
        else
            app.notice(saving ? "@cannot-save" : "@record-refused", message);
    }
}

void Host::open_file(const fs::path& file) {
    std::vector<GameRef> readers = catalogue.games();
    if (current_game) readers.insert(readers.begin(), current_game);
    open([&] {
        std::string refusals;
        std::set<std::string> asked;
        for (const GameRef& game : readers) {
            try {
                if (!asked.insert(game->id).second || game->load()->read_courses == nullptr) continue;
                const ImportedCourses imported = import_courses(*game, file);
                if (!imported.faults.empty())
                    app.notice({"@courses-left-out", static_cast<int>(imported.faults.size())},
                               imported.faults.front());
                return course_scene(*this, imported.game);
            } catch (const Error& error) {
                const std::string_view why = error.what();
                refusals += fmt::format("{}: {}\n", game->title.in(studio.language), why.substr(0, why.find('\n')));
            }
        }
        try {
            return replay_scene(*this, read_record(file));
        } catch (const Error& error) {
            throw Error("{}{}", refusals, refusals.empty() ? error.what() : "");
        }
    });
}

}  // namespace ennichi

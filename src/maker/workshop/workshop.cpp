#include "maker/workshop/workshop.hpp"

#include "maker/package.hpp"
#include "system/spare_file.hpp"
#include "ui/folder_scene.hpp"
#include "ui/prompt_scene.hpp"

#include <algorithm>

namespace ennichi {
namespace {

constexpr std::size_t most_remembered = 20;

bool holds_game(const fs::path& folder) {
    std::error_code unreadable;
    return !folder.empty() && fs::exists(folder / "game.json", unreadable);
}

/// Why a new game cannot have this folder; nothing if it can.
Phrase refusal_of(const std::string& name, const fs::path& folder) {
    if (name.empty()) return {"Type a name.", "なまえを いれてください。"};
    if (!can_be_written(name) || name.find('/') != std::string::npos || name.starts_with('.'))
        return {"A folder cannot be called that. Leave out / \\ : * ? \" < > | and full stops.",
                "フォルダに つかえない なまえです。/ \\ : * ? \" < > | と ピリオドは つかえません。"};
    if (std::error_code unreadable; fs::exists(folder, unreadable))
        return {"You have a game of that name already. Choose another.",
                "おなじ なまえの ゲームが あります。べつの なまえに してください。"};
    return {};
}

}  // namespace

Workshop::Workshop(App& with, fs::path games, fs::path data)
    : app(with), games_folder(std::move(games)), data_folder(std::move(data)) {
    read_if_json(read_or_nothing(data_folder / "workshop.json"), [this](const Field& root) {
        author_ = root["author"].text();
        for (const Field& folder : root["recent"].items()) recent_.push_back(path_of(folder.text()));
    });
}

void Workshop::remember() const {
    Json recent = Json::array();
    for (const fs::path& folder : recent_) recent.push(utf8(folder));
    write_or_say(data_folder / "workshop.json", Json::object({{"author", author_}, {"recent", recent}}).page());
}

std::vector<fs::path> Workshop::recent_games() const {
    std::vector<fs::path> games = recent_;
    for (const fs::path& folder : entries_of(games_folder))
        if (std::ranges::count(games, folder) == 0) games.push_back(folder);
    std::erase_if(games, std::not_fn(holds_game));
    return games;
}

void Workshop::open_home() { app.push(workshop_home_scene(*this)); }

void Workshop::start_game(std::string_view template_name) {
    const PromptScene::Question question{
        {"What is your game called?", "ゲームの なまえは？"},
        Wording{"Its folder will be in {}", "フォルダは {} に できます"}(utf8(games_folder))};
    app.push(std::make_unique<PromptScene>(ui(), question, [this, template_name](const std::string& name) {
        const NewGame game{games_folder / path_of(name), std::string(template_name)};
        Phrase refusal = refusal_of(name, game.folder);
        if (refusal.empty()) ask_author(game);
        return refusal;
    }));
}

void Workshop::ask_author(const NewGame& game) {
    const PromptScene::Question question{{"Who is making it?", "つくるひとの なまえは？"},
                                         {"Visitors will see this name on its stall. A nickname is fine.",
                                          "やたいに でる なまえです。ニックネームでも かまいません。"},
                                         author_};
    app.push(
        std::make_unique<PromptScene>(ui(), question, [this, wanted = game](const std::string& name) mutable -> Phrase {
            if (name.empty()) return {"Type a name.", "なまえを いれてください。"};
            try {
                wanted.author = author_ = name;
                make_game(wanted, Catalogue({program_folder() / "games"}));
                open_game(wanted.folder);
                return {};
            } catch (const std::runtime_error& error) {
                return Phrase::same(error.what());
            }
        }));
}

void Workshop::find_game() {
    const FolderScene::Search search{{"Open a game", "ゲームを ひらく"}, games_folder, holds_game};
    app.push(std::make_unique<FolderScene>(ui(), search, [this](const fs::path& folder) { open_game(folder); }));
}

void Workshop::open_game(fs::path path) {
    path = (fs::absolute(path) / "").lexically_normal().parent_path();
    const fs::path folder = holds_game(path) ? path : path.parent_path();
    if (!holds_game(folder))
        return app.notice(Phrase{"That is not a game's folder: it holds no game.json",
                                 "ゲームの フォルダでは ありません（game.json が ありません）"},
                          utf8(path));
    std::erase(recent_, folder);
    recent_.insert(recent_.begin(), folder);
    recent_.resize(std::min(recent_.size(), most_remembered));
    remember();
    app.push(project_scene(*this, folder));
}

}  // namespace ennichi

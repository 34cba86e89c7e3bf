#include "maker/importer.hpp"

#include "maker/icon.hpp"
#include "maker/rules.hpp"
#include "maker/shelf.hpp"
#include "system/parallel.hpp"

namespace ennichi {
namespace {

/// Refuses a game that may not take its id. One that was imported a moment ago counts.
void check_claim(Findings& findings, const Game& game, const Catalogue& catalogue, const fs::path& home) {
    const Place place{"game.json"};
    const GameRef holder = catalogue.find(game.id);
    const GameRef imported = Catalogue({home}).find(game.id);
    const bool holder_is_earlier_import = holder && imported && fs::equivalent(holder->folder, home);
    if (holder && !holder_is_earlier_import)
        findings.add("id", place,
                     {"the id \"{}\" is held by the game in {}\nchoose another",
                      "id \"{}\" は {} のゲームが使っています\n別の id にしてください"},
                     game.id, utf8(holder->folder));
    else if (imported && imported->author != game.author)
        findings.add("id", place,
                     {"the id \"{0}\" is held by {1}\nchoose another, or first run `ennichi remove {0}`",
                      "id \"{0}\" は {1} さんが使っています\n"
                      "別の id にするか、先に `ennichi remove {0}` を実行してください"},
                     game.id, imported->author);
    else if (imported && imported->version > game.version)
        findings.add("id", place,
                     {"version {1} is here, and this is {2}\nto go back, first run `ennichi remove {0}`",
                      "バージョン {1} が入っていますが、これは {2} です\n"
                      "戻すには、先に `ennichi remove {0}` を実行してください"},
                     game.id, imported->version, game.version);
}

}  // namespace

struct Importer::Checked {
    std::optional<ScratchFolder> workshop;
    std::optional<Game> game;
    Findings findings;
    std::string refusal;  // Why it could not be checked at all.
};

Phrase import_warning() {
    return {"A game is native code, and runs with all your rights. The check finds mistakes and is no "
            "sandbox:\nimport only from people whom you trust.",
            "ゲームはネイティブコードで、あなたと同じ権限で動きます。チェックはミスを見つけるためのもので、"
            "サンドボックスではありません。\n信頼できる人のゲームだけを入れてください。"};
}

Importer::Importer(Catalogue catalogue, fs::path data_folder, const std::vector<std::string>& packages)
    : catalogue_(std::move(catalogue)), data_folder_(std::move(data_folder)), packages_(packages),
      checked_(packages.size()) {
    std::ignore = Compiler::found();
    for (const std::string& package : packages) rows_.push_back({package});
    thread_ = std::thread([this] { in_parallel(packages_.size(), [this](std::size_t index) { work_on(index); }); });
}

Importer::~Importer() {
    stopping_ = true;
    thread_.join();
}

std::vector<Imported> Importer::progress() const {
    const std::scoped_lock lock(rows_mutex_);
    return rows_;
}

Imported Importer::result(std::size_t index) const {
    std::unique_lock lock(rows_mutex_);
    changed_.wait(lock, [&] { return rows_[index].is_settled(); });
    return rows_[index];
}

void Importer::publish(std::size_t index, Imported row) {
    const std::scoped_lock lock(rows_mutex_);
    rows_[index] = std::move(row);
    changed_.notify_all();
}

void Importer::work_on(std::size_t index) {
    if (stopping_) return;
    publish(index, {packages_[index], Imported::State::checking});
    auto checked = std::make_unique<Checked>();
    try {
        const fs::path package = path_of(packages_[index]);
        Submission submission;
        submission.files =
            fs::is_directory(package) ? read_package(package, submission.findings) : read_zipped_package(package);
        checked->game = check_submission(submission, checked->workshop.emplace().path);
        checked->findings = submission.findings;
        if (checked->findings.empty()) {
            give_icon(checked->game->folder);
            write_zip(checked->game->folder / "package.zip", submission.files);
        }
    } catch (const std::exception& error) {
        checked->refusal = error.what();  // The rest of the jam still gets its turn.
    }

    const std::scoped_lock lock(adding_mutex_);
    checked_[index] = std::move(checked);
    for (; next_to_add_ < checked_.size() && checked_[next_to_add_]; ++next_to_add_) {
        publish(next_to_add_, add(packages_[next_to_add_], *checked_[next_to_add_]));
        checked_[next_to_add_]->workshop.reset();
    }
}

Imported Importer::add(const std::string& package, Checked& checked) const try {
    if (!checked.refusal.empty()) throw Error("{}", checked.refusal);
    const Shelf shelf(data_folder_);
    Findings& findings = checked.findings;
    if (checked.game) check_claim(findings, *checked.game, catalogue_, shelf.home_of(checked.game->id));
    if (!findings.empty())
        return {package,
                Imported::State::failed,
                Phrase::same(listed(findings.rules())),
                {findings.report(package, Language::english), findings.report(package, Language::japanese)}};

    const Game& game = *checked.game;
    const Wording done = fs::exists(shelf.home_of(game.id)) ? Wording{"replaced {} by {}", "{}（{}）を入れかえました"}
                                                            : Wording{"added {} by {}", "{}（{}）を追加しました"};
    constexpr Wording cost{"This version of {0} plays differently, so its boards start afresh. Runs affected: {1}. "
                           "They keep their medals, and every Rush stands.\n",
                           "{0} のルールが変わるので、ランキングを新しくします。外れる記録は {1} "
                           "件です。メダルとラッシュの記録は残ります。\n"};
    const int retired = shelf.runs_retired_by(game);
    shelf.install(game);
    return {package, Imported::State::passed, done(game.id, game.author),
            retired > 0 ? cost(game.id, retired) : Phrase()};
} catch (const std::exception& error) {
    const std::string why = printable(error.what());
    return {package, Imported::State::failed, Phrase::same(why.substr(0, why.find(';'))),
            Phrase::same(fmt::format("{}: {}\n", printable(package), why))};
}

}  // namespace ennichi

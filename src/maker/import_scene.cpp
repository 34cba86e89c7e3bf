#include "maker/import_scene.hpp"

#include "baking/game_files.hpp"
#include "maker/bundle.hpp"
#include "maker/findings.hpp"

#include <algorithm>

namespace ennichi {
namespace {

using namespace palette;
using State = Imported::State;

constexpr int rows_on_a_page = 6;

bool is_package(const fs::path& path) {
    std::error_code unreadable;
    return ending_of(utf8(path)) == ".zip" || fs::exists(path / "game.json", unreadable);
}

std::string name_of(const Imported& row) { return composed(utf8(path_of(row.package).filename())); }

}  // namespace

std::vector<std::string> packages_at(const fs::path& path) {
    if (is_package(path)) return {utf8(path)};
    std::vector<std::string> packages;
    for (const fs::path& entry : entries_of(path))
        if (is_package(entry) && !is_stray(utf8(entry.filename()))) packages.push_back(utf8(entry));
    return packages;
}

ImportScene::ImportScene(Ui ui, GameFolders folders, fs::path data_folder, const std::vector<std::string>& packages)
    : Scene("import"), ui_(ui), folders_(std::move(folders)), data_folder_(std::move(data_folder)), form_(ui) {
    const Phrase warning = import_warning();
    pane_.show({{{replaced(warning.english, "\n", " "), warning.japanese}},
                {{"\nChoose a row to read why it failed.", "\n不合格の行を選ぶと、理由を読めます。"}, indigo}});
    add(packages);
}

void ImportScene::hear(const Event& event) {
    if (event.kind != Event::Kind::file) return;
    const std::vector<std::string> packages = packages_at(path_of(event.text));
    add(packages.empty() ? std::vector{event.text} : packages);  // So that the table says what is wrong with it.
}

void ImportScene::add(const std::vector<std::string>& packages) {
    for (const std::string& package : packages) rows_.push_back({package});
    build();
}

std::size_t ImportScene::first_unsettled() const {
    return std::ranges::find_if_not(rows_, &Imported::is_settled) - rows_.begin();
}

void ImportScene::start_importing() {
    importer_from_ = first_unsettled();
    const std::span waiting = std::span(rows_).subspan(importer_from_);
    std::vector<std::string> packages;
    for (const Imported& row : waiting) packages.push_back(row.package);
    try {
        importer_.emplace(Catalogue(folders_), data_folder_, packages);
    } catch (const Error& error) {
        const Phrase why{
            error.what(),
            fmt::format("ゲームを入れるには、作る人用の Ennichi（Windows では名前が -maker で終わる zip）と"
                        "コンパイラが必要です。\n\n{}",
                        error.what())};
        for (Imported& row : waiting)
            row = {row.package, State::failed, {"no compiler", "コンパイラがありません"}, why};
        read(importer_from_);
    }
}

void ImportScene::start_bundling() {
    if (is_busy()) return ui_.sounds.effect("deny");
    pane_.show({{{"Writing the zip…", "zip を作っています…"}}});
    bundling_ = std::async(std::launch::async, [this] { return write_bundle(Catalogue(folders_), bundle_file); });
}

void ImportScene::advance(double /*seconds*/) {
    if (pane_pages_ != pane_.pager.pages()) build();
    if (!importer_ && !bundling_.valid() && first_unsettled() < rows_.size()) start_importing();
    if (importer_) {
        const std::vector<Imported> progress = importer_->progress();
        std::ranges::copy(progress, &rows_[importer_from_]);
        if (progress.back().is_settled()) {
            importer_.reset();
            ui_.sounds.effect("medal");
            const auto told = std::ranges::find_if(progress, [](const Imported& row) { return !row.details.empty(); });
            if (told != progress.end()) read(importer_from_ + (told - progress.begin()));
        }
    }
    if (!bundling_.valid() || bundling_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    try {
        pane_.show({{bundling_.get()}});
        ui_.sounds.effect("medal");
        show(bundle_file.parent_path());
    } catch (const std::exception& error) {
        pane_.show({{Phrase::same(error.what()), vermilion}});
    }
}

void ImportScene::read(std::size_t row) {
    const Imported& shown = rows_[row];
    const auto short_of_path = [&](const std::string& text) {
        return replaced(replaced(text, shown.package + '/', ""), shown.package + ": ", "");
    };
    const Phrase& said = shown.details.empty() ? shown.note : shown.details;
    pane_.show(
        {{Phrase::same(name_of(shown)), vermilion}, {{short_of_path(said.english), short_of_path(said.japanese)}}});
}

void ImportScene::build() {
    const int from_end = form_.size() - form_.focus;
    const bool is_below_table = from_end <= 1 + (table_.pages() > 1 ? 1 : 0) + (pane_pages_ > 1 ? 1 : 0);
    pane_pages_ = pane_.pager.pages();
    table_.set_items(rows_.size(), rows_on_a_page);
    form_.clear();
    form_.back([this] {
        if (!is_busy()) close();
    });
    for (std::size_t slot = 0, row = table_.page * rows_on_a_page; slot < rows_on_a_page && row < rows_.size();
         ++slot, ++row)
        form_.add({{40, 130 + slot * 73, 640, 66},
                   [this, row](Canvas& canvas, Rect box, bool focused) { draw_row(canvas, rows_[row], box, focused); },
                   [this, row] { read(row); }});
    pane_.pager.add_to(form_, {810, 574, 430, 56});
    table_.add_to(form_, {250, 574, 430, 56}, [this] { build(); });
    form_.button({700, 642, 540, 62}, Phrase{"Write a zip for the booths", "ブース用の zip を作る"},
                 [this] { start_bundling(); });
    if (is_below_table && from_end > 0) form_.focus = form_.size() - from_end;
}

void ImportScene::draw_row(Canvas& canvas, const Imported& row, Rect box, bool focused) const {
    kit::card(canvas, box, focused ? gold : paper, 18);
    const Circle mark{box.at(0, 0.5F) + Vec2{36, -3}, 20};
    if (row.is_settled()) canvas.sprite(row.state == State::passed ? "tick" : "cross", mark);
    if (row.state == State::checking) canvas.arc(mark.grown(-4), age() * 6, age() * 6 + 4.5F, 7, vermilion);
    const TextStyle style{.size = 24, .colour = ink, .align = Align::left, .max_width = 250};
    canvas.text(Phrase::same(name_of(row)), mark.centre + Vec2{34, 0}, style);
    const auto brief = [](const std::string& note) { return abridged(first_line(note), 80); };
    canvas.text(Phrase{brief(row.note.english), brief(row.note.japanese)}, mark.centre + Vec2{296, 0},
                {.size = 22, .colour = indigo, .align = Align::left, .max_width = 292});
}

void ImportScene::draw(Canvas& canvas) {
    canvas.backdrop("night");
    heading(canvas, "@add-games");
    if (rows_.empty()) {
        canvas.stroke(Rounded{{44, 134, 632, 424}, 24}, 6, mist);
        canvas.label(Phrase{"Drop the club's zips here", "ここに zip を ドロップ"}, {360, 346},
                     {.size = 38, .max_width = 580, .second = gold});
    } else {
        const auto passed = std::ranges::count(rows_, State::passed, &Imported::state);
        const Phrase count =
            first_unsettled() < rows_.size()
                ? Wording{"Checking {} of {}", "チェック中 {} / {}"}(first_unsettled() + 1, rows_.size())
                : Wording{"{0} of {1} imported", "{1} 個のうち {0} 個を追加"}(passed, rows_.size());
        canvas.text(count, {476, 671}, {.size = 30, .colour = gold, .max_width = 400});
    }
    pane_.draw(canvas);
    form_.draw(canvas);
}

}  // namespace ennichi

#include "ui/folder_scene.hpp"

#include "system/drives.hpp"

namespace ennichi {
namespace {

using namespace palette;

constexpr int columns = 3, rows = 6;

std::vector<fs::path> folders_in(const fs::path& folder) {
    if (folder.empty()) return root_folders();
    std::vector<fs::path> folders = entries_of(folder);
    std::erase_if(folders, [](const fs::path& entry) {
        std::error_code unreadable;
        return utf8(entry.filename()).starts_with('.') || !fs::is_directory(entry, unreadable);
    });
    return folders;
}

}  // namespace

FolderScene::FolderScene(Ui ui, Search search, std::function<void(const fs::path&)> take)
    : Scene("folder"), search_(std::move(search)), take_(std::move(take)), form_(ui) {
    fs::path start = search_.start;
    for (std::error_code unreadable; !fs::is_directory(start, unreadable) && start.has_relative_path();)
        start = start.parent_path();
    step_into(start);
}

void FolderScene::hear(const Event& event) {
    if (std::error_code unreadable;
        event.kind == Event::Kind::file && fs::is_directory(path_of(event.text), unreadable))
        step_into(path_of(event.text));
}

void FolderScene::finish(const fs::path& folder) {
    close();
    take_(folder);
}

void FolderScene::step_into(fs::path folder) {
    if (is_sought(folder)) return finish(folder);
    here_ = std::move(folder);
    inner_ = folders_in(here_);
    pager_ = {};
    pager_.set_items(inner_.size(), columns * rows);
    form_.focus = 0;
    build();
}

void FolderScene::build() {
    const bool is_on_pager = pager_.pages() > 1 && form_.focus == form_.size() - 1;
    form_.clear();
    form_.back([this] { close(); });
    if (!here_.empty())
        form_.button({40, 126, 200, 60}, Phrase{"↑ Up", "↑ うえへ"},
                     [this] { step_into(here_.has_relative_path() ? here_.parent_path() : fs::path()); });
    const int first = pager_.page * columns * rows;
    for (int slot = 0; slot < columns * rows && first + slot < std::ssize(inner_); ++slot) {
        const fs::path& folder = inner_[first + slot];
        const std::string label = utf8(folder.has_filename() ? folder.filename() : folder);
        const int row = slot / columns;
        form_.button({40 + slot % columns * 405, 204 + row * 70, 390, 60},
                     Phrase::same(is_sought(folder) ? "★ " + label : label), [this, folder] { step_into(folder); });
    }
    if (!search_.is_sought && !here_.empty())
        form_.button({300, 640, 460, 62}, Phrase{"Use this folder", "このフォルダにする"}, [this] { finish(here_); });
    pager_.add_to(form_, {810, 644, 430, 60}, [this] { build(); });
    if (is_on_pager) form_.focus = form_.size() - 1;
}

void FolderScene::draw(Canvas& canvas) {
    canvas.backdrop("night");
    heading(canvas, search_.heading);
    const Rect bar{256, 126, 984, 56};
    kit::dark_card(canvas, bar, 20);
    canvas.text(Phrase::same(utf8(here_)), bar.at(0, 0.5F) + Vec2{20, 0},
                {.size = 24, .align = Align::left, .max_width = bar.width - 40});
    if (inner_.empty()) canvas.text("@nothing-here", {640, 380}, {.size = 36});
    form_.draw(canvas);
}

}  // namespace ennichi

// The files of courses that a player has brought for one game.
#include "host/file_opener.hpp"
#include "host/page.hpp"
#include "host/scenes.hpp"
#include "input/devices.hpp"
#include "ui/pager.hpp"

namespace ennichi {
namespace {

class CollectionsScene : public Page {
public:
    CollectionsScene(Ui ui, GameRef game, FileOpener& opener, std::function<void(const fs::path&)> show_folder)
        : Page("collections", ui, "@my-courses", Role::choosing), game_(std::move(game)), opener_(opener),
          show_folder_(std::move(show_folder)) {}

    void resume() override {
        files_ = entries_of(opener_.collections_of(*game_));
        std::erase_if(files_, [](const fs::path& file) { return utf8(file.filename()).starts_with('.'); });
        build();
    }

private:
    static constexpr int on_a_page = 10;

    void build() {
        form_.clear();
        pager_.set_items(files_.size(), on_a_page);
        const int first = pager_.page * on_a_page;
        for (int slot = 0; slot < on_a_page && first + slot < std::ssize(files_); ++slot) {
            const fs::path file = files_[first + slot];
            const int column = slot % 2, row = slot / 2;
            form_.button({40 + column * 606, 132 + row * 76, 594, 68}, verbatim(abridged(utf8(file.stem()), 60)),
                         [this, file] { opener_.open(file); });
        }
        form_.button({40, 530, 594, 84}, "@paste-a-course", [this] { opener_.open_pasted(clipboard_text()); });
        if (!files_.empty())
            form_.button({646, 530, 594, 84}, "@show-collections",
                         [this] { show_folder_(opener_.collections_of(*game_)); });
        pager_.add_to(form_, {810, 644, 430, 60}, [this] {
            build();
            form_.focus = form_.size() - 1;
        });
        form_.back([this] { close(); });
    }

    void decorate(Canvas& canvas) const override {
        if (files_.empty())
            canvas.label("@drop-courses", {640, 320}, {.size = 40, .max_width = 1180, .second = palette::gold});
    }

    GameRef game_;
    FileOpener& opener_;
    std::function<void(const fs::path&)> show_folder_;
    std::vector<fs::path> files_;
    Pager pager_;
};

}  // namespace

SceneRef collections_scene(Ui ui, GameRef game, FileOpener& opener, std::function<void(const fs::path&)> show_folder) {
    return std::make_unique<CollectionsScene>(ui, std::move(game), opener, std::move(show_folder));
}

}  // namespace ennichi

#pragma once

#include "records/phrase.hpp"
#include "system/files.hpp"
#include "ui/pager.hpp"
#include "ui/scene.hpp"

namespace ennichi {

/// Finds a folder by stepping into and out of others. One that is dropped on the window is stepped into.
class FolderScene : public Scene {
public:
    struct Search {
        Phrase heading;
        fs::path start;
        /// A folder that this is true of is taken as soon as it is stepped into. With none, a button takes any folder.
        std::function<bool(const fs::path&)> is_sought{};
    };

    FolderScene(Ui ui, Search search, std::function<void(const fs::path&)> take);

    void hear(const Event& event) override;
    void tick(const Input& input) override { form_.tick(input); }
    void draw(Canvas& canvas) override;
    [[nodiscard]] bool takes_files() const override { return true; }

private:
    [[nodiscard]] bool is_sought(const fs::path& folder) const {
        return search_.is_sought && search_.is_sought(folder);
    }
    void finish(const fs::path& folder);
    /// An empty path is above every drive.
    void step_into(fs::path folder);
    void build();

    Search search_;
    std::function<void(const fs::path&)> take_;
    fs::path here_;
    std::vector<fs::path> inner_;
    Pager pager_;
    Form form_;
};

}  // namespace ennichi

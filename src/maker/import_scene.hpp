#pragma once

#include "maker/importer.hpp"
#include "system/places.hpp"
#include "ui/reading_pane.hpp"
#include "ui/scene.hpp"

#include <future>

namespace ennichi {

/// A zip or a game's folder is a package, and another folder may hold some. Any other file gives none.
std::vector<std::string> packages_at(const fs::path& path);

/// Imports what is dropped on it, shows the table of passes and failures, and writes the bundle.
class ImportScene : public Scene {
public:
    ImportScene(Ui ui, GameFolders folders, fs::path data_folder, const std::vector<std::string>& packages = {});

    /// Where the bundle goes, and what then shows that folder. A test stands in for the desktop here.
    fs::path bundle_file = documents_folder() / "ennichi-booth.zip";
    std::function<void(const fs::path&)> show = show_folder;

    void hear(const Event& event) override;
    void tick(const Input& input) override { form_.tick(input); }
    void advance(double seconds) override;
    void draw(Canvas& canvas) override;
    [[nodiscard]] bool takes_files() const override { return true; }

    [[nodiscard]] const std::vector<Imported>& rows() const { return rows_; }
    [[nodiscard]] bool is_busy() const { return first_unsettled() < rows_.size() || bundling_.valid(); }

private:
    [[nodiscard]] std::size_t first_unsettled() const;
    void add(const std::vector<std::string>& packages);
    void start_importing();
    void start_bundling();
    void read(std::size_t row);
    void build();
    void draw_row(Canvas& canvas, const Imported& row, Rect box, bool focused) const;

    Ui ui_;
    GameFolders folders_;
    fs::path data_folder_;
    std::vector<Imported> rows_;
    std::optional<Importer> importer_;
    std::size_t importer_from_ = 0;  // The row of its first package.
    std::future<Phrase> bundling_;

    Form form_;
    Pager table_;
    ReadingPane pane_{{700, 130, 540, 432}};
    int pane_pages_ = 1;  // That the form was built for.
};

}  // namespace ennichi

#include "stage/stage_services.hpp"

namespace ennichi {
namespace {

Texts read_all_texts(const fs::path& folder) {
    Texts texts;
    for (const fs::path& file : entries_of(folder)) texts.merge(read_texts(file));
    return texts;
}

}  // namespace

StageServices::StageServices(Painter& painter, bool exact, const fs::path& folder)
    : graphics(painter, exact, folder / "font"), texts(read_all_texts(folder / "text")),
      assets(graphics, folder, texts), runs(exact) {
    if (!assets.has_picture("missing"))
        throw Error("{}: the shared art is missing; install Ennichi again", utf8(folder));
}

}  // namespace ennichi

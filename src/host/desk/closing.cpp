#include "host/desk/closing.hpp"

#include "scores/merge.hpp"
#include "tools/report/festival.hpp"

namespace ennichi {

void write_closing(const fs::path& folder, const Catalogue& catalogue, const fs::path& data_folder, Language language) {
    const fs::path records = data_folder / "records";
    fs::create_directories(records);
    const History history = gather(catalogue, {records}, data_folder);
    write_durably(folder / "report.html", write_festival(history, catalogue, language));
    Mirror(records, folder / "records").give();
    for (const Play& play : history.plays)
        if (const GameRef game = catalogue.find(play.record.game);
            game && play.record.ending == Ending::crashed && play.round == 0)
            write_durably(folder / "failures" / game->id / play.file.filename(),
                          read_file(play.file, Record::largest_file));
}

}  // namespace ennichi

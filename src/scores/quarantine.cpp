#include "scores/quarantine.hpp"

#include "scores/spare_file.hpp"

#include <algorithm>
#include <fstream>

namespace ennichi {
namespace {

Json write_suspect(const Quarantine::Suspect& suspect) {
    return Json::object({{"file", suspect.file}, {"game", suspect.game}, {"code", suspect.code}});
}

Quarantine::Suspect read_suspect(const Field& json) {
    return {json["file"].text(), json["game"].text(), json["code"].text()};
}

}  // namespace

Quarantine::Quarantine(const fs::path& data_folder)
    : list_file_(data_folder / "set-aside.json"), marker_file_(data_folder / ".replaying") {
    read_if_json(read_or_nothing(list_file_), [this](const Field& json) {
        for (const Field& row : json["records"].items())
            cases_[row["file"].text()] = {read_suspect(row), row["strikes"].whole(0, 1000)};
    });
}

void Quarantine::recover() {
    read_if_json(read_or_nothing(marker_file_), [this](const Field& json) {
        const Suspect suspect = read_suspect(json);
        Case& known = cases_[suspect.file];
        known = {suspect, known.suspect.code == suspect.code ? known.strikes + 1 : 1};
        save();
        std::error_code ignored;
        fs::remove(marker_file_, ignored);
    });
}

bool Quarantine::holds(const Suspect& suspect) const {
    int of_its_game = 0;
    for (const auto& [file, known] : cases_) {
        if (known.strikes < strikes_to_set_aside || known.suspect.code != suspect.code) continue;
        if (file == suspect.file) return true;
        of_its_game += known.suspect.game == suspect.game ? 1 : 0;
    }
    return of_its_game >= most_of_one_game;
}

std::vector<std::string> Quarantine::files() const {
    std::vector<std::string> found;
    for (const auto& [file, known] : cases_)
        if (known.strikes >= strikes_to_set_aside) found.push_back(file);
    return found;
}

// It need only outlive the process, so it does not wait for the disk.
void Quarantine::begin(const Suspect& suspect) const { std::ofstream(marker_file_) << write_suspect(suspect).line(); }

void Quarantine::end(const Suspect& suspect) {
    std::error_code ignored;
    fs::remove(marker_file_, ignored);
    if (cases_.erase(suspect.file) > 0) save();
}

void Quarantine::save() const {
    Json rows = Json::array();
    for (const auto& [file, known] : cases_) rows.push(write_suspect(known.suspect).set("strikes", known.strikes));
    write_or_say(list_file_, Json::object({{"records", rows}}).page());
}

}  // namespace ennichi

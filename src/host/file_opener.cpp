#include "host/file_opener.hpp"

#include <algorithm>

namespace ennichi {

void FileOpener::open(const fs::path& file, Language language) {
    if (!reader_.idle()) return;
    std::vector<GameRef> games = library_.offer().games;
    const GameRef& first = library_.in_focus;
    std::ranges::stable_partition(games, [&](const GameRef& game) { return first && game->id == first->id; });
    reader_.post([this, file, games, language] {
        try {
            reading_ = read(file, games, language);
        } catch (const JobRunner::Cancelled&) {
            reading_.reset();
        }
        runner_.rest();
    });
}

FileOpener::Reading FileOpener::read(const fs::path& file, const std::vector<GameRef>& games, Language language) {
    std::string not_a_record;
    try {
        return read_record(file);
    } catch (const Error& error) {
        not_a_record = error.what();
    }
    Refusal refusals;
    for (const GameRef& game : games) {
        try {
            if (runner_.describe(*game).reads_courses) return import_courses(runner_, *game, file);
        } catch (const Error& error) {
            refusals += fmt::format("{}: {}\n", game->title.in(language), first_line(error.what()));
        }
    }
    return refusals.empty() ? not_a_record : refusals;
}

void FileOpener::advance() {
    if (!reader_.idle() || !reading_) return;
    const Reading reading = std::move(*reading_);
    reading_.reset();
    if (const auto* record = std::get_if<Record>(&reading)) navigator_.open_replay(*record);
    if (const auto* refusal = std::get_if<Refusal>(&reading)) navigator_.complain("@cannot-open", *refusal);
    if (const auto* courses = std::get_if<ImportedCourses>(&reading)) {
        if (!courses->faults.empty())
            navigator_.notice({"@courses-left-out", static_cast<int>(courses->faults.size())}, courses->faults.front());
        navigator_.open_courses(courses->game);
    }
}

}  // namespace ennichi

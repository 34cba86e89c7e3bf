#include "host/file_opener.hpp"

#include <algorithm>

namespace ennichi {

void FileOpener::open(const fs::path& file) { start(file, std::nullopt); }

void FileOpener::open_pasted(std::string text) {
    if (trimmed(text).empty()) return navigator_.notice("@nothing-copied");
    start(path_of(preferences_.language == Language::japanese ? "はりつけ.txt" : "Pasted.txt"), std::move(text));
}

void FileOpener::start(const fs::path& file, std::optional<std::string> pasted) {
    if (!reader_.idle()) return;
    std::vector<GameRef> games = library_.offer().games;
    const GameRef& first = library_.in_focus;
    std::ranges::stable_partition(games, [&](const GameRef& game) { return first && game->id == first->id; });
    reader_.post([this, job = Job{file, std::move(pasted), games, preferences_.language, !library_.offer().is_public}] {
        try {
            reading_ = read(job);
        } catch (const JobRunner::Cancelled&) {
            reading_.reset();
        }
        runner_.rest();
    });
}

FileOpener::Reading FileOpener::read(const Job& job) try {
    const std::string name = utf8(job.file);
    const std::string bytes = job.pasted ? *job.pasted : read_file(job.file, Game::largest_course_file);
    std::string not_a_record;
    try {
        return parse_record(bytes, name);
    } catch (const Error& error) {
        not_a_record = error.what();
    }
    Refusal refusals;
    for (const GameRef& game : job.games) {
        std::optional<ImportedCourses> courses;
        try {
            if (runner_.describe(*game).reads_courses) courses = import_courses(runner_, *game, bytes, name);
        } catch (const Error& error) {
            refusals += fmt::format("{}: {}\n", game->title.in(job.language), first_line(error.what()));
        }
        if (!courses) continue;
        try {
            if (job.keeps_a_copy) keep_copy(*game, job.file.filename(), bytes);
        } catch (const Error& error) {
            not_kept_ = error.what();
        }
        return *courses;
    }
    return refusals.empty() ? not_a_record : refusals;
} catch (const Error& error) {
    return error.what();
}

/// It replaces no other: a name that is taken gets a number.
void FileOpener::keep_copy(const Game& game, const fs::path& name, const std::string& bytes) const {
    const fs::path folder = collections_of(game);
    for (const fs::path& kept : entries_of(folder))
        if (std::error_code unknown;
            fs::file_size(kept, unknown) == bytes.size() && read_file(kept, bytes.size()) == bytes)
            return;
    fs::path copy = folder / name;
    std::error_code unknown;
    for (int number = 2; fs::exists(copy, unknown); ++number)
        copy = folder / path_of(fmt::format("{} {}{}", utf8(name.stem()), number, utf8(name.extension())));
    write_durably(copy, bytes);
}

void FileOpener::advance() {
    if (!reader_.idle() || !reading_) return;
    const Reading reading = std::move(*reading_);
    reading_.reset();
    if (!not_kept_.empty()) navigator_.notice("@not-saved", std::exchange(not_kept_, {}));
    if (const auto* record = std::get_if<Record>(&reading)) navigator_.open_replay(*record);
    if (const auto* refusal = std::get_if<Refusal>(&reading)) navigator_.complain("@cannot-open", *refusal);
    if (const auto* courses = std::get_if<ImportedCourses>(&reading)) {
        if (!courses->faults.empty())
            navigator_.notice({"@courses-left-out", static_cast<int>(courses->faults.size())}, courses->faults.front());
        navigator_.open_courses(courses->game);
    }
}

}  // namespace ennichi

#include "host/play/bookmarks.hpp"

#include "scores/score.hpp"

namespace ennichi {

fs::path Bookmarks::file_of(const RunSpec& spec) const {
    const Stamp course = Stamp::of(*spec.game, *spec.course);
    return folder_ / fmt::format("{}-{}-{}.json", course.game, course.course, spec.level);
}

std::optional<Record> Bookmarks::find(const RunSpec& spec) const try {
    Record run = read_record(file_of(spec));
    const bool fits =
        run.game == spec.game->id && run.rules == spec.game->version && run.layout == spec.course->layout();
    return fits ? std::optional(std::move(run)) : std::nullopt;
} catch (const Error&) {
    return std::nullopt;
}

void Bookmarks::keep(const RunSpec& spec, const Record& run) const { write_durably(file_of(spec), write_record(run)); }

void Bookmarks::forget(const RunSpec& spec) const {
    std::error_code never_there;
    fs::remove(file_of(spec), never_there);
}

}  // namespace ennichi

#include "scores/merge.hpp"

#include "records/record.hpp"
#include "scores/notes.hpp"

namespace ennichi {
namespace {

/// The bytes of a file, if `parse` accepts them.
std::optional<std::string> whole(const fs::path& file, auto parse) try {
    std::string bytes = read_file(file, Record::largest_file);
    parse(bytes, "");
    return bytes;
} catch (const Error&) {
    return std::nullopt;
}

int copy_folder(const fs::path& from, const fs::path& to, auto parse) {
    int copied = 0;
    for (const fs::path& source : entries_of(from)) {
        const fs::path target = to / source.filename();
        std::error_code absent;
        const bool copied_before = fs::file_size(source, absent) == fs::file_size(target, absent);
        if (!is_stored_json(source) || copied_before) continue;
        if (const auto bytes = whole(source, parse); bytes && !whole(target, parse)) {
            write_durably(target, *bytes);
            ++copied;
        }
    }
    return copied;
}

}  // namespace

int copy_missing(const fs::path& from, const fs::path& to) {
    // Notes first, so that a hidden score is never shown while its note is on the way.
    const int notes = copy_folder(from / "notes", to / "notes", parse_note);
    return notes + copy_folder(from, to, parse_record);
}

}  // namespace ennichi

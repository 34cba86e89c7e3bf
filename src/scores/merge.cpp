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

int copy_folder(const fs::path& from, const fs::path& to, std::set<fs::path>& alike, auto parse) {
    int copied = 0;
    for (const fs::path& source : entries_of(from)) {
        if (!is_stored_json(source) || alike.contains(source)) continue;
        const fs::path target = to / source.filename();
        if (std::error_code absent; fs::file_size(source, absent) == fs::file_size(target, absent)) {
            alike.insert(source);
        } else if (const auto bytes = whole(source, parse); bytes && !whole(target, parse)) {
            write_durably(target, *bytes);
            ++copied;
        }
    }
    return copied;
}

}  // namespace

int Mirror::copy(const fs::path& from, const fs::path& to) {
    if (std::error_code absent; !fs::exists(to, absent)) alike_.clear();
    // Notes first, so that a hidden score is never shown while its note is on the way.
    const int notes = copy_folder(from / "notes", to / "notes", alike_, parse_note);
    return notes + copy_folder(from, to, alike_, parse_record);
}

}  // namespace ennichi

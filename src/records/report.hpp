// What the report key saves: a record with one more key, so that whatever reads records reads this too.
#pragma once

#include "records/record.hpp"

namespace ennichi {

struct Report {
    static constexpr std::size_t longest_note = 2000;  ///< In bytes.

    std::string version, made_at;
    std::string screen;  ///< The name of the scene that was on.
    std::string note;
    std::string screenshot;  ///< A PNG, in base64.
};

/// What a file holds: a record, a report, or both.
struct SavedFile {
    std::optional<Record> record;
    std::optional<Report> report;
};

std::string write_report(const Report& report, std::optional<Record> record);
/// Throws an Error that names the file and the fault. It does not replay anything.
SavedFile read_saved_file(const fs::path& file);

/// The tick at which to open a report: its last, unless that one crashed and so has nothing to show.
int moment_of(const Record& record);

}  // namespace ennichi

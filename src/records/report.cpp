#include "records/report.hpp"

#include "system/base64.hpp"

#include <algorithm>

namespace ennichi {
namespace {

/// Text that passes is safe to put into an HTML page without escaping.
bool is_png_in_base64(std::string_view text) {
    const auto is_digit = [](char letter) {
        return letter == '=' || base64_digits.find(letter) != std::string_view::npos;
    };
    constexpr std::string_view png_signature = "iVBORw0KGg";
    return text.starts_with(png_signature) && std::ranges::all_of(text, is_digit);
}

Report read_report(const Field& json) {
    Report report{json["version"].text(), json["made_at"].text(), json["screen"].text(), json["note"].text(),
                  json["screenshot"].text()};
    if (report.note.size() > Report::longest_note)
        json["note"].fault(fmt::format("is longer than the limit of {} bytes", Report::longest_note));
    if (!is_png_in_base64(report.screenshot)) json["screenshot"].fault("must be a PNG in base64");
    return report;
}

}  // namespace

std::string write_report(const Report& report, std::optional<Record> record) {
    if (record) record->mode = "report";
    return (record ? to_json(*record) : Json::object({{"format", Record::format}}))
        .set("report", Json::object({{"note", report.note},
                                     {"version", report.version},
                                     {"made_at", report.made_at},
                                     {"screen", report.screen},
                                     {"screenshot", report.screenshot}}))
        .page();
}

SavedFile read_saved_file(const fs::path& file) {
    const std::string text = read_file(file, Record::largest_file);
    Document document(text, utf8(file));
    const Field report = document.root()["report"];
    SavedFile saved;
    if (!report || document.root()["game"]) saved.record = read_record(document);
    if (report) saved.report = read_report(report);
    document.finish();
    return saved;
}

int moment_of(const Record& record) {
    const bool last_tick_failed = record.ending == Ending::crashed && record.result.ticks > 0;
    return last_tick_failed ? record.result.ticks - 1 : record.result.ticks;
}

}  // namespace ennichi

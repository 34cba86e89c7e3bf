#include "records/report.hpp"

#include <algorithm>

namespace ennichi {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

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

std::string base64(std::string_view bytes) {
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        std::uint32_t bits = 0;
        for (std::size_t index = 0; index < group.size(); ++index)
            bits |= std::uint32_t{static_cast<unsigned char>(group[index])} << (16 - 8 * index);
        for (std::size_t index = 0; index < 4; ++index) {
            const std::uint32_t six_bits = (bits >> (18 - 6 * index)) & 0b111111;
            const bool is_padding = index > group.size();
            text += is_padding ? '=' : base64_digits[six_bits];
        }
    }
    return text;
}

}  // namespace ennichi

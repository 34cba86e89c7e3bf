#include "tools/report/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ennichi {
namespace {

constexpr std::string_view column_names =
    "kind,time,game,course,own_course,level,seed,mode,round,speed,retry,ended,verdict,won,score,stats,seconds,"
    "first_input_seconds,name,rating,hidden,failure,id,note,file\r\n";
constexpr int columns_of_a_play = 21;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// Whether it starts with a letter, a kana or a kanji, and is none of the words that Excel has a meaning for.
bool is_plain(const std::string& text) {
    const std::string lower = lower_case(text);
    const auto starts = [&](std::string_view word) { return lower.starts_with(word); };
    const std::string_view first = std::string_view(lower).substr(0, 3);
    const bool letter = (lower[0] >= 'a' && lower[0] <= 'z') || (first >= "\u3041" && first <= "\u9FFF");
    // With a digit these begin dates: months, and Japanese eras in full or by their initials.
    constexpr std::array dated{"jan", "feb", "mar", "apr", "may",  "jun",  "jul", "aug",
                               "sep", "oct", "nov", "dec", "令和", "平成", "昭和"};
    const bool date_by_name = std::ranges::any_of(dated, starts) && std::ranges::any_of(lower, is_digit);
    const bool date_by_initial =
        lower.size() > 1 && is_digit(lower[1]) && lower.find_first_of("./-") != std::string::npos;
    const bool date = date_by_name || date_by_initial;
    return letter && !date && !starts("true") && !starts("false");
}

/// Puzzles are often just numbered. Excel shows a short number unchanged, so such an id needs no apostrophe.
std::string id_cell(const std::string& id) {
    return id.size() <= 9 && !id.starts_with('0') && std::ranges::all_of(id, is_digit) ? id : text_cell(id);
}

/// With a space, Excel reads it as a date and time.
std::string time_cell(std::string time) { return is_time(time) ? time.replace(10, 1, " ") : text_cell(time); }

std::string seconds_cell(std::optional<int> ticks) {
    return ticks ? fmt::format("{:.3f}", static_cast<double>(*ticks) / ticks_per_second) : "";
}

std::string number_cell(bool known, int number) { return known ? std::to_string(number) : ""; }

std::string play_cells(const Play& play, bool of_report) {
    const Record& record = play.record;
    const bool believed = play.verified() && record.ending != Ending::crashed;
    std::vector<std::string> stats;
    for (const auto& [name, value] : record.result.stats)
        if (believed) stats.push_back(fmt::format("{} {}", name, value));
    std::string verdict = believed ? "verified" : "unverified";
    if (of_report || record.ending == Ending::crashed) verdict.clear();
    const std::array<std::string, columns_of_a_play> cells{
        text_cell(record.game),
        id_cell(record.course),
        text_cell(record.carried ? record.carried->title : ""),
        std::to_string(record.level),
        text_cell(std::to_string(record.seed)),
        text_cell(record.mode),
        number_cell(play.round > 0, play.round),
        fmt::format("{}", record.speed),
        number_cell(true, int{record.retry}),
        std::string(of_report ? "" : ending_names[static_cast<int>(record.ending)]),
        verdict,
        number_cell(believed && !play.is_match, int{record.result.success}),
        number_cell(believed, record.result.score),
        text_cell(listed(stats)),
        seconds_cell(record.result.ticks),
        seconds_cell(play.first_input),
        text_cell(play.name),
        number_cell(play.rating.has_value(), play.rating.value_or(0)),
        number_cell(true, int{play.hidden}),
        text_cell(record.failure),
        text_cell(play.identity)};
    return fmt::format("{}", fmt::join(cells, ","));
}

}  // namespace

std::string text_cell(std::string text) {
    std::erase_if(text, [](unsigned char letter) { return letter < ' ' && letter != '\n'; });
    if (text.empty()) return text;
    constexpr std::size_t most_characters = 8000;  // A cell holds 32,767 at most.
    std::string cell = is_plain(text) ? "\"" : "\"'";
    for (const char letter : fmt::format("{:.{}}", text, most_characters)) cell.append(letter == '"' ? 2 : 1, letter);
    return cell + '"';
}

std::string write_sheet(const History& history) {
    // Without the mark, Excel does not read UTF-8.
    std::string sheet = fmt::format("{}{}", byte_order_mark, column_names);
    for (const Play& play : history.plays)
        sheet += fmt::format("{},{},{},,{}\r\n", play.round > 0 ? "round" : "run", time_cell(play.record.played_at),
                             play_cells(play, false), text_cell(utf8(play.file.filename())));
    for (const auto& [report, file, play] : history.reports)
        sheet += fmt::format("report,{},{},{},{}\r\n", time_cell(report.made_at),
                             play ? play_cells(*play, true) : std::string(columns_of_a_play - 1, ','),
                             text_cell(report.note), text_cell(utf8(file.filename())));
    return sheet;
}

}  // namespace ennichi

#include "level_file.hpp"

#include <algorithm>

namespace crates {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::size_t longest_title = 60;
constexpr std::size_t most_boards = 200'000;
constexpr std::size_t most_faults = 100;
constexpr std::size_t deepest_group = 8;
/// Just more than the largest board, packed on one line: unpacking stops here, and the board is then refused.
constexpr std::size_t longest_unpacked = (largest_side + 1) * (largest_side + 1);

std::string_view trimmed(std::string_view text, std::string_view blanks = " \t") {
    const auto first = text.find_first_not_of(blanks);
    return first == npos ? std::string_view{} : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

bool starts_with_any_case(std::string_view text, std::string_view lower) {
    return std::ranges::equal(text.substr(0, lower.size()), lower,
                              [](char a, char b) { return (a >= 'A' && a <= 'Z' ? a + ('a' - 'A') : a) == b; });
}

/// Removes the first line of `text`, however it ends.
std::string_view take_line(std::string_view& text) {
    const auto end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line{text.begin(), end};
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    // Files that were joined end to end have a byte-order mark in the middle too.
    return line.starts_with("\xEF\xBB\xBF") ? line.substr(3) : line;
}

/// The length of the well-formed UTF-8 character that starts `text`, or 0.
std::size_t utf8_length(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) return 1;
    const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return 0;
    unsigned code = lead & (0x7FU >> length);
    for (const unsigned char byte : text.substr(1, length - 1)) {
        if ((byte & 0xC0U) != 0x80) return 0;
        code = code << 6U | (byte & 0x3FU);
    }
    constexpr std::array least{0x80U, 0x800U, 0x10000U};
    return code >= least[length - 2] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF) ? length : 0;
}

/// Short, printable UTF-8. Other bytes are read as Latin-1, which is what old level files mostly are.
std::string clean_title(std::string_view text) {
    std::string title;
    for (std::size_t count = 0; !text.empty() && count < longest_title; ++count) {
        const auto byte = static_cast<unsigned char>(text[0]);
        const std::size_t length = utf8_length(text);
        if (length > 0 && byte >= ' ' && byte != 0x7F) {
            title += text.substr(0, length);
        } else if (byte >= 0xA0) {
            title += {static_cast<char>(0xC0U | byte >> 6U), static_cast<char>(0x80U | (byte & 0x3FU))};
        } else {
            title += ' ';
        }
        text.remove_prefix(std::max<std::size_t>(1, length));
    }
    return std::string{trimmed(title)};
}

/// The usual symbol for one of a board's several spellings, or 0.
char plain_symbol(char symbol) {
    constexpr std::string_view spellings = "# @$.*+|-_pPbB";
    constexpr std::string_view symbols = "# @$.*+|  @+$*";
    const auto index = spellings.find(symbol);
    return index == npos ? '\0' : symbols[index];
}

/// A line in plain symbols, with counts (`7#`, `2(#-)`) and tabs written out; nothing if it is other text.
std::optional<std::string> unpack(std::string_view line) {
    struct Group {
        std::size_t start;
        std::size_t count;
    };
    std::vector<Group> groups;
    std::string plain;
    std::size_t count = 0;
    const auto repeat = [&plain](Group group) {
        if (group.count < 2) return;
        const std::size_t size = std::min(longest_unpacked, group.start + (plain.size() - group.start) * group.count);
        while (plain.size() < size) plain += plain.substr(group.start, size - plain.size());
    };
    for (std::size_t i = 0; i < line.size() && plain.size() < longest_unpacked; ++i) {
        const char symbol = line[i];
        if (symbol >= '0' && symbol <= '9') {
            count = std::min(count * 10 + (symbol - '0'), longest_unpacked);
            continue;
        }
        if (symbol == '(' && groups.size() < deepest_group) {
            groups.push_back({plain.size(), count});
        } else if (symbol == ')' && !groups.empty() && count == 0) {
            repeat(groups.back());
            groups.pop_back();
        } else if (symbol == '\t') {
            plain.append(8 - plain.size() % 8, ' ');
        } else if (line.substr(i).starts_with("\xC2\xA0")) {  // the no-break space of boards copied from a web page
            plain += ' ';
            ++i;
        } else if (plain_symbol(symbol) != '\0' && (symbol != ' ' || count == 0)) {
            plain.append(std::max<std::size_t>(1, count), plain_symbol(symbol));
        } else {
            return std::nullopt;
        }
        count = 0;
    }
    if (plain.size() < longest_unpacked && (count > 0 || !groups.empty())) return std::nullopt;
    return plain;
}

/// The line in plain symbols if it belongs to a board, with | between rows.
std::optional<std::string> as_rows(std::string_view line) {
    line = line.substr(0, line.find(';'));
    line = line.substr(0, line.find_last_not_of(" \t\x1A") + 1);
    if (line.find('#') == npos) return std::nullopt;
    return unpack(line);
}

/// Between two rows, a line like this is a row with a slip in it, and not the title of another board.
bool is_mistyped_row(std::string_view line) {
    line = trimmed(line);
    const auto strangers = std::ranges::count_if(line, [](char symbol) { return plain_symbol(symbol) == '\0'; });
    if (strangers == 0) return line.find_first_of("@$") != npos;
    return strangers <= 3 && line.starts_with('#') && line.ends_with('#');
}

class Reader {
public:
    explicit Reader(std::string_view bytes) : rest_{bytes} {}

    LevelFile read() && {
        while (!rest_.empty() && has_room()) {
            const std::string_view line = take_line(rest_);
            ++line_;
            if (const auto rows = as_rows(line)) {
                add_rows(*rows);
            } else if (!rows_.empty() && is_mistyped_row(line) && row_follows()) {
                add_rows(line.substr(0, longest_unpacked));
            } else {
                end_board();
                read_note(trimmed(line));
            }
        }
        if (rest_.empty()) end_board();
        if (file_.levels.empty() && file_.faults.empty()) {
            file_.faults.push_back({1, "the file has no board: draw one with # walls, @ player, $ crates and . marks"});
        }
        return std::move(file_);
    }

private:
    bool has_room() {
        if (unpacked_ > largest_file) {
            file_.faults.push_back({line_, "the boards unpack to more than 16 MB, so reading stops: split the file"});
        } else if (file_.levels.size() > most_boards) {
            file_.levels.pop_back();
            file_.faults.push_back({line_, "there are more than 200,000 boards, so reading stops: split the file"});
        } else if (file_.faults.size() >= most_faults) {
            file_.faults.push_back({line_, "100 boards are faulty, so reading stops: mend those first"});
        } else {
            return true;
        }
        return false;
    }

    [[nodiscard]] bool row_follows() const {
        std::string_view ahead = rest_;
        return as_rows(take_line(ahead)).has_value();
    }

    void add_rows(std::string_view rows) {
        unpacked_ += rows.size();
        while (!rows.empty() && rows_.size() <= largest_side) {
            const std::string_view row = rows.substr(0, rows.find('|'));
            rows_.emplace_back(row.substr(0, row.find_last_not_of(' ') + 1));
            row_lines_.push_back(line_);
            rows.remove_prefix(std::min(rows.size(), row.size() + 1));
        }
    }

    void end_board() {
        // A line or two of # is a ruler or a heading.
        if (rows_.size() > 2 || (!rows_.empty() && to_text(rows_).find('$') != npos)) add_board();
        rows_.clear();
        row_lines_.clear();
    }

    void add_board() {
        const auto made = make_board(rows_);
        if (const auto* fault = std::get_if<BoardFault>(&made)) {
            file_.faults.push_back({row_lines_[fault->row], fault->message});
            place_ = Place::under_faulty_board;
        } else {
            // A row with no wall lies outside the room, and on a line of its own would not read as a row again.
            std::erase_if(rows_, [](const std::string& row) { return row.find('#') == npos; });
            file_.levels.push_back({clean_title(title_), rows_});
            place_ = Place::under_board;
        }
        title_ = {};
        title_is_named_ = false;
    }

    /// A "Title:" right under a board names that board. Otherwise the last words above a board name it.
    void read_note(std::string_view note) {
        note = trimmed(note, "; \t");
        if (note.empty()) {
            place_ = Place::between_boards;
        } else if (starts_with_any_case(note, "title:")) {
            const std::string_view title = trimmed(note.substr(6));
            if (place_ == Place::under_board) file_.levels.back().title = clean_title(title);
            if (place_ == Place::between_boards) title_ = title;
            title_is_named_ = place_ == Place::between_boards;
        } else if (starts_with_any_case(note, "comment:")) {
            skip_comment();
        } else if (!title_is_named_ && note.find(':') == npos) {
            title_ = note;
        }
    }

    /// A long comment may hold diagrams, which are not boards. A comment with no end line is one line long.
    void skip_comment() {
        std::string_view ahead = rest_;
        for (int lines = 1; !ahead.empty(); ++lines) {
            const std::string_view note = trimmed(take_line(ahead), "; \t");
            if (starts_with_any_case(note, "comment:")) return;
            if (starts_with_any_case(note, "comment-end") || starts_with_any_case(note, "comment_end")) {
                rest_ = ahead;
                line_ += lines;
                return;
            }
        }
    }

    enum class Place { between_boards, under_board, under_faulty_board };

    std::string_view rest_;
    int line_ = 0;
    std::size_t unpacked_ = 0;
    Rows rows_;
    std::vector<int> row_lines_;
    std::string_view title_;
    bool title_is_named_ = false;
    Place place_ = Place::between_boards;
    LevelFile file_;
};

LevelFile refusal(std::string message) { return {{}, {{1, std::move(message)}}}; }

}  // namespace

LevelFile read_level_file(std::string_view bytes) {
    if (bytes.size() > largest_file) return refusal("the file is larger than 16 MB: split it into smaller files");
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return refusal("the file is UTF-16 text: save it again as UTF-8");
    }
    LevelFile file = Reader{bytes}.read();
    const std::string_view head = bytes.substr(0, 1024);
    if (file.levels.empty() && (head.find("<?xml") != npos || head.find("<SokobanLevels") != npos)) {
        return refusal("this is the XML level format (.slc), which Crates does not read: "
                       "export the levels as text (.xsb, .sok or .txt)");
    }
    return file;
}

std::string to_text(const Rows& rows) {
    std::string text;
    for (const std::string& row : rows) text.append(row) += '\n';
    return text;
}

}  // namespace crates

#include "level_file.hpp"

#include "level_lines.hpp"

#include <ennichi/courses.hpp>

#include <algorithm>

namespace crates {
namespace {

constexpr auto not_found = std::string_view::npos;
constexpr std::size_t most_boards = 200'000;
constexpr std::size_t most_faults = 100;
/// Bounds the memory for the list of lines, which a file of nothing but line ends would make 16 times its own size.
constexpr std::ptrdiff_t most_lines = 4'000'000;
constexpr std::size_t fewest_rows = 3;

/// A line's words, without the semicolon of a comment.
std::string_view note_in(std::string_view line) {
    line = trimmed(line, "; \t\x1A");
    constexpr std::string_view full_width_semicolon = "；";
    return line.starts_with(full_width_semicolon) ? trimmed(line.substr(full_width_semicolon.size())) : line;
}

/// What follows "Title:", if the note starts so.
std::optional<std::string_view> title_field(std::string_view note) {
    const auto colon = note.find(':');
    const std::string_view name = trimmed(note.substr(0, colon));
    if (colon == not_found || name.size() != 5 || !starts_with_any_case(name, "title")) return std::nullopt;
    return trimmed(note.substr(colon + 1));
}

class Reader {
public:
    explicit Reader(std::string_view bytes) : lines_{ennichi::lines_of(bytes)} {}

    LevelFile read() && {
        while (!at_end() && has_room()) read_line(line(++line_));
        if (at_end()) end_file();
        if (file_.levels.empty() && file_.faults.empty()) {
            fault(1, "the file has no board: draw one with # walls, @ player, $ crates and . marks");
        }
        return std::move(file_);
    }

private:
    /// Where the notes that are being read stand. A blank line ends the notes under a board.
    enum class Place { between_boards, under_board, under_faulty_board };

    /// The best name so far for the next board.
    struct Title {
        std::string_view text;
        int line = 0;
        bool is_field = false;  // it came from a "Title:" line, so plain words do not replace it
    };

    /// Lines count from 1, and are empty beyond either end of the file.
    [[nodiscard]] std::string_view line(int number) const {
        return number >= 1 && number <= std::ssize(lines_) ? lines_[number - 1] : std::string_view{};
    }
    [[nodiscard]] bool at_end() const { return line_ == std::ssize(lines_); }
    [[nodiscard]] bool row_follows() const { return as_rows(line(line_ + 1)).has_value(); }

    /// The line being read is among the notes under one board, and not right above the next.
    [[nodiscard]] bool is_only_under_board() const { return place_ != Place::between_boards && !row_follows(); }

    void fault(int number, std::string message) { file_.faults.push_back({number, std::move(message)}); }

    bool has_room() {
        if (unpacked_ > largest_file) {
            fault(line_, "the boards unpack to more than 16 MB, so reading stops: split the file");
        } else if (file_.levels.size() > most_boards) {
            file_.levels.pop_back();
            fault(line_, "there are more than 200,000 boards, so reading stops: split the file");
        } else if (file_.faults.size() >= most_faults) {
            fault(line_, "there are 100 faults, so reading stops: mend those first");
        } else {
            return true;
        }
        return false;
    }

    void read_line(std::string_view text) {
        if (const auto rows = as_rows(text)) {
            add_rows(*rows);
        } else if (!title_field(note_in(text)) && is_mistyped_row(text, line(line_ - 1), line(line_ + 1))) {
            if (!slip_) slip_ = {line_, describe_slip(text)};
        } else {
            end_board();
            read_note(trimmed(text));
        }
    }

    void end_file() {
        end_board();
        if (title_.is_field && !file_.levels.empty() && !trimmed(line(title_.line)).starts_with(';')) {
            fault(title_.line,
                  "no board follows this title: put it above its board, or right under it with no blank line");
        }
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
        if (slip_) {
            refuse_board(slip_->line, slip_->message);
        } else if (rows_.size() >= fewest_rows) {
            add_board();
        } else if (!rows_are_decoration()) {
            refuse_board(row_lines_[0], "too few rows stand together here to be a board: join them to theirs with no "
                                        "line between, or put ; before them");
        }
        rows_.clear();
        row_lines_.clear();
        slip_.reset();
    }

    /// Whether the one or two rows in hand are only a ruler of #, or part of a frame around a heading.
    [[nodiscard]] bool rows_are_decoration() const {
        if (to_text(rows_).find_first_of("@$.*+") != not_found) return false;
        if (std::ranges::none_of(rows_, has_inside)) return true;
        const auto is_framed = [this](int number) {
            const std::string_view text = trimmed(line(number));
            return text.starts_with('#') && text.ends_with('#');
        };
        return is_framed(row_lines_.front() - 1) || is_framed(row_lines_.back() + 1);
    }

    void add_board() {
        const auto made = make_board(rows_);
        if (const auto* wrong = std::get_if<BoardFault>(&made))
            return refuse_board(row_lines_[wrong->row], wrong->message);
        // A row with no wall lies outside the room, and on a line of its own would not read as a row again.
        std::erase_if(rows_, [](const std::string& row) { return row.find('#') == not_found; });
        file_.levels.push_back({std::string{title_.text}, rows_});
        titles_stand_above_ = title_.is_field && title_.line > last_blank_line_;
        place_ = Place::under_board;
        title_ = {};
    }

    void refuse_board(int number, const std::string& message) {
        fault(number, message);
        place_ = Place::under_faulty_board;
        title_ = {};
    }

    void read_note(std::string_view text) {
        const std::string_view note = note_in(text);
        const bool is_comment = !text.starts_with(note);
        if (note.empty()) {
            place_ = Place::between_boards;
            last_blank_line_ = line_;
        } else if (const auto title = title_field(note)) {
            read_title_field(*title);
        } else if (starts_with_any_case(note, "comment:")) {
            skip_comment();
        } else if (!is_comment && is_mistyped_title(note, is_only_under_board())) {
            fault(line_, "this looks like a title line: write it as \"Title: Name\", or put ; before it");
        } else if (is_solution_heading(note) && is_moves(note_in(line(line_ + 1)))) {
            while (is_moves(note_in(line(line_ + 1)))) ++line_;
        } else if (may_name_next_board(note)) {
            title_ = {note, line_};
        }
    }

    /// "Title:" right under a board names that board, unless the file evidently puts its titles above.
    void read_title_field(std::string_view title) {
        if (place_ == Place::between_boards || (titles_stand_above_ && row_follows())) {
            title_ = {title, line_, true};
        } else if (place_ == Place::under_board) {
            file_.levels.back().title = title;
        }
    }

    /// The last words above a board name it.
    [[nodiscard]] bool may_name_next_board(std::string_view note) const {
        const bool is_row_in_comment = std::ranges::count(note, '#') >= 2 && as_rows(note);
        if (title_.is_field || is_field(note) || is_row_in_comment) return false;
        const auto colon = note.find(':');
        if (colon == not_found) return true;
        // Words with a colon may be a title, or a field that is_field() does not know.
        if (is_only_under_board()) return false;
        const bool is_numbered = note.find_first_of("0123456789") < colon;  // as in "Level 2: Easy"
        const bool is_under_a_title = title_.line > last_blank_line_;
        return is_numbered || !is_under_a_title;
    }

    /// A long comment may hold diagrams, which are not boards. A comment with no end line is one line long.
    void skip_comment() {
        for (int ahead = line_ + 1; ahead <= std::ssize(lines_); ++ahead) {
            const std::string_view note = note_in(line(ahead));
            if (starts_with_any_case(note, "comment:")) return;
            if (starts_with_any_case(note, "comment-end") || starts_with_any_case(note, "comment_end")) {
                line_ = ahead;
                return;
            }
        }
    }

    std::vector<std::string_view> lines_;
    int line_ = 0;  // the number of the line being read
    int last_blank_line_ = 0;
    std::size_t unpacked_ = 0;

    Rows rows_;
    std::vector<int> row_lines_;
    std::optional<LevelFile::Fault> slip_;  // the first mistyped row of the board being read

    Title title_;
    bool titles_stand_above_ = false;  // the last board had its "Title:" above it, with no blank line between
    Place place_ = Place::between_boards;
    LevelFile file_;
};

LevelFile refusal(std::string message) { return {{}, {{1, std::move(message)}}}; }

}  // namespace

LevelFile read_level_file(std::string_view bytes) {
    if (bytes.size() > largest_file) return refusal("the file is larger than 16 MB: split it into smaller files");
    if (std::ranges::count(bytes, '\n') > most_lines || std::ranges::count(bytes, '\r') > most_lines) {
        return refusal("the file has more than 4,000,000 lines: split it into smaller files");
    }
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return refusal("the file is UTF-16 text: save it again as UTF-8");
    }
    return Reader{bytes}.read();
}

std::string to_text(const Rows& rows) {
    std::string text;
    for (const std::string& row : rows) text.append(row) += '\n';
    return text;
}

}  // namespace crates

#include "level_lines.hpp"

#include "board.hpp"

#include <algorithm>

namespace crates {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view pieces = "@$.*+";
constexpr std::size_t deepest_group = 8;
/// Just more than the largest board, packed on one line: unpacking stops here, and the board is then refused.
constexpr std::size_t longest_unpacked = (largest_side + 1) * (largest_side + 1);

bool is_digit(char symbol) { return symbol >= '0' && symbol <= '9'; }
char lowered(char symbol) { return symbol >= 'A' && symbol <= 'Z' ? symbol + ('a' - 'A') : symbol; }
bool is_letter(char symbol) { return lowered(symbol) >= 'a' && lowered(symbol) <= 'z'; }
bool is_ascii(char symbol) { return static_cast<unsigned char>(symbol) < 0x80; }
bool has_any(std::string_view text, std::string_view symbols) { return text.find_first_of(symbols) != npos; }

/// The usual symbol for one of a board's several spellings, or 0.
char plain_symbol(char symbol) {
    constexpr std::string_view spellings = "# @$.*+|-_pPbB";
    constexpr std::string_view symbols = "# @$.*+|  @+$*";
    const auto index = spellings.find(symbol);
    return index == npos ? '\0' : symbols[index];
}

bool is_symbol(char symbol) { return plain_symbol(symbol) != '\0'; }

/// A line in plain symbols, with counts (`7#`, `2(#-)`) and an indent of tabs written out; nothing if it is other text.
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
        } else if (symbol == '\t' && plain.find_first_not_of(' ') == npos) {
            plain.append(8 - plain.size() % 8, ' ');
        } else if (line.substr(i).starts_with("\xC2\xA0")) {  // the no-break space of boards copied from a web page
            plain += ' ';
            ++i;
        } else if (is_symbol(symbol) && (symbol != ' ' || count == 0)) {  // "#2 #" is a heading, not two spaces
            plain.append(std::max<std::size_t>(1, count), plain_symbol(symbol));
        } else {
            return std::nullopt;
        }
        count = 0;
    }
    const bool cut_short = plain.size() >= longest_unpacked;
    const bool left_unfinished = count > 0 || !groups.empty();
    if (left_unfinished && !cut_short) return std::nullopt;
    return plain;
}

/// `\x1A` is the end-of-file mark of DOS.
std::string_view without_comment(std::string_view line) {
    line = line.substr(0, line.find(';'));
    return line.substr(0, line.find_last_not_of(" \t\x1A") + 1);
}

/// The line with what a Japanese keyboard or a word processor types replaced by the ASCII that was probably meant.
/// This serves only to tell what the line is: a board never loads from it.
std::string as_meant(std::string_view line) {
    constexpr std::string_view typed = "＃♯＠＄．。…＊＋－ー＿｜　；：＝";
    constexpr std::string_view meant = "##@$...*+--_| ;:=";
    constexpr std::size_t bytes_each = typed.size() / meant.size();
    std::string plain;
    while (!line.empty()) {
        const bool may_be_wide = !is_ascii(line[0]) && line.size() >= bytes_each;
        const std::size_t at = may_be_wide ? typed.find(line.substr(0, bytes_each)) : npos;
        const bool found = at != npos && at % bytes_each == 0;
        plain += found ? meant[at / bytes_each] : line[0];
        line.remove_prefix(found ? bytes_each : 1);
    }
    return plain;
}

/// Two different letters side by side, or any text that is not ASCII.
bool has_writing(std::string_view text) {
    const auto spell = [](char a, char b) { return is_letter(a) && is_letter(b) && lowered(a) != lowered(b); };
    return std::ranges::adjacent_find(text, spell) != text.end() || !std::ranges::all_of(text, is_ascii);
}

/// Such as "## 12 ##" or "### 1-2", but not "#####3".
bool is_numbered_heading(std::string_view line) {
    const std::string_view middle = trimmed(line, "#");
    const std::string_view number = trimmed(middle);
    return middle.starts_with(' ') && !number.empty() && is_digit(number[0]) && !has_any(number, "#@$");
}

/// Whether a line that cannot be read as a row looks like one, even with no rows around it.
bool resembles_row(std::string_view line) {
    const auto walls = std::ranges::count(line, '#');
    const bool has_player_or_crate = has_any(line, "@$");
    if (!has_writing(line)) {
        if (walls >= 2) return !is_numbered_heading(line);
        const bool is_like_a_title = std::ranges::any_of(line, is_digit) || trimmed(line, "$").empty();  // "$100"
        return has_player_or_crate && !is_like_a_title;
    }
    const std::string_view leading_symbols = line.substr(0, line.find_first_not_of("#@$.*+-_ "));
    const auto signs = std::ranges::count_if(line, [](char symbol) { return has_any({&symbol, 1}, "#@$.*+"); });
    const auto strangers = std::ssize(line) - std::ranges::count_if(line, is_symbol);
    return has_inside(leading_symbols) || (walls >= 2 && has_player_or_crate && signs >= strangers);
}

/// Whether the line is a row with floor or pieces in it, which must have another row on each side.
bool needs_neighbour(std::string_view line) {
    const std::optional<std::string> rows = as_rows(line);
    return rows && !has_any(*rows, "|") && has_inside(*rows);
}

/// Whether two words are the same but for one wrong, missing or extra letter, or one swapped pair.
bool is_near(std::string_view a, std::string_view b) {
    while (!a.empty() && !b.empty() && lowered(a.front()) == lowered(b.front())) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    while (!a.empty() && !b.empty() && lowered(a.back()) == lowered(b.back())) {
        a.remove_suffix(1);
        b.remove_suffix(1);
    }
    const bool swapped = a.size() == 2 && b.size() == 2 && lowered(a[0]) == b[1] && lowered(a[1]) == b[0];
    return swapped || (a.size() <= 1 && b.size() <= 1);
}

std::string_view leading_letters(std::string_view text) {
    return {text.begin(), std::ranges::find_if_not(text, is_letter)};
}

bool is_any_case(std::string_view text, std::string_view lower) { return std::ranges::equal(text, lower, {}, lowered); }

bool is_among(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [text](std::string_view word) { return is_any_case(text, word); });
}

}  // namespace

std::string_view trimmed(std::string_view text, std::string_view blanks) {
    const auto first = text.find_first_not_of(blanks);
    return first == npos ? std::string_view{} : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

bool starts_with_any_case(std::string_view text, std::string_view lower) {
    return is_any_case(text.substr(0, lower.size()), lower);
}

std::optional<std::string> as_rows(std::string_view line) {
    line = without_comment(line);
    const bool has_wall = has_any(line, "#");
    // A row whose walls were left out is still read, so that its board is faulted for the open wall.
    const bool lost_its_walls = has_any(line, "@$") && line.find_first_not_of("@$.*+ ") == npos && resembles_row(line);
    if (!has_wall && !lost_its_walls) return std::nullopt;
    return unpack(line);
}

bool has_inside(std::string_view row) {
    const auto first = row.find('#');
    return first != npos && row.find_first_not_of('#', first) < row.rfind('#');
}

bool is_mistyped_row(std::string_view line, std::string_view above, std::string_view below) {
    const std::string meant = as_meant(line);
    const std::string_view text = trimmed(without_comment(meant));
    if (text.empty()) return false;
    if (as_rows(text) || resembles_row(text)) return true;

    // What is left could be a title, so the rows that touch it decide.
    const bool is_between_rows = as_rows(above) && as_rows(below);
    if (is_between_rows && has_any(text, "#") && has_any(text, "@$")) return true;
    if (!needs_neighbour(above) && !needs_neighbour(below)) return false;

    const bool is_heading = text.starts_with("# ") || text.starts_with("## ");
    const bool is_wall_with_words = std::ranges::count(text, '#') >= 3 && !is_heading;
    const bool is_in_empty_frame =
        is_heading && has_writing(text) && !has_any(above, pieces) && !has_any(below, pieces);
    const bool is_inner_row = is_between_rows && (text.starts_with('#') || text.ends_with('#')) && !is_in_empty_frame;
    const auto is_as_wide = [text](std::string_view row) {
        return needs_neighbour(row) && trimmed(without_comment(row)).size() == text.size();
    };
    const bool repeats_one_symbol = text.find_first_not_of(text[0]) == npos;
    const bool is_wall_of_other_symbols = repeats_one_symbol && (is_as_wide(above) || is_as_wide(below));
    return is_wall_with_words || is_inner_row || is_wall_of_other_symbols;
}

std::string describe_slip(std::string_view line) {
    const auto is_stranger = [](char symbol) { return !is_symbol(symbol); };
    const auto is_never_in_a_row = [](char symbol) {
        return !is_symbol(symbol) && !is_digit(symbol) && symbol != '(' && symbol != ')';
    };
    const std::string_view text = trimmed(without_comment(line));
    auto slip = std::ranges::find_if(text, is_never_in_a_row);
    if (slip == text.end()) slip = std::ranges::find_if(text, is_stranger);
    const std::size_t column = line.find_first_not_of(" \t") + (slip - text.begin()) + 1;

    std::string what = " is not part of a board: use only # @ $ . * + and spaces";
    if (slip != text.end() && *slip == '\t') what = " is a tab: use spaces";
    if (slip != text.end() && !is_ascii(*slip)) what += ", in their half-width forms";
    return "column " + std::to_string(column) + what + "; if this line is no row, put ; before it";
}

bool is_mistyped_title(std::string_view line, bool under_board) {
    const std::string meant = as_meant(line);
    const std::string_view word = leading_letters(meant);
    if (!is_near(word, "title")) return false;
    const std::string_view rest = trimmed(std::string_view{meant}.substr(word.size()));
    if (rest.find_first_of(":=;") == 0) return true;
    // With no sign at all, "Title Fight" above a board is just its name.
    return word == "title" || (under_board && is_any_case(word, "title"));
}

bool is_field(std::string_view note) {
    const auto colon = note.find(':');
    if (colon == npos) return false;
    const std::string_view name = trimmed(note.substr(0, colon));
    if (name.empty() || note.substr(colon).starts_with("://") || starts_with_any_case(name, "date ")) return true;
    return is_solution_heading(name) ||
           is_among(name, {"author",    "authors",  "boxes",   "by",          "collection", "comment", "comments",
                           "copyright", "created",  "date",    "description", "difficulty", "e-mail",  "email",
                           "goals",     "homepage", "id",      "license",     "mail",       "moves",   "note",
                           "notes",     "par",      "pushes",  "set",         "size",       "solver",  "source",
                           "time",      "url",      "version", "web",         "web site",   "website"});
}

bool is_solution_heading(std::string_view note) {
    return is_among(leading_letters(note), {"solution", "solutions", "savegame", "snapshot"}) ||
           starts_with_any_case(note, "best solution") || starts_with_any_case(note, "saved game");
}

bool is_moves(std::string_view note) {
    return has_any(note, "lurdLURD") && note.find_first_not_of("lurdLURD0123456789()[]*") == npos;
}

}  // namespace crates

#include "board_lines.hpp"

#include "board.hpp"

#include <ennichi/courses.hpp>

#include <algorithm>
#include <charconv>

namespace snake {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::size_t shortest_row = Board::smallest;

using Words = std::initializer_list<std::string_view>;

bool is_digit(char symbol) { return symbol >= '0' && symbol <= '9'; }
bool is_small(char symbol) { return symbol >= 'a' && symbol <= 'z'; }
bool is_capital(char symbol) { return symbol >= 'A' && symbol <= 'Z'; }
bool is_letter(char symbol) { return is_small(symbol) || is_capital(symbol); }
bool is_ascii(char symbol) { return static_cast<unsigned char>(symbol) < 0x80; }
bool is_mark(char symbol) { return marks.find(symbol) != nowhere; }
/// The marks that are rare in a title: all but 2, 3 and v.
bool is_sign(char symbol) { return is_mark(symbol) && !is_digit(symbol) && !is_letter(symbol); }
bool is_among(std::string_view word, Words words) { return std::ranges::find(words, word) != words.end(); }

/// The line with what a Japanese keyboard or a word processor types replaced by the ASCII that was probably meant.
/// This serves only to tell the line's kind: the reader gets the line as it was typed.
std::string as_meant(std::string_view line) {
    constexpr std::string_view typed = "．。・…＃＝＾＜＞；ａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ";
    constexpr std::string_view meant = "....#=^<>;abcdefghijklmnopqrstuvwxyz";
    constexpr std::size_t bytes_each = typed.size() / meant.size();
    std::string plain;
    while (!line.empty()) {
        const bool may_be_wide = !is_ascii(line[0]) && line.size() >= bytes_each;
        const std::size_t at = may_be_wide ? typed.find(line.substr(0, bytes_each)) : nowhere;
        const bool found = at != nowhere && at % bytes_each == 0;
        plain += found ? meant[at / bytes_each] : line[0];
        line.remove_prefix(found ? bytes_each : 1);
    }
    return plain;
}

std::string_view leading_letters(std::string_view text) {
    return {text.begin(), std::ranges::find_if_not(text, is_letter)};
}

/// Whether two words are the same but for one wrong, missing or extra letter, or one swapped pair.
bool is_near(std::string_view a, std::string_view b) {
    while (!a.empty() && !b.empty() && a.front() == b.front()) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    while (!a.empty() && !b.empty() && a.back() == b.back()) {
        a.remove_suffix(1);
        b.remove_suffix(1);
    }
    const bool swapped = a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0];
    return swapped || (a.size() <= 1 && b.size() <= 1);
}

bool is_choice(std::string_view value) {
    const Words choices{"wrap", "walls", "chain", "timed", "trail", "survive", "race"};
    return std::ranges::any_of(choices, [&](std::string_view choice) { return is_near(lowered(value), choice); });
}

/// Such as "8 10 12" or "60s", but not "2nd try".
bool is_numbers(std::string_view value) {
    if (value.empty() || !is_digit(value[0])) return false;
    return value.find(' ') == nowhere || std::ranges::none_of(value, is_letter);
}

/// Tells "Edges walls" and "Step 200" from titles such as "Food court" and "Step 1".
bool suits(std::string_view setting, std::string_view value) {
    if (is_among(setting, {"edges", "food", "goal"})) return is_choice(value);
    if (setting != "step") return is_numbers(value);
    int number = 0;
    std::from_chars(value.data(), value.data() + value.size(), number);
    return is_numbers(value) && number >= Board::shortest_step_ms;
}

/// Whether the line starts with a setting's name, more or less, and goes on as a setting would.
bool names_a_setting(std::string_view line) {
    const std::string_view setting = setting_meant(line);
    if (setting.empty()) return false;
    const std::string_view word = leading_letters(line);
    const bool runs_into_value = !is_near(lowered(word), setting);
    const std::string_view rest = trimmed(line.substr(runs_into_value ? setting.size() : word.size()));
    if (rest.find_first_of(":=;") == 0 || word == setting) return true;
    const std::size_t value_at = std::min(rest.find_first_not_of("-.,> \t"), rest.size());
    return suits(setting, rest.substr(value_at));
}

/// Tells "speed: 200" and "Sides = walls" from titles such as "Level 2: Walls" and "Pond: the return".
bool has_form_of_setting(std::string_view line) {
    const std::size_t sign = line.find_first_of(":=");
    if (sign == nowhere) return false;
    const std::string_view name = trimmed(line.substr(0, sign));
    const std::string_view value = trimmed(line.substr(sign + 1));
    if (name.empty() || std::ranges::any_of(name, is_digit)) return false;
    const Words likely_names{"author", "comment", "difficulty", "name", "note", "size", "speed", "time"};
    return std::ranges::all_of(name, is_small) || is_among(lowered(name), likely_names) || is_numbers(value) ||
           is_choice(value) || is_among(lowered(value), {"yes", "no", "on", "off", "true", "false"});
}

/// Two different letters side by side, or any text that is not ASCII.
bool has_writing(std::string_view text) {
    const auto spell = [](char a, char b) { return is_letter(a) && is_letter(b) && a != b; };
    return std::ranges::adjacent_find(text, spell) != text.end() || !std::ranges::all_of(text, is_ascii);
}

/// Writing that blanks set apart from any signs, as in "== Pond ==" but not in "..ab..".
bool has_word(std::string_view line) {
    while (!line.empty()) {
        const std::string_view word = line.substr(0, line.find_first_of(" \t"));
        if (has_writing(word) && std::ranges::none_of(word, is_sign)) return true;
        line = trimmed(line.substr(word.size()));
    }
    return false;
}

/// Such as a row of □, in any encoding.
bool repeats_one_wide_character(std::string_view line) {
    const auto repeats = [line](std::size_t bytes) {
        return line.size() >= shortest_row * bytes && line.starts_with(line.substr(bytes));
    };
    return !is_ascii(line[0]) && (repeats(2) || repeats(3) || repeats(4));
}

bool looks_like_row(std::string_view line) {
    const std::string_view leading_marks{line.begin(), std::ranges::find_if_not(line, is_mark)};
    if (has_word(line) && !repeats_one_wide_character(line)) {
        const bool frames_a_title = leading_marks.find('.') == nowhere && line.ends_with(leading_marks);
        return leading_marks.size() >= shortest_row && !frames_a_title;
    }
    const std::size_t signs = std::ranges::count_if(line, is_sign);
    const std::size_t all_marks = std::ranges::count_if(line, is_mark);
    const std::size_t blanks = std::ranges::count(line, ' ') + std::ranges::count(line, '\t');
    const std::size_t strangers = line.size() - all_marks - blanks;
    if (signs == line.size() || leading_marks.size() >= shortest_row || repeats_one_wide_character(line)) return true;
    // Titles such as "#2", "Lv.3" and "Wait..." meet neither of these.
    const bool mostly_signs = signs >= 2 && signs > strangers;
    const bool one_slip_at_most = strangers <= 1 && line.size() >= shortest_row && all_marks + 1 >= shortest_row;
    return mostly_signs || one_slip_at_most;
}

Line::Kind kind_of(std::string_view typed) {
    if (split_setting(typed).name == "title") return Line::Kind::title;
    const std::string line = as_meant(typed);
    if (names_a_setting(line)) return Line::Kind::setting;
    if (looks_like_row(line)) return Line::Kind::row;
    return has_form_of_setting(line) ? Line::Kind::setting : Line::Kind::title;
}

/// A line such as ",,,#,,," is a row in the wrong marks if it is just as wide as the row next to it.
void extend_rows(const Line& neighbour, Line& line) {
    if (neighbour.kind == Line::Kind::row && line.text.size() == neighbour.text.size() && !has_writing(line.text))
        line.kind = Line::Kind::row;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::string lowered(std::string_view text) {
    std::string small(text);
    for (char& letter : small)
        if (is_capital(letter)) letter += 'a' - 'A';
    return small;
}

Setting split_setting(std::string_view line) {
    const std::size_t colon = line.find(':');
    if (colon == nowhere) return {};
    return {lowered(trimmed(line.substr(0, colon))), trimmed(line.substr(colon + 1))};
}

std::string_view setting_meant(std::string_view line) {
    const std::string word = lowered(leading_letters(as_meant(line)));
    for (const std::string_view name : {"title", "edges", "food", "goal", "quota", "step", "seconds"}) {
        const bool runs_into_value = word.starts_with(name) && is_choice(word.substr(name.size()));
        if (is_near(word, name) || runs_into_value) return name;
    }
    return {};
}

std::vector<Line> sort_lines(std::string_view file) {
    std::vector<Line> lines;
    int number = 0;
    for (const std::string_view raw : ennichi::lines_of(file)) {
        ++number;
        const std::string_view text = trimmed(raw);
        if (text.empty() || text.starts_with(';') || text.starts_with("；")) continue;
        const bool after_gap = !lines.empty() && lines.back().number != number - 1;
        lines.push_back({number, text, kind_of(text), after_gap});
    }
    for (std::size_t index = 1; index < lines.size(); ++index) extend_rows(lines[index - 1], lines[index]);
    for (std::size_t index = lines.size(); index > 1; --index) extend_rows(lines[index - 1], lines[index - 2]);
    return lines;
}

}  // namespace snake

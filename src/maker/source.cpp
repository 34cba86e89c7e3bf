#include "maker/source.hpp"

#include "maker/findings.hpp"

#include <algorithm>
#include <cctype>

namespace ennichi {
namespace {

constexpr std::string_view spaces = " \t\r\n";

bool in_word(char letter) { return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_'; }

/// The word that ends just before `end`.
std::string word_before(std::string_view code, std::size_t end) {
    std::size_t start = end;
    while (start > 0 && in_word(code[start - 1])) --start;
    return std::string(code.substr(start, end - start));
}

/// Just past the next `mark`, or the end of the text.
std::size_t past(std::string_view code, std::string_view mark, std::size_t from) {
    const std::size_t found = code.find(mark, from);
    return found == std::string_view::npos ? code.size() : found + mark.size();
}

bool is_one_of(std::string_view code, std::size_t at, std::string_view letters) {
    return at < code.size() && letters.find(code[at]) != std::string_view::npos;
}

/// Whether the apostrophe at `at` is part of a number, as in 1'000.
bool separates_digits(std::string_view code, std::size_t at) {
    return is_one_of(word_before(code, at), 0, "0123456789");
}

}  // namespace

Source::Source(std::string_view text) : code_(text) {
    for (std::size_t at = 0; at < code_.size();) {
        const std::string_view rest = std::string_view(code_).substr(at);
        std::size_t next = at + 1;
        if (rest.starts_with("//"))
            next = blank(at, past(code_, "\n", at));
        else if (rest.starts_with("/*"))
            next = blank(at, past(code_, "*/", at + 2));
        else if (rest[0] == '#')
            next = read_directive(at);
        else if (rest[0] == '"' || (rest[0] == '\'' && !separates_digits(code_, at)))
            next = read_quoted(at);
        line_ += static_cast<int>(std::ranges::count(rest.substr(0, next - at), '\n'));
        at = next;
    }
}

std::size_t Source::blank(std::size_t at, std::size_t end) {
    for (; at < end; ++at)
        if (code_[at] != '\n') code_[at] = ' ';
    return end;
}

std::size_t Source::read_directive(std::size_t at) {
    const std::string line = code_.substr(at, past(code_, "\n", at) - at);
    const std::size_t open = line.find_first_of("<\"");
    const std::size_t close = line.find_first_of(">\"", open + 1);
    const bool is_include = line.find("include") == line.find_first_not_of("# \t");
    if (!is_include || open == std::string::npos || close == std::string::npos) return at + 1;
    includes.push_back({line.substr(open + 1, close - open - 1), line_, line[open] == '"'});
    return blank(at, at + close + 1);
}

std::size_t Source::read_quoted(std::size_t at) {
    const char quote = code_[at];
    if (quote == '"' && word_before(code_, at).ends_with('R')) {
        const std::size_t body = past(code_, "(", at);
        const std::string delimiter = code_.substr(at + 1, body - at - 2);  // Of R"delimiter(body)delimiter".
        return blank(at, past(code_, ')' + delimiter + '"', body));
    }
    std::size_t close = at + 1;
    while (close < code_.size() && code_[close] != quote && code_[close] != '\n') close += code_[close] == '\\' ? 2 : 1;
    const std::size_t end = std::min(close + 1, code_.size());
    if (quote == '"') literals.push_back({code_.substr(at + 1, close - at - 1), line_, call_around(at, end)});
    return blank(at, end);
}

std::string Source::call_around(std::size_t from, std::size_t to) const {
    const bool starts_argument = from > 0 && is_one_of(code_, code_.find_last_not_of(spaces, from - 1), "(,?:{");
    const bool ends_argument = is_one_of(code_, code_.find_first_not_of(spaces, to), "),:}");
    if (!starts_argument || !ends_argument) return "";
    // Walks back to the bracket that opens the call, past any pairs of brackets in earlier arguments.
    constexpr std::size_t farthest = 500;
    int depth = 0;
    for (std::size_t at = from - 1; at > 0 && code_[at] != ';' && from - at < farthest; --at) {
        if (code_[at] == ')') ++depth;
        if (code_[at] == '(') --depth;
        if (depth >= 0) continue;
        // Only a member can be the SDK's: a game may well have a `sprite` function of its own.
        const std::string name = word_before(code_, at);
        return is_one_of(code_, at - name.size() - 1, ".>") ? name : "";
    }
    return "";
}

std::vector<int> Source::lines_using(std::string_view word) const {
    const std::vector<int> calls = lines_calling(word);
    return calls.empty() ? lines_with(word, false) : calls;
}

std::vector<int> Source::lines_with(std::string_view word, bool called) const {
    constexpr std::size_t most = 20;
    std::vector<int> lines;
    for (std::size_t at = code_.find(word); at != std::string::npos; at = code_.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        const bool is_part_of_word = (at > 0 && in_word(code_[at - 1])) || in_word(code_[end]);
        const bool is_member = at > 0 && code_[at - 1] == '.';
        if (is_part_of_word || is_member) continue;
        const bool is_call = is_one_of(code_, code_.find_first_not_of(spaces, end), "(");
        if (is_call == called && lines.size() < most) lines.push_back(line_of(code_, at));
    }
    return lines;
}

}  // namespace ennichi

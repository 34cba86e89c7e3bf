#include "scores/names.hpp"

#include "system/error.hpp"

#include <algorithm>
#include <optional>

namespace ennichi {
namespace {

constexpr std::string_view list_name = "blocked-names.txt";
constexpr char32_t to_katakana = U'ア' - U'あ';

/// Nothing if it is not UTF-8.
std::optional<std::u32string> decoded(std::string_view text) {
    try {
        return path_of(text).u32string();
    } catch (const std::system_error&) {
        return std::nullopt;
    }
}

/// What a word looks like, with the usual disguises taken off.
std::u32string plain(std::string_view word) {
    constexpr std::u32string_view disguises = U"013457!ぁぃぅぇぉっゃゅょゎ", meanings = U"OIEASTIあいうえおつやゆよわ";
    std::u32string found;
    for (char32_t letter : decoded(word).value_or(U"")) {
        if (letter >= U'！' && letter <= U'～') letter -= U'！' - U'!';
        if (letter >= U'a' && letter <= U'z') letter -= U'a' - U'A';
        if (letter >= U'ァ' && letter <= U'ヶ') letter -= to_katakana;
        if (const std::size_t at = disguises.find(letter); at != std::u32string_view::npos) letter = meanings[at];
        if (std::u32string_view(U" \t\r.-_=ー・　\uFEFF").find(letter) == std::u32string_view::npos) found += letter;
    }
    return found;
}

fs::path own_list() { return program_folder() / "assets" / list_name; }

}  // namespace

std::vector<std::string> letters_of(std::string_view text) {
    std::vector<std::string> letters;
    for (const char32_t letter : decoded(text).value_or(U"")) letters.push_back(utf8(std::u32string(1, letter)));
    return letters;
}

std::string katakana(std::string_view text) {
    std::u32string letters = decoded(text).value_or(U"");
    for (char32_t& letter : letters)
        if (letter >= U'ぁ' && letter <= U'ゖ') letter += to_katakana;
    return utf8(letters);
}

BlockList::BlockList(std::string_view text) {
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        line = line.substr(0, line.find('#'));
        const bool whole = line.find('=') != std::string_view::npos || line.find("＝") != std::string_view::npos;
        if (std::u32string word = plain(line); !word.empty()) (whole ? wholes_ : parts_).push_back(std::move(word));
    }
}

BlockList BlockList::read(const fs::path& data_folder) {
    std::error_code unreadable;
    const fs::path file = fs::exists(data_folder / list_name, unreadable) ? data_folder / list_name : own_list();
    const std::string text = read_file(file, megabyte);
    if (!decoded(text) || text.find('\0') != std::string::npos)
        throw Error("{}: is not UTF-8; save it again with that encoding", utf8(file));
    return BlockList(text);
}

void BlockList::provide(const fs::path& data_folder) {
    if (std::error_code unreadable; !fs::exists(data_folder / list_name, unreadable))
        write_durably(data_folder / list_name, read_file(own_list(), megabyte));
}

bool BlockList::blocks(std::string_view name) const {
    if (name.empty()) return false;
    const std::u32string word = plain(name);
    return std::ranges::count(wholes_, word) > 0 ||
           std::ranges::any_of(parts_, [&](const auto& part) { return word.find(part) != std::u32string::npos; });
}

}  // namespace ennichi

#include "scores/names.hpp"

#include "system/error.hpp"
#include "system/places.hpp"
#include "system/text.hpp"

#include <algorithm>
#include <ennichi/courses.hpp>
#include <optional>

namespace ennichi {
namespace {

constexpr std::string_view list_name = "blocked-names.txt";
constexpr char32_t to_katakana = U'ア' - U'あ';

/// What a word looks like, with the usual disguises taken off.
std::u32string plain(std::string_view word) {
    constexpr std::u32string_view disguises = U"013457!ぁぃぅぇぉっゃゅょゎ", meanings = U"OIEASTIあいうえおつやゆよわ";
    std::u32string found;
    for (char32_t letter : characters_of(normalised(word))) {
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
    for (const char32_t letter : characters_of(text)) letters.push_back(text_of({&letter, 1}));
    return letters;
}

std::string katakana(std::string_view text) {
    std::u32string letters = characters_of(text);
    for (char32_t& letter : letters)
        if (letter >= U'ぁ' && letter <= U'ゖ') letter += to_katakana;
    return text_of(letters);
}

BlockList::BlockList(std::string_view text) {
    const std::string ordinary = normalised(text);
    for (std::string_view line : lines_of(ordinary)) {
        line = line.substr(0, line.find('#'));
        std::u32string word = plain(line);
        if (word.empty()) continue;
        const bool whole_names_only = line.find('=') != std::string_view::npos;
        (whole_names_only ? wholes_ : parts_).push_back(std::move(word));
    }
}

BlockList BlockList::read(const fs::path& data_folder) {
    std::error_code unreadable;
    const fs::path file = fs::exists(data_folder / list_name, unreadable) ? data_folder / list_name : own_list();
    const std::string text = read_file(file, megabyte);
    if (!is_utf8(text)) throw Error("{}: is not UTF-8; save it again with that encoding", utf8(file));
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

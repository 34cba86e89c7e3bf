#include "scores/block_list.hpp"

#include "system/places.hpp"
#include "system/text.hpp"

#include <ennichi/courses.hpp>

#include <algorithm>
#include <cctype>
#include <utility>

namespace ennichi {
namespace {

constexpr std::string_view list_name = "blocked-names.txt";
constexpr char32_t long_vowel = U'ー';

/// What people put before and after a rude word. Anything else makes another word of it: JUNKO, ころすけ.
const std::vector<std::u32string_view> beginnings{U"X",    U"MR", U"MY",   U"UR",    U"BIG",
                                                  U"BULL", U"お", U"くそ", U"おまえ"};
const std::vector<std::u32string_view> endings{U"X",    U"S",    U"Y",    U"U",      U"ME",     U"ER",     U"ED",
                                               U"ING",  U"MAN",  U"BOY",  U"HEAD",   U"KUN",    U"CHAN",   U"ー",
                                               U"つ",   U"よ",   U"ぞ",   U"な",     U"だ",     U"や",     U"まん",
                                               U"くん", U"さん", U"さま", U"ちやん", U"たろう", U"やろう", U"まる"};

/// What a text looks like, with the usual disguises taken off.
struct Reading {
    std::u32string letters;
    std::set<std::size_t> breaks{0};  ///< The places where a gap, or a change of script, parts two words.

    explicit Reading(std::string_view text) {
        constexpr std::u32string_view digits = U"013457!", as_letters = U"OIEASTI", gaps = U" \t\r.-_=~・　\uFEFF";
        constexpr std::u32string_view small = U"ぁぃぅぇぉっゃゅょゎ", full_size = U"あいうえおつやゆよわ";
        const std::u32string typed = characters_of(normalised(text));
        const auto is_latin = [](char32_t letter) {
            return letter < 128 && std::isalpha(static_cast<int>(letter)) != 0;
        };
        const bool is_a_number = std::ranges::none_of(typed, is_latin);
        for (int last_script = 0; char32_t letter : typed) {
            const bool is_katakana = letter >= U'ァ' && letter <= U'ヶ';
            const int script = (is_latin(letter) ? 1 : 0) + (letter >= 128 ? 2 : 0) + (is_katakana ? 4 : 0);
            if (letter != long_vowel && std::exchange(last_script, script) != script) breaks.insert(letters.size());
            if (is_latin(letter)) letter = std::toupper(static_cast<int>(letter));
            if (is_katakana) letter -= U'ア' - U'あ';
            if (const auto at = digits.find(letter); at != digits.npos && !is_a_number) letter = as_letters[at];
            if (const auto at = small.find(letter); at != small.npos) letter = full_size[at];
            if (gaps.find(letter) == gaps.npos)
                letters += letter;
            else
                breaks.insert(letters.size());
        }
        breaks.insert(letters.size());
    }

    /// Whether `word` is here, with nothing but beginnings, endings and echoes of itself between it and a break.
    [[nodiscard]] bool has_word(std::u32string_view word) const {
        const auto reach = [&](std::set<std::size_t> places, std::vector<std::u32string_view> steps) {
            steps.push_back(word);
            for (const std::size_t place : places)  // It meets the later places as they are added.
                for (const std::u32string_view step : steps)
                    if (holds(step, place)) places.insert(place + step.size());
            return places;
        };
        std::vector<std::u32string_view> after = endings;
        after.push_back(word.substr(word.size() - 1));
        return std::ranges::any_of(reach(breaks, beginnings), [&](std::size_t start) {
            return holds(word, start) && std::ranges::any_of(reach({start + word.size()}, after),
                                                             [this](std::size_t end) { return breaks.contains(end); });
        });
    }

    [[nodiscard]] bool holds(std::u32string_view part, std::size_t place) const {
        return std::u32string_view(letters).substr(place).starts_with(part);
    }
};

std::u32string without_long_vowels(std::u32string letters) {
    std::erase(letters, long_vowel);
    return letters;
}

fs::path own_list() { return program_folder() / "assets" / list_name; }

}  // namespace

BlockList::BlockList(std::string_view text) {
    for (const std::string_view line : lines_of(text)) add(line);
}

BlockList::BlockList(const std::vector<std::string>& lines) {
    for (const std::string& line : lines) add(line);
}

void BlockList::add(std::string_view typed) {
    const std::string ordinary = normalised(typed), line = ordinary.substr(0, ordinary.find('#'));
    const std::u32string word = Reading(line).letters;
    if (without_long_vowels(word).empty()) return;
    if (line.find('=') != std::string::npos)
        wholes_.insert(word);
    else if (line.find('~') != std::string::npos)
        words_.insert(word);
    else
        parts_.insert(without_long_vowels(word));
}

BlockList BlockList::read(const fs::path& data_folder) {
    BlockList own(read_file(own_list(), megabyte));
    const fs::path file = data_folder / list_name;
    if (std::error_code unreadable; !fs::exists(file, unreadable)) return own;
    const std::string text = read_file(file, megabyte);
    if (!is_utf8(text)) throw Error("{}: is not UTF-8; save it again with that encoding", utf8(file));
    BlockList list(text);
    // Ordinary names contain these, however the operator's copy has them.
    for (const std::u32string& word : own.words_)
        if (list.parts_.erase(word) > 0) list.words_.insert(word);
    return list;
}

void BlockList::provide(const fs::path& data_folder) {
    if (std::error_code unreadable; !fs::exists(data_folder / list_name, unreadable))
        write_durably(data_folder / list_name, read_file(own_list(), megabyte));
}

bool BlockList::blocks(std::string_view name) const {
    if (name.empty()) return false;
    const Reading reading(name);
    const std::u32string& letters = reading.letters;
    const std::u32string squeezed = without_long_vowels(letters);
    const auto is_part = [&](const auto& part) { return squeezed.find(part) != squeezed.npos; };
    const auto is_word = [&](const auto& word) { return letters.find(word) != letters.npos && reading.has_word(word); };
    return wholes_.contains(letters) || wholes_.contains(letters.substr(0, letters.find_last_not_of(long_vowel) + 1)) ||
           std::ranges::any_of(parts_, is_part) || std::ranges::any_of(words_, is_word);
}

}  // namespace ennichi

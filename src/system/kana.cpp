#include "system/kana.hpp"

#include "system/text.hpp"

#include <map>

namespace ennichi {
namespace {

constexpr char32_t to_katakana = U'ア' - U'あ';

/// Each spelling that a Japanese keyboard takes, and its kana.
const std::map<std::string, std::string>& spellings() {
    static const auto table = [] {
        std::map<std::string, std::string> made{
            {"NN", "ん"},   {"-", "ー"},    {"TSU", "つ"},  {"FU", "ふ"},    {"XTU", "っ"},   {"LTU", "っ"},
            {"XYA", "ゃ"},  {"XYU", "ゅ"},  {"XYO", "ょ"},  {"LYA", "ゃ"},   {"LYU", "ゅ"},   {"LYO", "ょ"},
            {"YE", "いぇ"}, {"WI", "うぃ"}, {"WE", "うぇ"}, {"THI", "てぃ"}, {"DHI", "でぃ"}, {"SHI", "し"},
            {"CHI", "ち"},  {"JI", "じ"},   {"VU", "ゔ"}};
        const auto add_row = [&](const std::string& start, const std::string& before, std::string_view row) {
            for (std::size_t vowel = 0; const std::string& last : letters_of(row))
                made.try_emplace(start + "AIUEO"[vowel++], before + last);
        };
        const std::map<std::string, std::string_view> rows{
            {"", "あいうえお"},  {"K", "かきくけこ"}, {"S", "さしすせそ"}, {"T", "たちつてと"}, {"N", "なにぬねの"},
            {"H", "はひふへほ"}, {"M", "まみむめも"}, {"Y", "やいゆえよ"}, {"R", "らりるれろ"}, {"W", "わいうえを"},
            {"G", "がぎぐげご"}, {"Z", "ざじずぜぞ"}, {"D", "だぢづでど"}, {"B", "ばびぶべぼ"}, {"P", "ぱぴぷぺぽ"},
            {"X", "ぁぃぅぇぉ"}, {"L", "ぁぃぅぇぉ"}, {"C", "かしくせこ"}};
        constexpr std::string_view glides = "ゃぃゅぇょ";
        for (const auto& [start, row] : rows) add_row(start, "", row);
        for (const std::string start : {"K", "S", "T", "N", "H", "M", "R", "G", "Z", "D", "B", "P"})
            add_row(start + 'Y', letters_of(rows.at(start))[1], glides);
        for (const auto& [start, before] :
             {std::pair{"SH", "し"}, {"CH", "ち"}, {"CY", "ち"}, {"J", "じ"}, {"JY", "じ"}})
            add_row(start, before, glides);
        add_row("F", "ふ", rows.at("X"));
        add_row("V", "ゔ", rows.at("X"));
        return made;
    }();
    return table;
}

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

std::string take_hiragana(std::string& romaji) {
    std::string kana;
    while (!romaji.empty()) {
        const auto next = spellings().lower_bound(romaji);
        if (next != spellings().end() && next->first == romaji) {
            romaji.clear();
            return kana + next->second;
        }
        if (next != spellings().end() && next->first.starts_with(romaji)) break;
        if (romaji[0] == 'N' || romaji == "MB" || romaji == "MP") kana += "ん";
        if (romaji.size() == 2 && (romaji[0] == romaji[1] || romaji == "TC")) kana += "っ";
        romaji.erase(0, 1);
    }
    return kana;
}

}  // namespace ennichi

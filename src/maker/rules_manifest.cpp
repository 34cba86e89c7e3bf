// The faults of game.json, as findings.
#include "catalogue/catalogue.hpp"
#include "maker/rules.hpp"

namespace ennichi {
namespace {

/// The reader of game.json words its faults in English. Replacing these pieces, in this order, gives the Japanese.
constexpr auto manifest_phrases = std::to_array<Wording>({
    {"is not JSON in UTF-8", "UTF-8 の JSON として読めません"},
    {"is saved as UTF-16; save it as UTF-8", "UTF-16 で保存されています; UTF-8 で保存してください"},
    {"is not a known key; use one of", "というキーはありません; 次のどれかにしてください"},
    {"is missing; give ", "がありません; 次のものを書いてください: "},
    {"is taken; choose another", "はもう使われています; 別のものにしてください"},
    {"must not be empty", "が空です"},
    {"must name who made the game", "に作者の名前がありません"},
    {"must name at least one control, such as", "に操作がひとつもありません。例:"},
    {"must list at least one course, such as", "にコースがひとつもありません。例:"},
    {"uses the key ", "のキー "},
    {", which no language defines; add it under \"text\"", " は、どの言語にもありません; \"text\" に足してください"},
    {"lies outside the game's folder", "がゲームのフォルダの外にあります"},
    {"cannot be read", "読めません"},
    {"is only for the buttons a, b, x and y", "はボタン a、b、x、y にしか使えません"},
    {"is only for a course with no time limit", "は制限時間のないコースにしか使えません"},
    {"must be ", "が違います。正しくは: "},
    {"1 to 32 small letters, digits and hyphens", "半角の小文字、数字、ハイフンで 1〜32 文字"},
    {"at most 10 for a rush course and 40 for a boss course, and not 0",
     "rush は 10 以下、boss は 40 以下（0 は不可）"},
    {"the one word that starts it", "始まるときのひとこと"},
    {"text in quotes", "\" \" で囲んだ文字"},
    {"an object in { }", "{ } で囲んだオブジェクト"},
    {"a list in [ ]", "[ ] で囲んだリスト"},
    {"true or false", "true か false"},
    {"a whole number", "整数"},
    {"a number", "数"},
    {"a colour", "色"},
    {"one of:", "次のどれか:"},
    {", such as", "。例:"},
    {" such as", "。例:"},
});

Phrase word_fault(const std::string& fault) {
    // A finding has its mend on a second line. A fault has it after "; ", or else gets the general one.
    const auto with_mend = [](std::string text, std::string_view general) {
        const std::size_t mend = text.find("; ");
        const bool is_from_json_parser = text.find("; expected") != std::string::npos;
        if (mend == std::string::npos || is_from_json_parser) return text.append("\n").append(general);
        return text.replace(mend, 2, "\n");
    };
    std::string japanese = fault;
    for (const Wording& piece : manifest_phrases) japanese = replaced(japanese, piece.english, piece.japanese);
    return {with_mend(fault, "write it as the table of game.json in the SDK's reference shows"),
            with_mend(japanese, "SDK リファレンスの game.json の表のとおりに書いてください")};
}

}  // namespace

std::optional<Game> read_manifest(const fs::path& folder, Findings& findings) {
    std::vector<Fault> faults;
    try {
        if (!fs::exists(folder / "game.json")) {
            findings.add("manifest", {"game.json"},
                         {"it is missing\ncopy the one that `ennichi new` makes, and fill it in",
                          "ファイルがありません\n`ennichi new` が作るものをコピーして、書きかえてください"});
            return std::nullopt;
        }
        Game game = read_game(folder);
        if (game.id != rush_id) return game;
        faults = {{0, "id is taken; choose another"}};
    } catch (const FileFaults& error) {
        faults = error.faults;
    } catch (const Error& error) {
        faults = {{0, error.what()}};
    }
    for (const Fault& fault : faults)
        findings.add(
            {{"game.json", fault.line}, "manifest", word_fault(replaced(fault.message, utf8(folder / ""), ""))});
    return std::nullopt;
}

}  // namespace ennichi

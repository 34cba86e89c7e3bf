// The rules about what a game shows and sounds: that it is there.
#include "maker/rules.hpp"
#include "stage/stage_services.hpp"

#include <algorithm>

namespace ennichi {
namespace {

using Kind = Submission::Mention::Kind;

AssetKind asset_kind_of(Kind kind) {
    if (kind == Kind::sprite) return AssetKind::picture;
    return kind == Kind::sound ? AssetKind::sound : AssetKind::font;
}

/// Without its folder, its endings, its spaces or its capitals.
std::string gist_of(const std::string& name) {
    const std::string file = lower_case(composed(name.substr(name.rfind('/') + 1)));
    return replaced(file.substr(0, file.find('.')), " ", "");
}

std::vector<std::string> assets_among(const Files& files) {
    constexpr std::string_view folder = "assets/";
    std::vector<std::string> names;
    for (const auto& [name, bytes] : files)
        if (name.starts_with(folder)) names.push_back(name.substr(folder.size()));
    return names;
}

class Mentions {
public:
    Mentions(Submission& submission, const fs::path& built)
        : submission_(submission), files_(assets_among(submission.files)), names_(files_),
          assets_(services_.graphics, built / "assets", services_.texts, &services_.assets) {
        services_.keep_quiet();
    }

    void check_manifest(const std::string& text) try {
        Document document(text, "");
        keys_.emplace();
        for (const Field& entry : document.root()["text"].members()) keys_->insert(entry.key());
        walk(document.root(), text);
    } catch (const FileFaults&) {
        keys_.reset();  // It is no JSON, which the manifest's own rule reports.
    }

    void check(Kind kind, const std::string& text, const Place& place) {
        if (kind == Kind::words)
            check_words(text, place);
        else if (!text.empty())
            check_asset(asset_kind_of(kind), text, place);
    }

    void check_frame(const std::string& name, abi::Cell cell, const Place& place) {
        if (!assets_.has_picture(name) || assets_.frame(name, cell) || !sheets_at_fault_.insert(name).second) return;
        const Size size = assets_.picture(name).size();
        submission_.findings.add("asset", place,
                                 {"\"{}\" is {}x{}, so it has no frame {} of {}x{}\nframes count from 0; mend the "
                                  "number, or the Sheet's size",
                                  "\"{0}\" は {1}x{2} なので、{4}x{5} のコマの {3} 番はありません\nコマは 0 "
                                  "から数えます。番号か、Sheet の大きさを直してください"},
                                 name, size.width, size.height, cell.number, cell.width, cell.height);
    }

private:
    void walk(const Field& field, std::string_view text) {
        if (field.key() == "data") return;
        if (!field.is_text()) {
            for (const Field& inner : field.is_object() ? field.members() : field.items()) walk(inner, text);
            return;
        }
        const std::string value = field.text();
        const Place place{"game.json", line_of(text, text.find('"' + value + '"'))};
        if (field.key() == "music") check(Kind::sound, value, place);
        if (!value.starts_with('@')) check_words(value, place);
        if (field.key() != "file") return;
        for (const auto& [name, bytes] : submission_.files)
            if (name != value && lower_case(name) == lower_case(value)) report_spelling(value, name, place);
    }

    void check_words(const std::string& text, const Place& place) {
        if (text.size() > 1 && text[0] == '@' && keys_ && !keys_->contains(text.substr(1)) &&
            !services_.texts.contains(text.substr(1)))
            submission_.findings.add("text", place,
                                     {"no language defines the key {}\nadd it under \"text\" in game.json",
                                      "キー {} は、どの言語にもありません\ngame.json の \"text\" に足してください"},
                                     text);
        std::string missing = services_.graphics.font.missing_from(text);
        for (const std::string& font : names_.files_of(AssetKind::font))
            missing = assets_.font(font).missing_from(missing);
        if (!missing.empty())
            submission_.findings.add(
                "glyph", place,
                {"the font lacks {}\nuse other characters, bring a font that has it, or draw it as a sprite",
                 "フォントに {} "
                 "がありません\nほかの文字にするか、その文字のあるフォントを入れるか、スプライトで描いてください"},
                missing);
    }

    void check_asset(AssetKind kind, const std::string& name, const Place& place) {
        const std::span meant = names_.files_called(name, kind);
        if (!meant.empty()) return check_is_one(name, meant, place);
        if (kind == AssetKind::picture && services_.assets.has_picture(name)) return;
        if (kind == AssetKind::sound && services_.assets.has_sound(name)) return;
        if (name.starts_with('/') || name.find("..") != std::string::npos || name.find(':') != std::string::npos)
            return submission_.findings.add(
                "outside", place,
                {"\"{}\" lies outside the game's folder\nput the file in assets/, and use its name",
                 "\"{}\" はゲームのフォルダの外にあります\nファイルを assets/ に入れて、その名前を書いてください"},
                name);

        const auto is_alike = [&](const std::string& file) { return gist_of(file) == gist_of(name); };
        const std::vector<std::string>& of_kind = names_.files_of(kind);
        const std::string endings = listed(endings_of(kind));
        if (const auto alike = std::ranges::find_if(of_kind, is_alike); alike != of_kind.end())
            report_spelling(name, utf8(path_of(*alike).stem()), place);
        else if (const auto other = std::ranges::find_if(files_, is_alike); other != files_.end())
            submission_.findings.add("asset", place,
                                     {"assets/{} is not a kind of file that can be used here\nexport it as one of {}",
                                      "assets/{} は、ここでは使えない形式です\n{} のどれかで書き出してください"},
                                     *other, endings);
        else
            submission_.findings.add("asset", place,
                                     {"there is no \"{}\" in assets/\nadd it as one of {}, or mend the name",
                                      "assets/ に \"{}\" がありません\n{} のどれかで足すか、名前を直してください"},
                                     name, endings);
    }

    /// A drawing and its export may lie side by side, but nothing says which of two folders is meant.
    void check_is_one(const std::string& name, std::span<const std::string> meant, const Place& place) {
        const fs::path best = path_of(meant.front()).parent_path();
        for (const std::string& other : meant)
            if (path_of(other).parent_path() != best &&
                std::ranges::count(other, '/') == std::ranges::count(meant.front(), '/'))
                submission_.findings.add(
                    "asset", place,
                    {"\"{0}\" may be {1} or {2}\nwrite its folder too, as in \"{1}\"",
                     "\"{0}\" が {1} と {2} のどちらなのか、わかりません\n\"{1}\" のように、フォルダも書いてください"},
                    name, meant.front(), other);
    }

    void report_spelling(const std::string& name, const std::string& right, const Place& place) {
        submission_.findings.add(
            "asset", place,
            {"\"{}\" differs from its file in letter case, folder or ending\nwrite \"{}\"",
             "\"{}\" は、大文字と小文字、フォルダ、拡張子のどれかが違います\n\"{}\" と書いてください"},
            name, right);
    }

    Submission& submission_;
    std::unique_ptr<Painter> painter_ = make_cpu_painter(nullptr, {16, 9});
    StageServices services_{*painter_, false};
    std::vector<std::string> files_;
    AssetNames names_;
    Assets assets_;
    std::set<std::string> sheets_at_fault_;
    std::optional<std::set<std::string>> keys_;
};

std::optional<Kind> kind_asked_by(std::string_view call) {
    if (call == "sprite" || call == "backdrop" || call == "cover") return Kind::sprite;
    if (call == "sound" || call == "music") return Kind::sound;
    if (call == "text" || call == "label" || call == "paragraph" || call == "float_text") return Kind::words;
    return std::nullopt;
}

}  // namespace

void check_mentions(Submission& submission, const fs::path& built) {
    Mentions mentions(submission, built);
    if (submission.files.contains("game.json")) mentions.check_manifest(submission.files["game.json"]);

    // Names come from two places. The source has those in branches that no bot reached, and the bots' play has those
    // that the game builds as it runs.
    std::map<std::string, Place> first_written;
    std::set<Submission::Mention> only_played = submission.mentions;
    for (const auto& [file, source] : submission.sources) {
        const bool is_readable = std::ranges::none_of(submission.findings.all, [&name = file](const Finding& finding) {
            return finding.rule == "encoding" && finding.place.file == name;
        });
        for (const Source::Literal& literal : source.literals) {
            const std::optional<Kind> kind = kind_asked_by(literal.call);
            first_written.try_emplace(literal.text, Place{file, literal.line});
            if (!kind) continue;
            if (is_readable || kind != Kind::words) mentions.check(*kind, literal.text, {file, literal.line});
            only_played.erase({*kind, literal.text});
        }
    }
    for (const auto& [kind, text, frame] : only_played) {
        // Words that are put together as it plays are blamed on a part of them.
        const auto is_part = [&whole = text](const auto& written) {
            return written.first.size() > 2 && whole.find(written.first) != std::string::npos;
        };
        auto written = first_written.find(text);
        if (written == first_written.end()) written = std::ranges::find_if(first_written, is_part);
        const Place place = written != first_written.end() ? written->second : Place();
        mentions.check(kind, text, place);
        if (frame) mentions.check_frame(text, *frame, place);
    }
}

}  // namespace ennichi

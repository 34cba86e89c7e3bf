// The rules about what a game shows and sounds: that it is there, and will come out as its author meant.
#include "maker/rules.hpp"
#include "sound/tune.hpp"
#include "stage/stage_services.hpp"

#include <algorithm>

namespace ennichi {
namespace {

using Kind = Submission::Mention::Kind;
constexpr std::size_t nowhere_in = std::string_view::npos;

std::string stem_of(std::string_view name) { return utf8(path_of(name).stem()); }

std::string without_comments(std::string svg) {
    for (std::size_t at = svg.find("<!--"); at != nowhere_in; at = svg.find("<!--", at))
        for (const std::size_t end = std::min(svg.find("-->", at), svg.size()); at < end; ++at)
            if (svg[at] != '\n') svg[at] = ' ';
    return svg;
}

/// The position of the first `mark` for which `is_wrong(text after the mark, position of the mark)` is true.
std::size_t find_wrong(std::string_view svg, std::string_view mark, auto is_wrong) {
    std::size_t at = svg.find(mark);
    while (at != nowhere_in && !is_wrong(svg.substr(at + mark.size()), at)) at = svg.find(mark, at + 1);
    return at;
}

/// Completes "<text" to "<text>" and "rgba(" to "rgba()", for a message.
std::string with_closing_bracket(std::string_view mark) {
    if (mark.starts_with('<')) return std::string(mark) + '>';
    if (mark.ends_with('(')) return std::string(mark) + ')';
    return std::string(mark);
}

void check_svg(Findings& findings, const std::string& name, const std::string& svg) {
    const auto note = [&](std::size_t at, std::string_view what, Wording mend) {
        if (at == nowhere_in) return;
        const Phrase reason = Wording{"{} will not be drawn\n", "{} は描かれません\n"}(what);
        findings.add(
            {{name, line_of(svg, at)}, "svg", {reason.english + mend().english, reason.japanese + mend().japanese}});
    };
    const auto ban = [&](std::initializer_list<std::string_view> marks, Wording mend) {
        for (const std::string_view mark : marks) note(svg.find(mark), with_closing_bracket(mark), mend);
    };
    ban({"<text"}, {"turn it into paths, or use canvas.text()", "パスに変換するか、canvas.text() を使ってください"});
    ban({"<use", "<pattern"}, {"repeat the shapes themselves", "図形そのものをコピーして並べてください"});
    ban({"<image", "<clipPath", "<mask", "<filter", "paint-order"},
        {"do without it, or export the picture as PNG", "使わないようにするか、PNG で書き出してください"});
    constexpr Wording plain_colour{"write the colour as #RRGGBB, with opacity",
                                   "色は #RRGGBB と opacity で書いてください"};
    ban({"rgba(", "hsl(", "hsla("}, plain_colour);
    note(find_wrong(svg, "#",
                    [&](std::string_view rest, std::size_t at) {
                        const bool has_eight_digits = rest.find_first_not_of("0123456789abcdefABCDEF") == 8;
                        return has_eight_digits && at > 0 && svg[at - 1] != '(';  // url(#...) is no colour.
                    }),
         "#RRGGBBAA", plain_colour);
    note(find_wrong(svg, "url(#",
                    [&](std::string_view rest, std::size_t at) {
                        const std::size_t made = svg.find(fmt::format("id=\"{}\"", rest.substr(0, rest.find(')'))));
                        return made != nowhere_in && made > at;
                    }),
         "url(#...)",
         {"define the gradient above its first use", "グラデーションは、使う場所より上で定義してください"});
    note(find_wrong(svg, "<linearGradient",
                    [](std::string_view rest, std::size_t) {
                        const std::string_view tag = rest.substr(0, rest.find('>'));
                        return tag.find("userSpaceOnUse") == nowhere_in &&
                               (tag.find("y2=\"1\"") != nowhere_in || tag.find("x2=\"1\"") != nowhere_in);
                    }),
         "<linearGradient x2=\"1\" y2=\"1\">", {"write 100% for 1", "1 ではなく 100% と書いてください"});
}

/// Throws if the host could not read it.
void decode(const std::string& name, const std::string& bytes, const fs::path& scratch) {
    const std::string ending = ending_of(name);
    if (ending == ".notes") std::ignore = parse_tune(bytes, name);
    if ((ending == ".wav" && !bytes.starts_with("RIFF")) || (ending == ".ogg" && !bytes.starts_with("OggS")))
        throw Error("{}: holds another kind of file than its ending says", name);
    if (ending != ".svg" && ending != ".png") return;
    write_files(scratch, {{"picture" + ending, bytes}});
    decode_image(scratch / ("picture" + ending));
}

class Mentions {
public:
    explicit Mentions(Submission& submission) : submission_(submission) {
        for (const auto& [name, bytes] : submission.files)
            if (name.starts_with("assets/")) assets_.emplace(lower_case(stem_of(name)), name);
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
            check_asset(kind, text, place);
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
        if (const std::string missing = services_.graphics.font.missing_from(text); !missing.empty())
            submission_.findings.add("glyph", place,
                                     {"the font lacks {}\nuse other characters, or draw it as a sprite",
                                      "フォントに {} がありません\nほかの文字にするか、スプライトで描いてください"},
                                     missing);
    }

    void check_asset(Kind kind, const std::string& name, const Place& place) {
        const bool is_sprite = kind == Kind::sprite;
        if (is_sprite ? services_.assets.has_picture(name) : services_.assets.has_sound(name)) return;
        if (name.starts_with('/') || name.find("..") != nowhere_in || name.find(':') == 1)
            return submission_.findings.add(
                "outside", place,
                {"\"{}\" lies outside the game's assets\nput the file in assets/, and name it with no folder or ending",
                 "\"{}\" は assets の外にあります\nassets/ に入れて、フォルダと拡張子なしの名前で呼んでください"},
                name);

        const std::string_view endings = is_sprite ? ".svg, .png" : ".notes, .wav, .ogg";
        std::string alike;
        for (const std::string& stem : {name, stem_of(name)})
            for (auto [file, end] = assets_.equal_range(lower_case(stem)); file != end; ++file)
                if (!ending_of(file->second).empty() && endings.find(ending_of(file->second)) != nowhere_in) {
                    if (stem_of(file->second) == name) return;
                    alike = stem_of(file->second);
                }
        if (!alike.empty()) return report_spelling(name, alike, place);
        submission_.findings.add("asset", place,
                                 {"there is no \"{}\" in assets/\nadd it as one of {}, or mend the name",
                                  "assets/ に \"{}\" がありません\n{} のどれかで足すか、名前を直してください"},
                                 name, endings);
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
    std::multimap<std::string, std::string> assets_;  // By stem, in small letters.
    std::optional<std::set<std::string>> keys_;
};

std::optional<Kind> kind_asked_by(std::string_view call) {
    if (call == "sprite" || call == "backdrop") return Kind::sprite;
    if (call == "sound" || call == "music") return Kind::sound;
    if (call == "text" || call == "label" || call == "paragraph" || call == "float_text") return Kind::words;
    return std::nullopt;
}

}  // namespace

void check_media(Submission& submission) {
    const ScratchFolder scratch;
    for (auto& [name, bytes] : submission.files) {
        if (!name.starts_with("assets/")) continue;
        if (ending_of(name) == ".svg") check_svg(submission.findings, name, without_comments(bytes));
        try {
            decode(name, bytes, scratch.path);
        } catch (const std::runtime_error& error) {
            const std::string what = replaced(replaced(error.what(), utf8(scratch.path), ""), name, "");
            submission.findings.add("asset", {name, line_named_in(what)},
                                    {"it cannot be read: {}\nmend it, or export it again",
                                     "読みこめません: {}\n直すか、書き出しなおしてください"},
                                    what.substr(what.find(": ") + 2));
            // A blank picture takes its place, so that the rest of the check can go on.
            bytes = R"(<svg width="8" height="8"></svg>)";
        }
    }
}

void check_mentions(Submission& submission) {
    Mentions mentions(submission);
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
    for (const auto& [kind, text] : only_played) mentions.check(kind, text, first_written[text]);
}

}  // namespace ennichi

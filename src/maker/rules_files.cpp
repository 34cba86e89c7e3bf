// The rules that a game's files can be held to as they lie.
#include "maker/rules.hpp"
#include "system/places.hpp"

#include <algorithm>

namespace ennichi {
namespace {

bool is_among(std::string_view word, std::string_view words) {
    return fmt::format(" {} ", words).find(fmt::format(" {} ", word)) != std::string::npos;
}

void check_names(Submission& submission) {
    Findings& findings = submission.findings;
    std::map<std::string, std::string> by_small_name;
    std::erase_if(submission.files, [&](const auto& file) {
        const std::string& name = file.first;
        const bool writable = can_be_written(name);
        if (!writable)
            findings.add(
                "name", {name},
                {"this name breaks on another system\n"
                 "use up to 100 characters, none of < > : \" \\ | ? *, and none of Windows's own names, such as aux or "
                 "con",
                 "この名前は、ほかの OS で使えません\n"
                 "100 文字以内にしてください。< > : \" \\ | ? * と、aux や con など Windows の予約名は使えません"});
        const auto [first, is_new] = by_small_name.try_emplace(lower_case(name), name);
        if (!is_new)
            findings.add("name", {name},
                         {"on Windows and macOS it is the same file as {}\nrename one of them",
                          "Windows と macOS では {} と同じファイルになります\nどちらかの名前を変えてください"},
                         first->second);
        const std::string top = top_of(name);
        if (top != lower_case(top) && is_among(lower_case(top), "game.json src assets courses proofs"))
            findings.add("name", {name},
                         {"with these capitals it is not found on Linux\nwrite \"{}\" in small letters",
                          "大文字のままでは Linux で見つかりません\n\"{}\" を小文字にしてください"},
                         top);
        return !writable;
    });
}

/// As it would be if saved with no BOM and no CRLF.
std::string plain(const std::string& text) { return replaced(replaced(text, byte_order_mark, ""), "\r", ""); }

void check_sdk_copies(Submission& submission) {
    std::erase_if(submission.files, [&](const auto& file) {
        const fs::path original = program_folder() / "sdk" / "include" / "ennichi" / path_of(file.first).filename();
        if (!may_be_sdk_copy(file.first) || !fs::exists(original)) return false;
        const std::string ours = plain(read_file(original, megabyte));
        const std::string theirs = plain(file.second);
        if (theirs != ours)
            submission.findings.add(
                "sdk", {file.first, line_of(theirs, std::ranges::mismatch(theirs, ours).in1 - theirs.begin())},
                {"it is a changed copy of the SDK, and the host builds with its own\n"
                 "delete the copy, and put your additions in a file of your own",
                 "SDK を書きかえたコピーです。本体は自分の SDK でビルドします\n"
                 "コピーを消して、足した部分は自分のファイルに書いてください"});
        return true;
    });
}

bool is_allowed_header(const std::string& name) {
    return name.find_first_of("./") == std::string::npos || name.starts_with("ennichi/") ||
           name.starts_with("nlohmann/") || name.starts_with("box2d/") ||
           is_among(name, "assert.h ctype.h errno.h float.h inttypes.h limits.h math.h stdarg.h stdbool.h stddef.h "
                          "stdint.h stdio.h stdlib.h string.h time.h wchar.h wctype.h");
}

void check_include(Submission& submission, const std::string& file, const Source::Include& include) {
    const std::string name = composed(include.name);
    const std::string beside = slashed((path_of(file).parent_path() / path_of(name)).lexically_normal());
    const std::string from_top = slashed(path_of(name).lexically_normal());
    const std::array searched{beside, from_top, "src/" + from_top};
    const auto is_packed = [&](const std::string& path) { return submission.files.contains(path); };
    if (std::ranges::any_of(searched, is_packed) || is_allowed_header(from_top)) return;

    const Place place{file, include.line};
    const auto folded = [](const std::string& text) { return lower_case(replaced(text, "\\", "/")); };
    const auto alike = std::ranges::find_if(submission.files, [&](const auto& other) {
        return ('/' + folded(other.first)).ends_with('/' + folded(from_top)) || folded(other.first) == folded(beside);
    });
    if (alike != submission.files.end())
        submission.findings.add(
            "include", place,
            {"\"{0}\" is not how {1} is spelt\nwrite \"{1}\", with its folders, letter case and /",
             "\"{0}\" は {1} とつづりが違います\nフォルダ、大文字と小文字、/ を合わせて \"{1}\" と書いてください"},
            name, alike->first);
    else if (name.find("SDL") != std::string::npos)
        submission.findings.add("input", place,
                                {"it includes {}, but only the host may use SDL\nuse Input, Canvas and game.sound()",
                                 "{} を読みこんでいますが、SDL を使えるのは本体だけです\n"
                                 "Input、Canvas、game.sound() を使ってください"},
                                name);
    else if (include.quoted || name.starts_with('/') || name.starts_with('.'))
        submission.findings.add("include", place,
                                {"{} lies outside the package\nput it beside game.json or in src/",
                                 "{} はパッケージの外にあります\ngame.json のとなりか src/ に置いてください"},
                                name);
    else
        submission.findings.add(
            "library", place,
            {"{} is not on every machine\nuse the SDK, the standard library, <box2d/box2d.h> or <nlohmann/json.hpp>",
             "{} は、どの PC にもあるとはかぎりません\n"
             "SDK、標準ライブラリ、<box2d/box2d.h>、<nlohmann/json.hpp> を使ってください"},
            name);
}

}  // namespace

void check_files(Submission& submission) {
    check_names(submission);
    check_sdk_copies(submission);
    for (const auto& [name, text] : submission.files) {
        if (!is_source(name)) continue;
        if (const std::size_t end = end_of_utf8(text); end != std::string::npos)
            submission.findings.add("encoding", {name, line_of(text, end)},
                                    {"it is not UTF-8; most likely it is Shift-JIS\nsave it as UTF-8",
                                     "UTF-8 ではありません。おそらく Shift-JIS です\nUTF-8 で保存しなおしてください"});
        for (const Source::Include& include : submission.sources.emplace(name, Source(text)).first->second.includes)
            check_include(submission, name, include);
    }
}

}  // namespace ennichi

// Runs the probe, and reads its report.
#include "maker/rules.hpp"

#include <ennichi/courses.hpp>

namespace ennichi {
namespace {

using Kind = Submission::Mention::Kind;

/// Puts where it was seen at the end of a finding's reason.
Phrase seen_in(Phrase words, const Phrase& where) {
    words.english.insert(words.english.rfind('\n'), where.english);
    words.japanese.insert(words.japanese.rfind('\n'), where.japanese);
    return words;
}

}  // namespace

void check_behaviour(Submission& submission, const fs::path& built) {
    constexpr double longest_wait = 1200;
    const ScratchFolder scratch;
    const fs::path file = scratch.path / "report";
    const Finished child =
        run_program({utf8(sibling_program("ennichi-kit")), "probe", utf8(built), utf8(file)}, longest_wait);
    if (!fs::exists(file)) throw Error("ennichi-kit did not start: {}", child.output);

    Phrase where;
    const std::string report = read_file(file, 64 * megabyte);
    for (const std::string_view line : lines_of(report)) {
        if (!line.ends_with('}')) continue;
        Document document(line, utf8(file));
        const Field json = document.root();
        const std::string what = json["what"].text(), rule = json["rule"].text();
        const Phrase words{json["en"].text(), json["ja"].text()};
        if (what == "begins") where = words;
        if (what == "done") submission.played = true;
        if (what == "mention") submission.mentions.insert({static_cast<Kind>(json["kind"].whole(0, 2)), words.english});
        if (what == "finding")
            submission.findings.add({rule == "state" ? submission.global : Place{json["file"].text()}, rule,
                                     rule == "proof" || rule == "idle" ? words : seen_in(words, where)});
    }
    if (child.succeeded() && (submission.played || !submission.findings.empty())) return;
    constexpr Wording hung{
        "it hangs\nlook for a loop that never ends; tick and draw must return at once",
        "止まったまま進みません\n終わらないループがないか調べてください。tick と draw はすぐに戻る必要があります"};
    constexpr Wording crashed{
        "it crashes: {}\nplay it in ennichi-solo under a debugger; an index out of range is the usual cause",
        "異常終了しました: {}\nデバッガーで ennichi-solo を動かしてください。配列の範囲外がよくある原因です"};
    if (!child.exit || child.exit->status == status_hung)
        submission.findings.add({{}, "hang", seen_in(hung(), where)});
    else
        submission.findings.add({{}, "crash", seen_in(crashed(child.exit->describe()), where)});
}

}  // namespace ennichi

// The maker's commands: new, check and pack.
#include "maker/commands.hpp"
#include "maker/rules.hpp"

namespace ennichi {

int run_new(const Catalogue& catalogue, const MakerOptions& options) {
    make_game({path_of(options.folder), options.template_name, options.author, options.git_url}, catalogue);
    constexpr Wording next{
        "Made {0}. Play it, and edit game.cpp as you do:\n    ennichi-solo \"{0}\" --watch\n",
        "{0} を作りました。遊びながら game.cpp を書きかえてみましょう:\n    ennichi-solo \"{0}\" --watch\n"};
    fmt::print("{}", next(options.folder).in(options.language));
    return status_done;
}

int run_check(const MakerOptions& options) {
    const Language language = options.language;
    Submission submission;
    submission.files = read_package(path_of(options.folder), submission.findings);
    const ScratchFolder workshop;
    check_submission(submission, workshop.path);

    const auto tell = [&](Wording wording, const auto&... values) {
        fmt::print("{}\n", wording(values...).in(language));
    };
    if (!submission.findings.empty()) {
        fmt::print(stderr, "{}", submission.findings.report(options.folder, language));
        if (!submission.played) fmt::print("{}\n", not_played_through().in(language));
        tell({"{} fails the check: {} to mend.", "{} は不合格です。直すところが {} か所あります。"}, options.folder,
             submission.findings.all.size());
        return status_wrong;
    }
    tell({"{} passes the check.", "{} は合格です。"}, options.folder);
    if (options.output.empty()) return status_done;
    write_zip(path_of(options.output), submission.files);
    tell({"Hand in {}.", "{} を提出してください。"}, options.output);
    return status_done;
}

}  // namespace ennichi

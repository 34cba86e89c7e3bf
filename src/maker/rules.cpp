#include "maker/rules.hpp"

#include <algorithm>
#include <future>

namespace ennichi {

Phrase not_played_through() {
    return {"It could not be played through, so more may show once these are mended.",
            "最後まで動かせなかったので、これらを直すとほかの問題が見つかるかもしれません。"};
}

std::optional<Game> check_submission(Submission& submission, const fs::path& workshop) {
    check_files(submission);

    // It is built from a copy, so that it cannot lean on anything that the package will not hold.
    const fs::path source = workshop / "source";
    fs::create_directories(source);
    write_files(source, submission.files);
    std::optional<Game> game = read_manifest(source, submission.findings);

    Recipe recipe(source, workshop);
    auto checked = std::async(std::launch::async, [&] { return recipe.compile(Build::checked).errors; });
    Findings errors = recipe.compile(Build::for_visitors).errors;
    submission.findings.add(recipe.bake(Build::for_visitors));
    submission.findings.add(recipe.bake(Build::checked, false));
    // Only the checked build knows the line of a linker's error.
    if (Findings with_lines = checked.get(); !with_lines.empty()) errors = std::move(with_lines);
    check_symbols(submission, recipe.symbols());
    // A call that breaks a rule may not link either, and the rule says more.
    for (const Finding& error : errors.all)
        if (error.words.english.find("undefined reference") == std::string::npos || error.place.line == 0 ||
            std::ranges::count(submission.findings.all, error.place, &Finding::place) == 0)
            submission.findings.add(error);

    // A game that reaches for files, the network or other programs is not run.
    const fs::path built = recipe.built(Build::for_visitors);
    const auto broken = [rules = submission.findings.rules()](auto rule) {
        return std::ranges::count(rules, rule) > 0;
    };
    if (game && errors.empty() && std::ranges::none_of(std::array{"files", "network", "process"}, broken))
        check_behaviour(submission, built, &recipe);
    check_mentions(submission, built);
    if (game) game = read_game(built);
    return game;
}

}  // namespace ennichi

// A child reads a JSON list of files, and adds a line to its answer as each is judged: a digit for the verdict, one for
// each round, a space and the reason. If it dies, the first file without a line is to blame.
#include "tools/report/judge.hpp"

#include "system/process.hpp"
#include "tools/report/commands.hpp"

#include <algorithm>
#include <fstream>
#include <future>
#include <utility>

namespace ennichi {
namespace {

using Kind = Verdict::Kind;

/// A child that gives no answer for this long has hung.
constexpr double seconds_of_patience = 30;

fs::path answer_file(fs::path list_file) { return list_file.replace_extension("answer"); }

Verdict verdict_on(const Record& record, const Catalogue& catalogue) {
    const auto crashed = [](const Record& run) { return run.ending == Ending::crashed; };
    if (crashed(record) || std::ranges::any_of(record.rounds, crashed)) return {Kind::absent, "it crashed"};
    return verify(record, catalogue);
}

std::string answer_on(const fs::path& file, const Catalogue& catalogue) try {
    const auto digit = [](const Verdict& verdict) { return static_cast<char>('0' + static_cast<int>(verdict.kind)); };
    const Record record = read_record(file);
    Verdict verdict = verdict_on(record, catalogue);
    std::string line(1, digit(verdict));
    for (const Record& round : record.rounds) line += digit(verdict ? verdict : verdict_on(round, catalogue));
    std::ranges::replace(verdict.reason, '\n', ' ');
    return line + ' ' + verdict.reason;
} catch (const Error&) {
    return fmt::format("{} it has changed since it was read", static_cast<int>(Kind::absent));
}

Judgement parse_answer(std::string_view line) {
    const auto kind = [](char digit) { return static_cast<Kind>(digit - '0'); };
    const std::size_t space = line.find(' ');
    Judgement judgement{{kind(line[0]), std::string(line.substr(space + 1))}};
    for (const char digit : line.substr(1, space - 1)) judgement.rounds.push_back(kind(digit));
    return judgement;
}

/// Adds what one child gets through.
void ask_child(Command command, std::span<const fs::path> files, std::vector<Judgement>& judged) {
    const ScratchFolder scratch;
    const fs::path list_file = scratch.path / "files.json";
    const fs::path answer = answer_file(list_file);
    Json list = Json::array();
    for (const fs::path& file : files) list.push(utf8(file));
    write_durably(list_file, list.line());
    command.insert(command.end(), {"--data", utf8(scratch.path), "judge", utf8(list_file)});
    {
        Process child(command, scratch.path / "output");
        std::error_code absent;
        for (std::uintmax_t answered = 0; !child.wait(seconds_of_patience);)
            if (std::exchange(answered, fs::file_size(answer, absent)) == answered) break;
    }
    if (!fs::exists(answer))
        throw Error("the records cannot be verified: {:.500}", read_file(scratch.path / "output", megabyte));
    const std::string lines = read_file(answer, 1024 * megabyte);
    for (std::size_t at = 0, end = 0; (end = lines.find('\n', at)) != std::string::npos; at = end + 1)
        judged.push_back(parse_answer(std::string_view(lines).substr(at, end - at)));
}

std::vector<Judgement> judge_share(const Command& command, std::span<const fs::path> files) {
    std::vector<Judgement> judged;
    while (judged.size() < files.size()) {
        ask_child(command, files.subspan(judged.size()), judged);
        if (judged.size() < files.size())
            judged.push_back({.verdict = {Kind::absent, "replaying it crashes or hangs its game"}, .fatal = true});
    }
    return judged;
}

}  // namespace

std::vector<Judgement> judge(const Catalogue& catalogue, const std::vector<fs::path>& files) {
    Command command{utf8(sibling_program("ennichi"))};
    for (const GameRef& game : catalogue.games())
        if (game->folder.parent_path() != program_folder() / "games")
            command.insert(command.end(), {"--games", utf8(game->folder)});

    // Dealt out like cards, since neighbouring files tend to take alike long.
    constexpr std::size_t fewest_for_a_child = 20;
    const std::size_t children =
        std::min<std::size_t>(files.size() / fewest_for_a_child + 1, std::max(std::thread::hardware_concurrency(), 1U));
    std::vector<std::vector<fs::path>> shares(children);
    for (std::size_t index = 0; index < files.size(); ++index) shares[index % children].push_back(files[index]);
    std::vector<std::future<std::vector<Judgement>>> answers;
    answers.reserve(children);
    for (const auto& share : shares)
        answers.push_back(std::async(std::launch::async, [&] { return judge_share(command, share); }));

    std::vector<Judgement> judged(files.size());
    for (std::size_t child = 0; child < children; ++child)
        for (std::size_t index = child; Judgement & judgement : answers[child].get()) {
            judged[index] = std::move(judgement);
            index += children;
        }
    return judged;
}

int run_judge(const Catalogue& catalogue, const std::string& list_file) {
    const std::string text = read_file(path_of(list_file), 1024 * megabyte);
    Document list(text, list_file);
    std::ofstream answer(answer_file(path_of(list_file)), std::ios::binary);
    for (const Field& file : list.root().items())
        answer << answer_on(path_of(file.text()), catalogue) << '\n' << std::flush;
    return status_done;
}

}  // namespace ennichi

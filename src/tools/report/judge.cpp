// A child reads a JSON list of files, and adds a line to its answer as each is judged: a digit for the verdict, one for
// each round, a space and the reason. If it dies, the first file without a line is to blame.
#include "tools/report/judge.hpp"

#include "system/process.hpp"
#include "tools/report/commands.hpp"

#include <algorithm>
#include <deque>
#include <fstream>
#include <future>
#include <utility>

namespace ennichi {
namespace {

using Kind = Verdict::Kind;

/// A child that gives no answer for this long has hung.
constexpr double seconds_of_patience = 30;
/// After this many fatal replays in one child's share, it is the game that is broken.
constexpr int most_fatal_of_one_game = 3;

/// Modules by game, kept so that each is loaded only once.
using Loaded = std::map<std::string, Module>;

fs::path answer_file(fs::path list_file) { return list_file.replace_extension("answer"); }

bool crashed(const Record& record) {
    return record.ending == Ending::crashed || std::ranges::any_of(record.rounds, crashed);
}

void keep_loaded(const Record& record, const Catalogue& catalogue, Loaded& loaded) {
    for (const Record& round : record.rounds) keep_loaded(round, catalogue, loaded);
    if (const GameRef game = catalogue.find(record.game); game && !loaded.contains(game->id))
        loaded.emplace(game->id, game->load());
}

Verdict verdict_on(const Record& record, const Catalogue& catalogue, Loaded& loaded) try {
    if (crashed(record)) return {Kind::absent, "it crashed"};
    keep_loaded(record, catalogue, loaded);
    return verify(record, catalogue);
} catch (const Error& error) {
    return {Kind::absent, error.what()};
}

std::string answer_on(const fs::path& file, const Catalogue& catalogue, Loaded& loaded) try {
    const auto digit = [](const Verdict& verdict) { return static_cast<char>('0' + static_cast<int>(verdict.kind)); };
    const Record record = read_record(file);
    Verdict verdict = verdict_on(record, catalogue, loaded);
    std::string line(1, digit(verdict));
    for (const Record& round : record.rounds) line += digit(verdict ? verdict : verdict_on(round, catalogue, loaded));
    std::ranges::replace(verdict.reason, '\n', ' ');
    return line + ' ' + verdict.reason;
} catch (const Error&) {
    return fmt::format("{} it has changed since it was read", static_cast<int>(Kind::absent));
}

void take_answer(std::string_view line, Case& judged) {
    const auto kind = [](char digit) { return static_cast<Kind>(digit - '0'); };
    const std::size_t space = line.find(' ');
    judged.verdict = {kind(line[0]), std::string(line.substr(space + 1))};
    for (const char digit : line.substr(1, space - 1)) judged.rounds.push_back(kind(digit));
}

/// Takes from `waiting` the cases that one child gets through.
void ask_child(Command command, std::deque<Case*>& waiting) {
    const ScratchFolder scratch;
    const fs::path list_file = scratch.path / "files.json";
    const fs::path answer = answer_file(list_file);
    Json list = Json::array();
    for (const Case* one : waiting) list.push(utf8(one->file));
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
    for (std::size_t at = 0, end = 0; (end = lines.find('\n', at)) != std::string::npos; at = end + 1) {
        take_answer(std::string_view(lines).substr(at, end - at), *waiting.at(0));
        waiting.pop_front();
    }
}

void judge_share(const Command& command, std::deque<Case*> waiting) {
    std::map<std::string, int> fatal_by_game;
    while (!waiting.empty()) {
        ask_child(command, waiting);
        if (waiting.empty()) return;
        Case& culprit = *waiting.front();
        waiting.pop_front();
        culprit.fatal = true;
        culprit.verdict.reason = "replaying it crashes or hangs its game";
        if (++fatal_by_game[culprit.game] < most_fatal_of_one_game) continue;
        culprit.verdict.reason += ", as others did, so more of that game's records were left unverified";
        std::erase_if(waiting, [&](const Case* one) { return one->game == culprit.game; });
    }
}

}  // namespace

void judge(const Catalogue& catalogue, std::span<Case> cases) {
    Command command{utf8(sibling_program("ennichi"))};
    for (const GameRef& game : catalogue.games())
        if (game->folder.parent_path() != program_folder() / "games")
            command.insert(command.end(), {"--games", utf8(game->folder)});

    // Dealt out like cards, since neighbouring files tend to take alike long.
    constexpr std::size_t fewest_for_a_child = 20;
    const std::size_t children =
        std::min<std::size_t>(cases.size() / fewest_for_a_child + 1, std::max(std::thread::hardware_concurrency(), 1U));
    std::vector<std::deque<Case*>> shares(children);
    for (std::size_t index = 0; index < cases.size(); ++index) shares[index % children].push_back(&cases[index]);
    std::vector<std::future<void>> work;
    work.reserve(children);
    for (auto& share : shares) work.push_back(std::async(std::launch::async, judge_share, command, std::move(share)));
    for (auto& share : work) share.get();
}

int run_judge(const Catalogue& catalogue, const std::string& list_file) {
    const std::string text = read_file(path_of(list_file), 1024 * megabyte);
    Document list(text, list_file);
    std::ofstream answer(answer_file(path_of(list_file)), std::ios::binary);
    Loaded loaded;
    for (const Field& file : list.root().items())
        answer << answer_on(path_of(file.text()), catalogue, loaded) << '\n' << std::flush;
    return status_done;
}

}  // namespace ennichi

#include "runner/proof.hpp"

#include <algorithm>

namespace ennichi {
namespace {

constexpr int seeds_tried = 10;

bool has_expert(const Module& module) { return std::ranges::count(bot_names(*module), "expert") > 0; }

std::optional<Record> win_of(const Module& module, RunSpec spec, std::int64_t seed, InputSource& source, int longest) {
    spec.seed = seed;
    Run run(module, spec.course, spec.level, seed);
    play_out(run, source, longest);
    return run.result().success ? std::optional(spec.record(run)) : std::nullopt;
}

}  // namespace

fs::path proof_file(const fs::path& folder, const RunSpec& spec) {
    return folder / "proofs" / fmt::format("{}-{}.json", spec.course->id, spec.level);
}

std::optional<Record> read_proof(const fs::path& folder, const RunSpec& spec) {
    try {
        return read_record(proof_file(folder, spec));
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::optional<Record> stand_in(const Module& module, const RunSpec& spec, std::string_view bot) {
    return bot == "expert" && !has_expert(module) ? read_proof(spec.game->folder, spec) : std::nullopt;
}

std::vector<std::string> bots_of(const Game& game) {
    const Module module = game.load();
    std::vector<std::string> names = bot_names(*module);
    if (!has_expert(module) && !entries_of(game.folder / "proofs").empty()) names.insert(names.begin(), "expert");
    return names;
}

Proof prove(const Module& module, const RunSpec& spec, const fs::path& folder) {
    if (spec.course->endless) return {Proof::Kind::needless};
    if (const std::optional<Record> kept = read_proof(folder, spec)) {
        // A small change to the rules may bring the win a little later.
        const int longest = std::max(spec.course->time_limit, kept->result.ticks) + ticks(10);
        if (auto win = win_of(module, spec, kept->seed, *make_replay(kept->inputs), longest))
            return {Proof::Kind::record, std::move(win)};
    }
    for (int seed = 1; seed <= seeds_tried; ++seed)
        for (const abi::Bot& bot : std::span(module->bots, module->bot_count))
            if (auto win =
                    win_of(module, spec, seed, *make_bot(module, *spec.course, bot.name.view(), seed), ticks(600)))
                return {Proof::Kind::bot, std::move(win)};
    return {fs::exists(proof_file(folder, spec)) ? Proof::Kind::stale : Proof::Kind::none};
}

}  // namespace ennichi

#include "runner/proof.hpp"

#include <algorithm>

namespace ennichi {
namespace {

constexpr int seeds_tried = 10;

}  // namespace

fs::path proof_file(const fs::path& folder, const RunSpec& spec) {
    return folder / "proofs" / fmt::format("{}-{}.json", spec.course->id, spec.level);
}

std::optional<Record> read_proof(const fs::path& folder, const RunSpec& spec) {
    const fs::path file = proof_file(folder, spec);
    if (std::error_code unreadable; !fs::exists(file, unreadable)) return std::nullopt;
    try {
        return read_record(file);
    } catch (const Error&) {
        return std::nullopt;
    }
}

Proof prove(JobRunner& runner, const RunSpec& spec, const fs::path& folder) {
    if (spec.course->endless || spec.course->is_shared()) return {Proof::Kind::needless};
    const auto on_seed = [&](std::int64_t seed) { return RunSpec(spec.game, spec.course, spec.level, seed); };

    std::vector<RunOrder> attempts;
    if (const std::optional<Record> kept = read_proof(folder, spec)) {
        // A small change to the rules may bring the win a little later.
        const int last_tick = std::max(spec.course->time_limit, kept->result.ticks) + ticks(10);
        attempts.push_back({on_seed(kept->seed), {.script = kept->inputs}, last_tick});
    }
    const std::vector<std::string> bots = runner.describe(*spec.game).own_bots;
    for (int seed = 1; seed <= seeds_tried; ++seed)
        for (const std::string& bot : bots) attempts.push_back({on_seed(seed), {.bot = bot}, ticks(600)});

    const Proof::Kind unproven = fs::exists(proof_file(folder, spec)) ? Proof::Kind::stale : Proof::Kind::none;
    for (const RunOrder& attempt : attempts) {
        const RunReport run = runner.run(attempt);
        if (run.result().success) return {attempt.driver.bot ? Proof::Kind::bot : Proof::Kind::record, run.record()};
        if (run.failure) return {.kind = unproven, .failed = run};
    }
    return {unproven};
}

}  // namespace ennichi

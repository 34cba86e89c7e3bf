#include "host/booth/watchman.hpp"

#include <utility>

namespace ennichi {

Watchman::Watchman(Trail& with, const Catalogue& catalogue) : trail(with), catalogue_(catalogue) {
    if (!trail.failure.view().empty()) {
        interrupted_ = catalogue.find(trail.call.game.view());
        note_failure(std::string(trail.failure.view()));
    }
    current = this;
}

std::vector<Watchman::Failure> Watchman::take_failures() { return std::exchange(failures_, {}); }

void Watchman::enter(const GameCall& call) {
    Trail::Lane& lane = on_screen() ? trail.screen : trail.auditor;
    ++lane.pulse;
    if (&lane == &trail.screen) {
        auto& noted = trail.call;
        const Run* run = call.run;
        const std::string_view inputs = run != nullptr ? std::string_view(run->inputs()) : "";
        if (std::exchange(last_run_, run) == run && call.tick > 0) {
            noted.inputs.set(inputs, noted.inputs.view().size());
        } else {
            noted.game.set(call.loading.empty() ? std::string_view(ids_[call.module]) : call.loading);
            noted.course.set(run != nullptr ? std::string_view(run->course().id) : "");
            noted.level = run != nullptr ? run->state().level : 1;
            noted.seed = run != nullptr ? run->seed() : 0;
            noted.inputs.set(inputs);
        }
        noted.tick = call.tick;
        noted.score = run != nullptr ? run->state().score : 0;
    }
    ++lane.calls;
}

void Watchman::leave(const GameCall& call, bool throwing) {
    --(on_screen() ? trail.screen : trail.auditor).calls;
    if (!on_screen()) return;
    if (!call.loading.empty() && throwing) note_failure("it cannot be loaded");
    if (!call.loading.empty() && !throwing) ids_[call.module] = call.loading;
    if (call.run == nullptr) return;
    if (!call.run->fault())
        faulty_.erase(call.run);  // A new run may have an old one's address.
    else if (faulty_.insert(call.run).second)
        note_failure(*call.run->fault(), call.run);
}

void Watchman::note_failure(std::string why, const Run* run) {
    const auto& noted = trail.call;
    const GameRef game = catalogue_.find(noted.game.view());
    if (!game) return;
    const auto course = std::ranges::find(game->courses, noted.course.view(), &Course::id);
    const RunSpec spec(game, course != game->courses.end() ? *course : game->courses.front(), noted.level, noted.seed);
    Record record = run != nullptr ? spec.record(*run) : spec.record();
    if (run == nullptr) {
        record.result = {.score = noted.score, .ticks = noted.tick};
        record.inputs = noted.inputs.view();
    }
    record.ending = Ending::crashed;
    record.mode = "booth";
    record.failure = std::move(why);
    // A Party's stages fail together, and that is one failure.
    if (failures_.empty() || failures_.back().record.game != record.game || failures_.back().record.seed != record.seed)
        failures_.push_back({std::move(record), run != nullptr && run->on_result != nullptr});
}

}  // namespace ennichi

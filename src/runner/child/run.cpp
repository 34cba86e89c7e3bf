#include "runner/child/run.hpp"

#include "runner/child/guard.hpp"

#include <cstdlib>

namespace ennichi {

Run::Run(Modules& modules, const Start& start) : modules_(modules), start_(start) {
    module_ = &modules.fresh(start.module);
    const int seats = static_cast<int>(start.drivers.size());
    if (seats > 1) module_ = &modules.for_party();
    guard::follow(this);
    stand_in_ = stand_in_for(start.drivers[0], *module_);
    const std::int64_t seed = stand_in_ == RunStatus::StandIn::proof ? *start.drivers[0].proof_seed : start.seed;
    state_ = referee::open(start.course_id, start.course, start.level, seed, start.time_limit);
    referee::seat(state_, seats, start.teams);
    abandoned_ = start.last_tick == 0;
    std::srand(1);  // For a module that has no `rand` of its own: the C library's state outlasts it.

    listen([this](const abi::Cue& cue) {
        if (cue.kind == abi::Cue::Kind::music) opening_music_.emplace(cue.words.view(), cue.amount);
    });
    guard::calling(Call::constructor);
    game_ = module_->create(&state_, guard::exception_sink());
    state_.cue = nullptr;
    for (int seat = 0; seat < seats; ++seat) drivers_.push_back(make_driver(start, seat, *module_, game_));
}

Run::~Run() { guard::follow(nullptr); }

void Run::listen(CueListener listener) {
    listener_ = std::move(listener);
    state_.host = &listener_;
    state_.cue = [](void* host, const abi::Cue* cue) { (*static_cast<CueListener*>(host))(*cue); };
    if (opening_music_)
        listener_({.kind = abi::Cue::Kind::music,
                   .words = std::string_view(opening_music_->first),
                   .amount = opening_music_->second});
}

std::optional<BySeat<Input>> Run::inputs(const BySeat<std::optional<Input>>& given) {
    BySeat<Input> all;
    for (std::size_t seat = 0; seat < drivers_.size() && !state_.settled; ++seat) {
        std::optional<Input>& answer = answers_[seat];
        if (!answer) answer = given[seat] ? given[seat] : drivers_[seat]->next(state_.tick, inputs_[seat]);
        waiting_for_bot_ = !answer;
        if (!answer) return std::nullopt;
        all[seat] = *answer;
    }
    return all;
}

void Run::tick(const BySeat<Input>& inputs) {
    if (!state_.settled && drivers_.size() == 1 && inputs[0].pressed(Button::menu)) {
        abandoned_ = true;  // That is how a bot gives up, if it is alone.
        return;
    }
    for (std::size_t seat = 0; seat < drivers_.size(); ++seat) {
        Input& input = inputs_[seat];
        input = state_.settled ? Input{}.point(input.pointer()).following(input) : logs_[seat].add(inputs[seat]);
        answers_[seat].reset();
    }

    guard::calling(Call::tick);
    const abi::Sink exceptions = guard::exception_sink();
    if (state_.tick == 0) module_->start(game_, &state_, exceptions);
    referee::begin_tick(state_);
    module_->tick(game_, inputs_.data(), &state_, exceptions);
    if (referee::end_tick(state_, start_.timeout_wins)) module_->end(game_, &state_, exceptions);
    abandoned_ = !state_.settled && state_.tick >= start_.last_tick;
}

bool Run::frame() {
    guard::calling(Call::draw);
    return module_->frame(game_, guard::exception_sink());
}

void Run::draw(abi::Surface surface, const BySeat<abi::Figure>& cast) {
    surface.figures = status().completed(cast);
    surface.figure_count = state_.seating.count;
    surface.pulse = state_.pulse;
    guard::calling(Call::draw);
    module_->draw(game_, &surface, guard::exception_sink());
}

void Run::end() {
    drivers_.clear();
    guard::calling(Call::destructor);
    module_->destroy(game_);
    modules_.release();
}

RunStatus Run::status() const {
    return {.tick = std::max(state_.tick, logs_[0].ticks()),  // `on_start` comes before its tick is counted.
            .ticks_left = state_.ticks_left,
            .clock_held = state_.clock_held,
            .outcome = state_.settled ? state_.outcome : abi::Outcome::playing,
            .end_tick = state_.end_tick,
            .abandoned = abandoned_,
            .score = state_.score,
            .stats = state_.stats,
            .hero = state_.hero,
            .input = inputs_[0],
            .waiting_for_bot = waiting_for_bot_,
            .stand_in = stand_in_,
            .seating = state_.seating};
}

RunProgress Run::report() {
    RunProgress progress{status()};
    for (int seat = 0; seat < most_players; ++seat) {
        progress.inputs[seat] = unreported_inputs(seat);
        reported_[seat] = logs_[seat].text().size();
    }
    return progress;
}

}  // namespace ennichi

#include "runner/child/run.hpp"

#include "runner/child/guard.hpp"

#include <cstdlib>

namespace ennichi {

Run::Run(Modules& modules, const Start& start) : modules_(modules), start_(start) {
    module_ = &modules.fresh(start.module);
    guard::follow(this);
    stand_in_ = stand_in_for(start.driver, *module_);
    const std::int64_t seed = stand_in_ == RunStatus::StandIn::proof ? *start.driver.proof_seed : start.seed;
    state_ = referee::open(start.course_id, start.course, start.level, seed, start.time_limit);
    abandoned_ = start.last_tick == 0;
    std::srand(1);  // For a module that has no `rand` of its own: the C library's state outlasts it.

    listen([this](const abi::Cue& cue) {
        if (cue.kind == abi::Cue::Kind::music) opening_music_.emplace(cue.words.view(), cue.amount);
    });
    guard::calling(Call::constructor);
    game_ = module_->create(&state_, guard::exception_sink());
    state_.cue = nullptr;
    driver_ = make_driver(start, *module_, game_);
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

std::optional<Input> Run::driver_input() {
    if (state_.settled) return Input{};
    const std::optional<Input> input = driver_->next(state_.tick, input_);
    waiting_for_bot_ = !input;
    return input;
}

void Run::tick(const Input& input) {
    if (state_.settled) {
        input_ = Input{}.point(input_.pointer()).following(input_);
    } else if (input.pressed(Button::menu)) {
        abandoned_ = true;  // That is how a bot gives up.
        return;
    } else {
        input_ = log_.add(input);
    }

    guard::calling(Call::tick);
    const abi::Sink exceptions = guard::exception_sink();
    if (state_.tick == 0) module_->start(game_, &state_, exceptions);
    referee::begin_tick(state_);
    module_->tick(game_, &input_, &state_, exceptions);
    if (referee::end_tick(state_, start_.timeout_wins)) module_->end(game_, &state_, exceptions);
    abandoned_ = !state_.settled && state_.tick >= start_.last_tick;
}

bool Run::frame() {
    guard::calling(Call::draw);
    return module_->frame(game_, guard::exception_sink());
}

void Run::draw(abi::Surface surface) {
    surface.pulse = state_.pulse;
    guard::calling(Call::draw);
    module_->draw(game_, &surface, guard::exception_sink());
}

void Run::end() {
    driver_.reset();
    guard::calling(Call::destructor);
    module_->destroy(game_);
    modules_.release();
}

RunStatus Run::status() const {
    return {.tick = std::max(state_.tick, log_.ticks()),  // `on_start` comes before its tick is counted.
            .ticks_left = state_.ticks_left,
            .clock_held = state_.clock_held,
            .outcome = state_.settled ? state_.outcome : abi::Outcome::playing,
            .end_tick = state_.end_tick,
            .abandoned = abandoned_,
            .score = state_.score,
            .stats = state_.stats,
            .hero = state_.hero,
            .input = input_,
            .waiting_for_bot = waiting_for_bot_,
            .stand_in = stand_in_};
}

RunProgress Run::report() {
    RunProgress progress{status(), std::string(unreported_inputs())};
    reported_ = log_.text().size();
    return progress;
}

}  // namespace ennichi

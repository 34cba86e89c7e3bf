#include "runner/run.hpp"

#include "runner/witness.hpp"

namespace ennichi {

abi::Sink Complaint::sink() {
    return {this, [](void* self, abi::Bytes text) { static_cast<Complaint*>(self)->message = text.view(); }};
}

Run::Run(Module module, std::shared_ptr<const Course> course, int level, std::int64_t seed)
    : module_(std::move(module)), course_(std::move(course)), seed_(seed),
      state_(referee::open(course_->id, course_->bytes, level, seed, course_->time_limit)) {
    const Witnessed call({module_.get(), this});
    game_ = module_->create(&state_, complaint_.sink());
    notice_fault();
}

Run::~Run() {
    const Witnessed call({module_.get(), this, state_.tick});
    if (game_ != nullptr) module_->destroy(game_);
}

void Run::listen(CueListener listener) {
    listener_ = std::move(listener);
    state_.host = &listener_;
    state_.cue = nullptr;
    if (listener_) state_.cue = [](void* host, const abi::Cue* cue) { (*static_cast<CueListener*>(host))(*cue); };
}

void Run::reseed(std::int64_t seed) {
    if (fault()) return;
    module_->destroy(game_);
    state_ = referee::open(course_->id, course_->bytes, state_.level, seed, course_->time_limit);
    game_ = module_->create(&state_, complaint_.sink());
    listen(listener_);
    notice_fault();
}

void Run::tick(const Input& input) {
    if (!over() && (input.pressed(Button::menu) || state_.tick >= longest)) abandon();
    if (fault() || (over() && !state_.settled)) return;

    const Input before = input_;
    input_ = over() ? Input{}.point(before.pointer()) : input;
    input_.held_buttons &= ~bit(Button::menu);
    input_.released_buttons &= ~bit(Button::menu);
    input_ = input_.following(before);
    if (!over()) log_.add(state_.tick + 1, input_, before);

    const Witnessed call({module_.get(), this, state_.tick + 1});
    if (state_.tick == 0) module_->start(game_, &state_, complaint_.sink());
    referee::begin_tick(state_);
    if (!fault()) module_->tick(game_, &input_, &state_, complaint_.sink());
    if (!fault() && referee::end_tick(state_, course_->timeout_wins)) {
        module_->end(game_, &state_, complaint_.sink());
        end(Ending::finished);
    }
    notice_fault();
}

bool Run::frame() {
    const Witnessed call({module_.get(), this, state_.tick});
    const bool more = !fault() && module_->frame(game_, complaint_.sink());
    notice_fault();
    return more;
}

void Run::draw(const abi::Surface& surface) {
    const Witnessed call({module_.get(), this, state_.tick});
    if (!fault()) module_->draw(game_, &surface, complaint_.sink());
    notice_fault();
}

std::optional<Input> Run::ask(const abi::Bot& bot, void* mind, Hand& hand) {
    const Witnessed call({module_.get(), this, state_.tick});
    Input input;
    if (mind == nullptr) complaint_.message = "the bot's constructor threw";
    const bool answered = fault() || bot.play(mind, game_, &hand, &input, complaint_.sink());
    notice_fault();
    return answered || over() ? std::optional(input) : std::nullopt;
}

Result Run::result() const {
    Result result{.success = state_.settled && state_.outcome == abi::Outcome::won,
                  .score = state_.score,
                  .ticks = state_.settled ? state_.end_tick : state_.tick};
    for (const abi::Stat& stat : state_.stats)
        if (stat.name[0] != '\0') result.stats[stat.name.data()] = stat.value;
    return result;
}

void Run::notice_fault() {
    if (fault()) end(Ending::crashed);
}

void Run::end(Ending how) {
    if (over()) return;
    ending_ = how;
    if (on_result) on_result(*this);
}

void play_out(Run& run, InputSource& source, int last_tick) {
    while (!run.over() && run.state().tick < last_tick)
        if (const std::optional<Input> input = source.next(run)) run.tick(*input);
}

}  // namespace ennichi

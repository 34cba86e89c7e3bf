#include "runner/live_run.hpp"

#include <algorithm>

namespace ennichi {

LiveRun::LiveRun(const RunnerOptions& options, RunOrder order)
    : report_(std::move(order)), runner_(options, report_.order.start()) {}

void LiveRun::hear(Clock::time_point deadline, const Answerer& answer) {
    while (auto news = runner_.receive(is_owed_a_reply() ? deadline : Clock::time_point())) {
        if (const auto* end = std::get_if<RunnerThread::Ended>(&*news))
            take_end(*end);
        else if (state_ != State::finished)
            take(std::move(std::get<Reply>(*news)), answer);
    }
}

bool LiveRun::is_owed_a_reply() const {
    if (state_ == State::finished) return false;
    return state_ != State::running || play_owed_ || drawing_owed_;
}

void LiveRun::play(const PlayTicks& request) {
    for (int seat = 0; seat < most_players; ++seat) {
        if (request.inputs[seat].empty()) continue;
        if (inputs_sent_[seat].ticks() == 0) {  // A person may be taking over from a record.
            InputReader earlier(report_.inputs[seat]);
            for (int tick = 0; tick < report_.status.tick; ++tick) inputs_sent_[seat].add(earlier.next());
        }
        for (const Input& input : request.inputs[seat]) inputs_sent_[seat].add(input);
    }
    play_owed_ = true;
    runner_.send(request);
}

void LiveRun::draw(const Draw& request) {
    drawing_owed_ = true;
    runner_.send(request);
}

void LiveRun::close() {
    if (state_ == State::starting) return kill();
    if (state_ != State::running) return;
    state_ = State::closing;
    runner_.send(End{});
}

void LiveRun::kill() {
    state_ = State::finished;
    runner_.kill();
}

void LiveRun::take(Reply reply, const Answerer& answer) {
    if (auto* progress = std::get_if<RunProgress>(&reply)) {
        report_.take(*progress);
        std::ranges::move(progress->cues, std::back_inserter(cues_));
        if (progress->failure) return fail(*progress->failure);
        if (state_ == State::starting) state_ = State::running;
        if (state_ == State::closing && !play_owed_) return kill();  // This is the reply to End.
        play_owed_ = false;
    } else if (auto* drawing = std::get_if<Drawing>(&reply); drawing != nullptr && drawing_owed_) {
        drawing_ = std::move(*drawing);
        drawing_owed_ = false;
    } else if (const auto* question = std::get_if<Question>(&reply); question != nullptr && drawing_owed_) {
        if (state_ == State::closing) return kill();
        runner_.send(answer(*question));
    } else {
        fail({.call = Call::tick, .cause = "its process sent the wrong reply"});
    }
}

void LiveRun::take_end(const RunnerThread::Ended& end) {
    gone_ = true;
    if (state_ == State::finished) return;
    if (!end.had_started) return fail({.kind = Failure::Kind::unavailable, .cause = end.cause});

    Call call = Call::tick;
    if (state_ == State::starting) call = Call::constructor;
    if (state_ == State::closing) call = Call::destructor;
    if (drawing_owed_ && !play_owed_) call = Call::draw;
    const int reported = report_.status.tick;
    for (int seat = 0; seat < most_players && !report_.status.has_result(); ++seat) {
        if (inputs_sent_[seat].ticks() <= reported) continue;
        report_.inputs[seat] = inputs_sent_[seat].text();
        report_.status.tick = inputs_sent_[seat].ticks();
    }
    fail({.call = call, .cause = end.cause});
}

void LiveRun::fail(Failure failure) {
    kill();
    report_.failure = std::move(failure);
    if (on_failure) on_failure(report_);
}

}  // namespace ennichi

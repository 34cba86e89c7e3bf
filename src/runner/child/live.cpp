#include "runner/child/live.hpp"

#include "runner/child/recorder.hpp"
#include "system/text.hpp"

#include <chrono>

namespace ennichi {
namespace {

using Clock = std::chrono::steady_clock;

/// What a frame can spare for a bot's thinking and a game's work for show.
constexpr std::chrono::milliseconds spare_time{4};
/// The slices of such work in a PlayTicks that waits for bots, whose outcome must not depend on the clock.
constexpr int slices_when_exact = 20;
constexpr int most_lines_logged = 100;

/// The cues of one PlayTicks, within the limits of a reply.
class CueList {
public:
    explicit CueList(int first_heard_tick) : first_heard_tick_(first_heard_tick) {}

    std::vector<Cue> cues;

    void add(const abi::Cue& cue, int tick) {
        using Kind = abi::Cue::Kind;
        if (tick < first_heard_tick_) {
            if (cue.kind != Kind::music) return;
            cues.clear();
        }
        if (cue.kind == Kind::log && ++lines_logged_ > most_lines_logged) return;
        if (cues.size() == Cue::most_in_a_reply) return;
        cues.push_back({cue.kind, tick, abridged(cue.words.view(), Cue::longest_words), cue.at, cue.colour, cue.amount,
                        cue.particles});
    }

private:
    int first_heard_tick_;
    int lines_logged_ = 0;
};

void play(Run& run, const PlayTicks& request) {
    const Clock::time_point deadline = Clock::now() + spare_time;
    const auto has_time = [&] { return request.waits_for_bot || Clock::now() < deadline; };
    for (int played = 0; played < request.ticks && run.goes_on(request.longest_outro);) {
        BySeat<std::optional<Input>> given;
        for (int seat = 0; seat < most_players; ++seat)
            if (!request.inputs[seat].empty()) given[seat] = request.inputs[seat].at(played);
        if (const auto inputs = run.inputs(given)) {
            run.tick(*inputs);
            ++played;
        } else if (!has_time()) {
            break;
        }
    }
    for (int slice = 1; run.frame() && has_time(); ++slice)
        if (request.waits_for_bot && slice == slices_when_exact) break;
}

}  // namespace

void serve_live_run(HostLink& host, Modules& modules, const Start& start) {
    Run run(modules, start);
    Recorder recorder(host);
    CueList heard(0);
    run.listen([&](const abi::Cue& cue) { heard.add(cue, run.state().tick); });
    const auto report = [&] {
        RunProgress progress = run.report();
        progress.cues = std::move(heard.cues);
        host.send(std::move(progress));
    };
    report();

    for (Request request = host.receive(); !std::holds_alternative<End>(request); request = host.receive()) {
        if (const auto* draw = std::get_if<Draw>(&request)) {
            recorder.draw(run, *draw);
            continue;
        }
        const PlayTicks& wanted = std::get<PlayTicks>(request);
        heard = CueList(wanted.first_heard_tick);
        play(run, wanted);
        report();
    }
    run.end();
    host.send(run.report());
}

}  // namespace ennichi

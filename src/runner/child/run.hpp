// One play of one course from a seed: the game's instance, its clock, its inputs so far and its result.
// A game that fails ends the process, so nothing here has a failure to handle.
#pragma once

#include "runner/child/input_sources.hpp"
#include "runner/child/modules.hpp"

#include <ennichi/context.hpp>

#include <functional>

namespace ennichi {

class Run {
public:
    using CueListener = std::function<void(const abi::Cue&)>;

    /// Constructs the game and its driver. `start` must outlive it.
    Run(Modules& modules, const Start& start);
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;
    ~Run();

    /// Of the constructor's cues it hears only the choice of music, since a game is made before it is seen.
    void listen(CueListener listener);

    /// For the next tick: those that are `given`, and the drivers' for the other seats. Nothing while a bot thinks.
    std::optional<BySeat<Input>> inputs(const BySeat<std::optional<Input>>& given = {});
    /// The first tick sends `on_start`. After the result, ticks are the outro and get no input.
    void tick(const BySeat<Input>& inputs);
    /// The game's work for show; true if it has more.
    bool frame();
    void draw(abi::Surface surface, const BySeat<abi::Figure>& cast);
    /// Destroys the game and its bot, and gives up the module. The status stays.
    void end();

    /// Whether it has a tick left, if its outro may be this long.
    [[nodiscard]] bool goes_on(int longest_outro) const {
        return state_.settled ? state_.tick - state_.end_tick < longest_outro : !abandoned_;
    }
    [[nodiscard]] const abi::RunState& state() const { return state_; }
    [[nodiscard]] RunStatus status() const;
    [[nodiscard]] std::string_view unreported_inputs(int seat) const {
        return std::string_view(logs_[seat].text()).substr(reported_[seat]);
    }
    /// What has happened since the last time.
    RunProgress report();

private:
    Modules& modules_;
    const Start& start_;
    const abi::Module* module_ = nullptr;
    abi::RunState state_;
    RunStatus::StandIn stand_in_ = RunStatus::StandIn::nobody;
    CueListener listener_;
    std::optional<std::pair<std::string, float>> opening_music_;  // Its name and tempo.
    void* game_ = nullptr;
    std::vector<std::unique_ptr<InputSource>> drivers_;
    BySeat<std::optional<Input>> answers_;  // For the next tick, kept while another seat's bot thinks.
    bool abandoned_ = false, waiting_for_bot_ = false;
    BySeat<Input> inputs_;
    BySeat<InputWriter> logs_;
    BySeat<std::size_t> reported_{};  // Of each log's bytes.
};

}  // namespace ennichi

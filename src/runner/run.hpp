// One play of one course from a seed: the game's instance, its clock, its inputs so far and its result.
#pragma once

#include "records/course.hpp"
#include "records/input_log.hpp"

#include <ennichi/context.hpp>

#include <functional>
#include <memory>

namespace ennichi {

/// Keeps its library loaded.
using Module = std::shared_ptr<const abi::Module>;

enum class Ending : std::uint8_t { finished, abandoned, crashed };
inline constexpr std::array<std::string_view, 3> ending_names{"finished", "abandoned", "crashed"};

/// Where a module's exception ends up.
struct Complaint {
    std::optional<std::string> message;
    abi::Sink sink();
};

class Run {
public:
    /// Even an untimed run is abandoned after twelve hours, so that no record can take long to verify.
    static constexpr int longest = ticks(12 * 3600);
    using CueListener = std::function<void(const abi::Cue&)>;

    Run(Module module, std::shared_ptr<const Course> course, int level, std::int64_t seed);
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;
    ~Run();

    /// Called once, when the tick that ended the run has returned.
    std::function<void(const Run&)> on_result;
    void listen(CueListener listener);

    /// Before the first tick: makes the game anew from another seed.
    void reseed(std::int64_t seed);

    /// The first tick sends `on_start`. After the result, ticks are the outro and get no input.
    void tick(const Input& input);
    void abandon() { end(Ending::abandoned); }
    /// The game's per-frame work; true if it has more.
    bool frame();
    void draw(const abi::Surface& surface);
    /// Nothing while the bot thinks.
    std::optional<Input> ask(const abi::Bot& bot, void* mind, Hand& hand);

    [[nodiscard]] bool over() const { return ending_.has_value(); }
    /// A run that is not over counts as abandoned, as it would be if it stopped here.
    [[nodiscard]] Ending ending() const { return ending_.value_or(Ending::abandoned); }
    /// What the game threw, if it did: even in its outro, when the result stands.
    [[nodiscard]] const std::optional<std::string>& fault() const { return complaint_.message; }
    [[nodiscard]] Result result() const;
    [[nodiscard]] const abi::RunState& state() const { return state_; }
    [[nodiscard]] const Input& input() const { return input_; }
    [[nodiscard]] const std::string& inputs() const { return log_.text(); }
    [[nodiscard]] const Course& course() const { return *course_; }
    [[nodiscard]] std::int64_t seed() const { return seed_; }
    [[nodiscard]] const Module& module() const { return module_; }

private:
    void end(Ending how);
    void notice_fault();

    Module module_;
    std::shared_ptr<const Course> course_;
    std::int64_t seed_;
    abi::RunState state_;
    CueListener listener_;
    Complaint complaint_;
    void* game_ = nullptr;
    Input input_;
    InputWriter log_;
    std::optional<Ending> ending_;
};

/// A person, a record or a bot.
class InputSource {
public:
    virtual ~InputSource() = default;
    /// The input for the run's next tick, or nothing yet.
    virtual std::optional<Input> next(Run& run) = 0;
};

/// Plays as fast as it can, until the run is over or has reached `last_tick`.
void play_out(Run& run, InputSource& source, int last_tick);

}  // namespace ennichi

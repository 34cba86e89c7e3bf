#include "runner/child/input_sources.hpp"

#include "runner/child/guard.hpp"
#include "system/vitals.hpp"

#include <algorithm>
#include <deque>
#include <span>

namespace ennichi {
namespace {

std::span<const abi::Bot> bots_of(const abi::Module& module) { return {module.bots, module.bot_count}; }

const abi::Bot* own_bot(const abi::Module& module, std::string_view name) {
    for (const abi::Bot& bot : bots_of(module))
        if (bot.name.view() == name) return &bot;
    return nullptr;
}

class Masher : public InputSource {
public:
    explicit Masher(Rng rng) : rng_(rng) {}

    std::optional<Input> next(int tick, const Input& /*last*/) override {
        if (tick % ticks(0.1) == 0) {
            input_ = Input{}.point(rng_.point_in(screen));
            if (rng_.chance(0.8F)) input_.steer(heading(tau / 8 * rng_.below(8)));
            for (const Button button : {Button::a, Button::b, Button::x, Button::y, Button::pointer})
                if (rng_.chance(button == Button::a || button == Button::pointer ? 0.5F : 0.15F)) input_.hold(button);
        }
        return input_;
    }

private:
    Rng rng_;
    Input input_;
};

/// A game's own bot, held to what its hand can do.
class ModuleBot : public InputSource {
public:
    ModuleBot(const abi::Bot& bot, const void* game, Hand hand)
        : bot_(bot), game_(game), hand_(hand), on_the_way_(hand.limits.reaction) {
        guard::calling(Call::bot);
        mind_ = bot.create(guard::exception_sink());
    }
    ModuleBot(const ModuleBot&) = delete;
    ModuleBot& operator=(const ModuleBot&) = delete;
    ~ModuleBot() override {
        guard::calling(Call::bot);
        bot_.destroy(mind_);
    }

    std::optional<Input> next(int /*tick*/, const Input& /*last*/) override {
        hand_.can_press = hand_.tick >= next_press_;
        guard::calling(Call::bot);
        Input answer;
        if (!bot_.play(mind_, game_, &hand_, &answer, guard::exception_sink())) {
            note_thinking();
            return std::nullopt;
        }
        thoughts_ = 0;
        last_ = within_limits(answer);
        ++hand_.tick;
        on_the_way_.push_back(last_);
        const Input arrived = on_the_way_.front();
        on_the_way_.pop_front();
        return arrived;
    }

private:
    /// A bot that never answers has hung, though each of its calls returns.
    void note_thinking() {
        constexpr int thoughts_between_looks = 1000;
        constexpr double longest_thinking = 60;
        if (++thoughts_ % thoughts_between_looks != 0) return;
        if (thoughts_ == thoughts_between_looks) thinking_since_ = cpu_seconds();
        if (cpu_seconds() - thinking_since_ > longest_thinking)
            guard::fail(Failure::Kind::hang, "its bot has thought for a minute without answering");
    }

    Input within_limits(Input input) {
        if (input.pointer() != Input{}.pointer()) {
            hand_.pointer = hand_.reaches(input.pointer())
                                ? input.pointer()
                                : approach(hand_.pointer, input.pointer(), hand_.limits.reach);
            input.point(hand_.pointer);
        } else {
            input.point(last_.pointer());
        }
        // Tilting a stick is no press, though it holds an arrow.
        const Buttons tilt = Input{}.steer(Vec2{input.stick_x, input.stick_y}).held_buttons;
        const Buttons presses = input.following(last_).pressed_buttons & ~tilt & ~bit(Button::menu);
        if (presses != 0 && hand_.can_press) next_press_ = hand_.tick + hand_.limits.press_gap;
        if (!hand_.can_press) {
            input.held_buttons &= ~presses;
            input.pressed_buttons &= ~presses;
            input.released_buttons &= ~presses;
        }
        return input;
    }

    const abi::Bot& bot_;
    const void* game_;
    void* mind_ = nullptr;
    Hand hand_;
    std::deque<Input> on_the_way_;  // Answers that its reaction time has not yet let through.
    Input last_;
    int next_press_ = 0;
    std::int64_t thoughts_ = 0;  // Since its last answer.
    double thinking_since_ = 0;
};

/// Keeps a bot's hands still: at the start, and for moments when its mind wanders.
class Distracted : public InputSource {
public:
    Distracted(std::unique_ptr<InputSource> bot, Rng rng, BotOptions options)
        : bot_(std::move(bot)), rng_(rng), lapses_(options.lapses), away_(options.wait) {}

    std::optional<Input> next(int tick, const Input& last) override {
        constexpr int lapse = ticks(0.4);
        if (away_ == 0 && rng_.chance(lapses_ / lapse)) away_ = lapse;
        if (away_ == 0) return bot_->next(tick, last);
        --away_;
        return Input{}.point(last.pointer());
    }

private:
    std::unique_ptr<InputSource> bot_;
    Rng rng_;
    float lapses_;
    int away_;  // For how many more ticks.
};

/// A hand that is slow to begin, sometimes begins with the wrong idea, and is later and shakier than its bot allows
/// for.
class Newcomer : public InputSource {
public:
    Newcomer(std::unique_ptr<InputSource> bot, Rng rng)
        : bot_(std::move(bot)), wrong_idea_(rng.fork()), begins_at_(ticks(rng.real(0.5F, 1.6F))),
          understands_at_(rng.chance(0.45F) ? ticks(rng.real(3, 9)) : 0), on_the_way_(rng.below(ticks(0.2))),
          tremble_(rng.real(0.0F, tau)) {}

    std::optional<Input> next(int tick, const Input& last) override {
        if (tick < begins_at_) return Input{};
        if (tick < understands_at_) return wrong_idea_.next(tick, last);
        const std::optional<Input> meant = bot_->next(tick, last);
        if (!meant) return std::nullopt;
        on_the_way_.push_back(*meant);
        Input done = on_the_way_.front();
        on_the_way_.pop_front();
        constexpr float stray = 20;
        if (screen.contains(done.pointer())) done.point(done.pointer() + heading(tremble_ + tick * 0.03F) * stray);
        return done;
    }

private:
    std::unique_ptr<InputSource> bot_;
    Masher wrong_idea_;
    int begins_at_, understands_at_;
    std::deque<Input> on_the_way_;
    float tremble_;
};

class Replay : public InputSource {
public:
    explicit Replay(std::string inputs) : inputs_(std::move(inputs)) {}
    std::optional<Input> next(int /*tick*/, const Input& /*last*/) override { return reader_.next(); }

private:
    std::string inputs_;
    InputReader reader_{inputs_};
};

std::unique_ptr<InputSource> make_newcomer(const Start& start, int seat, const abi::Module& module, const void* game,
                                           Rng rng) {
    const auto hand = [&](HandLimits limits) {
        return Hand{.rng = rng.fork(), .limits = limits, .seat = seat, .skill = 0};
    };
    // A `cpu` is as clumsy as its skill says already.
    if (const abi::Bot* cpu = own_bot(module, cpu_bot); cpu != nullptr && !start.bots_have_rush_hand)
        return std::make_unique<ModuleBot>(*cpu, game, hand(cpu->limits));
    const abi::Bot* expert = own_bot(module, "expert");
    if (expert == nullptr) guard::fail(Failure::Kind::unavailable, "it has no bot \"expert\" to make a newcomer from");
    auto bot = std::make_unique<ModuleBot>(*expert, game, hand(start.drivers.size() > 1 ? party_hand(0) : rush_hand));
    return std::make_unique<Newcomer>(std::move(bot), rng.fork());
}

std::unique_ptr<InputSource> make_bot(const Start& start, int seat, const abi::Module& module, const void* game,
                                      Rng rng) {
    const Driver& driver = start.drivers[seat];
    const std::string& name = *driver.bot;
    const bool is_shared = start.drivers.size() > 1;
    const bool best_will_do = name.empty() || name == cpu_bot || (is_shared && (name == "novice" || name == "expert"));
    const abi::Bot* bot = own_bot(module, name);
    if (bot == nullptr && name == newcomer_bot) return make_newcomer(start, seat, module, game, rng);
    if (bot == nullptr && best_will_do) bot = own_bot(module, "expert");
    if (bot != nullptr) {
        const float skill = name == "novice" ? 0 : driver.options.skill;
        HandLimits limits = start.bots_have_rush_hand ? rush_hand : bot->limits;
        if (is_shared && limits.reaction == 0 && limits.press_gap == 0) limits = party_hand(skill);
        return std::make_unique<ModuleBot>(*bot, game,
                                           Hand{.rng = rng, .limits = limits, .seat = seat, .skill = skill});
    }
    if (name == "idle") return std::make_unique<Replay>("");
    if (name == "masher" || best_will_do) return std::make_unique<Masher>(rng);
    guard::fail(Failure::Kind::unavailable, fmt::format("it has no bot \"{}\" for this course", name));
}

}  // namespace

std::vector<std::string> own_bots_of(const abi::Module& module) {
    std::vector<std::string> names;
    for (const abi::Bot& bot : bots_of(module)) names.emplace_back(bot.name.view());
    return names;
}

RunStatus::StandIn stand_in_for(const Driver& driver, const abi::Module& module) {
    using StandIn = RunStatus::StandIn;
    if (!driver.bot || own_bot(module, "expert") != nullptr) return StandIn::nobody;
    if (driver.proof_seed) return StandIn::proof;
    return driver.bot->empty() ? StandIn::masher : StandIn::nobody;
}

std::unique_ptr<InputSource> make_driver(const Start& start, int seat, const abi::Module& module, const void* game) {
    const Driver& driver = start.drivers[seat];
    if (!driver.bot || stand_in_for(driver, module) == RunStatus::StandIn::proof)
        return std::make_unique<Replay>(driver.script);
    // The seed is inverted so that these are not the game's own draws, which a bot may not know.
    Rng rng(~static_cast<std::uint64_t>(start.seed ^ driver.options.variety));
    for (int before = 0; before < seat; ++before) rng = rng.fork().fork();
    std::unique_ptr<InputSource> bot = make_bot(start, seat, module, game, rng.fork());
    const bool knows_its_skill = driver.bot == cpu_bot && own_bot(module, cpu_bot) != nullptr;
    if (driver.options.wait == 0 && (driver.options.lapses == 0 || knows_its_skill)) return bot;
    return std::make_unique<Distracted>(std::move(bot), rng.fork(), driver.options);
}

}  // namespace ennichi

#include "runner/sources.hpp"

#include "runner/witness.hpp"
#include "system/json.hpp"

#include <deque>
#include <span>

namespace ennichi {
namespace {

std::span<const abi::Bot> bots_of(const abi::Module& module) { return {module.bots, module.bot_count}; }

class Idle : public InputSource {
    std::optional<Input> next(Run& /*run*/) override { return Input{}; }
};

class Masher : public InputSource {
public:
    explicit Masher(Rng rng) : rng_(rng) {}

    std::optional<Input> next(Run& run) override {
        if (run.state().tick % ticks(0.1) == 0) {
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
    ModuleBot(Module module, const abi::Bot& bot, Hand hand)
        : module_(std::move(module)), bot_(bot), mind_(bot.create(Complaint().sink()), bot.destroy), hand_(hand),
          on_the_way_(hand.limits.reaction) {}

    std::optional<Input> next(Run& run) override {
        hand_.can_press = hand_.tick >= next_press_;
        const std::optional<Input> answer = run.ask(bot_, mind_.get(), hand_);
        if (!answer) return std::nullopt;
        last_ = within_limits(*answer);
        ++hand_.tick;
        on_the_way_.push_back(last_);
        const Input arrived = on_the_way_.front();
        on_the_way_.pop_front();
        return arrived;
    }

private:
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

    Module module_;
    const abi::Bot& bot_;
    std::unique_ptr<void, void (*)(void*)> mind_;
    Hand hand_;
    std::deque<Input> on_the_way_;
    Input last_;
    int next_press_ = 0;
};

/// Keeps a bot's hands still: at the start, and for moments when its mind wanders.
class Distracted : public InputSource {
public:
    Distracted(std::unique_ptr<InputSource> bot, Rng rng, BotOptions options)
        : bot_(std::move(bot)), rng_(rng), lapses_(options.lapses), away_(options.wait) {}

    std::optional<Input> next(Run& run) override {
        constexpr int lapse = ticks(0.4);
        if (away_ == 0 && rng_.chance(lapses_ / lapse)) away_ = lapse;
        if (away_ == 0) return bot_->next(run);
        --away_;
        return Input{}.point(run.input().pointer());
    }

private:
    std::unique_ptr<InputSource> bot_;
    Rng rng_;
    float lapses_;
    int away_;
};

class Replay : public InputSource {
public:
    explicit Replay(std::string inputs) : inputs_(std::move(inputs)) {}
    std::optional<Input> next(Run& /*run*/) override { return reader_.next(); }

private:
    std::string inputs_;
    InputReader reader_{inputs_};
};

std::unique_ptr<InputSource> find_bot(const Module& module, const Course& course, std::string_view name, Rng rng) {
    const Witnessed call({module.get()});
    for (const abi::Bot& bot : bots_of(*module))
        if (bot.name.view() == name)
            return std::make_unique<ModuleBot>(
                module, bot, Hand{.rng = rng, .limits = course.kind == CourseKind::rush ? rush_hand : bot.limits});
    if (name == "idle") return std::make_unique<Idle>();
    if (name == "masher") return std::make_unique<Masher>(rng);
    throw Error("there is no bot \"{}\"; this game has: {}", name, listed(bot_names(*module)));
}

}  // namespace

std::vector<std::string> bot_names(const abi::Module& module) {
    std::vector<std::string> names;
    for (const abi::Bot& bot : bots_of(module)) names.emplace_back(bot.name.view());
    names.insert(names.end(), {"idle", "masher"});
    return names;
}

std::unique_ptr<InputSource> make_bot(const Module& module, const Course& course, std::string_view name,
                                      std::int64_t seed, BotOptions options) {
    Rng rng(
        ~static_cast<std::uint64_t>(seed ^ options.variety));  // Not the game's own draws, which a bot may not know.
    std::unique_ptr<InputSource> bot = find_bot(module, course, name, rng.fork());
    if (options.wait == 0 && options.lapses == 0) return bot;
    return std::make_unique<Distracted>(std::move(bot), rng.fork(), options);
}

std::unique_ptr<InputSource> make_replay(std::string inputs) { return std::make_unique<Replay>(std::move(inputs)); }

}  // namespace ennichi

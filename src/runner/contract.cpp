#include "runner/contract.hpp"

#include <algorithm>

namespace ennichi {
namespace {

using Rule = Breach::Rule;

constexpr int outro = ticks(2);
constexpr int ticks_between_frames = 40;

/// A running fingerprint of everything that can be seen of a run from outside.
struct Trace {
    std::uint64_t hash = 0;

    void add(std::string_view bytes) { hash = Rng(hash ^ std::hash<std::string_view>()(bytes)).bits(); }
    void add_values(const auto&... values) { (add({reinterpret_cast<const char*>(&values), sizeof values}), ...); }
};

Trace& trace_of(void* host) { return *static_cast<Trace*>(host); }

/// Draws nothing, but notes what it was asked to draw.
void draw_into(Trace& trace, Run& run, int variety) {
    abi::Surface surface = dry_surface(&trace, run, variety);
    surface.fill = [](void* host, const abi::Fill* fill) { trace_of(host).add_values(fill->points[0], fill->colour); };
    surface.sprite = [](void* host, const abi::Sprite* sprite) {
        trace_of(host).add_values(sprite->place, sprite->tint);
    };
    surface.lettering = [](void* host, const abi::Lettering* lettering) {
        trace_of(host).add(lettering->words.view());
    };
    run.draw(surface);
}

/// Now and then, does to a run what a frame does.
void show(Run& run) {
    if (run.state().tick % ticks_between_frames != 0) return;
    Trace unused;
    run.frame();
    draw_into(unused, run, run.state().tick / ticks_between_frames);
}

/// One replay, which is watched after every tick.
class Watched {
public:
    Watched(const Module& module, const RunSpec& spec, const Record& record)
        : run(module, spec.course, spec.level, spec.seed), source_(make_replay(record.inputs)),
          last_tick_(record.result.ticks + (record.ending == Ending::finished ? outro : 0)) {
        run.listen([this](const abi::Cue& cue) { trace_.add_values(cue.kind, cue.at, cue.amount); });
    }

    /// False once it has reached its end.
    bool step() {
        if (run.fault() || run.state().tick >= last_tick_) return false;
        run.tick(*source_->next(run));
        const abi::RunState& state = run.state();
        trace_.add_values(state.rng, state.score, state.ticks_left, state.outcome, state.hero);
        return true;
    }

    /// The last picture shows what never reached the score. Work for show may change it, so that leaves it out.
    std::uint64_t finish(bool with_picture) {
        while (step()) {
        }
        Trace all = trace_;
        all.add_values(run.state().stats);
        if (with_picture) draw_into(all, run, 0);
        return all.hash;
    }

    Run run;

private:
    std::unique_ptr<InputSource> source_;
    int last_tick_;
    Trace trace_;
};

class Checker {
public:
    std::vector<Breach> breaches;

    void check(const Module& module, const RunSpec& spec, const std::string& bot, int longest) {
        locate(spec, bot);
        Run played(module, spec.course, spec.level, spec.seed);
        play_out(played, *make_bot(module, *spec.course, bot, spec.seed), longest);
        if (failed(played)) return;
        const Record record = parse_record(write_record(spec.record(played)), "the record");

        Watched first(module, spec, record);
        const std::uint64_t rules_alone = first.finish(false);
        const std::uint64_t with_picture = first.finish(true);
        if (failed(first.run)) return;
        if (first.run.result() != record.result)
            breach(Rule::replays, "its record replays to another result; let nothing but the seed and Input reach the "
                                  "rules, and let no bot change the game");
        if (Watched(module, spec, record).finish(true) != with_picture)
            return breach(Rule::repeats, "one seed gave two different runs; keep all state in the game's struct, "
                                         "initialise it, and use only game.rng()");

        Watched one(module, spec, record);
        Watched other(module, spec, record);
        while (one.step()) other.step();
        if (one.finish(true) != with_picture || other.finish(true) != with_picture)
            breach(Rule::stands_alone,
                   "two instances disturb each other; move global and static variables into the game's struct");

        Watched drawn(module, spec, record);
        do show(drawn.run);
        while (drawn.step());
        if (!failed(drawn.run) && drawn.finish(false) != rules_alone)
            breach(Rule::draws_purely, "drawing changes the run; let draw and on_frame change nothing that tick reads");
    }

    void endure(const Module& module, RunSpec spec, int length) {
        for (; length > 0; spec.seed += 1000) {
            locate(spec, "masher");
            Run run(module, spec.course, spec.level, spec.seed);
            const auto masher = make_bot(module, *spec.course, "masher", spec.seed);
            for (int after = 0; length > 0 && after < outro; --length, after += run.over() ? 1 : 0) {
                show(run);
                run.tick(*masher->next(run));
            }
            if (failed(run)) return;
        }
    }

    void breach(Rule rule, const std::string& message) {
        if (std::ranges::count(breaches, rule, &Breach::rule) == 0)
            breaches.push_back({rule, where_.empty() ? message : fmt::format("{} ({})", message, where_)});
    }

private:
    void locate(const RunSpec& spec, std::string_view bot) {
        where_ = fmt::format("course {}, level {}, seed {}, played by {}", spec.course->id, spec.level, spec.seed, bot);
    }

    bool failed(const Run& run) {
        if (run.fault()) breach(Rule::runs, fmt::format("it threw at tick {}: {}", run.state().tick, *run.fault()));
        return run.fault().has_value();
    }

    std::string where_;
};

std::vector<Breach> check_each_spec(const GameRef& game, auto check) {
    Checker checker;
    try {
        const Module module = game->load();
        std::int64_t seed = 0;
        for (const auto& course : game->courses)
            for (int level = 1; level <= (course->has_levels ? top_level : 1); ++level)
                check(checker, module, RunSpec(game, course, level, ++seed));
    } catch (const Error& error) {
        checker.breach(Rule::runs, error.what());
    }
    return checker.breaches;
}

}  // namespace

abi::Surface dry_surface(void* host, const Run& run, int variety) {
    const abi::RunState& state = run.state();
    return {.host = host,
            .moment = {.fraction = variety % 4 / 3.0F,
                       .seconds = state.tick * seconds_per_tick,
                       .score = state.score,
                       .outcome = state.outcome,
                       .since_result = state.settled ? (state.tick - state.end_tick) * seconds_per_tick : 0,
                       .has_best = variety % 5 == 1,
                       .language = static_cast<Language>(variety % 2),
                       .device = static_cast<Device>(variety % 3)},
            .pixels_per_unit = 0.01F,
            .clip = [](void*, Rect) {},
            .fill = [](void*, const abi::Fill*) {},
            .sprite = [](void*, const abi::Sprite*) {},
            .lettering = [](void*, const abi::Lettering*) {},
            .cues = [](void*) {},
            .sprite_size = [](void*, abi::Bytes) { return Vec2{64, 64}; },
            .width = [](void*, abi::Bytes words) { return words.size * 0.5F; },
            .translate = [](void*, abi::Bytes key, Language) { return key; },
            .key_name = [](void*, Button) { return abi::Bytes("Key"); }};
}

std::vector<Breach> check_contract(const GameRef& game, int longest) {
    return check_each_spec(game, [longest](Checker& checker, const Module& module, const RunSpec& spec) {
        for (const std::string& bot : bot_names(*module))
            if (bot == "masher" || bot == "expert") checker.check(module, spec, bot, longest);
    });
}

std::vector<Breach> check_endurance(const GameRef& game, int length) {
    return check_each_spec(game, [length](Checker& checker, const Module& module, const RunSpec& spec) {
        checker.endure(module, spec, length);
    });
}

}  // namespace ennichi

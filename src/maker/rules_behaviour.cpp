// The rules about how a game behaves. It is played in a runner, as it will be for visitors.
#include "maker/rules.hpp"
#include "runner/contract.hpp"
#include "runner/proof.hpp"
#include "stage/flash_meter.hpp"
#include "stage/stage.hpp"
#include "system/vitals.hpp"

#include <chrono>
#include <limits>

namespace ennichi {
namespace {

// In seconds of the processor's time, so that a busy machine fails nobody.
constexpr double tick_budget = 0.001, frame_budget = 0.016;

/// The lesser of the processor's time, which Windows counts in steps of 16 ms, and the clock's, which counts other
/// programs.
double seconds_to_draw(Stage& stage) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point began = Clock::now();
    const double cpu_before = thread_cpu_seconds();
    stage.draw();
    const double cpu = thread_cpu_seconds() - cpu_before + stage.drawing_seconds();
    return std::min(cpu, std::chrono::duration<double>(Clock::now() - began).count());
}

/// Plays the checked build, which finds faults where they begin.
class CheckedPlayer {
public:
    explicit CheckedPlayer(const Recipe& recipe)
        : recipe_(recipe), game_(std::make_shared<const Game>(read_game(recipe.built(Build::checked)))),
          runner_({.patience = RunnerOptions::job_patience, .wrapper = recipe.compiler.runner_wrapper()}) {}

    /// How the start of this run fails, if it does, and where.
    std::optional<std::pair<Failure, Place>> play(RunOrder order) {
        order.spec.game = game_;
        order.last_tick = std::min(order.last_tick, ticks(20));
        const std::optional<Failure> failure =
            runner_.run(order, Inspection{.outro = ticks(1.5), .draws_every = 30}).failure;
        if (!failure) return std::nullopt;
        return std::pair(*failure, recipe_.place_of(failure->stack, game_->folder));
    }

private:
    const Recipe& recipe_;
    GameRef game_;
    JobRunner runner_;
};

class BehaviourCheck {
public:
    /// Thrown once there is no point in playing on: the game fails, or would take minutes.
    struct GivenUp {};

    BehaviourCheck(Submission& submission, GameRef game, const Recipe* recipe)
        : submission_(submission), game_(std::move(game)) {
        if (recipe != nullptr) checked_.emplace(*recipe);
    }

    void play_through() {
        for (const auto& course : game_->courses) try_course(course);
        time_frames();
        if (!found_.contains("frame")) measure_flashes();
    }

private:
    void try_course(const std::shared_ptr<const Course>& course) {
        std::optional<RunOrder> sample;
        for (int level = 1; level <= course->levels(); ++level) {
            const RunSpec spec{game_, course, level, level};
            begin(spec);
            Record seen = watch_closely({spec, {.bot = "masher"}, ticks(20)}).record();
            if (const std::optional<Record> win = find_win(spec))
                seen = watch_closely(RunOrder::for_replay(RunSpec::of(*win, game_), *win)).record();
            sample = RunOrder::for_replay(RunSpec::of(seen, game_), seen);
        }
        if (!course->idle_wins && !course->is_shared() && game_->about != About::holding_still &&
            idle_always_wins(course))
            submission_.findings.add(
                "idle", {},
                {"course {} is always won by doing nothing\n"
                 "make the player act, or give the course \"idle_wins\": true in game.json",
                 "コース {} は、何もしなくても必ず勝てます\n"
                 "操作が必要になるようにするか、game.json のコースに \"idle_wins\": true を書いてください"},
                course->id);
        keep_contract(course);

        samples_.push_back(*sample);
    }

    /// In the checked build first. That is slower and larger, so only the other is held to the limits of time and
    /// memory.
    RunReport watch_closely(const RunOrder& order) {
        const auto found = checked_ ? checked_->play(order) : std::nullopt;
        if (found && (found->first.kind == Failure::Kind::crash || found->first.kind == Failure::Kind::exception))
            stop_at(found->first, found->second);
        return watch(order);
    }

    /// Plays to the end of the outro, drawing as it goes.
    RunReport watch(const RunOrder& order) {
        RunReport run =
            runner_.run(order, Inspection{.outro = ticks(1.5), .draws_every = 15, .tick_budget = tick_budget});
        submission_.mentions.insert(run.observations.mentions.begin(), run.observations.mentions.end());
        if (run.failure) stop_at_run(run);
        if (!run.observations.too_slow) return run;
        find("tick",
             {"ticks take more than {} ms each\ndo less in tick, or work it out once in the constructor",
              "tick 1 回に {} ミリ秒以上かかっています\n"
              "tick の仕事を減らすか、コンストラクタで一度だけ計算してください"},
             tick_budget * 1000);
        throw GivenUp();
    }

    std::optional<Record> find_win(const RunSpec& spec) {
        Proof proof = prove(runner_, spec, game_->folder);
        if (proof.failed && proof.failed->failure) stop_at_run(*proof.failed);
        constexpr Wording never{"nothing proves that course {} can be won at level {}\n"
                                "win it once in ennichi-solo, or write a bot that wins it",
                                "コース {} のレベル {} に勝てるという証拠がありません\n"
                                "ennichi-solo で一度勝つか、勝てるボットを書いてください"};
        constexpr Wording stale{"the game has changed, and this record no longer wins course {} at level {}\n"
                                "win it again in ennichi-solo",
                                "ゲームが変わったので、この記録ではコース {} のレベル {} に勝てません\n"
                                "ennichi-solo でもう一度勝ってください"};
        if (!Proof::suffices(proof.kind))
            submission_.findings.add("proof", {slashed(proof_file("", spec))},
                                     proof.kind == Proof::Kind::stale ? stale : never, spec.course->id, spec.level);
        return std::move(proof.win);
    }

    bool idle_always_wins(const std::shared_ptr<const Course>& course) {
        for (int trial = 0; trial < 12; ++trial) {
            const RunSpec spec{game_, course, course->levels() - trial % course->levels(), trial + 1};
            begin(spec);
            if (!watch_closely({spec, {}, course->time_limit + ticks(60)}).result().success) return false;
        }
        return true;
    }

    void keep_contract(const std::shared_ptr<const Course>& course) {
        Game alone = *game_;
        alone.courses = {course};
        where_ = Wording{" (course {})", "（コース {}）"}(course->id);
        for (const Breach& breach : check_contract(std::make_shared<const Game>(alone), ticks(20))) {
            if (breach.rule == Breach::Rule::runs)
                stop_if_failed(breach.failure.value_or(Failure{.cause = breach.message}));
            else if (breach.rule == Breach::Rule::draws_purely)
                find("draw",
                     {"drawing changes the run\nlet draw and on_frame change nothing that tick reads",
                      "描くとゲームの進み方が変わります\ntick が読む値を、draw や on_frame で変えないでください"});
            else
                find(
                    "state",
                    {"the same seed and input give another run\n"
                     "give every variable a value, use no address as a number, and let no bot change the game",
                     "同じシードと操作なのに結果が変わります\n"
                     "すべての変数に初期値を入れ、アドレスを数として使わず、ボットからゲームを書きかえないでください"});
        }
    }

    /// With the CPU painter, as a booth's laptop may have to.
    void time_frames() {
        const auto painter = make_cpu_painter(nullptr, Size::of(screen.size()));
        StageServices services(*painter, true);
        services.keep_quiet();
        std::unique_ptr<Stage> stage;  // The one before lives until the next has its pictures.
        for (const RunOrder& sample : samples_) {
            begin(sample.spec);
            stage = std::make_unique<Stage>(services, sample);
            for (int quarter = 1; quarter <= 4; ++quarter) {
                stage->seek(sample.last_tick * quarter / 4);
                const double seconds = best_time_to_draw(services.graphics, *stage);
                stop_if_failed(stage->report().failure);
                if (seconds <= frame_budget) continue;
                return find("frame",
                            {"a frame takes {:.0f} ms to draw, and may take {}\n"
                             "put what stands still in one backdrop, and draw fewer large or see-through things",
                             "1 フレーム描くのに {:.0f} ミリ秒かかります。上限は {} です\n"
                             "動かないものは 1 枚の背景にまとめ、大きなものや半透明のものを減らしてください"},
                            seconds * 1000, frame_budget * 1000);
            }
        }
    }

    /// The first seconds of each course, as fast as it may be played.
    void measure_flashes() {
        const auto painter = make_cpu_painter(nullptr, FlashMeter::size);
        StageServices services(*painter, true);
        services.keep_quiet();
        for (const RunOrder& sample : samples_) {
            begin(sample.spec);
            Stage stage(services, sample);
            const CourseKind kind = sample.spec.course->kind;
            if (kind == CourseKind::rush || kind == CourseKind::boss) stage.speed = top_rush_speed;
            FlashMeter meter;
            for (int frame = 0; frame < 20 * FlashMeter::frames_per_second && !stage.done() && meter.passes();
                 ++frame) {
                stage.advance(1.0 / FlashMeter::frames_per_second);
                services.graphics.begin_frame();
                stage.draw();
                meter.see(painter->capture());
                services.graphics.end_frame();
            }
            stop_if_failed(stage.report().failure);
            if (meter.passes()) continue;
            const Vec2 middle = meter.worst_field.centre();
            return find("flash",
                        {"the picture flashes more than three times a second around ({:.0f}, {:.0f}), at tick {}\n"
                         "that can bring on a seizure: make what blinks or races there slower, smaller or fainter",
                         "({:.0f}, {:.0f}) のあたりが、tick {} で 1 秒に 3 回より多く点滅します\n"
                         "発作の原因になります。点滅や速い動きを、ゆっくり、小さく、またはうすくしてください"},
                        middle.x, middle.y, stage.status().tick);
        }
    }

    /// Of up to five tries: it stops at one that is within the budget.
    static double best_time_to_draw(Graphics& graphics, Stage& stage) {
        double best = std::numeric_limits<double>::infinity();
        for (int attempt = 0; attempt < 5 && best > frame_budget; ++attempt) {
            graphics.begin_frame();
            best = std::min(best, seconds_to_draw(stage));
            graphics.end_frame();
        }
        return best;
    }

    void stop_if_failed(const std::optional<Failure>& failure) {
        if (failure) stop_at(*failure, {});
    }

    /// The checked build plays it again, to learn the line.
    [[noreturn]] void stop_at_run(const RunReport& failed) {
        const auto again = checked_ ? checked_->play(failed.order) : std::nullopt;
        const bool fails_alike = again && again->first.call == failed.failure->call;
        stop_at(*failed.failure, fails_alike ? again->second : Place{});
    }

    [[noreturn]] void stop_at(Failure failure, const Place& place) {
        if (failure.kind == Failure::Kind::unavailable) throw Error("the game cannot be played: {}", failure.cause);
        failure.cause = replaced(failure.cause, utf8(game_->folder / ""), "");
        Finding finding = finding_for(failure);
        finding.place = place;
        add_here(std::move(finding));
        throw GivenUp();
    }

    void begin(const RunSpec& spec) {
        where_ = Wording{" (course {}, level {})", "（コース {}、レベル {}）"}(spec.course->id, spec.level);
    }

    /// Reports each rule once.
    void find(std::string_view rule, Wording wording, const auto&... values) {
        if (found_.insert(rule).second) add_here({{}, std::string(rule), wording(values...)});
    }

    /// Puts where it was seen at the end of its reason.
    void add_here(Finding finding) {
        finding.words.english.insert(finding.words.english.rfind('\n'), where_.english);
        finding.words.japanese.insert(finding.words.japanese.rfind('\n'), where_.japanese);
        submission_.findings.add(std::move(finding));
    }

    Submission& submission_;
    GameRef game_;
    JobRunner runner_{RunnerOptions{}};  // With a player's patience.
    std::optional<CheckedPlayer> checked_;
    Phrase where_;
    std::set<std::string_view> found_;
    std::vector<RunOrder> samples_;  // A run of each course.
};

}  // namespace

void check_behaviour(Submission& submission, const fs::path& built, const Recipe* recipe) try {
    BehaviourCheck(submission, std::make_shared<const Game>(read_game(built)), recipe).play_through();
    submission.played = true;
} catch (const BehaviourCheck::GivenUp&) {
    submission.played = false;
}

}  // namespace ennichi

// The rules about how a game behaves. They run in a child process, since the game may crash or hang. The child writes
// a line of JSON for each thing that it begins, finds or is asked for, so that its last words survive it.
#include "maker/rules.hpp"
#include "runner/contract.hpp"
#include "runner/proof.hpp"
#include "stage/stage.hpp"
#include "system/heap.hpp"

#include <algorithm>
#include <atomic>
#include <fstream>
#include <thread>

namespace ennichi {
namespace {

using Kind = Submission::Mention::Kind;

// In seconds of the processor's time, so that a busy machine fails nobody.
constexpr double tick_budget = 0.001, frame_budget = 0.016;
constexpr double patience_for_a_tick = 2, patience_for_a_course = 60;

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// The lesser of the processor's time, which counts other threads, and the clock's, which counts other programs.
double seconds_taken_by(auto work) {
    const auto began = std::chrono::steady_clock::now();
    const double used = cpu_seconds();
    work();
    return std::min(cpu_seconds() - used,
                    std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
}

class Watchdog {
public:
    ~Watchdog() {
        stopping_ = true;
        thread_.join();
    }
    /// Ends the process unless this is called again in time.
    void allow(double seconds) { deadline_ = cpu_seconds() + seconds; }

private:
    std::atomic<double> deadline_ = patience_for_a_course;
    std::atomic<bool> stopping_ = false;
    std::thread thread_{[this] {
        for (; !stopping_; std::this_thread::sleep_for(std::chrono::milliseconds(20)))
            if (cpu_seconds() > deadline_) std::_Exit(status_hung);
    }};
};

Json entry(std::string_view what, const Phrase& words) {
    return Json::object({{"what", what}, {"en", words.english}, {"ja", words.japanese}});
}

class Probe {
public:
    Probe(const fs::path& built, const fs::path& report) : report_(report, std::ios::binary) {
        try {
            game_ = std::make_shared<const Game>(read_game(built));
            module_ = game_->load();
            for (const auto& course : game_->courses) try_course(course);
            time_frames();
        } catch (const Error& error) {
            find("build", unloadable, replaced(error.what(), utf8(built / ""), ""));
        } catch (const TooSlow&) {
            return;
        }
        write(entry("done", {}));
    }

private:
    /// Ends the probe, which would take minutes with such a game.
    struct TooSlow {};
    /// A run that can be played again.
    struct Sample {
        RunSpec spec;
        std::string inputs;
        int ticks;
    };

    void try_course(const std::shared_ptr<const Course>& course) {
        const int levels = course->has_levels ? top_level : 1;
        std::optional<Sample> sample;
        for (int level = 1; level <= levels; ++level) {
            const RunSpec spec{game_, course, level, level};
            begin(spec);
            sample = watch(spec, *make_bot(module_, *course, "masher", level), ticks(20)).first;
            if (const std::optional<Record> win = find_win(spec))
                sample = watch({game_, course, level, win->seed}, *make_replay(win->inputs), win->result.ticks).first;
        }
        if (idle_always_wins(course, levels) && !course->idle_wins && game_->about != About::holding_still)
            find("idle",
                 {"course {} is always won by doing nothing\n"
                  "make the player act, or give the course \"idle_wins\": true in game.json",
                  "コース {} は、何もしなくても必ず勝てます\n"
                  "操作が必要になるようにするか、game.json のコースに \"idle_wins\": true を書いてください"},
                 course->id);
        keep_contract(course);
        if (course == game_->courses_of(course->kind).front()) look_for_leak(*sample);
        samples_.push_back(*sample);
    }

    /// Plays to the end of the outro, drawing as it goes. Gives the run, and whether it was won.
    std::pair<Sample, bool> watch(const RunSpec& spec, InputSource& source, int longest) {
        constexpr int ticks_between_frames = 15;
        watchdog_.allow(patience_for_a_tick);
        Run run(module_, spec.course, spec.level, spec.seed);
        run.listen([this](const abi::Cue& cue) {
            if (cue.kind == abi::Cue::Kind::sound || cue.kind == abi::Cue::Kind::music) mention(Kind::sound, cue.words);
            if (cue.kind == abi::Cue::Kind::text) mention(Kind::words, cue.words);
        });
        const auto last_tick = [&] { return run.state().settled ? run.state().end_tick + ticks(1.5) : longest; };
        double spent = 0;
        while (run.state().tick < last_tick() && !run.fault() && (!run.over() || run.state().settled)) {
            watchdog_.allow(patience_for_a_tick);
            draw(run);
            if (run.state().tick % ticks_per_second == 0) spent = 0;
            spent += seconds_taken_by([&] {
                for (int step = 0; step < ticks_between_frames; ++step) run.tick(*source.next(run));
            });
            if (spent > tick_budget * ticks_per_second) {
                find("tick",
                     {"ticks take more than {} ms each\ndo less in tick, or work it out once in the constructor",
                      "tick 1 回に {} ミリ秒以上かかっています\n"
                      "tick の仕事を減らすか、コンストラクタで一度だけ計算してください"},
                     tick_budget * 1000);
                throw TooSlow();
            }
        }
        if (run.fault()) threw(*run.fault());
        return {{spec, run.inputs(), run.result().ticks}, run.result().success};
    }

    void draw(Run& run) {
        abi::Surface surface = dry_surface(this, run, run.state().tick / 15);
        surface.sprite = [](void* host, const abi::Sprite* sprite) {
            static_cast<Probe*>(host)->mention(Kind::sprite, sprite->name);
        };
        surface.lettering = [](void* host, const abi::Lettering* lettering) {
            static_cast<Probe*>(host)->mention(Kind::words, lettering->words);
        };
        surface.translate = [](void* host, abi::Bytes words, Language) {
            if (!words.view().starts_with('@')) return words;
            static_cast<Probe*>(host)->mention(Kind::words, words);
            return abi::Bytes("Words");
        };
        run.draw(surface);
    }

    std::optional<Record> find_win(const RunSpec& spec) {
        watchdog_.allow(patience_for_a_course);
        Proof proof = prove(module_, spec, game_->folder);
        constexpr Wording never{"nothing proves that course {} can be won at level {}\n"
                                "win it once in ennichi-solo, or write a bot that wins it",
                                "コース {} のレベル {} に勝てるという証拠がありません\n"
                                "ennichi-solo で一度勝つか、勝てるボットを書いてください"};
        constexpr Wording stale{"the game has changed, and this record no longer wins course {} at level {}\n"
                                "win it again in ennichi-solo",
                                "ゲームが変わったので、この記録ではコース {} のレベル {} に勝てません\n"
                                "ennichi-solo でもう一度勝ってください"};
        if (proof.kind < Proof::Kind::record)
            write(entry("finding", (proof.kind == Proof::Kind::stale ? stale : never)(spec.course->id, spec.level))
                      .set("rule", "proof")
                      .set("file", slashed(proof_file("", spec))));
        return std::move(proof.win);
    }

    bool idle_always_wins(const std::shared_ptr<const Course>& course, int levels) {
        for (int trial = 0; trial < 12; ++trial) {
            const RunSpec spec{game_, course, levels - trial % levels, trial + 1};
            begin(spec);
            if (!watch(spec, *make_replay(""), course->time_limit + ticks(60)).second) return false;
        }
        return true;
    }

    void keep_contract(const std::shared_ptr<const Course>& course) {
        watchdog_.allow(patience_for_a_course);
        Game alone = *game_;
        alone.courses = {course};
        for (const Breach& breach : check_contract(std::make_shared<const Game>(alone), ticks(20))) {
            if (breach.rule == Breach::Rule::runs)
                threw(breach.message);
            else if (breach.rule == Breach::Rule::draws_purely)
                find("draw",
                     {"drawing changes the run\nlet draw and on_frame change nothing that tick reads",
                      "描くとゲームの進み方が変わります\ntick が読む値を、draw や on_frame で変えないでください"});
            else
                find("state",
                     {"the same seed and input give another run, so something survives or was never set\n"
                      "move global and static variables into the game's struct, and give each member a value",
                      "同じシードと操作なのに結果が変わります。前の値が残っているか、初期値がありません\n"
                      "グローバル変数と static 変数は struct のメンバーにして、すべてに初期値を入れてください"});
        }
    }

    /// An allocator's own books wander a little; a leak grows with every batch of runs.
    void look_for_leak(const Sample& sample) {
        constexpr int batches = 4, runs = 8;
        begin(sample.spec);
        std::size_t before = 0, growth = 0;
        for (int batch = 0; batch < batches; ++batch) {
            for (int run = 0; run < runs; ++run) watch(sample.spec, *make_replay(sample.inputs), ticks(10));
            const std::size_t now = heap_in_use();
            if (now <= before) return;
            growth = now - std::exchange(before, now);
        }
        find("leak",
             {"each run leaves about {} bytes behind\nuse std::vector or std::unique_ptr in place of new",
              "1 回遊ぶたびに、約 {} バイトのメモリが残ります\n"
              "new のかわりに std::vector か std::unique_ptr を使ってください"},
             growth / runs);
    }

    /// On the processor, as a booth's laptop may have to.
    void time_frames() {
        const auto painter = make_cpu_painter(nullptr, Size::of(screen.size()));
        Studio studio(*painter, true);
        std::unique_ptr<Stage> stage;  // The one before lives until the next has its pictures.
        for (const Sample& sample : samples_) {
            begin(sample.spec);
            stage = std::make_unique<Stage>(studio, sample.spec);
            stage->give_to(make_replay(sample.inputs));
            for (int quarter = 1; quarter <= 4 && !found_.contains("frame"); ++quarter) {
                watchdog_.allow(patience_for_a_course);
                stage->skip_to(sample.ticks * quarter / 4);
                double least = patience_for_a_course;
                for (int attempt = 0; attempt < 5 && least > frame_budget; ++attempt) {
                    studio.begin_frame();
                    least = std::min(least, seconds_taken_by([&] { stage->draw(); }));
                    studio.end_frame();
                }
                if (least > frame_budget)
                    find("frame",
                         {"a frame takes {:.0f} ms to draw, and may take {}\n"
                          "put what stands still in one backdrop, and draw fewer large or see-through things",
                          "1 フレーム描くのに {:.0f} ミリ秒かかります。上限は {} です\n"
                          "動かないものは 1 枚の背景にまとめ、大きなものや半透明のものを減らしてください"},
                         least * 1000, frame_budget * 1000);
            }
        }
    }

    void threw(const std::string& what) {
        find("crash",
             {"it threw an exception: {:.300}\nplay it in ennichi-solo under a debugger",
              "例外が起きました: {:.300}\nデバッガーで ennichi-solo を動かして調べてください"},
             what);
    }

    void begin(const RunSpec& spec) {
        write(entry("begins",
                    Wording{" (course {}, level {})", "（コース {}、レベル {}）"}(spec.course->id, spec.level)));
    }

    /// Reports each rule once, but `idle` for each course.
    void find(std::string_view rule, Wording wording, const auto&... values) {
        if (found_.insert(rule).second || rule == "idle") write(entry("finding", wording(values...)).set("rule", rule));
    }

    void mention(Kind kind, abi::Bytes bytes) {
        constexpr std::size_t most = 5000;
        const std::string_view text = bytes.view();
        const bool is_plain =
            !text.starts_with('@') && std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
        if ((kind == Kind::words && is_plain) || mentions_.size() == most) return;
        if (mentions_.insert({kind, std::string(text)}).second)
            write(entry("mention", Phrase::same(std::string(text))).set("kind", static_cast<int>(kind)));
    }

    void write(const Json& line) { report_ << line.line() << '\n' << std::flush; }

    std::ofstream report_;
    Watchdog watchdog_;
    GameRef game_;
    Module module_;
    std::set<std::string_view> found_;
    std::set<Submission::Mention> mentions_;
    std::vector<Sample> samples_;
};

}  // namespace

void probe(const fs::path& built, const fs::path& report) { const Probe done(built, report); }

void probe_proofs(const fs::path& built, const fs::path& folder, const fs::path& report) {
    Watchdog watchdog;
    std::ofstream lines(report);
    const auto game = std::make_shared<const Game>(read_game(built));
    const Module module = game->load();
    for (const auto& course : game->courses)
        for (int level = 1; level <= (course->has_levels ? top_level : 1); ++level) {
            watchdog.allow(patience_for_a_course);
            const Proof proof = prove(module, {game, course, level, 1}, folder);
            lines << fmt::format("{} {} {}\n", course->id, level, static_cast<int>(proof.kind)) << std::flush;
        }
}

}  // namespace ennichi

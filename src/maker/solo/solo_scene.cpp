#include "maker/solo/solo_scene.hpp"

#include <algorithm>

namespace ennichi {

SoloScene::SoloScene(App& app, Workbench& workbench, Options options, const BuildResult& first)
    : Scene("solo"), app_(app), workbench_(workbench), options_(std::move(options)) {
    take(first);
    if (options_.tick > 0) pause(true);
}

/// A new edition goes on from the same moment. With none, the old game goes on.
void SoloScene::take(const BuildResult& result) {
    errors_ = result.errors;
    fmt::print(stderr, "{}", errors_.report(utf8(workbench_.folder), app_.studio.language));
    if (!result.edition) return;

    const std::string inputs = stage_ ? stage_->run().inputs() : options_.inputs;
    const int tick = stage_ ? stage_->run().state().tick : options_.tick;
    stage_.reset();
    app_.studio.audio.forget();
    edition_ = result.edition;
    proofs_ = std::make_unique<ProofBoard>(edition_, workbench_.folder);
    open_stage();
    stage_->give_to(make_replay(inputs));
    stage_->skip_to(tick);
    stage_->give_to(seat_);
}

void SoloScene::open_stage() {
    const Courses& courses = edition_->game->courses;
    const auto named = std::ranges::find(courses, options_.course, &Course::id);
    const RunSpec spec{edition_->game, named != courses.end() ? *named : courses.front(), options_.level,
                       options_.seed};
    options_.course = spec.course->id;
    stage_ = std::make_unique<Stage>(app_.studio, spec);
    stage_->speed = speeds[speed_];
    stage_->give_to(seat_);
    stage_->start_music();
    settled_ = false;
}

void SoloScene::restart() {
    open_stage();
    since_start_ = 0;
    slowed_ = false;
    pause(false);
}

void SoloScene::hear(const Event& event) {
    if (!stage_) return;
    if (event.kind == Event::Kind::key) return use_key(event.text);
    // The author has gone to the editor, and will want to come back to this moment.
    if (event.kind == Event::Kind::focus_lost) return pause(true);
    if (event.is_press() && event.button == Button::menu) return pause(!paused_);
    if (event.is_press() && stage_->done() && (event.button == Button::a || event.button == Button::pointer))
        return use_key("N");
    seat_->hear(event);
    if (event.is_press() && paused_) pause(false);
}

void SoloScene::use_key(std::string_view key) {
    if (key == "-" || key == "=" || key == ";") return change_speed(key == "-" ? -1 : 1);
    if (key == "P") return pause(!paused_);
    if (key == "H") fills_window_ = !fills_window_;
    if (key == "L")
        app_.studio.language = app_.studio.language == Language::english ? Language::japanese : Language::english;

    if (key == "1" || key == "2" || key == "3") {
        options_.level = key[0] - '0';
    } else if (key == "N") {
        options_.seed = options_.seed % largest_seed + 1;
    } else if (key == "Tab") {
        const Courses& courses = edition_->game->courses;
        const auto next = std::ranges::find(courses, stage_->spec().course) + 1;
        options_.course = (next != courses.end() ? *next : courses.front())->id;
    } else if (key != "R") {
        return;
    }
    restart();
}

void SoloScene::change_speed(int way) {
    speed_ = std::clamp<int>(speed_ + way, 0, speeds.size() - 1);
    stage_->speed = speeds[speed_];
    stage_->give_to(seat_);
    app_.studio.audio.set_music_speed(static_cast<float>(stage_->speed));
}

void SoloScene::pause(bool paused) {
    paused_ = paused;
    app_.studio.audio.set_muffled(paused);
    if (paused)
        seat_->release_all();
    else
        seat_->settle();
}

void SoloScene::advance(double seconds) {
    constexpr float between_looks = 0.1F;
    since_look_ += static_cast<float>(seconds);
    if (options_.watch && since_look_ >= between_looks) {
        since_look_ = 0;
        if (const auto result = workbench_.watch()) take(*result);
    }
    if (!stage_ || !stage_->loaded()) return;
    proofs_->update();
    if (!paused_) since_start_ += static_cast<float>(seconds);
    if (since_start_ < lead_in) seat_->settle();
    if (!paused_ && since_start_ >= lead_in && !stage_->done()) {
        slowed_ = slowed_ || (speed_ < normal_speed && !stage_->run().over());
        stage_->advance(seconds);
    }
    if (!stage_->run().over() || std::exchange(settled_, true)) return;

    const Run& run = stage_->run();
    const Result result = run.result();
    fmt::print("{} level {} seed {}: {}, score {}, tick {}\n", options_.course, stage_->spec().level, options_.seed,
               run.fault()      ? "threw " + *run.fault()
               : result.success ? "won"
                                : "lost",
               result.score, result.ticks);
    std::fflush(stdout);
    if (result.success && !slowed_) keep_win();
}

void SoloScene::keep_win() try { proofs_->keep(stage_->spec(), stage_->record()); } catch (const Error& error) {
    app_.notice(Phrase{"The proof was not saved", "しょうこを ほぞんできません"}, error.what());
}

}  // namespace ennichi

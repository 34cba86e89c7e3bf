#include "maker/solo/solo_scene.hpp"

#include "settings/language.hpp"
#include "system/terminal.hpp"

#include <algorithm>

namespace ennichi {

SoloScene::SoloScene(App& app, Workbench& workbench, Options options, const BuildResult& first)
    : Scene("solo"), app_(app), workbench_(workbench), options_(std::move(options)) {
    std::ranges::copy(workbench.runner_wrapper(), std::back_inserter(app.services.runs.options.wrapper));
    take(first);
    if (options_.tick > 0) pause(true);
}

/// A new build goes on from the moment that the old one had reached. If the build failed, the old one keeps playing.
void SoloScene::take(const BuildResult& result) {
    errors_ = result.errors;
    warnings_ = result.warnings;
    tell(errors_);
    tell(warnings_);
    if (!result.edition) return;
    BySeat<std::string> inputs = options_.inputs;
    int tick = options_.tick;
    if (stage_) {
        // Until a seek has arrived, the stage has only the first part of the inputs that it was given.
        const RunReport& run = stage_->report();
        const bool has_arrived = run.status.tick >= replayed_to_;
        inputs = run.inputs;
        for (int seat = 0; const Driver& driver : has_arrived ? std::vector<Driver>() : run.order.drivers())
            inputs[seat++] = driver.script;
        tick = std::max(run.status.tick, replayed_to_);
        // The author was not playing while it was broken, and needs a moment before the mended game goes on.
        if (run.failure) pause(true);
    }
    stage_.reset();
    app_.services.sounds.forget();
    edition_ = result.edition;
    proofs_ = std::make_unique<ProofBoard>(edition_, workbench_.folder, workbench_.runner_wrapper());
    open_stage(inputs, tick);
}

void SoloScene::open_stage(const BySeat<std::string>& inputs, int tick) {
    const auto named = edition_->game->find_course(options_.course);
    const RunSpec spec{edition_->game, named ? named : edition_->game->courses.front(), options_.level, options_.seed};
    options_.course = spec.course->id;
    RunOrder order{spec, {.script = inputs[0]}};
    for (int seat = 1; seat < std::clamp(options_.seats, spec.course->fewest_seats, spec.course->most_seats); ++seat) {
        order.others.push_back({.script = inputs[seat]});
        order.cast[seat].is_cpu = seat >= people_;
        // A record's other seats play as they did, and a run that goes on after an edit has its bots again.
        if (seat >= people_ && (inputs[seat].empty() || options_.tick == 0)) order.others.back().bot = rivals[rival_];
    }
    stage_ = std::make_unique<Stage>(app_.services, order);
    // The game's destructor runs only once the stage has gone, so a failure there is shown as a notice.
    stage_->on_failure([&app = app_](const RunReport& run) {
        if (run.failure->call == Call::destructor) app.notice("@game-failed", describe_failure(run.failure_record()));
    });
    stage_->speed = speeds[speed_];
    give_stage_to_people();
    stage_->music().start();
    stage_->seek(tick);
    replayed_to_ = tick;
    result_told_ = false;
    failure_ = {};
}

void SoloScene::give_stage_to_people() {
    for (int person = 0; person < people(); ++person) stage_->give_to(seats_[person], person);
}

void SoloScene::restart() {
    open_stage();
    since_start_ = 0;
    slowed_ = false;
    pause(false);
}

void SoloScene::hear(const Event& event) {
    if (!stage_) return;
    if (event.kind == Event::Kind::key) {
        if (event.place == "-" || event.place == "=" || event.text == ";")
            return change_speed(event.place == "-" ? -1 : 1);
        const auto plays = [&](const auto& half) { return std::ranges::count(half, event.place) > 0; };
        if (std::ranges::none_of(app_.services.controllers.bindings, plays)) use_key(event.text);
        return;
    }
    // The author has gone to the editor, and will want to come back to this moment.
    if (event.kind == Event::Kind::focus_lost) return pause(true);
    if (event.is_press() && event.button == Button::menu) return pause(!paused_);
    if (event.is_press() && stage_->done() && (event.button == Button::a || event.button == Button::pointer))
        return use_key("N");
    const bool is_seconds = event.from.device == Device::pad || event.from == Controller{Device::keyboard, 1};
    seats_[people() > 1 && is_seconds ? 1 : 0]->hear(event);
    if (event.is_press() && paused_) pause(false);
}

void SoloScene::use_key(std::string_view key) {
    const bool is_shared = stage_->spec().course->is_shared();

    if (key == "P") return pause(!paused_);
    if (key == "H") fills_window_ = !fills_window_;
    if (key == "L") app_.services.preferences.language = other_than(app_.services.preferences.language);

    if (key == "1" || key == "2" || key == "3") {
        options_.level = key[0] - '0';
    } else if (key == "N") {
        options_.seed = options_.seed % largest_seed + 1;
    } else if (key == "Tab") {
        const Courses& courses = edition_->game->courses;
        const auto next = std::ranges::find(courses, stage_->spec().course) + 1;
        options_.course = (next != courses.end() ? *next : courses.front())->id;
    } else if (key == "J" && is_shared) {
        const Course& course = *stage_->spec().course;
        options_.seats = stage_->status().seating.count < course.most_seats ? stage_->status().seating.count + 1
                                                                            : course.fewest_seats;
    } else if (key == "K" && is_shared) {
        people_ = 3 - people_;
    } else if (key == "B" && is_shared) {
        rival_ = wrap(rival_ + 1, static_cast<int>(rivals.size()));
    } else if (key != "R") {
        return;
    }
    restart();
}

void SoloScene::change_speed(int way) {
    speed_ = std::clamp<int>(speed_ + way, 0, speeds.size() - 1);
    stage_->speed = speeds[speed_];
    give_stage_to_people();
    app_.services.sounds.set_music_speed(static_cast<float>(stage_->speed));
}

void SoloScene::pause(bool paused) {
    paused_ = paused;
    app_.services.sounds.set_muffled(paused);
    for (const auto& seat : seats_) paused ? seat->release_all() : seat->settle();
}

void SoloScene::advance(double seconds) {
    constexpr float between_looks = 0.03F;
    since_look_ += static_cast<float>(seconds);
    if (options_.watch && (since_look_ >= between_looks || workbench_.building())) {
        since_look_ = 0;
        if (const auto result = workbench_.watch()) take(*result);
    }
    if (!stage_) return;
    stage_->update();
    if (!stage_->ready()) return;
    if (!paused_) since_start_ += static_cast<float>(seconds);
    for (const auto& seat : seats_)
        if (since_start_ < lead_in) seat->settle();
    if (!paused_ && since_start_ >= lead_in && !stage_->done()) {
        if (speed_ < normal_speed && !stage_->report().over()) slowed_ = true;
        stage_->advance(seconds);
    }
    tell_result();
}

void SoloScene::tell(const Findings& findings) const {
    if (!findings.empty()) say(findings.report(utf8(workbench_.folder), app_.services.preferences.language));
}

void SoloScene::tell_result() {
    const RunReport& run = stage_->report();
    if (run.failure && failure_.empty()) {
        failure_.add(workbench_.explain(*run.failure, *edition_));
        tell(failure_);
    }
    if (!run.status.has_result() || result_told_) return;
    result_told_ = true;
    const Result result = run.result();
    fmt::print("{} level {} seed {}: {}, score {}, tick {}\n", options_.course, stage_->spec().level, options_.seed,
               result.success ? "won" : "lost", result.score, result.ticks);
    std::fflush(stdout);
    if (result.success && !slowed_ && !stage_->spec().course->is_shared()) keep_win();
}

void SoloScene::keep_win() try { proofs_->keep(stage_->spec(), stage_->record()); } catch (const Error& error) {
    app_.notice(Phrase{"The proof was not saved", "しょうこを ほぞんできません"}, error.what());
}

}  // namespace ennichi

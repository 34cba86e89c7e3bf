#include "stage/stage.hpp"

#include "runner/proof.hpp"
#include "stage/canvas_backend.hpp"
#include "stage/overlay.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace ennichi {
namespace {

using Clock = std::chrono::steady_clock;

/// What a frame can spare for a bot's thinking and a game's work for show.
constexpr std::chrono::milliseconds spare_time{5};
constexpr double longest_hit_stop = 0.3;

int outro_of(const Course& course) { return ticks(course.kind == CourseKind::rush ? 0.9 : 1.5); }

}  // namespace

Stage::Stage(Studio& studio, RunSpec spec)
    : studio_(studio), spec_(std::move(spec)), run_(spec_.game->load(), spec_.course, spec_.level, spec_.seed),
      assets_(studio.art, spec_.game->folder / "assets", spec_.game->texts, &studio.assets),
      music_(!spec_.course->music.empty() ? spec_.course->music
             : assets_.has_sound("music") ? "music"
                                          : "stall") {
    assets_.preload();
    run_.listen([this](const abi::Cue& cue) { perform(cue); });
}

void Stage::give_to(std::shared_ptr<Seat> seat) {
    seat->play(spec_.game->controls, speed);
    seat_ = seat.get();
    source_ = std::move(seat);
}

void Stage::give_to(std::unique_ptr<InputSource> source) {
    seat_ = nullptr;
    source_ = std::move(source);
}

void Stage::give_to_bot(const std::string& name, BotOptions options) {
    const std::optional<Record> proof = stand_in(run_.module(), spec_, name);
    if (proof && options.lapses > 0) return give_to_bot("masher", options);  // A rival must share the players' seed.
    if (proof) run_.reseed(spec_.seed = proof->seed);
    give_to(proof ? make_replay(proof->inputs) : make_bot(run_.module(), *spec_.course, name, spec_.seed, options));
    bot_ = name;
}

std::string Stage::best_bot() const {
    const bool has_bot = std::ranges::count(bot_names(*run_.module()), "expert") > 0;
    return has_bot || stand_in(run_.module(), spec_, "expert") ? "expert" : "masher";
}

void Stage::advance(double seconds) {
    const Clock::time_point deadline = Clock::now() + spare_time;
    seconds = std::min(seconds, StepClock::most_catch_up);
    effects_.advance(static_cast<float>(seconds));
    const double frozen = std::min(frozen_for_, seconds);
    frozen_for_ -= frozen;

    bool kept_up = true;
    for (int due = clock_.advance(seconds - frozen, speed); kept_up && due > 0; --due)
        while (kept_up && !step()) kept_up = studio_.art.exact() || Clock::now() < deadline;
    fraction_ = kept_up ? clock_.fraction() : 1;
    while (run_.frame() && Clock::now() < deadline) {
    }
}

bool Stage::step() {
    const std::optional<Input> input = run_.over() ? Input{} : source_->next(run_);
    if (!input) return false;
    const int before = run_.state().ticks_left;
    run_.tick(*input);
    const int left = run_.state().ticks_left;
    const int beat = ticks(spec_.course->kind == CourseKind::rush ? 0.5 : 1);
    if (left != before && left > 0 && left <= 3 * beat && left % beat == 0) play("tick");
    return true;
}

void Stage::skip_to(int tick) {
    silent_ = true;
    while (run_.state().tick < tick && !done()) {
        if (step() && tick - run_.state().tick < ticks_per_second) effects_.advance(seconds_per_tick);
        if (tick - run_.state().tick == ticks_per_second) effects_ = {};  // Only the last second's still show.
    }
    silent_ = false;
    frozen_for_ = 0;
    fraction_ = 1;
}

void Stage::start_music() {
    conducts = true;
    studio_.audio.play_music(assets_.sound(music_));
}

bool Stage::done() const {
    const abi::RunState& state = run_.state();
    return run_.over() && (run_.fault() || !state.settled || state.tick >= state.end_tick + outro_of(*spec_.course));
}

Record Stage::record() const {
    Record made = spec_.record(run_);
    made.bot = bot_;
    made.speed = speed;
    return made;
}

void Stage::play(std::string_view sound, int step) {
    const fs::path& file = assets_.sound(sound);
    if (!silent_ && volume > 0) studio_.audio.play(file, step, volume, pan);
}

void Stage::perform(const abi::Cue& cue) {
    using Kind = abi::Cue::Kind;
    switch (cue.kind) {
    case Kind::sound: play(cue.words.view(), static_cast<int>(cue.amount)); break;
    case Kind::music:
        music_ = cue.words.view();
        if (conducts && !silent_) start_music();
        break;
    case Kind::burst: effects_.burst(cue.at, cue.colour, static_cast<int>(cue.amount), cue.particles); break;
    case Kind::text: effects_.float_text(cue.at, cue.words.view(), cue.colour, cue.amount); break;
    case Kind::shake: effects_.shake(cue.amount); break;
    case Kind::hit_stop:
        frozen_for_ = std::clamp<double>(cue.amount / speed, frozen_for_, std::max(frozen_for_, longest_hit_stop));
        break;
    case Kind::log:
        if (!silent_ && volume > 0)
            fmt::print(stderr, "[{} {}] {}\n", spec_.game->id, run_.state().tick, cue.words.view());
        break;
    }
}

abi::Moment Stage::moment() const {
    const abi::RunState& state = run_.state();
    const float now = std::max(0.0F, state.tick - 1 + fraction_) * seconds_per_tick;
    return {.fraction = fraction_,
            .seconds = now,
            .score = state.score,
            .outcome = state.outcome,
            .since_result = state.settled ? std::max(0.0F, now - state.end_tick * seconds_per_tick) : 0,
            .has_best = best.has_value(),
            .best = best.value_or(0),
            .shake = studio_.reduced_motion ? Vec2{} : effects_.offset()};
}

void Stage::draw(Rect box, float alpha, std::optional<Rect> rests_at) {
    const Rect window = studio_.viewport.rect();
    const Transform to_pixels =
        Transform::of(window.at(0, 0), {window.width / screen.width, window.height / screen.height});
    const Size size = Size::of(Box::nearest(to_pixels.bounds(rests_at.value_or(box))).size().vec());
    const bool fresh = !layer_ || layer_->size != size;
    if (fresh) layer_ = studio_.painter.make_layer(size);
    if (seat_ != nullptr) seat_->show_at(box);

    // A zoom costs enough as it is, and the game mostly stands still through it.
    const bool zooming = std::exchange(shown_at_, box).size() != box.size();
    if (std::exchange(shown_tick_, run_.state().tick) != run_.state().tick || !zooming || fresh) {
        studio_.painter.aim(layer_.get());
        render();
        studio_.painter.aim(nullptr);
    }
    if (const Box where = Box::nearest(to_pixels.bounds(box)); !where.empty())
        studio_.painter.draw(*layer_, where, studio_.viewport, alpha);
}

void Stage::render() {
    const Controller hand = seat_ != nullptr ? seat_->in_hand() : studio_.in_hand;
    CanvasBackend backend(studio_, assets_, {0, 0, layer_->size.width, layer_->size.height}, moment(), hand);
    Canvas canvas(backend.surface());
    bool cues_drawn = false;
    backend.on_cues = [&] {
        if (!std::exchange(cues_drawn, true)) effects_.draw(canvas);
    };
    canvas.clear(palette::night);  // For a game that draws no backdrop.
    run_.draw(backend.surface());
    backend.on_cues();

    const auto still = canvas.steady();
    const Controls& controls = spec_.game->controls;
    const bool real_pointer = seat_ != nullptr && hand.device == Device::pointer;
    draw_timer(canvas, *spec_.course, run_.state().ticks_left);
    if (real_pointer) draw_screen_buttons(canvas, controls, run_.input());
    if (!real_pointer && !run_.over() && controls.is_pointer_only()) draw_cursor(canvas, run_.input(), cursor_colour);
}

}  // namespace ennichi

#include "stage/stage.hpp"

#include "stage/canvas_backend.hpp"
#include "stage/cast.hpp"
#include "stage/overlay.hpp"
#include "system/terminal.hpp"

#include <algorithm>
#include <chrono>

namespace ennichi {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double longest_hit_stop = 0.3;
/// What is left of a picture after this long is not painted, so that no game can freeze the window.
constexpr std::chrono::milliseconds longest_painting{100};
/// After a seek, the effects of this many ticks before it still show.
constexpr int effects_last = ticks(1);
constexpr int most_lines_logged = 100'000;

int outro_of(const Course& course) { return ticks(std::array{1.5, 0.9, 1.5, 2.2}[static_cast<int>(course.kind)]); }

/// A cue's amount, as a count or a step.
int whole(float amount) { return static_cast<int>(std::clamp(amount, -1000.0F, 1000.0F)); }

}  // namespace

Stage::Stage(StageServices& services, RunOrder order)
    : services_(services), run_(services.runs.start(std::move(order))),
      assets_(services.graphics, spec().game->folder_now() / "assets", spec().game->texts, &services.assets),
      music_(services.sounds, assets_, *spec().course) {
    assets_.preload();
    if (spec().course->is_shared())
        for (const abi::Figure& who : report().order.figures()) preload_character(services.assets, who.character);
}

Stage::~Stage() {
    if (has_sounded_) services_.sounds.end_long_effects();
}

void Stage::give_to(std::shared_ptr<Seat> seat, int place) {
    seat->play(spec().game->controls, speed, spec().course->is_shared());
    seats_.at(place) = std::move(seat);
}

LiveRun::Answerer Stage::answerer() {
    return [this](const Question& question) -> Answer {
        Font& font = assets_.font(question.font);
        switch (question.kind) {
        case Question::Kind::sprite_size: return {.size = assets_.picture(question.words).size().vec()};
        case Question::Kind::width: return {.width = font.width(question.words)};
        case Question::Kind::fitting:
            return {.bytes = static_cast<std::uint32_t>(font.fitting(question.words, question.width))};
        default: return {.words = std::string(assets_.translate(question.words, question.language))};
        }
    };
}

void Stage::update() {
    services_.runs.poll(*run_, answerer());
    perform_cues();
    go_on_seeking();
}

void Stage::advance(double seconds) {
    update();
    seconds = std::min(seconds, StepClock::most_catch_up);
    effects_.advance(static_cast<float>(seconds));
    const double frozen = std::min(frozen_for_, seconds);
    frozen_for_ -= frozen;
    if (seeking_ || !run_->started()) return;

    // While the runner is late, time is saved up for its next turn.
    unplayed_seconds_ += seconds - frozen;
    if (run_->can_play()) play_due_ticks();
    const double owed = std::min(unplayed_seconds_, StepClock::most_catch_up) * speed;
    music_.keep_step((ticks_ordered_ - 1.0 + fraction_) / ticks_per_second + owed, speed,
                     status().waiting_for_bot ? seconds : frozen);
}

void Stage::play_due_ticks() {
    PlayTicks request{.ticks = clock_.advance(unplayed_seconds_, speed), .waits_for_bot = services_.runs.exact()};
    unplayed_seconds_ = 0;
    fraction_ = clock_.fraction();
    for (int place = 0; place < most_players && !report().over(); ++place) {
        const Vec2 hero = spec().course->is_shared() ? status().seating.seats[place].hero : status().hero;
        for (int tick = 0; seats_[place] && tick < request.ticks; ++tick)
            request.inputs[place].push_back(seats_[place]->next(hero));
    }
    ticks_ordered_ = status().tick + request.ticks;
    run_->play(request);
    update();
}

void Stage::seek(int tick) {
    seeking_ = tick;
    frozen_for_ = 0;
    fraction_ = 1;
    update();
}

void Stage::restart() {
    if (run_->drawing()) picture_before_restart_ = run_->drawing();
    run_ = services_.runs.start(report().order);
    performed_ = {};
    effects_ = {};
    music_.rewind();
    seek_under_way_ = false;
    services_.runs.poll(*run_, answerer());
}

void Stage::go_on_seeking() {
    if (!seeking_) return;
    if (status().tick > *seeking_) restart();
    if (report().failure) return seeking_.reset();
    if (!run_->can_play()) return;
    seek_under_way_ = false;
    if (status().tick == *seeking_ || done()) return seeking_.reset();
    seek_under_way_ = true;
    run_->play({.ticks = *seeking_ - status().tick,
                .longest_outro = outro_of(*spec().course),
                .first_heard_tick = *seeking_ - effects_last,
                .waits_for_bot = true});
    if (services_.runs.exact()) update();
}

bool Stage::done() const {
    if (report().failure || status().abandoned) return true;
    return status().has_result() && status().tick >= status().end_tick + outro_of(*spec().course);
}

Record Stage::record() const {
    Record made = report().record();
    made.speed = speed;
    return made;
}

void Stage::perform_cues() {
    const std::vector<Cue> cues = run_->take_cues();
    if (seek_under_way_) {
        perform_while_seeking(cues);
    } else {
        for (const Cue& cue : cues) perform(cue);
        sound_last_seconds();
    }
    performed_ = status();
}

/// Ages each effect by the ticks that have been skipped since it began.
void Stage::perform_while_seeking(const std::vector<Cue>& cues) {
    const int first_seen = std::max(performed_.tick, status().tick - effects_last);
    if (first_seen > performed_.tick) effects_ = {};
    auto cue = cues.begin();
    for (int tick = first_seen + 1; tick <= status().tick; ++tick) {
        for (; cue != cues.end() && cue->tick <= tick; ++cue) perform(*cue);
        effects_.advance(seconds_per_tick);
    }
    for (; cue != cues.end(); ++cue) perform(*cue);
}

void Stage::perform(const Cue& cue) {
    using Kind = abi::Cue::Kind;
    switch (cue.kind) {
    case Kind::sound: play(cue.words, whole(cue.amount)); break;
    case Kind::music: music_.choose(cue); break;
    case Kind::burst: effects_.burst(cue.at, cue.colour, whole(cue.amount), cue.particles); break;
    case Kind::text: effects_.float_text(cue.at, cue.words, cue.colour, cue.amount); break;
    case Kind::shake: effects_.shake(cue.amount); break;
    case Kind::hit_stop:
        if (!seek_under_way_ && !music_.is_rhythmic())
            frozen_for_ = std::max(frozen_for_, std::min(cue.amount / speed, longest_hit_stop));
        break;
    case Kind::log:
        if (!seek_under_way_ && volume > 0 && ++lines_logged_ <= most_lines_logged)
            say(fmt::format("[{} {}] {}", spec().game->id, cue.tick, cue.words));
        break;
    }
}

/// The clock ticks aloud three times before it runs out.
void Stage::sound_last_seconds() {
    if (music_.is_rhythmic()) return;  // It would be off the beat.
    const int beat = ticks(spec().course->kind == CourseKind::rush ? 0.5 : 1);
    for (const int mark : {3 * beat, 2 * beat, beat})
        if (performed_.ticks_left > mark && status().ticks_left <= mark) play("tick");
}

void Stage::play(std::string_view sound, int step) {
    const fs::path file = assets_.sound(sound);
    if (seek_under_way_ || volume == 0) return;
    services_.sounds.play(file, step, volume, pan);
    has_sounded_ = true;
}

Controller Stage::hand() const {
    for (const auto& seat : seats_)
        if (seat) return seat->in_hand();
    return services_.controllers.in_hand;
}

BySeat<abi::Figure> Stage::cast() const {
    BySeat<abi::Figure> figures = report().order.cast;
    for (int place = 0; place < most_players; ++place)
        if (seats_[place]) figures[place].device = seats_[place]->in_hand().device;
    return figures;
}

abi::Moment Stage::moment() const {
    abi::Moment moment = services_.moment_for(hand());
    moment.fraction = fraction_;
    moment.has_best = best.has_value();
    moment.best = best.value_or(0);
    if (!moment.reduced_motion) moment.shake = effects_.offset();
    return moment;
}

void Stage::draw(Rect box, float alpha, std::optional<Rect> rests_at) {
    Graphics& graphics = services_.graphics;
    const Rect window = graphics.viewport.rect();
    const Transform to_pixels =
        Transform::of(window.at(0, 0), {window.width / screen.width, window.height / screen.height});
    const Size size = Size::of(Box::nearest(to_pixels.bounds(rests_at.value_or(box))).size().vec());
    const bool layer_is_new = !layer_ || layer_->size != size;
    if (layer_is_new) layer_ = graphics.painter->make_layer(size);
    for (const auto& seat : seats_)
        if (seat) seat->show_at(box);

    // A zoom costs enough as it is, so a game that stands still through one is not drawn again.
    const bool zooming = box.size() != shown_at_.size();
    if (layer_is_new || !zooming || status().tick != shown_tick_ || !run_->drawing()) {
        graphics.painter->aim(layer_.get());
        render();
        graphics.painter->aim(nullptr);
    }
    shown_at_ = box;
    shown_tick_ = status().tick;
    const Rect seen = (to_pixels * Transform::of(box.at(0, 0), {box.width / screen.width, box.height / screen.height}))
                          .bounds(shown_part);
    if (const Box where = Box::nearest(to_pixels.bounds(box)); !where.empty())
        graphics.painter->draw(*layer_, where, Box::nearest(window.overlap(seen)), alpha);
}

void Stage::render() {
    const KeyNames key_names = services_.controllers.key_names(hand());
    if (!run_->started()) services_.runs.await(*run_, answerer());
    update();
    const abi::Moment asked = moment();
    if (run_->can_draw() && (!seeking_ || seek_under_way_))
        run_->draw({asked, layer_->size.width / screen.width, key_names, cast()});
    services_.runs.await(*run_, answerer());
    update();

    CanvasBackend backend(services_.graphics, assets_, Box::of(layer_->size), status().completed(asked), key_names);
    Canvas canvas(backend.surface());
    bool cues_drawn = false;
    backend.on_cues = [&] {
        if (!cues_drawn) effects_.draw(canvas, backend.camera());
        cues_drawn = true;
    };
    canvas.clear(palette::night);  // For a game that draws no backdrop.
    if (const std::optional<Drawing>& picture = run_->drawing() ? run_->drawing() : picture_before_restart_) {
        const Clock::time_point deadline = Clock::now() + longest_painting;
        picture->list.play(backend.surface(), [&] { return services_.runs.exact() || Clock::now() < deadline; });
        backend.surface().clip(backend.surface().host, screen);  // In case that stopped inside a clip.
    }
    canvas.cues();
    draw_overlay(status().completed(asked), key_names);
}

/// In the house's own art and font, whatever the game has brought.
void Stage::draw_overlay(const abi::Moment& moment, const KeyNames& key_names) {
    CanvasBackend backend(services_.graphics, services_.assets, Box::of(layer_->size), moment, key_names);
    Canvas canvas(backend.surface());
    const auto still = canvas.steady();
    if (spec().course->is_shared())
        return draw_party_overlay(canvas, *spec().course, status(), status().completed(cast()));
    const Controls& controls = spec().game->controls;
    const bool real_pointer = seats_[0] && hand().device == Device::pointer;
    draw_timer(canvas, *spec().course, status().ticks_left, shown_part);
    if (real_pointer) draw_screen_buttons(canvas, controls, status().input);
    if (!real_pointer && !report().over() && controls.is_pointer_only())
        draw_cursor(canvas, status().input, cursor_colour);
}

}  // namespace ennichi

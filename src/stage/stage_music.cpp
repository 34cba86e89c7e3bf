#include "stage/stage_music.hpp"

namespace ennichi {
namespace {

std::string opening_of(const Course& course, const Assets& assets) {
    if (!course.music.empty()) return course.music;
    return assets.has_sound("music") ? "music" : "stall";
}

}  // namespace

StageMusic::StageMusic(Sounds& sounds, Assets& assets, const Course& course)
    : sounds_(sounds), assets_(assets), opening_(opening_of(course, assets)), name_(opening_) {}

void StageMusic::start(Say say) {
    say_ = say;
    if (is_heard()) sounds_.play_music(assets_.sound(name_), false, tempo_);
}

void StageMusic::rewind() {
    began_at_ = 0;
    choose({.words = opening_});
}

void StageMusic::choose(const Cue& cue) {
    if (cue.words == name_ && cue.amount == tempo_ && !is_rhythmic()) return;
    name_ = cue.words;
    tempo_ = cue.amount;
    began_at_ = cue.tick * double{seconds_per_tick};
    start(say_);
}

void StageMusic::keep_step(double run_seconds, double speed, double held_up) {
    // Music that is only a background plays on through a hit-stop. The shared pieces play on from game to game, too.
    if (!is_rhythmic()) began_at_ -= held_up * speed;
    seconds_ = run_seconds - began_at_;
    if (is_heard() && (is_rhythmic() || assets_.has_sound(name_)))
        sounds_.tell_music_time(assets_.sound(name_), seconds_, speed);
}

}  // namespace ennichi

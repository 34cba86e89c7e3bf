#pragma once

#include "runner/protocol.hpp"
#include "stage/sounds.hpp"

namespace ennichi {

/// The music that a run has chosen, and where in it the run is.
class StageMusic {
public:
    enum class Say : std::uint8_t {
        none,
        if_rhythmic,  ///< Only music with a tempo takes the place of what is playing.
        all,
    };

    StageMusic(Sounds& sounds, Assets& assets, const Course& course);

    /// From now on the run has this much say over what is heard.
    void start(Say say = Say::all);
    /// For a run that begins again.
    void rewind();
    void choose(const Cue& cue);
    /// Call it in every frame in which ticks are played, with the time that the picture shows. `held_up` is how much of
    /// the frame the run stood still for.
    void keep_step(double run_seconds, double speed, double held_up);

    /// Where in the piece the run last was.
    [[nodiscard]] double seconds() const { return seconds_; }
    /// The rules may depend on its beat.
    [[nodiscard]] bool is_rhythmic() const { return tempo_ > 0; }

private:
    [[nodiscard]] bool is_heard() const { return say_ == Say::all || (say_ == Say::if_rhythmic && is_rhythmic()); }

    Sounds& sounds_;
    Assets& assets_;
    std::string opening_, name_;
    float tempo_ = 0;
    double began_at_ = 0;  // In seconds of the run.
    double seconds_ = 0;
    Say say_ = Say::none;
};

}  // namespace ennichi

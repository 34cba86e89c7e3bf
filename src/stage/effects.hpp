// The visible cues: bursts, floating text and shake. They have their own Rng, so they cannot change a run.
#pragma once

#include <ennichi/canvas.hpp>

#include <deque>

namespace ennichi {

class Effects {
public:
    void burst(Vec2 at, Colour colour, int count, Particles kind);
    void float_text(Vec2 at, std::string_view words, Colour colour, float size);
    void shake(float pixels);

    void advance(float seconds);
    void draw(Canvas& canvas) const;
    [[nodiscard]] Vec2 offset() const;

private:
    struct Particle {
        Vec2 at, velocity;
        Colour colour;
        Particles kind;
        float life, spin;
        float age = 0;
    };
    struct Floater {
        Vec2 at;
        std::string words;
        Colour colour;
        float size;
        float age = 0;
    };

    Rng rng_{1};
    std::deque<Particle> particles_;
    std::deque<Floater> floaters_;
    float shake_ = 0, shake_left_ = 0;
};

}  // namespace ennichi

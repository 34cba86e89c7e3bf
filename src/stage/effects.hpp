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
    /// They follow the `camera`, and keep their size.
    void draw(Canvas& canvas, const Transform& camera = {});
    [[nodiscard]] Vec2 offset() const;

private:
    struct Particle {
        Vec2 source;  // In the game's world. The rest is in the screen's units.
        Vec2 flown, velocity;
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

    [[nodiscard]] Vec2 place_of(Vec2 text_at) const { return screen.shrunk(70).nearest(camera_(text_at)); }

    Rng rng_{1};
    Vec2 shake_way_;
    Transform camera_;  // That of the last picture.
    std::deque<Particle> particles_;
    std::deque<Floater> floaters_;
    float shake_ = 0, shake_left_ = 0;
};

}  // namespace ennichi

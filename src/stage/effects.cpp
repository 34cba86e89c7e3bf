#include "stage/effects.hpp"

#include <ennichi/kit.hpp>

namespace ennichi {
namespace {

constexpr int most_particles = 300, most_floaters = 24;
constexpr float float_time = 0.8F, shake_time = 0.36F, strongest_shake = 6;
constexpr float smallest_text = 22, largest_text = 400;

float gravity_of(Particles kind) {
    if (kind == Particles::sparks) return 0;
    return kind == Particles::drops ? 1500 : 600;
}

}  // namespace

void Effects::burst(Vec2 at, Colour colour, int count, Particles kind) {
    using namespace palette;
    const bool confetti = kind == Particles::confetti;
    for (int made = 0; made < std::min(count, most_particles); ++made) {
        Vec2 velocity = rng_.direction();
        velocity *= rng_.real(140, 380) * (confetti || count > 20 ? 2 : 1);
        if (confetti || kind == Particles::drops) velocity.y -= 260;
        const float life = rng_.real(0.4F, 0.7F) + (confetti ? 0.2F : 0);
        const float spin = rng_.real(-9, 9);
        particles_.push_back({at,
                              {},
                              velocity,
                              confetti ? rng_.pick(std::array{colour, gold, sakura, teal, paper}) : colour,
                              kind,
                              life,
                              spin});
        if (particles_.size() > most_particles) particles_.pop_front();
    }
}

void Effects::float_text(Vec2 at, std::string_view words, Colour colour, float size) {
    size = std::clamp(size, smallest_text, largest_text);
    // Points that come thick and fast would print over one another, so the newest takes the place.
    std::erase_if(floaters_, [&](const Floater& other) {
        const Vec2 apart = place_of(other.at) - place_of(at);
        return other.size == size && std::abs(apart.x) < 2 * size && std::abs(apart.y) < size / 2;
    });
    floaters_.push_back({at, std::string(words), colour, size});
    if (floaters_.size() > most_floaters) floaters_.pop_front();
}

void Effects::shake(float pixels) {
    if (shake_left_ > 0) return;
    shake_ = std::clamp(pixels, 0.0F, strongest_shake);
    shake_left_ = shake_time;
    shake_way_ = rng_.direction();
}

void Effects::advance(float seconds) {
    for (Particle& particle : particles_) {
        particle.age += seconds;
        particle.velocity *= std::max(0.0F, 1 - 3 * seconds);
        particle.velocity.y += seconds * gravity_of(particle.kind);
        particle.flown += particle.velocity * seconds;
    }
    for (Floater& floater : floaters_) floater.age += seconds;
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
    std::erase_if(floaters_, [](const Floater& floater) { return floater.age >= float_time; });
    shake_left_ = std::max(0.0F, shake_left_ - seconds);
}

Vec2 Effects::offset() const {
    // One jolt that settles, since a picture that rattles flashes at every edge. Whole pixels keep sprites sharp.
    const float left = shake_left_ / shake_time;
    const Vec2 swing = shake_way_ * (1.5F * shake_ * left * left * left * left);
    return {std::round(swing.x), std::round(swing.y)};
}

void Effects::draw(Canvas& canvas, const Transform& camera) {
    camera_ = camera;
    for (const Particle& particle : particles_) {
        const Vec2 at = camera(particle.source) + particle.flown;
        const float left = ease_out(1 - particle.age / particle.life);
        const float angle = particle.spin * particle.age;
        const Vec2 half = heading(angle) * 6 * left;
        switch (particle.kind) {
        case Particles::sparks: canvas.sprite("spark", at, {.scale = left, .tint = particle.colour}); break;
        case Particles::petals:
            canvas.sprite("petal", at, {.scale = left, .angle = angle, .tint = particle.colour});
            break;
        case Particles::confetti: canvas.line(at - half, at + half, 9 * left, particle.colour); break;
        case Particles::drops: canvas.fill(Circle{at, 8 * left}, particle.colour); break;
        }
    }
    for (const Floater& floater : floaters_) {
        const float along = floater.age / float_time;
        // It pops up from nothing, but is never too small to read.
        const float popped = std::max(kit::pop(floater.age + 0.04F), smallest_text / floater.size);
        const auto view = canvas.view({.at = place_of(floater.at) - Vec2{0, 40 * ease_out(along)},
                                       .scale = canvas.reduced_motion() ? 1 : popped,
                                       .alpha = 1 - progress(along, 0.7F, 1)});
        canvas.text(floater.words, {}, {.size = floater.size, .colour = floater.colour});
    }
}

}  // namespace ennichi

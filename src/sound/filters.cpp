#include "sound/filters.hpp"

#include <algorithm>
#include <cmath>

namespace ennichi {

void Reverb::Delay::push(float value) {
    line[at] = value;
    if (++at == line.size()) at = 0;
}

void Reverb::add(std::span<const float> mono, std::span<float> stereo) {
    constexpr float feedback = 0.35F;  // Half of what survives each bounce, as the mixing below doubles.
    constexpr float wet = 0.3F;
    for (std::size_t i = 0; i < mono.size(); ++i) {
        float in = mono[i] + 1e-12F;  // Never quite silent, because denormal numbers are very slow.
        for (auto& diffuser : diffusers_) {
            const float echo = diffuser.oldest();
            const float fed = in + 0.6F * echo;
            diffuser.push(fed);
            in = echo - 0.6F * fed;
        }
        for (std::size_t wall = 0; wall < walls_.size(); ++wall)
            dulled_[wall] += 0.5F * (walls_[wall].oldest() - dulled_[wall]);
        const auto [a, b, c, d] = dulled_;
        walls_[0].push(in + feedback * (a + b + c + d));
        walls_[1].push(in + feedback * (a - b + c - d));
        walls_[2].push(in + feedback * (a + b - c - d));
        walls_[3].push(in + feedback * (a - b - c + d));
        stereo[2 * i] += wet * (a - d);
        stereo[2 * i + 1] += wet * (b - c);
    }
}

void Limiter::apply(std::span<float> stereo) {
    // The gain can recover by up to 1% while a peak passes through the look-ahead delay. The ceiling allows for that.
    constexpr float ceiling = 0.93F;
    constexpr float recovery = 1.0001F;
    const auto sane = [](float value) { return std::isnan(value) ? 0 : std::clamp(value, -100.0F, 100.0F); };
    for (std::size_t i = 0; i + 1 < stereo.size(); i += 2) {
        const std::array in{sane(stereo[i]), sane(stereo[i + 1])};
        const float allowed = ceiling / std::max({ceiling, std::abs(in[0]), std::abs(in[1])});
        target_ = std::min(allowed, target_ * recovery);
        // The gain falls just fast enough to reach the target by the time the peak leaves the delay.
        slope_ = gain_ > target_ ? std::max(slope_, (gain_ - target_) / look_ahead) : 0;
        gain_ = std::max(target_, gain_ - slope_);
        stereo[i] = waiting_[at_][0] * gain_;
        stereo[i + 1] = waiting_[at_][1] * gain_;
        waiting_[at_] = in;
        at_ = (at_ + 1) % look_ahead;
    }
}

}  // namespace ennichi

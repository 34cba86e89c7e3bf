// How high and how loud a rendered sound is.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

namespace ennichi::test {

using Stereo = std::vector<float>;

inline float peak(std::span<const float> sound) {
    float most = 0;
    for (const float value : sound) most = std::max(most, std::abs(value));
    return most;
}

/// In LUFS, with the two filters of ITU-R BS.1770 and no gating.
inline double loudness(const Stereo& sound) {
    std::array<std::array<double, 4>, 2> states{};
    double energy = 0;
    for (std::size_t i = 0; i < sound.size(); ++i) {
        auto& [a, b, c, d] = states[i % 2];
        const double in = sound[i];
        const double shelved = 1.53512486 * in + a;
        a = -2.69169619 * in + 1.69065929 * shelved + b;
        b = 1.19839281 * in - 0.73248077 * shelved;
        const double out = shelved + c;
        c = -2 * shelved + 1.99004745 * out + d;
        d = shelved - 0.99007225 * out;
        energy += out * out;
    }
    return -0.691 + 10 * std::log10(2 * energy / static_cast<double>(sound.size()));
}

}  // namespace ennichi::test

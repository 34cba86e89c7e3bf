// How high and how loud a rendered sound is.
#pragma once

#include "sound/instruments.hpp"

#include <ebur128.h>

#include <algorithm>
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

/// In LUFS, as libebur128 gives it for a whole programme.
inline double loudness(const Stereo& sound) {
    ebur128_state* meter = ebur128_init(2, sample_rate, EBUR128_MODE_I);
    ebur128_add_frames_float(meter, sound.data(), sound.size() / 2);
    double level = 0;
    ebur128_loudness_global(meter, &level);
    ebur128_destroy(&meter);
    return level;
}

}  // namespace ennichi::test

// WCAG 2's general flash threshold, over a run of frames. docs/comfort.md gives the method.
#pragma once

#include "graphics/image.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

namespace ennichi::test {

class FlashMeter {
public:
    static constexpr Size size{128, 72};
    static constexpr int frames_per_second = 30;
    static constexpr double limit = 0.25;

    /// The most of any one field of view that has flashed at once, and more than three times in a second.
    double worst = 0;

    void see(const Image& frame) {
        ++now_;
        std::vector<int> flashing;
        Pixel* pixel = pixels_.data();  // Plain pointers, since tests are not optimised.
        const std::uint32_t* colour = frame.pixels.data();
        for (int index = 0, count = size.area(); index < count; ++index, ++pixel, ++colour) {
            if (now_ == 1) pixel->low = pixel->high = luminance(*colour);
            if (*colour != pixel->colour && changes_too_often(*pixel, *colour)) flashing.push_back(index);
        }
        if (static_cast<double>(flashing.size()) > worst * field.area())
            worst = std::max(worst, static_cast<double>(most_in_a_field(flashing)) / field.area());
    }

private:
    /// Ten degrees of view are a third of the screen each way.
    static constexpr Size field{size.width / 3, size.height / 3};
    static constexpr int changes_allowed = 6;  // A flash is two.

    struct Pixel {
        std::uint32_t colour = 0;
        float low = 0, high = 0;  // Since its last change.
        int way = 0, changes = 0;
        std::array<int, changes_allowed> changed_at{};
    };

    static float luminance(std::uint32_t colour) {
        static const std::array<float, 256> table = [] {
            std::array<float, 256> made{};
            for (int level = 0; level < 256; ++level)
                made[level] =
                    level <= 10 ? level / 255.0F / 12.92F : std::pow((level / 255.0F + 0.055F) / 1.055F, 2.4F);
            return made;
        }();
        static const float* const linear = table.data();
        return 0.2126F * linear[colour >> 16U & 255U] + 0.7152F * linear[colour >> 8U & 255U] +
               0.0722F * linear[colour & 255U];
    }

    /// A change is a turn in luminance of 0.1 or more, whose darker end is below 0.8.
    /// True if the pixel changes in this frame, and for the seventh time in a second.
    bool changes_too_often(Pixel& pixel, std::uint32_t colour) const {
        pixel.colour = colour;
        const float light = luminance(colour);
        const bool rises = pixel.way <= 0 && light - pixel.low >= 0.1F && pixel.low < 0.8F;
        const bool falls = pixel.way >= 0 && pixel.high - light >= 0.1F && light < 0.8F;
        if (rises || light > pixel.high) pixel.high = light;
        if (falls || light < pixel.low) pixel.low = light;
        if (!rises && !falls) return false;
        pixel.way = rises ? 1 : -1;
        const int six_ago = std::exchange(pixel.changed_at[pixel.changes++ % changes_allowed], now_);
        return six_ago > 0 && now_ - six_ago < frames_per_second;
    }

    static int most_in_a_field(const std::vector<int>& flashing) {
        int most = 0;
        for (int top = 0; top + field.height <= size.height; ++top) {
            std::vector<int> left_of(size.width + 1);
            for (const int index : flashing)
                if (const int y = index / size.width; y >= top && y < top + field.height)
                    ++left_of[index % size.width + 1];
            std::partial_sum(left_of.begin(), left_of.end(), left_of.begin());
            for (int x = field.width; x <= size.width; ++x)
                most = std::max(most, left_of[x] - left_of[x - field.width]);
        }
        return most;
    }

    std::vector<Pixel> pixels_ = std::vector<Pixel>(size.area());
    int now_ = 0;
};

}  // namespace ennichi::test

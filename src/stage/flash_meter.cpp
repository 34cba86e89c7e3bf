#include "stage/flash_meter.hpp"

#include <cmath>
#include <utility>

namespace ennichi {
namespace {

/// Ten degrees of view are a third of the screen each way.
constexpr Size field{FlashMeter::size.width / 3, FlashMeter::size.height / 3};
/// Changes that come within 50 ms are seen as one.
constexpr int frames_together = FlashMeter::frames_per_second / 20;

struct Measures {
    float light, red;
};

Measures measures_of(std::uint32_t colour) {
    static const std::array<float, 256> linear = [] {
        std::array<float, 256> made{};
        for (int level = 0; level < 256; ++level)
            made[level] = level <= 10 ? level / 255.0F / 12.92F : std::pow((level / 255.0F + 0.055F) / 1.055F, 2.4F);
        return made;
    }();
    const float red = linear[colour >> 16U & 255U], green = linear[colour >> 8U & 255U], blue = linear[colour & 255U];
    const bool is_saturated_red = red >= 0.8F * (red + green + blue);
    return {0.2126F * red + 0.7152F * green + 0.0722F * blue, is_saturated_red ? 320 * (red - green - blue) : 0};
}

}  // namespace

bool FlashMeter::Swing::turns_too_often(float value, float step, float dark, int now) {
    const bool rises = way_ <= 0 && value - low_ >= step && low_ < dark;
    const bool falls = way_ >= 0 && high_ - value >= step && value < dark;
    if (rises || value > high_) high_ = value;
    if (falls || value < low_) low_ = value;
    if (!rises && !falls) return false;
    way_ = rises ? 1 : -1;
    const int six_ago = std::exchange(turned_at_[turns_++ % turned_at_.size()], now);
    return six_ago > 0 && now - six_ago < frames_per_second;
}

void FlashMeter::see(const Image& frame) {
    ++now_;
    bool light_flashes = false, red_flashes = false;
    for (int index = 0; index < size.area(); ++index) {
        Pixel& pixel = pixels_[index];
        if (std::exchange(pixel.colour, frame.pixels[index]) == frame.pixels[index] && now_ > 1) continue;
        const auto [light, red] = measures_of(pixel.colour);
        if (now_ == 1) {
            pixel.light.begin(light);
            pixel.red.begin(red);
        }
        if (pixel.light.turns_too_often(light, 0.1F, 0.8F, now_)) {
            light_flashed_at_[index] = now_;
            light_flashes = true;
        }
        if (pixel.red.turns_too_often(red, 20, 320, now_)) {
            red_flashed_at_[index] = now_;
            red_flashes = true;
        }
    }
    if (light_flashes) find_worst_field(light_flashed_at_);
    if (red_flashes) find_worst_field(red_flashed_at_);
}

void FlashMeter::find_worst_field(const std::vector<int>& flashed_at) {
    // How many pixels flash above and to the left of each corner.
    std::vector<std::array<int, size.width + 1>> sums(size.height + 1);
    for (int y = 0; y < size.height; ++y)
        for (int x = 0, in_row = 0; x < size.width; ++x) {
            const int when = flashed_at[y * size.width + x];
            in_row += when > 0 && now_ - when <= frames_together ? 1 : 0;
            sums[y + 1][x + 1] = sums[y][x + 1] + in_row;
        }
    if (sums.back().back() <= worst * field.area()) return;

    for (int y = 0; y + field.height <= size.height; ++y)
        for (int x = 0; x + field.width <= size.width; ++x) {
            const auto &top = sums[y], &bottom = sums[y + field.height];
            const double count = bottom[x + field.width] - bottom[x] - top[x + field.width] + top[x];
            if (count / field.area() <= worst) continue;
            worst = count / field.area();
            const float scale = screen.width / size.width;
            worst_field = {x * scale, y * scale, field.width * scale, field.height * scale};
            worst_at = static_cast<double>(now_) / frames_per_second;
        }
}

}  // namespace ennichi

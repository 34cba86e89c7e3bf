// WCAG 2's general and red flash thresholds, over a run of frames. docs/testing.md gives the method.
#pragma once

#include "graphics/image.hpp"

#include <array>

namespace ennichi {

class FlashMeter {
public:
    static constexpr Size size{128, 72};
    static constexpr int frames_per_second = 60;
    static constexpr double limit = 0.25;

    /// The most of any one field of view that has flashed together, and more than three times in a second.
    double worst = 0;
    /// Where that field was on the screen, and after how many seconds of film.
    Rect worst_field;
    double worst_at = 0;

    void see(const Image& frame);
    [[nodiscard]] bool passes() const { return worst < limit; }

private:
    /// One measure of one pixel, as it swings up and down.
    class Swing {
    public:
        void begin(float value) { low_ = high_ = value; }
        /// True if it turns by `step` or more in this frame, from or to a value under `dark`, for the seventh time in a
        /// second. A flash is two turns.
        bool turns_too_often(float value, float step, float dark, int now);

    private:
        float low_ = 0, high_ = 0;  // Since its last turn.
        int way_ = 0, turns_ = 0;
        std::array<int, 6> turned_at_{};
    };
    struct Pixel {
        std::uint32_t colour = 0;
        Swing light, red;
    };

    void find_worst_field(const std::vector<int>& flashed_at);

    std::vector<Pixel> pixels_ = std::vector<Pixel>(size.area());
    /// By pixel, the last frame in which it flashed; 0 is never.
    std::vector<int> light_flashed_at_ = std::vector<int>(size.area()), red_flashed_at_ = light_flashed_at_;
    int now_ = 0;
};

}  // namespace ennichi

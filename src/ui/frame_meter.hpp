// The panel that shows frame time, tick, seed and input.
#pragma once

#include "ui/scene.hpp"

#include <chrono>
#include <deque>

namespace ennichi {

class FrameMeter {
public:
    /// Before a frame's work. `seconds` is the time since the last one began.
    void begin_frame(double seconds);
    /// After everything else is drawn, which ends that work. `stage` may be null.
    void draw(Canvas& canvas, const Stage* stage);

private:
    using Clock = std::chrono::steady_clock;
    struct Frame {
        float length, work;  // In milliseconds.
    };

    void draw_times(Canvas& canvas) const;

    std::deque<Frame> frames_;
    Clock::time_point began_ = Clock::now();
    float length_ = 0;
};

/// As "left a (-100,0) at 640,360": the buttons, the stick and the pointer.
std::string describe(const Input& input);

}  // namespace ennichi

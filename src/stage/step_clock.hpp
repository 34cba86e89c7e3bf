#pragma once

#include <ennichi/maths.hpp>

namespace ennichi {

/// Turns the time that frames take into whole ticks.
class StepClock {
public:
    /// After a stall the world slows down, instead of leaping ahead or falling ever further behind.
    static constexpr double most_catch_up = 0.1;

    /// The ticks that are now due.
    int advance(double seconds, double speed = 1) {
        constexpr double rounding = 1e-6;  // A sixtieth of a second is two ticks, not 1.999.
        owed_ += std::clamp(seconds, 0.0, most_catch_up) * speed * ticks_per_second;
        const int due = static_cast<int>(owed_ + rounding);
        owed_ -= due;
        return due;
    }
    /// How far time has run toward the next tick.
    [[nodiscard]] float fraction() const { return static_cast<float>(std::max(owed_, 0.0)); }

private:
    double owed_ = 0;
};

}  // namespace ennichi

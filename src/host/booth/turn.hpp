#pragma once

#include "ui/scene.hpp"

namespace ennichi {

/// One visitor's time at the booth. This is the whole of the turn limit.
class Turn {
public:
    /// With 0 minutes there is no limit.
    explicit Turn(int minutes) : limit_(60.0 * minutes) {}

    void advance(double seconds) { seconds_ += seconds; }

    /// Nothing if there is no limit.
    [[nodiscard]] std::optional<int> seconds_left() const {
        if (limit_ == 0) return std::nullopt;
        return static_cast<int>(std::ceil(std::max(limit_ - seconds_, 0.0)));
    }
    [[nodiscard]] bool has_time() const { return !is_past_limit_by(0); }
    [[nodiscard]] bool is_nearly_over() const { return is_past_limit_by(-std::min(60.0, limit_ / 3)); }

    /// Asked when the visitor wants to start something. Asking too late ends the turn.
    bool admits() {
        turned_away_ = !has_time();
        return !turned_away_;
    }

    /// `role` is that of the scene on top.
    [[nodiscard]] bool is_over(Scene::Role role, bool in_a_rush) const {
        using Role = Scene::Role;
        // A run may go on past the limit. These extra seconds stop an untimed or paused one from lasting for ever.
        constexpr double grace = 3 * 60, longest_grace = 15 * 60;
        if (turned_away_) return true;
        if (role == Role::street || role == Role::choosing) return is_past_limit_by(0);
        const bool may_stay_longest = in_a_rush || role == Role::reward;
        return is_past_limit_by(may_stay_longest ? longest_grace : grace);
    }

private:
    [[nodiscard]] bool is_past_limit_by(double seconds) const { return limit_ > 0 && seconds_ >= limit_ + seconds; }

    double limit_, seconds_ = 0;
    bool turned_away_ = false;
};

/// A tab on the top edge, thin enough to lie above every game's gauges.
void draw_time_left(Canvas& canvas, const Turn& turn);

}  // namespace ennichi

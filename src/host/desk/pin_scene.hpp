#pragma once

#include "host/scenes.hpp"

namespace ennichi {

/// Makes guessing slow. It outlasts the scene, so leaving does not help.
class PinTries {
public:
    void advance(double seconds) { wait_ = std::max(wait_ - seconds, 0.0); }
    [[nodiscard]] int seconds_to_wait() const { return static_cast<int>(std::ceil(wait_)); }
    void count(bool right) {
        wrong_ = right ? 0 : wrong_ + 1;
        if (wrong_ > 0 && wrong_ % 5 == 0) wait_ = 30;
    }

private:
    int wrong_ = 0;
    double wait_ = 0;
};

SceneRef pin_scene(Ui ui, std::string pin, PinTries& tries, Action open);

}  // namespace ennichi

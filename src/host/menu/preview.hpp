// Live play by a bot, without sound, in a corner of a screen.
#pragma once

#include "stage/stage.hpp"

namespace ennichi {

class Preview {
public:
    explicit Preview(Studio& studio) : studio_(studio) {}

    /// Plays these in turn, each on a new seed. It starts after a moment, so that browsing loads nothing.
    void show(std::vector<RunSpec> specs);
    void advance(double seconds);
    /// `icon` stands in until there is something to show.
    void draw(Canvas& canvas, Rect box, std::string_view icon);

private:
    Studio& studio_;
    std::vector<RunSpec> specs_;
    std::size_t turn_ = 0;
    std::unique_ptr<Stage> stage_;
    double waited_ = 0, shown_for_ = 0;
};

}  // namespace ennichi

// Live play by a bot, without sound, in a corner of a screen.
#pragma once

#include "host/game_library.hpp"

namespace ennichi {

class Preview {
public:
    /// Of several courses, which is shown first follows from `now`, a local time.
    Preview(StageServices& services, GameLibrary& library, const std::string& now)
        : services_(services), library_(library), rng_(std::hash<std::string>()(now)) {}

    /// Plays these in turn, each on a new seed. It starts after a moment, so that browsing loads nothing.
    void show(std::vector<RunSpec> specs);
    /// Who plays a party course, by seat. With nobody, it is the usual cast.
    std::vector<abi::Figure> cast;
    void advance(double seconds);
    /// `icon` stands in until there is something to show.
    void draw(Canvas& canvas, Rect box, std::string_view icon);

    /// What its bot is doing.
    [[nodiscard]] Input input() const { return stage_ ? stage_->status().input : Input{}; }

private:
    void start_next();

    StageServices& services_;
    GameLibrary& library_;
    Rng rng_;
    std::vector<RunSpec> specs_;
    std::size_t turn_ = 0;
    std::unique_ptr<Stage> stage_;
    double waited_ = 0, shown_for_ = 0;
    bool all_closed_ = false;  // Every game that it was to show has failed.
};

}  // namespace ennichi

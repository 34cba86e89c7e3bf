// One spec, with a stage for each player, side by side. This is all that makes every game a party game.
#pragma once

#include "host/host.hpp"
#include "host/play/lineup.hpp"

namespace ennichi {

class SplitScreen {
public:
    /// Throws an Error if the game cannot be loaded. A player whose entry in `out` is true gets no stage.
    SplitScreen(Host& host, const RunSpec& spec, LineupRef lineup, double speed, const std::vector<bool>& out = {});

    void advance(double seconds);
    /// The whole arena goes into `box`, which is the screen unless it is zooming.
    void draw(Canvas& canvas, Rect box = screen, float alpha = 1);

    [[nodiscard]] bool loaded() const;
    /// Every run is over.
    [[nodiscard]] bool decided() const;
    /// And so is every outro.
    [[nodiscard]] bool done() const;
    [[nodiscard]] std::optional<std::string> fault() const;
    [[nodiscard]] const RunSpec& spec() const { return spec_; }
    /// Null for a player who is out.
    [[nodiscard]] Stage* stage(int player) const { return stages_[player].get(); }

private:
    void draw_frame(Canvas& canvas, int player, Rect cell) const;

    RunSpec spec_;
    LineupRef lineup_;
    std::vector<std::unique_ptr<Stage>> stages_;
};

/// The pause button that a pointer needs. It shows only while one is in hand.
inline constexpr Circle pause_button{{1244, 36}, 30};
void draw_pause_button(Canvas& canvas);
/// Gives an event to the players. True if it should pause the game instead.
bool hear_players(Lineup& lineup, const Event& event, const Studio& studio);

}  // namespace ennichi

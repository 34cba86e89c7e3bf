// Swarm for two to four on one field. A ship that is hit drifts in a bubble until a friend touches it. If nobody comes,
// it costs one of the lanterns that they all share.
#pragma once

#include "bots.hpp"
#include "sortie.hpp"

#include <ennichi/party.hpp>

namespace swarm {

class Squadron : public Sortie {
public:
    static constexpr int most_lanterns = 3;
    /// A bubble can be touched once it has formed, and bursts by itself in the end.
    static constexpr int bubble_forms = ticks(0.6), bubble_lasts = ticks(3);
    static constexpr float bubble_radius = 48;

    explicit Squadron(Context& game);

    void tick(Players players, Context& game);
    void draw(Canvas& canvas) const;

    int lanterns = most_lanterns;
    int lantern_lost_at = long_ago;

private:
    void jostle();
    void tend_bubble(Ship& ship, const Players& players, Context& game);
    void relaunch(Ship& ship, Context& game);
};

struct Wingmate {
    Pilot pilot;

    Input play(const Squadron& game, Hand& hand) {
        // It only steers, as a player with no second button does.
        return Input{}.steer(pilot.fly(game.battle, person_of(hand.skill), hand).direction());
    }
};

}  // namespace swarm

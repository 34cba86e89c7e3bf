// Swarm for one player: a sortie with one ship, and the judge of the run.
#pragma once

#include "src/bots.hpp"
#include "src/sortie.hpp"

namespace swarm {

class Swarm : public Sortie {
public:
    explicit Swarm(Context& game);

    void tick(const Input& input, Context& game);
    void draw(Canvas& canvas) const { swarm::draw(canvas, battle, scene); }

private:
    void judge(Context& game);
};

template <const Skill& skill>
struct Bot {
    Pilot pilot;

    Input play(const Swarm& game, Hand& hand) { return pilot.fly(game.battle, skill, hand); }
};

/// Plays beside people in a Party, as a person of its hand's skill would.
struct Cpu {
    Pilot pilot;

    Input play(const Swarm& game, Hand& hand) { return pilot.fly(game.battle, person_of(hand.skill), hand); }
};

}  // namespace swarm

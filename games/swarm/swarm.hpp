// Swarm: the director gives orders, the battle plays them out, and this judges the run.
#pragma once

#include "src/bots.hpp"
#include "src/director.hpp"
#include "src/view.hpp"

namespace swarm {

class Swarm {
public:
    explicit Swarm(Context& game);

    void tick(const Input& input, Context& game);
    void draw(Canvas& canvas) const { swarm::draw(canvas, battle, scene_); }

    Director director;
    Battle battle;

private:
    void obey(const Order& order, Context& game);
    void judge(Context& game);

    /// A boss draws more numbers the longer it lasts. With a generator of its own, that cannot change later waves.
    Rng boss_rng_;
    Scene scene_;
};

template <const Skill& skill>
struct Bot {
    Pilot pilot{skill};

    Input play(const Swarm& game, Hand& hand) { return pilot.fly(game.battle, hand); }
};

}  // namespace swarm

// What every course has, alone or together: the director gives orders, and the battle plays them out.
#pragma once

#include "director.hpp"
#include "view.hpp"

namespace swarm {

class Sortie {
public:
    Director director;
    Battle battle;
    Scene scene;

protected:
    Sortie(Programme programme, int level, Context& game);

    /// Call once a tick.
    void take_orders(Context& game);
    [[nodiscard]] bool cleared() const { return director.finished() && battle.clear(); }

private:
    void obey(const Order& order, Context& game);

    /// A boss draws more numbers the longer it lasts. With a generator of its own, that cannot change later waves.
    Rng boss_rng_;
};

}  // namespace swarm

// Turns a course and a seed into waves. It knows nothing of the battle, so no play can change what comes next.
#pragma once

#include "bosses.hpp"
#include "formations.hpp"

#include <ennichi/rng.hpp>

#include <optional>

namespace swarm {

/// An area's waves, and the boss that ends it.
struct Act {
    int area = 0;
    std::vector<Bag> bags{};
    float seconds = 0;  ///< The time over which its waves are spread. With 0, only one formation comes.
    const BossKind* boss = nullptr;
    int boss_health = 0;
    int most_waves = 100;  ///< Any more that its bags hold are left out.
};

/// What a course is made of.
struct Programme {
    std::vector<Act> acts;
    bool repeats = false;
    bool relights = false;  ///< Each new area gives back a life.
    float heat_per_act = 0;
    int lives = 3, bombs = 2;
};

/// Throws if there is no such course.
Programme programme_of(std::string_view course, int level);
/// The party course, against one of `bosses::all`.
Programme programme_together(int players, int boss);

/// The furthest that the seed moves a wave sideways.
inline constexpr float most_shift = 22;

struct Order {
    enum class What : std::uint8_t { area, wave, warning, boss };

    int due = 0;  ///< Ticks into the act.
    What what{};
    Wave wave{};

    bool operator==(const Order&) const = default;
};

class Director {
public:
    Director(Programme programme, int level, Rng rng);

    /// Call once a tick. The next act waits until the field is clear.
    std::optional<Order> next(bool field_clear);

    [[nodiscard]] const Programme& programme() const { return programme_; }
    [[nodiscard]] const Act& act() const { return programme_.acts[acts_done_ % programme_.acts.size()]; }
    [[nodiscard]] int acts_done() const { return acts_done_; }
    [[nodiscard]] float heat() const;
    /// Every order of the course has been given.
    [[nodiscard]] bool finished() const { return act_given() && last_act(); }

private:
    void plan_act();
    void deal(Bag bag);
    [[nodiscard]] bool act_given() const { return given_ == orders_.size(); }
    [[nodiscard]] bool last_act() const { return !programme_.repeats && &act() == &programme_.acts.back(); }

    Programme programme_;
    int level_;
    Rng rng_;
    Pool<Wave> dealt_{128};
    Pool<Order> orders_{128};
    int acts_done_ = 0, given_ = 0, clock_ = 0;
};

}  // namespace swarm

#include "bots.hpp"

namespace swarm {
namespace {

constexpr float home_y = 580;
/// The room that it likes to leave around a hazard.
constexpr float margin = 20;
/// The risk of a certain hit at this moment. Risks are weighed against pixels of distance from the best firing place.
constexpr float fatal = 20000;

constexpr float diagonal = 0.7071F;
constexpr std::array<Vec2, 8> ways{{{1, 0},
                                    {-1, 0},
                                    {diagonal, diagonal},
                                    {-diagonal, diagonal},
                                    {diagonal, -diagonal},
                                    {-diagonal, -diagonal},
                                    {0, 1},
                                    {0, -1}}};

Vec2 velocity_of(Vec2 before, Vec2 at) { return (at - before) * ticks_per_second; }

/// Whether another ship is better placed to go there.
bool left_to_a_friend(const Battle& battle, const Ship& ship, Vec2 place) {
    return std::ranges::any_of(battle.ships, [&](const Ship& other) {
        return !other.adrift && std::abs(other.at.x - place.x) < std::abs(ship.at.x - place.x);
    });
}

}  // namespace

Input Pilot::fly(const Battle& battle, const Skill& skill, Hand& hand) {
    skill_ = skill;
    if (hand.tick % skill_.plan_every == 0) plan(battle, hand);
    const Vec2 way = going_to_ - at_;
    const bool focus = focus_ && dot(way, way) < 12 * 12;
    const float reach = battle.ships[hand.seat].stride(focus);
    Input input;
    Vec2 step;
    if (dot(way, way) > 1) {
        step = limited(way, reach);
        input.steer(step / reach);
    }
    if (focus) input.hold(Button::a);
    if (bomb_) input.tap(Button::b);
    bomb_ = false;
    steps_[hand.tick % steps_.size()] = step;
    at_ += step;
    return input;
}

void Pilot::plan(const Battle& battle, Hand& hand) {
    const Ship& ship = battle.ships[hand.seat];
    at_ = ship.at;
    volleys_to_come_.clear();
    for (int back = std::min(hand.limits.reaction, hand.tick); back > 0; --back) {
        at_ += steps_[(hand.tick - back) % steps_.size()];
        if (back % Ship::reload_time == 0) volleys_to_come_.add(at_.x);
    }
    at_ = ship.airspace.nearest(at_);
    if (hand.rng.chance(0.25F)) aim_off_ = hand.rng.real(-skill_.aim_error, skill_.aim_error);

    const float lead = skill_.adept ? hand.lead() : 0;
    hazards_.clear();
    const bool overlooks = skill_.oversight > 0 && hand.rng.chance(skill_.oversight);
    if (!overlooks && !ship.adrift) note_hazards(battle, lead);
    const Vec2 post = ship.airspace.nearest(best_post(battle, ship, lead) + Vec2{aim_off_, 0});
    float least = 1e9F;
    float its_risk = 0;
    const auto consider = [&](Vec2 place) {
        const float bother = std::abs(place.x - post.x) + 0.5F * std::abs(place.y - post.y);
        const float danger = bother < least ? risk(place, least - bother) : 0;
        if (bother + danger >= least) return;
        least = bother + danger;
        its_risk = danger;
        going_to_ = place;
    };
    consider(approach(at_, post, 160));
    if (its_risk > 0) {
        consider(at_);
        for (const float far : {18.0F, 44.0F, 90.0F, 170.0F})
            for (const Vec2 way : ways) consider(ship.airspace.nearest(at_ + way * far));
    }
    // A hand with a gap between presses never focuses: a lost press would leave the ship at a speed it did not plan.
    focus_ = skill_.adept && hand.limits.press_gap == 0 && battle.boss;
    bomb_ = skill_.adept && its_risk > fatal / 2 && ship.bombs > 0 && ship.shield < skill_.plan_every;
}

void Pilot::note_hazards(const Battle& battle, float lead) {
    const auto note = [&](Vec2 at, Vec2 velocity, float radius) {
        const Vec2 midway = at + velocity * (lead + skill_.foresight / 2) - at_;
        const Vec2 half_path = velocity * (skill_.foresight / 2);
        const float reach = 170 + radius;
        if (std::abs(midway.x) < reach + std::abs(half_path.x) && std::abs(midway.y) < reach + std::abs(half_path.y))
            hazards_.add({at + velocity * lead - at_, velocity, radius + Ship::radius});
    };
    for (const Bullet& bullet : battle.bullets) note(bullet.at, bullet.step * ticks_per_second, Bullet::radius);
    for (const Enemy& enemy : battle.enemies) {
        if (enemy.aiming())
            note(enemy.at - enemy.dive * enemy.until_dive(), enemy.dive * ticks_per_second, enemy.kind->radius);
        else if (enemy.in_sight())
            note(enemy.at, velocity_of(enemy.before, enemy.at), enemy.kind->radius);
    }
    if (battle.boss) note(battle.boss->at, {}, battle.boss->body().radius + 60);
}

Vec2 Pilot::best_post(const Battle& battle, const Ship& ship, float lead) const {
    Vec2 post{field.centre().x, home_y};
    float least = 1e9F;
    const auto consider = [&](Vec2 place, float reluctance) {
        const float bother = std::abs(place.x - at_.x) + reluctance + (left_to_a_friend(battle, ship, place) ? 250 : 0);
        if (bother >= least) return;
        least = bother;
        post = place;
    };
    const auto under = [&](Vec2 before, Vec2 at) {
        const float seconds = skill_.adept ? lead + (at_.y - at.y) / Shot::speed : 0;
        return Vec2{at.x + velocity_of(before, at).x * seconds, home_y};
    };
    for (const Enemy& enemy : battle.enemies) {
        if (!enemy.in_sight() || enemy.at.y > at_.y - 90) continue;
        const bool can_wait = enemy.shut() || enemy.at.y < 0.5F * Shot::ceiling || (lead > 0 && doomed(enemy, battle));
        const float reluctance = enemy.kind->trait == Trait::carries ? -100 : 0;
        consider(under(enemy.before, enemy.at), can_wait ? 400 : reluctance);
    }
    if (battle.boss) consider(under(battle.boss->before, battle.boss->at), battle.boss->armoured() ? 300 : -300);
    for (const Star& star : battle.stars)
        if (star.at.y > 420) consider({star.at.x, std::max(star.at.y, 520.0F)}, -350);
    // A friend adrift is fetched, and a ship adrift makes for a friend.
    for (const Ship& other : battle.ships)
        if (other.adrift != ship.adrift) consider(other.at, ship.adrift ? -2000 : -500);
    return post;
}

bool Pilot::doomed(const Enemy& enemy, const Battle& battle) const {
    int damage = 0;
    for (const Shot& shot : battle.shots)
        if (shot.at.y > enemy.at.y && std::abs(shot.at.x - enemy.at.x) < enemy.kind->radius) damage += shot.damage;
    for (const float x : volleys_to_come_)
        if (std::abs(x - enemy.at.x) < enemy.kind->radius) damage += 8;
    return damage >= enemy.kind->health;
}

float Pilot::risk(Vec2 place, float enough) const {
    const Vec2 way = place - at_;
    const float flight = length(way) / Ship::top_speed;
    const Vec2 velocity = flight > 0 ? way / flight : Vec2{};
    float total = 0;
    // Adds the risk from a hazard that is at `offset` from the ship at the time `start`, and then drifts for `seconds`.
    const auto pass = [&](Vec2 offset, Vec2 drift, float radius, float start, float seconds) {
        const float when = std::clamp(-dot(offset, drift) / (dot(drift, drift) + 1), 0.0F, seconds);
        const Vec2 nearest = offset + drift * when;
        if (dot(nearest, nearest) >= (radius + margin) * (radius + margin)) return;
        const float room = length(nearest) - radius;
        const float closeness = 1 - room / margin;
        const float harm = room < 2 ? fatal : 400 * closeness * closeness;
        const float remoteness = 1 + 8 * (start + when);  // A later hazard leaves time to plan again.
        total += harm / remoteness;
    };
    for (const Hazard& hazard : hazards_) {
        pass(hazard.at, hazard.velocity - velocity, hazard.radius, 0, flight);
        pass(hazard.at + hazard.velocity * flight - way, hazard.velocity, hazard.radius, flight,
             skill_.foresight - flight);
        if (total >= enough) break;
    }
    return total;
}

}  // namespace swarm

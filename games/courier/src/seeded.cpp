// Each chart is sketched by chance and then tried, until one is fair.
#include "seeded.hpp"

#include "route.hpp"

#include <ennichi/bot.hpp>

#include <stdexcept>

namespace courier {
namespace {

/// A quarter of a second at a Rush's top speed is 53 ticks, so even a player who only reacts has time.
constexpr int narrowest_window = 64;

/// Clear of the gauges above and the fuse below.
constexpr Rect room{0.4, 1.4, 13.2, 7.6};

bool is_tidy(const Chart& chart) {
    for (const Star& star : chart.stars) {
        const Circle clearance = star.orbit.grown(0.25F);
        const auto crowds = [&](const Star& other) { return &other != &star && other.orbit.touches(clearance); };
        const auto crosses = [&](const Meteor& meteor) { return meteor.crosses(clearance); };
        if (!room.shrunk(star.orbit.radius).contains(star.orbit.centre) || std::ranges::any_of(chart.stars, crowds) ||
            std::ranges::any_of(chart.meteors, crosses))
            return false;
    }
    return true;
}

/// Sets the ship turning so that in `seconds` it points at the middle of `target`.
void aim_start(Chart& chart, Vec2 target, float seconds) {
    const Circle start = chart.stars.front().orbit;
    const Vec2 way = target - start.centre;
    const float tangent = std::sqrt(dot(way, way) - start.radius * start.radius);
    const float lead = arctangent(tangent, start.radius) + orbit_step * ticks(seconds);
    chart.start_angle = angle_of(way) - chart.start_turn * lead;
}

Chart sketch_rush(Rng& rng, int level) {
    Chart chart{.fuel = 1, .start_turn = rng.sign(), .is_full = false};
    const Vec2 way = heading(rng.real(-0.45F, 0.45F));
    const Vec2 middle = rng.point_in(Rect::around(room.centre(), {1.5, 2}));
    const float half = rng.real(2.6F, 3.1F) + 0.15F * level;
    const Vec2 home = middle + way * half;
    // The side from which the line sweeps in.
    const Vec2 early = perpendicular(way) * -chart.start_turn;
    chart.stars = {{{middle - way * half, 1.4F}, Role::start}, {{home, 1.85F - 0.1F * level}, Role::home}};
    aim_start(chart, home, rng.real(1.6F, 2.8F));

    if (level == 3) chart.stars.insert(chart.stars.begin() + 1, Star{{middle + early * 3 - way * 0.4F, 0.8F}});
    if (level == 2) chart.meteors.push_back({{middle + way * 0.6F + early * rng.real(1.7F, 2.2F), 0.55F}});
    const Vec2 late = middle + way * 0.4F - early * (level == 1 ? 3 : rng.real(0.9F, 1.4F));
    chart.meteors.push_back({{late, 0.55F}});
    if (level == 3) chart.meteors.back() = {{late - early * 2, 0.5F}, late + early, ticks(rng.real(1, 2))};
    return chart;
}

/// There is one window home: it opens 1 to 3 s in, and is wide.
bool is_fair_hop(const Chart& chart) {
    const Progress start = set_out(chart);
    for (int clock = 0; clock <= ticks(3); ++clock) {
        const Flight flight = predict(chart, start, clock);
        if (flight.safe() && chart.stars[flight.star].role == Role::home)
            return clock >= ticks(1) && leeway(chart, start, flight, 1, narrowest_window) == narrowest_window;
    }
    return false;
}

std::vector<Role> boss_roles(int level) {
    using enum Role;
    if (level == 1) return {start, letter, letter, home};
    if (level == 2) return {start, key, gate, home};
    return {start, key, letter, gate, home};
}

Chart sketch_boss(Rng& rng, int level) {
    const std::vector<Role> roles = boss_roles(level);
    const int hops = static_cast<int>(roles.size()) - 1;
    Chart chart{.fuel = hops + 1, .start_turn = rng.sign(), .is_full = false};
    int side = rng.sign();
    for (const Role role : roles) {
        const Vec2 place{mix(2.0F, 12.0F, static_cast<float>(chart.star_count()) / hops), 5.4F + 1.6F * side};
        const Vec2 at = rng.point_in(Rect::around(place, {0.7, 1.2}));
        chart.stars.push_back({.orbit = {at, 1.3F - 0.08F * level},
                               .role = role,
                               .collapses = level == 3 && role != Role::home,
                               .locked = role == Role::gate});
        side = -side;
    }
    aim_start(chart, chart.stars[1].orbit.centre, rng.real(1.8F, 2.8F));
    // A meteor faces each bend of the zigzag, and so bars the way past its star.
    for (int bend = 1; bend < hops; ++bend) {
        const Vec2 between = mix(chart.stars[bend - 1].orbit.centre, chart.stars[bend + 1].orbit.centre, 0.5F);
        const Vec2 reach = (chart.stars[bend].orbit.centre - between) * 0.35F;
        chart.meteors.push_back({{between, 0.5F}});
        if (level > 1) chart.meteors.back() = {{between - reach, 0.45F}, between + reach, ticks(rng.real(1.2F, 2.2F))};
    }
    return chart;
}

/// There is a route of wide windows, on which a player may miss one, go round again and still be in time.
bool is_fair_run(const Chart& chart) {
    Chart direct = chart;
    direct.fuel = chart.star_count() - 1;
    direct.time_limit -= orbit_ticks + ticks(3);
    return best_route(direct, {narrowest_window / 2, rush_hand.reaction}).has_value();
}

Chart first_fair(Rng& rng, int level, int time_limit, Chart (*sketch)(Rng&, int), bool (*is_fair)(const Chart&)) {
    for (int attempt = 0; attempt < 1000; ++attempt) {
        Chart chart = sketch(rng, level);
        chart.time_limit = time_limit;
        if (is_tidy(chart) && is_fair(chart)) return chart;
    }
    throw std::runtime_error("no fair chart fits the time limit; give this course more \"seconds\" in game.json");
}

}  // namespace

Chart rush_chart(Rng& rng, int level, int time_limit) {
    return first_fair(rng, level, time_limit, sketch_rush, is_fair_hop);
}

Chart boss_chart(Rng& rng, int level, int time_limit) {
    return first_fair(rng, level, time_limit, sketch_boss, is_fair_run);
}

}  // namespace courier

#include "route.hpp"

#include <bit>
#include <tuple>

namespace courier {
namespace {

constexpr int stride = 6;  // Ticks between the launches that are tried.

/// How long it can pay to stay in one orbit: a second lap is only worth while if something changes meanwhile.
int patience(const Chart& chart) {
    int longest = 0;
    for (const Meteor& meteor : chart.meteors)
        if (meteor.leg > 0) longest = orbit_ticks;
    for (const Star& star : chart.stars)
        if (star.timer) longest = std::max({longest, star.timer->opens, star.timer->every});
    return orbit_ticks + longest;
}

/// A key that is equal for stops so alike that the search keeps only the earliest of them.
auto kind_of(const Progress& progress) {
    const Orbit& orbit = progress.orbit;
    const int eighth_of_orbit = static_cast<int>(wrap(orbit.angle, tau) * 8 / tau);
    return std::tuple(orbit.star, orbit.turn, eighth_of_orbit, progress.visited, progress.unmet);
}

/// Lower is better.
auto promise_of(const Progress& progress) {
    return std::tuple(std::popcount(progress.unmet), -deliveries(progress), progress.orbit.since);
}

}  // namespace

RouteSearch::RouteSearch(const Progress& from, int earliest, Reflexes reflexes)
    : earliest_(earliest), reflexes_(reflexes), round_{{from, {}}} {}

bool RouteSearch::step(const Chart& chart) {
    if (round_.empty()) next_round();
    if (round_.empty()) return false;
    explore(chart, round_.back());
    round_.pop_back();
    return true;
}

void RouteSearch::explore(const Chart& chart, const Stop& stop) {
    const Progress& here = stop.progress;
    const int margin = reflexes_.margin;
    const int first = std::max(earliest_, here.orbit.since + reflexes_.settling);
    const int last = std::min(first + patience(chart), chart.time_limit);
    // Within one run of safe launches to a star, the early ones and the late ones send the ship round it in opposite
    // directions. One launch of each kind is tried, and `taken` is the latest.
    std::optional<Orbit> taken;
    for (int clock = first; clock < last; clock += stride) {
        const Flight flight = predict(chart, here, clock);
        if (!flight.safe()) {
            taken.reset();
            continue;
        }
        const Progress there = land(chart, here, flight);
        if (taken && taken->star == there.orbit.star && taken->turn == there.orbit.turn) continue;
        const bool fuel_falls_short = there.unmet != 0 && there.fuel <= std::popcount(there.unmet);
        if (fuel_falls_short) continue;
        if (leeway(chart, here, flight, -1, margin) < margin || leeway(chart, here, flight, 1, margin) < margin)
            continue;
        taken = there.orbit;
        Stop next{there, stop.launches};
        next.launches.push_back(clock);
        reach(chart, std::move(next));
    }
}

void RouteSearch::reach(const Chart& chart, Stop stop) {
    const Progress& progress = stop.progress;
    const int time_points = arrival_points(chart.time_limit - progress.orbit.since);
    if (is_complete(chart, progress)) {
        const int score = delivery_points * deliveries(progress) + time_points;
        if (!best_ || score > best_->score) best_ = Route{std::move(stop.launches), progress.orbit.since, score};
        return;
    }
    const int most_deliveries = std::min(deliveries(progress) + progress.fuel, chart.star_count() - 1);
    const bool can_do_better = !best_ || delivery_points * most_deliveries + time_points > best_->score;
    if (progress.fuel > 0 && can_do_better && std::ssize(stop.launches) < 2 * chart.star_count())
        reached_.push_back(std::move(stop));
}

void RouteSearch::next_round() {
    // No two stops have the same launches, so the order is the same with any standard library's sort.
    std::ranges::sort(reached_, {}, [](const Stop& stop) {
        return std::tuple_cat(promise_of(stop.progress), std::tie(stop.launches));
    });
    std::vector<decltype(kind_of({}))> kinds;
    for (Stop& stop : reached_) {
        if (std::ssize(round_) == reflexes_.foresight) break;
        const auto kind = kind_of(stop.progress);
        if (std::ranges::find(kinds, kind) != kinds.end()) continue;
        kinds.push_back(kind);
        round_.push_back(std::move(stop));
    }
    reached_.clear();
}

std::vector<Window> windows_of_lap(const Chart& chart, const Progress& progress, int from) {
    std::vector<Window> windows;
    const int until = from + static_cast<int>(tau / chart.pace);
    for (int clock = from; clock < until; clock += stride) {
        const Flight flight = predict(chart, progress, clock);
        if (!flight.safe()) continue;
        if (windows.empty() || windows.back().star != flight.star || windows.back().closes != clock - stride)
            windows.push_back({flight.star, clock});
        windows.back().closes = clock;
    }
    return windows;
}

std::optional<Route> best_route(const Chart& chart, Reflexes reflexes) {
    RouteSearch search(set_out(chart), 0, reflexes);
    while (search.step(chart)) {
    }
    return search.best();
}

}  // namespace courier

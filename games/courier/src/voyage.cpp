#include "voyage.hpp"

namespace courier {
namespace {

/// So that a late second press cannot put the notice away unread.
constexpr int shortest_notice = ticks(0.25);

Fate fate_after(Contact crash) {
    if (crash == Contact::meteor) return Fate::meteor;
    if (crash == Contact::gate) return Fate::gate;
    return Fate::edge;
}

}  // namespace

void Voyage::tick(bool pressed) {
    ++age;
    if (paused()) {
        // The ship circles on under the route map, which shows the way that it turns.
        if (phase == Phase::route_map) progress.orbit.angle = wrap(progress.orbit.angle_at(1), tau);
        if (pressed && (phase == Phase::route_map || age > shortest_notice)) enter(Phase::orbit);
        return;
    }
    if (pressed && phase == Phase::orbit && !over()) launch();
    ++clock;
    if (phase == Phase::flight && clock == flight.arrives) arrive();
    if (!over() && clock == chart.time_limit) {
        fate = Fate::time;
        enter(phase == Phase::flight ? Phase::adrift : Phase::orbit);
    }
}

void Voyage::enter(Phase next) {
    phase = next;
    age = 0;
}

void Voyage::launch() {
    const Flight plotted = plot(chart, progress, clock);
    if (chart.is_full && launches == 0 && !plotted.safe()) {
        refused_at = clock;
        return;
    }
    flight = plotted;
    ++launches;
    enter(Phase::flight);
    if (!flight.safe()) return;
    const int most = min_window > 0 ? min_window : orbit_ticks;  // A wider window need not be measured to its end.
    const int before = leeway(chart, progress, flight, -1, most - 1);
    min_window = before + 1 + leeway(chart, progress, flight, 1, most - 1 - before);
}

void Voyage::arrive() {
    if (!flight.safe()) {
        fate = fate_after(flight.contact);
        return enter(Phase::adrift);
    }
    progress = land(chart, progress, flight);
    score = delivery_points * deliveries(progress);
    if (is_complete(chart, progress)) {
        fate = Fate::arrived;
        score += arrival_points(chart.time_limit - clock);
    } else if (progress.fuel == 0) {
        fate = Fate::fuel;
    }
    enter(at_home() && !over() && chart.is_full ? Phase::notice : Phase::orbit);
}

}  // namespace courier

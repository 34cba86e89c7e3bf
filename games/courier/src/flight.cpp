#include "flight.hpp"

#include <bit>

namespace courier {
namespace {

// Times here are ticks since the launch, with their fraction.

float time_to_edge(const Flight& flight, Rect bounds) {
    const auto along = [](float from, float step, float low, float high) {
        constexpr float never = 1e6F;
        const float edge = step > 0 ? high : low;
        return step == 0 ? never : (edge - from) / step;
    };
    return std::min(along(flight.from.x, flight.step.x, bounds.x, bounds.right()),
                    along(flight.from.y, flight.step.y, bounds.y, bounds.bottom()));
}

/// 1 or -1 if a circle lies well to one side of a flight, and otherwise 0. Most do, and so need no sweep.
int side_of(const Flight& flight, Circle circle) {
    const float offset = cross(flight.step, circle.centre - flight.from);
    if (std::abs(offset) <= (circle.radius + 0.01F) * flight_step) return 0;
    return offset > 0 ? 1 : -1;
}

std::optional<float> time_to_circle(const Flight& flight, float span, Circle circle) {
    const std::optional<float> share = sweep(flight.from, flight.from + flight.step * span, circle);
    return share ? std::optional(*share * span) : std::nullopt;
}

/// Seen from a meteor the ship flies straight too, until the meteor turns: so each leg is one sweep.
std::optional<float> time_to_meteor(const Flight& flight, float span, const Meteor& meteor) {
    if (meteor.leg == 0) return time_to_circle(flight, span, meteor.body);
    const auto offset = [&](float time) {
        return flight.from + flight.step * time - meteor.at(flight.launched + time);
    };
    for (int begins = 0; begins < span;) {
        const int turns = begins + meteor.leg - (flight.launched + begins) % meteor.leg;
        const float ends = std::min<float>(turns, span);
        if (const auto share = sweep(offset(begins), offset(ends), {{}, meteor.body.radius}))
            return mix(begins, ends, *share);
        begins = turns;
    }
    return std::nullopt;
}

bool carries(const Chart& chart, const Progress& progress, Role item) {
    return (progress.unmet & chart.with(item)) == 0;
}

}  // namespace

Progress set_out(const Chart& chart) {
    const StarSet start = chart.with(Role::start);
    Progress progress{{std::countr_zero(start), 0, chart.start_angle, chart.start_turn, chart.pace}, chart.fuel, start};
    for (int star = 0; star < chart.star_count(); ++star)
        if (is_errand(chart.stars[star].role)) progress.unmet |= only(star);
    return progress;
}

bool is_locked(const Chart& chart, const Progress& progress, int star) {
    return chart.stars[star].locked && !carries(chart, progress, Role::key);
}

bool is_shut(const Chart& chart, const Progress& progress, int star, int clock) {
    const std::optional<Timer>& timer = chart.stars[star].timer;
    return is_locked(chart, progress, star) || (timer && !timer->open_at(clock));
}

Flight plot(const Chart& chart, const Progress& progress, int clock) {
    const Orbit& orbit = progress.orbit;
    const Circle left = chart.stars[orbit.star].orbit;
    const Vec2 spoke = heading(orbit.angle_at(clock));
    Flight flight{.from = left.centre + spoke * left.radius,
                  .step = perpendicular(spoke) * (orbit.turn * flight_step),
                  .launched = clock};

    const float span = time_to_edge(flight, chart.bounds);
    float nearest = span;
    const auto meet = [&](std::optional<float> time, Contact contact, int star) {
        if (!time || *time > nearest) return;
        nearest = *time;
        flight.contact = contact;
        flight.star = star;
    };
    for (int index = 0; const Star& star : chart.stars) {
        const bool gone = index == orbit.star || (star.collapses && has(progress.visited, index));
        if (side_of(flight, star.orbit) == 0 && !gone)
            meet(time_to_circle(flight, span, star.orbit), Contact::star, index);
        ++index;
    }
    // Meteors come last, and so win a tie.
    for (const Meteor& meteor : chart.meteors) {
        const int side = side_of(flight, meteor.body);
        const bool changes_side = meteor.leg > 0 && side != side_of(flight, {meteor.turns_at, meteor.body.radius});
        if (side == 0 || changes_side) meet(time_to_meteor(flight, span, meteor), Contact::meteor, -1);
    }

    flight.to = flight.from + flight.step * nearest;
    flight.arrives = clock + std::max(1, static_cast<int>(std::ceil(nearest)));
    if (flight.safe() && is_shut(chart, progress, flight.star, flight.arrives)) flight.contact = Contact::gate;
    return flight;
}

Flight predict(const Chart& chart, const Progress& progress, int clock) {
    const Flight whole = plot(chart, progress, clock);
    const int horizon = std::clamp(chart.time_limit - clock, 0, look_ahead);
    if (whole.arrives <= clock + horizon) return whole;
    return {whole.from, whole.step, whole.from + whole.step * horizon, clock, clock + horizon, Contact::unknown};
}

Progress land(const Chart& chart, Progress progress, const Flight& flight) {
    const Star& star = chart.stars[flight.star];
    const Vec2 spoke = flight.to - star.orbit.centre;
    const int turn = cross(spoke, flight.step) < 0 ? -1 : 1;  // The ship keeps going the way that it was flying.
    progress.orbit = {flight.star, flight.arrives, angle_of(spoke), turn, chart.pace};
    --progress.fuel;
    progress.visited |= only(flight.star);
    if (star.role != Role::address || carries(chart, progress, Role::parcel)) progress.unmet &= ~only(flight.star);
    return progress;
}

int leeway(const Chart& chart, const Progress& progress, const Flight& flight, int way, int most) {
    if (way < 0) most = std::min(most, flight.launched - progress.orbit.since);
    int count = 0;
    for (; count < most; ++count) {
        const Flight other = predict(chart, progress, flight.launched + way * (count + 1));
        if (!other.safe() || other.star != flight.star) break;
    }
    return count;
}

bool is_complete(const Chart& chart, const Progress& progress) {
    return progress.unmet == 0 && chart.stars[progress.orbit.star].role == Role::home;
}

int deliveries(const Progress& progress) {
    return std::popcount(progress.visited) - 1;  // The start is no delivery.
}

}  // namespace courier

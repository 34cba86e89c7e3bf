// Sweeping, flight and the prediction line.
#include "charts.hpp"

using namespace courier;

namespace {

/// The ship starts at (2, 4) and faces right, along a line that runs through the middle of each of `ahead`.
Chart lane(const std::vector<Star>& ahead, std::vector<Meteor> meteors = {}) {
    Chart chart{{{{{2, 5}, 1}, Role::start}}, std::move(meteors), most_launches, -pi / 2};
    chart.stars.insert(chart.stars.end(), ahead.begin(), ahead.end());
    chart.is_full = false;
    return chart;
}

Flight first_flight(const Chart& chart) { return plot(chart, set_out(chart), 0); }

/// Launches, and lets the rules run until the flight is over.
void fly(Voyage& voyage) {
    voyage.tick(true);
    while (voyage.phase == Phase::flight) voyage.tick(false);
}

/// Walks a flight with no sweep, and says whether it passes inside anything or ends on nothing.
bool is_plausible(const Chart& chart, int left, const Flight& flight) {
    const auto nearest_gap = [&](float time) {
        const Vec2 at = flight.from + flight.step * time;
        float gap = std::min({at.x, at.y, map.width - at.x, map.height - at.y});
        for (int star = 0; star < chart.star_count(); ++star)
            if (star != left)
                gap = std::min(gap, distance(at, chart.stars[star].orbit.centre) - chart.stars[star].orbit.radius);
        for (const Meteor& meteor : chart.meteors)
            gap = std::min(gap, distance(at, meteor.at(flight.launched + time)) - meteor.body.radius);
        return gap;
    };
    const float flown = distance(flight.from, flight.to) / flight_step;
    for (int time = 0; time < flown; ++time)
        if (nearest_gap(time) < -0.001F) return false;
    return std::abs(nearest_gap(flown)) < 0.001F;
}

/// Launches for real at each tick of one lap, and counts those where the line had promised something else.
int broken_promises(Voyage& voyage, const Progress& start) {
    constexpr std::array fates{Fate::none, Fate::meteor, Fate::gate, Fate::edge};
    int broken = 0;
    for (int clock = start.orbit.since; clock < start.orbit.since + orbit_ticks; ++clock) {
        voyage.progress = start;
        voyage.clock = clock;
        voyage.phase = Phase::orbit;
        voyage.fate = Fate::none;
        voyage.min_window = 1;
        voyage.launches = 1;  // A first launch may be refused.

        const Flight line = voyage.prediction();
        fly(voyage);
        const Orbit& orbit = voyage.progress.orbit;
        const Circle circle = voyage.chart.stars[orbit.star].orbit;
        bool kept = voyage.clock == line.arrives;
        if (line.contact == Contact::unknown)
            kept = voyage.clock > clock + look_ahead;
        else if (line.safe())
            kept = kept && voyage.phase != Phase::adrift && orbit.star == line.star &&
                   distance(circle.centre + heading(orbit.angle) * circle.radius, line.to) < 0.001F;
        else
            kept = kept && voyage.fate == fates[static_cast<int>(line.contact)];
        if (!kept || (clock % 8 == 0 && !is_plausible(voyage.chart, start.orbit.star, voyage.flight))) ++broken;
    }
    return broken;
}

}  // namespace

TEST_CASE("sweep finds the first touch of a segment on a circle") {
    const Circle circle{{0, 0}, 0.9F};
    CHECK(sweep({-2, 0}, {2, 0}, circle).value_or(-1) == doctest::Approx(0.275));
    CHECK(sweep({0.5, 0}, {2, 0}, circle) == 0.0F);
    CHECK(sweep({0.5, 0}, {0.5, 0}, circle) == 0.0F);
    CHECK(sweep({-2, 0.9}, {2, 0.9}, circle) == 0.5F);
    CHECK_FALSE(sweep({-2, 0.901}, {2, 0.901}, circle));
    CHECK_FALSE(sweep({-2, 0}, {-2, 0}, circle));
    CHECK_FALSE(sweep({1, 0}, {2, 0}, circle));
    CHECK_FALSE(sweep({-2, 0}, {-1, 0}, circle));
    for (int index = 0; index < 1000; ++index) {
        const float y = mix(-0.899F, 0.899F, index / 999.0F);
        CHECK(sweep({-2, y}, {2, y}, circle).value_or(-1) == doctest::Approx((2 - std::sqrt(0.81 - y * y)) / 4));
    }
}

TEST_CASE("the line tells the truth at every tick of a lap, from every star of every course, either way round") {
    std::vector<std::string> courses = full_courses();
    courses.insert(courses.end(), {"rush", "boss"});
    for (const std::string& course : courses) {
        Voyage voyage{chart_of(course, 3)};
        voyage.chart.time_limit = ticks(120);
        for (int star = 0; star < voyage.chart.star_count(); ++star) {
            for (const int turn : {1, -1}) {
                // One way round the gates are locked, and the other way they are not.
                const StarSet unmet = turn > 0 ? set_out(voyage.chart).unmet : 0;
                INFO(course, " star ", star + 1, " turn ", turn);
                CHECK(broken_promises(voyage, {{star, star * 170, 0, turn}, 9, only(star), unmet}) == 0);
            }
        }
    }
}

TEST_CASE("no first launch of a full course wrecks the ship") {
    for (const std::string& course : full_courses()) {
        INFO(course);
        Voyage waiting{chart_of(course)};
        waiting.tick(true);
        int refused = 0;
        for (int tick = 0; tick < orbit_ticks; ++tick, waiting.tick(false)) {
            Voyage voyage = waiting;
            voyage.tick(true);
            refused += voyage.refused_at ? 1 : 0;
            CHECK((voyage.refused_at ? voyage.phase == Phase::orbit : voyage.flight.safe()));
        }
        CHECK(refused > orbit_ticks / 4);
    }
}

TEST_CASE("the ship flies 5.2 units a second, and then orbits at 0.75 rad/s from where it touched, as it was turning") {
    for (const int turn : {1, -1}) {
        Voyage voyage{lane({{{{8, 4 + 0.6 * turn}, 1}}})};
        fly(voyage);
        CHECK(voyage.clock == doctest::Approx(120).epsilon(0.01));
        const Orbit& orbit = voyage.progress.orbit;
        CHECK(distance(heading(orbit.angle), {-0.8, -0.6 * turn}) < 0.001F);
        CHECK(orbit.angle_at(voyage.clock + 120) - orbit.angle == doctest::Approx(0.75 * turn));
    }
}

TEST_CASE("the nearest contact decides, and a meteor wins a tie") {
    const Star far{{{11, 4}, 1}};
    const Star near{{{6, 4}, 1}};
    CHECK(first_flight(lane({far, near})).star == 2);
    CHECK(first_flight(lane({{{{6, 6}, 1}}, far})).star == 2);
    CHECK(first_flight(lane({near}, {{far.orbit}})).contact == Contact::star);
    CHECK(first_flight(lane({far}, {{near.orbit}})).contact == Contact::meteor);
    CHECK(first_flight(lane({near}, {{near.orbit}})).contact == Contact::meteor);
    CHECK(first_flight(lane({})).contact == Contact::edge);
}

TEST_CASE("a moving meteor is met where it will be, even after it turns") {
    const Star far{{{11, 4}, 1}};
    const Circle on_line{{7.2, 4}, 0.3F};  // The ship is there after a second.
    CHECK(first_flight(lane({far}, {{on_line, {7.2, 8}, ticks(1)}})).safe());
    CHECK(first_flight(lane({far}, {{on_line, {7.2, 8}, ticks(0.5)}})).contact == Contact::meteor);
    CHECK(first_flight(lane({far}, {{{{7.2, 8}, 0.3F}, on_line.centre, ticks(1)}})).contact == Contact::meteor);
}

TEST_CASE("a timed gate is judged when the ship arrives") {
    const auto meets = [](Timer timer) { return first_flight(lane({{{{8, 4}, 1}, Role::gate, false, false, timer}})); };
    const int arrives = meets({0, 1000}).arrives;
    CHECK(meets({arrives, arrives + 1}).safe());
    CHECK(meets({0, arrives}).contact == Contact::gate);
    CHECK(meets({arrives + 1, 1000}).contact == Contact::gate);
    CHECK(meets({0, 10, arrives - 5}).safe());
}

TEST_CASE("the line looks 2.5 s ahead, or only as far as the time that is left") {
    Chart chart = lane({{{{8, 4}, 1}, Role::home}});
    chart.time_limit = first_flight(chart).arrives;
    Voyage just_in_time{chart};
    CHECK(just_in_time.prediction().safe());
    fly(just_in_time);
    CHECK(just_in_time.fate == Fate::arrived);

    --chart.time_limit;
    Voyage late{chart};
    CHECK(late.prediction().contact == Contact::unknown);
    fly(late);
    CHECK(late.fate == Fate::time);

    Chart wide = lane({});
    wide.stars[0].orbit.centre = {0.5, 5};
    const Flight line = Voyage{wide}.prediction();
    CHECK(line.contact == Contact::unknown);
    CHECK(distance(line.from, line.to) == doctest::Approx(2.5 * 5.2));
}

TEST_CASE("a locked gate crashes the ship until it has the key, and a collapsed star is empty space") {
    Chart chart = lane({{{{6, 4}, 1}, Role::gate, true, true}, {{{11, 4}, 1}, Role::key}});
    Progress progress = set_out(chart);
    CHECK(plot(chart, progress, 0).contact == Contact::gate);
    progress.unmet &= ~only(2);
    CHECK(plot(chart, progress, 0).safe());
    CHECK(plot(chart, progress, 0).star == 1);
    progress.visited |= only(1);
    CHECK(plot(chart, progress, 0).star == 2);
}

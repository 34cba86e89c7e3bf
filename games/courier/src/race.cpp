#include "race.hpp"

#include "view.hpp"

namespace courier {
namespace {

constexpr float pace = 1.7F * seconds_per_tick;
constexpr int letters_out = 3;
constexpr int grace = ticks(0.1);  // A press this late still makes the launch that it was meant for.
constexpr int time_lost = ticks(1);
constexpr int last_stretch = ticks(11);
constexpr int longest_overtime = ticks(7);

constexpr Vec2 arena_middle = (screen.centre() - on_screen(Vec2{})) / pixels_per_unit;
/// From the middle. The first four are the corners, where the ships start, and the last three have the first letters.
constexpr std::array<Vec2, 11> star_places{{{-6.4, -2.4},
                                            {6.4, -2.4},
                                            {-6.4, 2.4},
                                            {6.4, 2.4},
                                            {-2.15, -2.4},
                                            {2.15, -2.4},
                                            {-2.15, 2.4},
                                            {2.15, 2.4},
                                            {-4.3, 0},
                                            {4.3, 0},
                                            {0, 0}}};

Chart race_chart() {
    Chart chart{.is_full = false, .bounds = Rect::around(arena_middle, screen.size() / pixels_per_unit), .pace = pace};
    for (const Vec2 place : star_places) chart.stars.push_back({{arena_middle + place, 1}});
    for (const float side : {-1.0F, 1.0F}) chart.meteors.push_back({{arena_middle + Vec2{7.9F * side, 0}, 0.45F}});
    return chart;
}

/// Each ship has a corner, and is the mirror image of the others, with its first window about to come.
std::vector<Racer> line_up(Chart chart, Context& game) {
    const float angle = game.rng().real(2.2F, 2.9F);
    std::vector corners{0, 1, 2, 3};
    corners.resize(game.player_count());
    if (corners.size() == 3) game.rng().shuffle(corners);  // One of three has a side to itself.
    std::vector<Racer> racers;
    for (const int corner : corners) {
        const Vec2 mirror{corner % 2 == 0 ? 1 : -1, corner < 2 ? 1 : -1};
        chart.start_angle = angle_of({cosine(angle) * mirror.x, sine(angle) * mirror.y});
        chart.start_turn = static_cast<int>(mirror.x * mirror.y);
        chart.stars[corner].role = Role::start;
        racers.push_back({{chart}});
        chart.stars[corner].role = Role::plain;
    }
    return racers;
}

/// If the line has only just left a star, turns the ship back to where it was on it.
void forgive_lateness(Voyage& voyage) {
    Orbit& orbit = voyage.progress.orbit;
    for (int late = 0; late <= std::min(grace, voyage.age); ++late) {
        if (!predict(voyage.chart, voyage.progress, voyage.clock - late).safe()) continue;
        orbit.angle = orbit.angle_at(orbit.since - late);
        return;
    }
}

}  // namespace

Race::Race(Context& game) : chart(race_chart()), racers(line_up(chart, game)), post(chart.stars.size()) {
    for (int star = chart.star_count() - letters_out; star < chart.star_count(); ++star)
        post[star] = Post{.since = -ticks(1)};
}

void Race::tick(Players players, Context& game) {
    const int first = game.rng().below(players.size());  // Chance settles who lands first within a tick.
    for (int turn = 0; turn < players.size(); ++turn) fly(players[(first + turn) % players.size()], players, game);
    if (game.over()) return;

    if (parcel_came_at == 0 && game.ticks_left() <= last_stretch) bring_parcel(game);
    if (std::ranges::count_if(post, [](const auto& one) { return one && !one->is_parcel; }) < letters_out)
        if (const auto star = free_star(game.rng()))
            post[*star] = Post{.since = game.tick(), .from = chart.stars[*star].orbit.centre};
    if (game.time_is_up()) break_tie(players, game);
}

void Race::fly(const Player& player, Players players, Context& game) {
    Racer& racer = racers[player];
    Voyage& voyage = racer.voyage;
    const Phase before = voyage.phase;
    const bool launches = before == Phase::orbit && !racer.flung && player.input.pressed(Button::a);
    if (launches) {
        forgive_lateness(voyage);
        game.sound("launch");
    }
    // Whoever holds the star is looked up before this ship can land on it.
    const bool lands = before == Phase::flight && voyage.flight.safe() && voyage.flight.arrives == voyage.clock + 1;
    const std::optional<int> holder = lands ? holder_of(voyage.flight.star) : std::nullopt;
    voyage.tick(launches || racer.flung);
    racer.flung = false;
    if (voyage.phase == Phase::adrift && voyage.age >= time_lost) bring_back(racer, game);

    if (game.over()) return;
    if (lands) collect(player, game);
    if (holder) rob(player, players[*holder], game);
    if (voyage.phase == Phase::adrift && before != Phase::adrift) wreck(player, game);
}

void Race::collect(const Player& player, Context& game) {
    const int star = racers[player].star();
    game.sound("dock");
    const std::optional<Post> found = std::exchange(post[star], std::nullopt);
    if (!found) return;
    const int points = found->is_parcel ? parcel_points : 1;
    const Vec2 at = on_screen(chart.stars[star].orbit.centre);
    if (found->is_parcel) carrier = player.seat;
    player.add_score(points);
    game.sound(found->is_parcel ? "unlock" : "deliver", player.score() % 8);
    game.burst(at, player.colour(), found->is_parcel ? 30 : 12, Particles::petals);
    game.float_points(at - Vec2{0, 40}, points, player.colour());
}

/// The victim is flung out of orbit, and gives up the parcel, or else a letter.
void Race::rob(const Player& thief, const Player& victim, Context& game) {
    Racer& bumped = racers[victim];
    bumped.flung = true;
    bumped.bumped_at = game.tick();
    const Vec2 at = on_screen(chart.stars[bumped.star()].orbit.centre);
    game.sound("steal");
    game.burst(at, victim.colour(), 16);
    game.shake(3);

    const bool takes_parcel = carrier == victim.seat;
    const int points = takes_parcel ? parcel_points : std::min(victim.score(), 1);
    if (points == 0) return;
    if (takes_parcel) carrier = thief.seat;
    victim.add_score(-points);
    thief.add_score(points);
    thief.add_feat();
    game.float_text(at - Vec2{0, 46}, "@stolen", thief.colour());
    game.float_points(at, points, thief.colour());
}

/// A lost ship keeps its letters, but the parcel flutters to a free star.
void Race::wreck(const Player& player, Context& game) {
    const Voyage& voyage = racers[player].voyage;
    const Vec2 at = party_field.shrunk(50).nearest(on_screen(voyage.flight.to));
    game.sound(voyage.fate == Fate::meteor ? "crash" : "adrift");
    game.burst(at, palette::danger, 12);
    const std::optional<int> star = carrier == player.seat ? free_star(game.rng()) : std::nullopt;
    if (!star) return;
    post[*star] = Post{true, game.tick(), voyage.flight.to};
    carrier.reset();
    player.add_score(-parcel_points);
    game.float_text(at, std::to_string(-parcel_points), player.colour());
}

void Race::bring_back(Racer& racer, Context& game) const {
    Voyage& voyage = racer.voyage;
    // The star that it left is where its player will look for it.
    const std::optional<int> star = is_free(racer.star()) ? racer.star() : free_star(game.rng());
    if (!star) return;
    voyage.progress.orbit = {*star, voyage.clock, game.rng().real(0, tau), voyage.progress.orbit.turn, pace};
    voyage.phase = Phase::orbit;
    voyage.fate = Fate::none;
    voyage.age = 0;
    game.sound("pop");
    game.burst(on_screen(chart.stars[*star].orbit.centre), palette::paper);
}

/// It comes down on one of the inner stars, where everyone can get at it.
void Race::bring_parcel(Context& game) {
    const std::optional<int> star = free_star(game.rng());
    if (!star || *star < abi::most_seats) return;
    parcel_came_at = game.tick();
    post[*star] = Post{true, game.tick(), {arena_middle.x, 0}};
    game.sound("parcel");
}

/// While the lead is shared the clock waits, for a time.
void Race::break_tie(Players players, Context& game) {
    int best = 0;
    for (const Player player : players) best = std::max(best, player.score());
    int leaders = 0;
    for (const Player player : players) leaders += player.score() == best ? 1 : 0;
    if (leaders == 1 || best == 0 || overtime == longest_overtime) return;
    if (overtime++ == 0) game.sound("notice");
    game.hold_clock();
}

std::optional<int> Race::holder_of(int star) const {
    for (int seat = 0; seat < racers.size(); ++seat)
        if (racers[seat].holds(star)) return seat;
    return std::nullopt;
}

bool Race::is_free(int star) const {
    return !post[star] && std::ranges::none_of(racers, [star](const Racer& racer) {
        const Voyage& voyage = racer.voyage;
        return voyage.phase == Phase::orbit ? racer.star() == star : voyage.flight.star == star;
    });
}

std::optional<int> Race::free_star(Rng& rng) const {
    std::vector<int> stars;
    for (int star = 0; star < chart.star_count(); ++star)
        if (is_free(star)) stars.push_back(star);
    return stars.empty() ? std::nullopt : std::optional(rng.pick(stars));
}

}  // namespace courier

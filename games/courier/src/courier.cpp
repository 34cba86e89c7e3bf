#include "courier.hpp"

#include "bots.hpp"
#include "chart_file.hpp"
#include "race_bot.hpp"
#include "seeded.hpp"
#include "view.hpp"

namespace courier {
namespace {

Chart chart_for(Context& game) {
    if (game.course_id() == "rush") return rush_chart(game.rng(), game.level(), game.ticks_left());
    if (game.course_id() == "boss") return boss_chart(game.rng(), game.level(), game.ticks_left());
    Chart chart = read_chart(game.course());
    chart.time_limit = game.ticks_left();
    return chart;
}

/// Ticks to hold the result back. When the fuel runs out the unmet errands are listed, and the host's outro alone is
/// too short for reading them.
int reading_time(const Voyage& voyage) { return voyage.fate == Fate::fuel && voyage.chart.is_full ? ticks(1.5) : 0; }

void cue_launch(const Voyage& voyage, Context& game) {
    game.sound("launch");
    game.burst(on_screen(voyage.flight.from), palette::fox, 8);
    const Star& left = voyage.chart.stars[voyage.progress.orbit.star];
    if (!left.collapses) return;
    game.sound("collapse");
    game.burst(on_screen(left.orbit.centre), colour_of(voyage.chart, voyage.progress.orbit.star), 18);
}

void cue_landing(const Voyage& voyage, const Progress& before, Context& game) {
    const Progress& now = voyage.progress;
    const Star& star = voyage.chart.stars[now.orbit.star];
    const Vec2 at = on_screen(star.orbit.centre);
    game.sound("dock");
    if (now.visited != before.visited) {
        game.sound("deliver", deliveries(before));
        game.burst(at, colour_of(voyage.chart, now.orbit.star), 12, Particles::petals);
        game.float_points(at - Vec2{0, 30}, delivery_points);
    }
    if (now.unmet != before.unmet) game.sound(star.role == Role::key ? "unlock" : "errand");
    if (voyage.phase == Phase::notice || voyage.fate == Fate::fuel) game.sound("notice");
    if (voyage.fate != Fate::arrived) return;
    game.burst(at, palette::gold, 40, Particles::confetti);
    game.float_points(at + Vec2{0, 70}, arrival_points(game.ticks_left()), palette::paper);
}

void cue_crash(const Voyage& voyage, Context& game) {
    if (voyage.fate != Fate::meteor && voyage.fate != Fate::gate) return game.sound("adrift");
    game.sound("crash");
    game.burst(on_screen(voyage.flight.to), palette::danger, 24);
    game.shake();
    game.hit_stop(0.12F);
}

}  // namespace

Courier::Courier(Context& game) : voyage{chart_for(game)} {}

void Courier::tick(const Input& input, Context& game) {
    if (voyage.paused() || voyage.over()) game.hold_clock();
    const Progress before = voyage.progress;
    const int launches = voyage.launches;
    const bool was_paused = voyage.paused();
    voyage.tick(input.pressed(Button::a));
    if (voyage.over() && voyage.age >= reading_time(voyage)) game.send_result(voyage.fate == Fate::arrived);
    if (voyage.refused_at == voyage.clock - 1 && !voyage.over()) {
        game.sound("deny");
        game.float_text({500, 120}, "@wait-for-gold", palette::gold, 52);
    }
    if (voyage.age > 0) return;  // What follows can change only in the first tick of a phase.

    if (was_paused) game.sound("confirm");
    if (voyage.launches > launches) cue_launch(voyage, game);
    if (voyage.progress.fuel < before.fuel) cue_landing(voyage, before, game);
    if (voyage.phase == Phase::adrift) cue_crash(voyage, game);
    game.set_score(voyage.score);
    game.set_stat("deliveries", deliveries(voyage.progress));
    game.set_stat("launches", voyage.launches);
    game.set_stat("min_window", voyage.min_window);
}

void Courier::draw(Canvas& canvas) const {
    canvas.backdrop("sky");
    draw_map(canvas, voyage);
    canvas.cues();
    draw_ship(canvas, voyage);
    const auto steady = canvas.steady();
    draw_panels(canvas, voyage);
}

void Courier::read_courses(std::string_view file, CourseShelf& shelf) { shelve_charts(file, shelf); }

}  // namespace courier

using namespace courier;
ENNICHI_GAME(Courier, bot<Expert>("expert"), bot<Visitor>("cpu"), bot<AnyGold>("any-gold"),
             bot<ForwardGold>("forward-gold"), bot<InOrder>("in-order"), bot<RandomGold>("random-gold"))
ENNICHI_PARTY(Race, bot<Rival>("expert"))

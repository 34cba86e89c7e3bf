// The race's picture.
#include "race.hpp"
#include "view.hpp"

#include <ennichi/acting.hpp>

namespace courier {
namespace {

using namespace palette;

constexpr Colour sleepy = rgb(0x9C8FD0);
constexpr float flutter = 0.5F;  // Seconds for post to reach its star.

float bob(const Canvas& canvas, int phase) { return canvas.reduced_motion() ? 0 : sine(canvas.seconds() * 5 + phase); }

/// A star takes the colour of whoever holds it, and sleeps while it has nothing to offer.
void draw_star(Canvas& canvas, const Race& race, int star) {
    const Circle orbit = on_screen(race.chart.stars[star].orbit);
    const std::optional<int> holder = race.holder_of(star);
    Colour colour = race.post[star] ? sakura : sleepy;
    Vec2 stretch{1, 1};
    if (holder) {
        colour = canvas.players()[*holder].colour();
        stretch = kit::squash(smooth_age(canvas, race.racers[*holder].voyage));
    }
    draw_halo(canvas, orbit, colour, colour == sleepy ? 0.55F : 1);
    if (holder) canvas.stroke(orbit, 5, colour);
    const auto view = canvas.view({.at = orbit.centre, .scale = race.post[star] ? 1.25F : 0.9F, .stretch = stretch});
    draw_star_body(canvas, star, colour);
    if (!race.post[star]) canvas.sprite(holder ? "face-joy" : "face-sleep", {0, 2}, {.scale = 0.36F});
}

void draw_parcel(Canvas& canvas, Vec2 at, float scale) {
    canvas.glow({at, 70 * scale}, gold);
    const auto view = canvas.view({.at = at, .scale = scale});
    // When the race is over, it turns out that the rabbit has posted itself.
    const float out = kit::pop(canvas.since_result() - 0.7F);
    canvas.sprite("parcel", Vec2{});
    if (out > 0) canvas.sprite("address", Vec2{0, -38 * out}, {.scale = out});
    if (out == 0) canvas.text(parcel_points, {0, 7}, {.size = 28, .colour = gold});
}

void draw_post(Canvas& canvas, const Post& post, Vec2 place, int star) {
    const float age = canvas.since(post.since);
    const Vec2 at = kit::lob(on_screen(post.from), on_screen(place), 40, ease_out(progress(age, 0, flutter))) +
                    Vec2{0, 3 * bob(canvas, star)};
    if (post.is_parcel) return draw_parcel(canvas, at, 1.7F);
    canvas.sprite("letter", at, {.scale = 1.3F * kit::pop(age)});
}

/// A line that ends badly is cut short, so that four of them do not fill the sky.
void draw_aim(Canvas& canvas, const Voyage& voyage, Colour colour) {
    Flight line = voyage.prediction();
    if (!line.safe()) line.to = approach(line.from, line.to, 1.6F);
    draw_line(canvas, voyage, line, colour);
}

void draw_racer(Canvas& canvas, const Race& race, const abi::Figure& player) {
    const Racer& racer = race.racers[player];
    Pose pose = draw_wake(canvas, racer.voyage, player.colour());
    const float spin = progress(canvas.since(racer.bumped_at), 0, 0.6F);
    if (!canvas.reduced_motion()) pose.angle += 2 * tau * ease_out(spin);

    // The winner comes forward to take a bow.
    const float bow = player.place == 1 ? ease_in_out(kit::outro(canvas, 0.1F, 0.7F)) : 0;
    const auto winners = std::ranges::count(canvas.players(), 1, &abi::Figure::place);
    const auto before = std::ranges::count(canvas.players().first(player.seat), 1, &abi::Figure::place);
    const Vec2 stage = screen.centre() + Vec2{140 * (2 * before - winners + 1), 40 + 8 * bob(canvas, 0)};
    const auto view =
        canvas.view({.at = mix(pose.at, stage, bow), .scale = mix(1, 2.4F, bow), .alpha = mix(pose.alpha, 1, bow)});
    const float angle = angle_of(mix(heading(pose.angle), heading(-0.2F), bow));
    {
        const auto turned = canvas.view({.scale = 1.3F, .stretch = pose.stretch, .angle = angle});
        if (!racer.voyage.over()) draw_exhaust(canvas, racer.voyage);
        canvas.sprite("racer", Vec2{}, {.tint = player.colour()});
    }
    const bool is_dizzy = bow == 0 && (spin < 1 || racer.voyage.over());
    canvas.portrait(player, {0, -2}, {.scale = 0.32F, .mood = is_dizzy ? Mood::dizzy : player.mood});
    kit::badge(canvas, player.number, heading(angle) * -44, 34);
    if (race.carrier == player.seat)
        draw_parcel(canvas, mix(heading(angle) * -84, {0, -52}, bow), mix(1.1F, 0.8F, bow));
}

/// Words that stand across the top of the sky for a moment.
void draw_call(Canvas& canvas, const Words& words, float age) {
    if (age > 2 || canvas.since_result() > 0) return;
    const Rect card = Rect::around({screen.centre().x, 86}, {380, 84});
    const auto view =
        canvas.view({.scale = kit::pop(age), .alpha = 1 - progress(age, 1.8F, 2), .pivot = card.centre()});
    kit::card(canvas, card, gold, 40);
    canvas.label(words, card.centre() - Vec2{0, 3}, {.size = 34, .colour = ink, .max_width = 340, .second = ink});
}

}  // namespace

void Race::draw(Canvas& canvas) const {
    canvas.backdrop("sky");
    for (int star = 0; star < chart.star_count(); ++star) draw_star(canvas, *this, star);
    for (const Meteor& meteor : chart.meteors) draw_meteor(canvas, meteor, 0);
    for (const abi::Figure& player : canvas.players())
        if (racers[player].voyage.phase == Phase::orbit && canvas.since_result() == 0)
            draw_aim(canvas, racers[player].voyage, player.colour());
    for (int star = 0; star < chart.star_count(); ++star)
        if (const std::optional<Post>& one = post[star]) draw_post(canvas, *one, chart.stars[star].orbit.centre, star);
    for (const bool leads : {false, true})
        for (const abi::Figure& player : canvas.players())
            if ((player.place == 1) == leads) draw_racer(canvas, *this, player);
    if (parcel_came_at > 0) draw_call(canvas, "@grab-parcel", canvas.since(parcel_came_at));
    if (overtime > 0) draw_call(canvas, "@overtime", std::min(overtime * seconds_per_tick, 1.0F));
}

}  // namespace courier

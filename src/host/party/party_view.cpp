#include "host/party/party_view.hpp"

#include "host/decor.hpp"
#include "host/play/rule_card.hpp"
#include "ui/form.hpp"
#include "ui/note_scene.hpp"

#include <ennichi/party.hpp>

namespace ennichi {
namespace {

using namespace palette;

/// In a row along the bottom, with two teams on either side of a gap.
void draw_players(Canvas& canvas, const LiveMatch& match, const Controllers& controllers, const std::set<int>& ready) {
    const RunOrder& order = match.stages()->first().report().order;
    const Course& course = *order.spec.course;
    std::vector<abi::Figure> players = order.figures();
    if (!course.is_shared()) players.clear();
    for (int player = 0; player < match.lineup()->size() && !course.is_shared(); ++player)
        players.push_back(match.lineup()->figure(player));

    const bool has_sides = course.teams.size() == 2;
    constexpr float pitch = 190, gap = 130;
    float x = 640 - (pitch * (players.size() - 1) + (has_sides ? gap : 0)) / 2;
    for (int seat = 0; const abi::Figure& who : players) {
        if (has_sides && seat == course.teams[0]) {
            canvas.text("VS", {x - pitch / 2 + gap / 2, 630}, {.size = 56, .colour = gold});
            x += gap;
        }
        if (has_sides) canvas.shape(Ellipse{{x, 692}, {78, 18}}, team_colours[seat < course.teams[0] ? 0 : 1], 4);
        const bool is_ready = ready.contains(who.number);
        canvas.character(who, {x, 628}, {.scale = 0.55F, .mood = is_ready ? Mood::joy : Mood::smile});
        if (is_ready) canvas.sprite("tick", Circle{{x + 62, 580}, 20});
        if (who.is_cpu) canvas.text("@cpu", {x + 66, 690}, {.size = 22});
        if (const auto own = match.lineup()->contestant(who.number).controller; own && own->device != Device::pointer) {
            const std::string button = controllers.key_names(*own)[static_cast<int>(Button::a)];
            draw_key(canvas, button.c_str(),
                     Rect::around({x + 76, 684}, {canvas.text_width(verbatim(button), 22) + 20, 34}));
        }
        x += pitch;
        ++seat;
    }
}

}  // namespace

const char* news_of(const Party& party) {
    if (party.is_sudden_death()) return "@sudden-death";
    return party.is_double() ? "@double-points" : nullptr;
}

void draw_round_card(Canvas& canvas, const LiveMatch& match, Preview& preview, const std::string& icon,
                     const Controllers& controllers, const std::set<int>& ready) {
    const RunSpec& spec = match.stages()->spec();
    const Course& course = *spec.course;
    canvas.backdrop("burst");
    draw_rule_card(canvas, spec, course.is_shared() ? course.title : spec.game->title, preview, icon);

    const char* news = news_of(dynamic_cast<const Party&>(match.match()));
    kit::card(canvas, {800, 26, 420, 70}, news != nullptr ? vermilion : paper, 35);
    canvas.text(news != nullptr ? Words(news) : sort_of(course), {1010, 57},
                {.size = 36, .colour = news != nullptr ? paper : ink, .max_width = 380});

    draw_players(canvas, match, controllers, ready);
}

void draw_standings(Canvas& canvas, const LiveMatch& match, const std::vector<int>& before, float age) {
    const auto& party = dynamic_cast<const Party&>(match.match());
    draw_night(canvas);
    heading(canvas, "@standings");
    const std::vector<int> points = party.marks(), places = places_of(points, std::greater<>());
    const float counted = ease_in_out(progress(age, 0.5F, 1.3F));
    const int most = std::max(std::ranges::max(points), 12);
    for (int player = 0; player < party.players(); ++player) {
        const float x = 640 + 270 * (player - (party.players() - 1) / 2.0F),
                    shown = before[player] + (points[player] - before[player]) * counted;
        const int gain = points[player] - before[player];
        const abi::Figure who = match.lineup()->figure(player);
        const Rect drum{x - 100, 560 - std::round(190 * shown / most), 200, 96 + std::round(190 * shown / most)};
        kit::card(canvas, drum, who.colour(), 18);
        canvas.text(static_cast<int>(std::round(shown)), drum.at(0.5F, 0) + Vec2{0, 42}, {.size = 60, .colour = ink});
        const float hop = gain > 0 && !canvas.reduced_motion() ? 16 * std::abs(wave(age, 1.3F)) : 0;
        canvas.character(who, drum.at(0.5F, 0) - Vec2{0, 82 + hop},
                         {.scale = 0.68F, .mood = gain > 0 ? Mood::joy : Mood::smile});
        if (gain > 0) canvas.text({"+{}", gain}, drum.at(1, 0) + Vec2{4, -150}, {.size = 52, .colour = gold});
        if (counted == 1 && places[player] == 1 && points[player] > 0)
            canvas.sprite("crown", drum.at(0, 0) + Vec2{6, 2}, {.angle = -0.4F});
    }
    for (int round = 0; round < party.length(); ++round)
        canvas.sprite("lantern", Vec2{640 + 44 * (round - (party.length() - 1) / 2.0F), 688},
                      {.scale = 0.66F, .tint = round < party.rounds_played() ? gold : mist});
}

}  // namespace ennichi

// Trace! Run the needle round the dotted groove, from anywhere and either way. Scratching elsewhere cracks the candy.
// Level 2 has shapes with notches, and at level 3 ants are carrying the candy off.
#include <ennichi/micro.hpp>

#include <vector>

namespace candy_cut {
using namespace ennichi;

constexpr float unit = 75, dot_gap = 30, needle_reach = 62;
constexpr float scratch_limit = 600;  // Pixels of scratching that the candy survives.

/// Corners on a grid. Every edge runs in one of the eight directions that keys can steer.
std::vector<Vec2> pick_shape(Context& game) {
    const std::array<std::vector<Vec2>, 3> plain{{
        {{0, -2.3}, {2.3, 0}, {0, 2.3}, {-2.3, 0}},                  // A kite.
        {{0, -2.3}, {2, -0.3}, {2, 1.8}, {-2, 1.8}, {-2, -0.3}},     // A house.
        {{-1, -1.8}, {1, -1.8}, {2.4, -0.4}, {0, 2}, {-2.4, -0.4}},  // A jewel.
    }};
    const std::array<std::vector<Vec2>, 3> notched{{
        {{0, -0.9}, {1.2, -2.1}, {2.7, -0.6}, {0, 2.1}, {-2.7, -0.6}, {-1.2, -2.1}},                // A heart.
        {{-1.9, -2.2}, {-0.8, -1.1}, {0.8, -1.1}, {1.9, -2.2}, {1.9, 0.3}, {0, 2.2}, {-1.9, 0.3}},  // A fox.
        {{-1.7, -1.8}, {1.7, -1.8}, {1.7, 2.3}, {0, 0.6}, {-1.7, 2.3}},                             // A banner.
    }};
    std::vector<Vec2> corners = game.rng().pick(game.level() == 1 ? plain : notched);
    for (Vec2& corner : corners) corner *= unit;
    return corners;
}

struct Dot {
    Vec2 at, step;  // From the middle of the candy, and on to the next dot.
    bool cut = false;
};

struct CandyCut {
    std::vector<Vec2> shape;
    std::vector<Dot> groove;
    Vec2 drift;  // Pixels a tick.
    micro::Mover candy, needle{screen.centre()};
    int dots_cut = 0;
    float scratched = 0;

    explicit CandyCut(Context& game)
        : shape(pick_shape(game)), drift(game.rng().sign() * game.by_level(0.0F, 0.0F, 0.4F), 0),
          candy{screen.centre() - drift * 150} {
        Vec2 from = shape.back();
        for (const Vec2 to : shape) {
            const int dots = static_cast<int>(distance(from, to) / dot_gap);
            const Vec2 step = (to - from) / dots;
            for (int dot = 0; dot < dots; ++dot) groove.push_back({from + step * dot, step});
            from = to;
        }
    }

    void tick(const Input& input, Context& game) {
        candy.move_to(candy.at + drift);
        needle.move_to(micro::follow(input, needle.at));
        if (game.over()) return;
        bool in_groove = false;
        for (Dot& dot : groove) {
            if (distance(candy.at + dot.at, needle.at) > needle_reach) continue;
            in_groove = true;
            if (dot.cut) continue;
            dot.cut = true;
            ++dots_cut;
            if (dots_cut % 4 != 0) continue;
            game.sound("chip", dots_cut / 4);
            game.burst(candy.at + dot.at, palette::paper, 1);
        }
        // Moving before the first cut scratches nothing. Nor does a long jump, which means that a finger was lifted.
        const float stroke = distance(needle.before, needle.at);
        if (!in_groove && dots_cut > 0 && stroke < 100) scratched += stroke;
        if (scratched > scratch_limit) game.send_result(false);
        if (dots_cut == std::ssize(groove)) micro::win(game, candy.at + Vec2{0, 220});
    }

    static void on_end(bool success, Context& game) { game.sound(success ? "jig" : "snap"); }

    void draw_candy(Canvas& canvas, const View& place) const {
        const auto view = canvas.view(place);
        canvas.sprite("slab", Vec2{});
        canvas.fill(shape, highlight(palette::sakura, 0.55F));
        canvas.stroke(shape, 30, shade(palette::sakura, 0.6F));
        for (const Dot& dot : groove)
            if (dot.cut) canvas.line(dot.at, dot.at + dot.step, 32, palette::ink);
        for (const Dot& dot : groove)
            if (!dot.cut) canvas.fill(Circle{dot.at, 10}, palette::white);
        const bool hurt = scratched > scratch_limit / 3;
        if (hurt) canvas.sprite("cracks", Vec2{}, {.alpha = scratched / scratch_limit});
        canvas.sprite(hurt || canvas.lost() ? "face-hurt" : "face", Vec2{});
    }

    void draw(Canvas& canvas) const {
        canvas.backdrop("table");
        kit::mascot(canvas, {125, 545}, 0.8F, kit::mood(canvas));
        const Vec2 at = candy.shown(canvas);
        const float outro = canvas.since_result();
        if (canvas.won()) {  // The shape jumps up and dances.
            const auto view = canvas.view(
                {.at = at - Vec2{0, 30 * std::abs(wave(outro, 0.55F))}, .angle = 0.12F * wave(outro, 0.55F)});
            canvas.sprite("limbs", Vec2{}, {.scale = mix(0.85F, 1, ease_out(kit::outro(canvas, 0, 0.2F)))});
            canvas.shape(shape, palette::sakura, 8);
            canvas.sprite("face-glad", Vec2{});
        } else if (canvas.lost()) {  // It snaps in two, and an ant makes off with each half.
            for (const int side : {-1, 1}) {
                const Vec2 half = at + Vec2{side * (30 + 420 * ease_in(outro)), 0};
                canvas.sprite("ant", half + Vec2{side * 160, 255 + 4 * wave(outro, 2)}, {.stretch = {side, 1}});
                const auto clip = canvas.clip(Rect::around(half + Vec2{side * 150, 0}, {300, 720}));
                draw_candy(canvas, {.at = half});
            }
        } else {
            if (drift.x != 0)
                for (const int across : {-170, 0, 170})
                    canvas.sprite("ant", at + Vec2{across, 255 + 4 * wave(canvas.seconds(), 1.5F)},
                                  {.stretch = normalised(drift) + Vec2{0, 1}});
            draw_candy(canvas, {.at = at});
            canvas.sprite("needle", needle.shown(canvas), {.scale = 0.8F});
        }
    }
};

struct Expert {
    int next = 0;  // The dot that it is heading for.

    Input play(const CandyCut& game, Hand& hand) {
        const Vec2 aim = game.candy.expected(hand) + game.groove[next % game.groove.size()].at;
        if (distance(hand.pointer, aim) < dot_gap) ++next;
        return Input{}.point(aim);
    }
};

}  // namespace candy_cut

ENNICHI_GAME(candy_cut::CandyCut, ennichi::bot<candy_cut::Expert>("expert"))

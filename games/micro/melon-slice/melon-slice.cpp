// Swipe the knife through the middle of a paper melon, so that every guest gets a fair share. No button is needed.
// At level 2 four guests need two cuts across each other, and at level 3 two small melons ride a seesaw.
#include <ennichi/micro.hpp>

using namespace ennichi;

namespace melon_slice {

constexpr Vec2 table{935, 350};
constexpr float full_radius = 195;  // Of the melon in the sprites.
constexpr float seesaw_arm = 165;
constexpr std::array seats{Vec2{410, 425}, Vec2{160, 435}, Vec2{430, 170}, Vec2{180, 180}};
constexpr Vec2 shadow_offset{6, 9};
constexpr Colour flesh = rgb(0xF2484B);
constexpr Colour shadow = palette::ink.faded(0.35F);
// How far from the middle a cut may pass, in radii, to be fair, and to count at all.
constexpr float fair_offset = 0.34F, nick_offset = 0.75F;
constexpr int grace = ticks(1.2);  // Until then there is no end of tape.

using Polygon = std::vector<Vec2>;

/// A straight cut between two points of the rind, measured from the melon's middle.
struct Cut {
    Vec2 from, to;

    [[nodiscard]] Vec2 way() const { return normalised(to - from); }
    /// How far a point is to the right of it.
    [[nodiscard]] float side(Vec2 point) const { return cross(way(), point - from); }
    [[nodiscard]] Cut reversed() const { return {to, from}; }
};

/// The part of a melon that is to the right of all these cuts.
struct Piece {
    std::vector<Cut> edges;

    [[nodiscard]] bool contains(Vec2 point, float margin) const {
        return std::ranges::all_of(edges, [&](const Cut& edge) { return edge.side(point) > margin; });
    }

    [[nodiscard]] Polygon outline(float radius) const {
        constexpr int corners = 26;  // Few enough to look cut with scissors.
        Polygon shape;
        for (int corner = 0; corner < corners; ++corner) shape.push_back(heading(tau * corner / corners) * radius);
        for (const Cut& edge : edges) {
            Polygon kept;
            for (std::size_t index = 0; index < shape.size(); ++index) {
                const Vec2 here = shape[index];
                const Vec2 next = shape[(index + 1) % shape.size()];
                const float side_here = edge.side(here);
                const float side_next = edge.side(next);
                if (side_here >= 0) kept.push_back(here);
                if (side_here * side_next < 0) kept.push_back(mix(here, next, side_here / (side_here - side_next)));
            }
            shape = std::move(kept);
        }
        return shape;
    }

    /// The way in which it parts from the others.
    [[nodiscard]] Vec2 outward() const {
        Vec2 sum;
        for (const Cut& edge : edges) sum += perpendicular(edge.way());
        return normalised(sum);
    }

    /// True on the thin side of an unfair cut.
    [[nodiscard]] bool is_mean(float radius) const { return !contains({}, -fair_offset * radius); }
};

struct Melon {
    micro::Mover place;
    std::vector<Piece> pieces{Piece{}};
    std::vector<Cut> taped;
    std::optional<Vec2> entry;  // Where the knife went in.
    int cut_at = 0;

    [[nodiscard]] bool whole() const { return pieces.size() == 1; }
    /// The way that its dashed line runs.
    [[nodiscard]] Vec2 guide() const {
        if (whole()) return {1, 0};
        const Vec2 across = perpendicular(pieces[0].edges[0].way());
        return across.y < 0 ? -across : across;
    }

    void split(const Cut& cut) {
        std::vector<Piece> halves;
        for (const Piece& piece : pieces) {
            for (const Cut& edge : {cut, cut.reversed()}) {
                halves.push_back(piece);
                halves.back().edges.push_back(edge);
            }
        }
        pieces = std::move(halves);
    }
};

/// Draws a cut-out over its shadow.
void paste(Canvas& canvas, std::string_view name, Vec2 at, const Look& look = {}) {
    Look dark = look;
    dark.tint = palette::ink;
    dark.alpha *= 0.35F;
    canvas.sprite(name, at + shadow_offset, dark);
    canvas.sprite(name, at, look);
}

struct Game {
    std::vector<Melon> melons;
    float radius;
    int shares;     // For each melon.
    int tape;       // How many unfair cuts will be mended.
    float rocking;  // The seesaw's steepest angle.
    bool is_peach;
    micro::Mover knife{screen.centre()};
    bool knife_in_hand = false;
    Polygon trail;

    explicit Game(Context& game)
        : melons(game.by_level(1, 1, 2)), radius(game.by_level(full_radius, full_radius, 118.0F)),
          shares(game.by_level(2, 4, 2)), tape(game.by_level(1, 1, 0)), rocking(0.5F * game.rng().sign()),
          is_peach(game.rng().chance(1.0F / 12)) {
        melons[0].place = {table + Vec2{0, game.rng().real(-50, 70)}};
        if (on_seesaw()) {
            melons[0].place = {table - seesaw_at(0)};
            melons[1].place = {table + seesaw_at(0)};
        }
    }

    [[nodiscard]] bool on_seesaw() const { return melons.size() == 2; }
    [[nodiscard]] bool is_shared(const Melon& melon) const { return std::ssize(melon.pieces) == shares; }

    /// From the seesaw's pin to its right-hand end.
    [[nodiscard]] Vec2 seesaw_at(float seconds) const {
        return heading(rocking * wave(seconds + 0.5F, 0.25F)) * seesaw_arm;
    }

    void tick(const Input& input, Context& game) {
        if (on_seesaw()) {
            melons[0].place.move_to(table - seesaw_at(game.seconds()));
            melons[1].place.move_to(table + seesaw_at(game.seconds()));
        }
        knife.move_to(micro::follow(input, knife.at));
        // The knife is lifted, not swiped, when the pointer leaps, as it does when a finger comes down somewhere new.
        const float longest_stroke = input.pressed(Button::pointer) ? 40 : 280;
        const bool lifted = !knife_in_hand || distance(knife.before, knife.at) > longest_stroke;
        knife_in_hand = screen.contains(input.pointer());
        if (lifted) trail.clear();
        if (std::ssize(trail) > ticks(0.2)) trail.erase(trail.begin());
        trail.push_back(knife.at);

        for (Melon& melon : melons) {
            if (lifted) melon.entry.reset();
            if (!lifted && !game.over() && !is_shared(melon)) swipe(melon, game);
        }
        if (game.over()) return;
        if (std::ranges::all_of(melons, [&](const Melon& melon) { return is_shared(melon); })) {
            game.sound("chomp");
            micro::win(game, table + Vec2{0, 230});
        } else if (game.time_is_up()) {
            game.sound("flop");
        }
    }

    /// Follows this tick's stroke into the melon and out of it.
    void swipe(Melon& melon, Context& game) {
        const Circle rind{{}, radius};
        const Vec2 from = knife.before - melon.place.before;
        const Vec2 to = knife.at - melon.place.at;
        if (const auto in = sweep(from, to, rind); in && !rind.contains(from)) {
            melon.entry = mix(from, to, *in);
            game.sound("snip");
        }
        if (!melon.entry || rind.contains(to)) return;
        const Cut cut{*melon.entry, mix(to, from, sweep(to, from, rind).value_or(1))};
        melon.entry.reset();
        judge(melon, cut, game);
    }

    void judge(Melon& melon, const Cut& cut, Context& game) {
        const float offset = length(mix(cut.from, cut.to, 0.5F)) / radius;
        const bool runs_along_last = !melon.whole() && std::abs(dot(cut.way(), melon.guide())) < 0.75F;
        if (offset > nick_offset || runs_along_last) return;
        const bool fair = offset <= fair_offset;
        if (!fair && (game.tick() < grace || tape-- > 0)) {
            melon.taped.push_back(cut);
            return game.sound("tape");
        }
        melon.split(cut);
        melon.cut_at = game.tick();
        game.sound("slice");
        game.burst(melon.place.at, palette::vermilion, 8, Particles::confetti);
        if (fair) return game.hit_stop(0.05F);
        game.sound("flop");
        game.send_result(false);
    }

    void draw(Canvas& canvas) const {
        canvas.backdrop("collage");
        if (on_seesaw()) {
            const Vec2 arm = melons[1].place.shown(canvas) - table;
            paste(canvas, "stand", table + Vec2{0, 150});
            paste(canvas, "seesaw", table, {.angle = angle_of(arm)});
        } else {
            paste(canvas, "plate", melons[0].place.at);
        }
        for (int seat = shares * static_cast<int>(melons.size()) - 1; seat >= 0; --seat) draw_guest(canvas, seat);
        for (int index = 0; index < std::ssize(melons); ++index) draw_melon(canvas, melons[index], index * shares);
        if (canvas.won() || canvas.lost()) return;
        for (int step = 1; step < std::ssize(trail); ++step)
            canvas.line(trail[step - 1], trail[step], 0.6F * step, palette::white);
        paste(canvas, "knife", knife.shown(canvas));
    }

    /// The piece that is on its way to a seat, if there is one.
    [[nodiscard]] const Piece* piece_for(int seat) const {
        const Melon& melon = melons[seat / shares];
        return !melon.whole() && seat % shares < std::ssize(melon.pieces) ? &melon.pieces[seat % shares] : nullptr;
    }

    /// Whoever gets too little cries until their head swings round on its pin.
    void draw_guest(Canvas& canvas, int seat) const {
        constexpr std::array heads{"bear", "cat", "fox", "pig"};
        constexpr std::array coats{palette::teal, palette::gold, palette::sakura, palette::sky};
        const Piece* piece = piece_for(seat);
        const bool cheated = canvas.lost() && (piece == nullptr || piece->is_mean(radius));
        const float sway = wave(canvas.seconds() + 0.3F * seat, 0.8F);
        const auto body = canvas.view({.at = seats[seat] + kit::cheer(canvas, 20)});
        paste(canvas, "stick", {0, 380});
        paste(canvas, "coat", {0, 150}, {.tint = coats[seat]});
        for (const float side : {-1.0F, 1.0F}) {
            const float raised = cheated ? 2.6F : 1 + 0.2F * sway;
            paste(canvas, "arm", {52 * side, 98}, {.angle = side * raised, .tint = highlight(coats[seat])});
            canvas.sprite("pin", Vec2{52 * side, 98});
        }
        const float swung = cheated ? 2.7F * ease_back(kit::outro(canvas, 0.4F, 0.75F)) : 0.07F * sway;
        const auto head = canvas.view({.at = {0, 66}, .angle = swung});
        paste(canvas, heads[seat], {0, -76});
        canvas.sprite(cheated ? "crying" : kit::by_result(canvas, "hungry", "happy", "happy"), Vec2{0, -62});
        canvas.sprite("pin", Vec2{});
    }

    void draw_melon(Canvas& canvas, const Melon& melon, int first_seat) const {
        const Vec2 at = melon.place.shown(canvas);
        const float parted = ease_out(progress(canvas.since(melon.cut_at), 0, 0.15F));
        if (melon.whole()) {
            paste(canvas, is_peach ? "peach" : "melon", at, {.scale = radius / full_radius});
            for (const Cut& cut : melon.taped)
                paste(canvas, "tape", at + mix(cut.from, cut.to, 0.5F),
                      {.scale = distance(cut.from, cut.to) / 340, .angle = angle_of(cut.way())});
        } else {
            const float served = ease_in_out(kit::outro(canvas, 0.15F, 0.45F));
            for (int index = 0; index < std::ssize(melon.pieces); ++index) {
                const Piece& piece = melon.pieces[index];
                // It turns rind downward on the way, to be worn as a grin.
                const Vec2 mouth = seats[first_seat + index] + Vec2{0, 26} + kit::cheer(canvas, 20);
                const float size = canvas.won() || piece.is_mean(radius) ? 100 : 130;
                const auto view = canvas.view({.at = kit::lob(at + piece.outward() * 16 * parted, mouth, 170, served),
                                               .scale = mix(1, size / radius, served),
                                               .angle = (pi / 2 - angle_of(piece.outward())) * served});
                draw_piece(canvas, piece);
            }
            if (is_peach) paste(canvas, "peach-boy", at + kit::cheer(canvas), {.scale = parted * radius / full_radius});
        }
        if (is_shared(melon) || canvas.lost()) return;
        draw_guide(canvas, at, melon.guide());
        if (melon.entry) canvas.line(at + *melon.entry, knife.shown(canvas), 12, flesh);
    }

    void draw_piece(Canvas& canvas, const Piece& piece) const {
        constexpr int seeds = 12;
        {
            const auto below = canvas.view({.at = shadow_offset});
            canvas.fill(piece.outline(radius), shadow);
        }
        canvas.fill(piece.outline(radius), is_peach ? palette::sakura : rgb(0x2F9E4F));
        canvas.fill(piece.outline(radius * 0.9F), palette::paper);
        canvas.fill(piece.outline(radius * 0.82F), is_peach ? rgb(0xFFD98A) : flesh);
        for (int seed = 0; seed < seeds && !is_peach; ++seed) {
            const float angle = tau * (seed + 0.5F) / seeds;
            const Vec2 at = heading(angle) * radius * (seed % 2 == 0 ? 0.6F : 0.42F);
            if (piece.contains(at, 12)) canvas.sprite("seed", at, {.scale = radius / full_radius, .angle = angle});
        }
    }

    void draw_guide(Canvas& canvas, Vec2 at, Vec2 way) const {
        constexpr float dash = 46;
        const auto view = canvas.view({.at = at, .angle = angle_of(way)});
        const int each_side = static_cast<int>(radius / dash) + (on_seesaw() ? 0 : 1);
        for (int index = -each_side; index < each_side; ++index) paste(canvas, "dash", {dash * index, 0});
        paste(canvas, "arrowhead", {dash * each_side + 14 + 6 * wave(canvas.seconds(), 1), 0});
    }
};

struct Expert {
    bool cutting = false;
    int waits_until = 0;  // It sees what one cut did before it plans the next.

    Input play(const Game& game, Hand& hand) {
        const auto melon = std::ranges::find_if(game.melons, [&](const Melon& one) { return !game.is_shared(one); });
        if (hand.tick < waits_until || melon == game.melons.end()) return {};
        const Vec2 centre = melon->place.expected(hand);
        const Vec2 way = melon->guide();
        const Vec2 here = hand.pointer - centre;
        const float clear = game.radius + 36;
        if (cutting) {
            cutting = dot(here, way) < clear;
            if (!cutting) waits_until = hand.tick + hand.limits.reaction + 2;
            return Input{}.point(centre + way * (dot(here, way) + 12));
        }
        // It goes round the melon to the start of the dashes.
        const Vec2 start = -way * clear;
        cutting = distance(here, start) < 10;
        if (dot(normalised(here), -way) > 0.9F) return Input{}.point(centre + start);
        return Input{}.point(centre + rotated(normalised(here), cross(here, start) > 0 ? 0.3F : -0.3F) * clear);
    }
};

}  // namespace melon_slice

ENNICHI_GAME(melon_slice::Game, bot<melon_slice::Expert>("expert"))

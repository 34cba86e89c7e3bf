// Remember! A faceless ghost shows its mask and loses it in a puff of smoke. Find the same one on the rack.
// At level 1 the masks are different creatures. At level 2 some differ only in expression, and level 3 has two ghosts.
#include <ennichi/micro.hpp>

#include <vector>

namespace masks {
using namespace ennichi;

constexpr float mask_radius = 105;
constexpr int hidden_at = ticks(1.7);
/// Around the screen's centre, where keys start the pointer.
constexpr std::array<Vec2, 6> pegs{{{360, 200}, {920, 200}, {360, 520}, {920, 520}, {140, 360}, {1140, 360}}};

struct Mask {
    std::string_view creature, expression;
    Circle peg;
    int taken_at = 0;  // The tick when the player picked it; 0 while it hangs on the rack.

    void draw(Canvas& canvas, const View& place) const {
        const auto view = canvas.view(place);
        canvas.sprite(creature, Vec2{});
        canvas.sprite(expression, Vec2{});
    }
};

struct Ghost {
    Vec2 at;
    int mask = 0;  // Its place on the rack.
};

struct Masks {
    std::vector<Mask> rack;
    std::vector<Ghost> ghosts;
    std::optional<int> hovered;
    bool showing = true;

    explicit Masks(Context& game) {
        std::array creatures{"fox", "ogre", "frog", "tanuki"};
        std::array expressions{"merry", "angry", "startled"};
        game.rng().shuffle(creatures);
        game.rng().shuffle(expressions);
        for (int creature = 0; creature < game.by_level(4, 2, 3); ++creature)
            for (int expression = 0; expression < game.by_level(1, 3, 2); ++expression)
                rack.push_back({creatures[creature], expressions[expression]});
        game.rng().shuffle(rack);
        for (int index = 0; index < std::ssize(rack); ++index) rack[index].peg = {pegs[index], mask_radius};

        const int first = game.rng().below(rack.size());
        const int second = wrap(first + game.rng().whole(1, 5), 6);  // Any other of level 3's six masks.
        // They float high, so that a pointer at the centre hides no part of a mask.
        ghosts = {{{640, 265}, first}};
        if (game.level() == 3) ghosts = {{{545, 265}, first}, {{735, 265}, second}};
    }

    void tick(const Input& input, Context& game) {
        if (game.tick() == hidden_at) {
            showing = false;
            game.sound("vanish");
            for (const Ghost& ghost : ghosts) game.burst(ghost.at, palette::paper, 20, Particles::petals);
        }
        hovered.reset();
        if (showing || game.over()) return;
        for (int index = 0; index < std::ssize(rack); ++index)
            if (rack[index].taken_at == 0 && input.hovers(rack[index].peg)) hovered = index;
        if (!hovered || !input.pressed(Button::pointer)) return;

        rack[*hovered].taken_at = game.tick();
        if (std::ranges::count(ghosts, *hovered, &Ghost::mask) == 0) return game.send_result(false);
        game.sound("match");
        if (std::ranges::all_of(ghosts, [&](const Ghost& ghost) { return rack[ghost.mask].taken_at > 0; }))
            micro::win(game, {640, 570});
    }

    static void on_end(bool success, Context& game) { game.sound(success ? "dance" : "scribble"); }

    void draw(Canvas& canvas) const {
        canvas.backdrop("rack");
        const float outro = canvas.since_result();
        for (int index = 0; index < std::ssize(rack); ++index) {
            const Mask& mask = rack[index];
            const bool owned = std::ranges::count(ghosts, index, &Ghost::mask) > 0;
            if (hovered == index || (owned && canvas.lost())) canvas.shape(mask.peg, palette::gold);
            if (showing)
                canvas.sprite("back", mask.peg.centre);
            else if (mask.taken_at == 0)
                mask.draw(canvas, {.at = mask.peg.centre, .stretch = {kit::pop(canvas.since(hidden_at - 1)), 1}});
            else if (!owned)
                mask.draw(canvas, {.at = mask.peg.centre + Vec2{0, 900 * outro * outro}, .angle = 4 * outro});
        }
        for (const Ghost& ghost : ghosts) {
            // With its face back it leaps for joy. Without, it scribbles one on and makes do.
            const float dance = canvas.won() ? wave(outro, 0.55F) : 0;
            const auto view = canvas.view({.at = {0, 6 * wave(canvas.seconds(), 0.8F) - 30 * dance}});
            canvas.sprite(canvas.won() ? "ghost-dancing" : "ghost", ghost.at);
            const Mask& mask = rack[ghost.mask];
            const float flight = showing ? 1 : progress(canvas.since(mask.taken_at), 0, 0.2F);
            if (showing || mask.taken_at > 0)
                mask.draw(canvas, {.at = kit::lob(mask.peg.centre, ghost.at, 80, flight), .angle = 0.2F * dance});
            else if (canvas.lost())
                canvas.sprite("doodle", ghost.at, {.scale = kit::pop(outro), .angle = 0.15F * wave(outro, 1)});
            else
                canvas.text("?", ghost.at, {.size = 130, .colour = palette::vermilion});
        }
        kit::mascot(canvas, {1165, 580}, 0.6F, kit::mood(canvas));
    }
};

struct Expert {
    int found = 0;

    Input play(const Masks& game, Hand& hand) {
        if (game.showing) return Input{}.point(screen.centre());
        // It plays with a perfect memory, so it simply reads which mask each ghost showed.
        const Vec2 aim = game.rack[game.ghosts[found % game.ghosts.size()].mask].peg.centre;
        if (hand.reaches(aim) && hand.can_press) ++found;
        return hand.click(aim);
    }
};

}  // namespace masks

ENNICHI_GAME(masks::Masks, ennichi::bot<masks::Expert>("expert"))

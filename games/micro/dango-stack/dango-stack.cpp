// Bring the skewer under a dango and poke, to stack them from the bottom up as the rabbit's picture shows.
// At level 2 they ride along the rope, and at level 3 they hang in pairs, and one poke takes both.
#include <ennichi/micro.hpp>

using namespace ennichi;

namespace dango_stack {

constexpr Rect stall{0, 0, 950, 720};
constexpr Rect skewer_range{70, 0, 810, 720};
constexpr float rope = 62;
constexpr float lowest_hanging = 160, lowest_stacked = 560;
constexpr float spacing = 80;  // From one dango to the next in a pile.
constexpr float reach = 85;    // How far to the side a poke still takes one.
constexpr Vec2 rabbit{1120, 560};
constexpr Rect order_card{1035, 24, 170, 340};
constexpr int grace = ticks(1.2);  // Until then a wrong one only bounces, and jars the skewer.

enum class Flavour { mugwort, plain, blossom, soy };
using Pile = std::vector<Flavour>;  // From the bottom up.

/// A thread with one or two dango on it.
struct Thread {
    Pile pile;
    float home = 0;
    int poked_at = -ticks(1);
};

struct Game {
    Pile order{Flavour::mugwort, Flavour::plain, Flavour::blossom};
    std::vector<Thread> threads;
    Pile stack;
    int newest = 0;  // The first of the stack that the last poke took.
    float rope_speed;
    bool hints;
    bool moon_is_dango;
    bool jarred = false;
    float clock = 0;  // Seconds so far.
    micro::Mover skewer{screen.centre()};
    int poked_at = -ticks(1);

    explicit Game(Context& game)
        : rope_speed(game.level() == 2 ? 110 * game.rng().sign() : 0), hints(game.level() == 1),
          moon_is_dango(game.rng().chance(1.0F / 12)) {
        if (game.level() == 3) order.push_back(Flavour::soy);
        if (game.level() > 1) game.rng().shuffle(order);
        if (game.level() == 3) {
            // The two pairs that are wanted, each of them upside down, and one that only starts well.
            for (const auto& [lower, upper] : {std::pair{0, 1}, {2, 3}, {1, 0}, {3, 2}, {0, 3}})
                threads.push_back({{order[lower], order[upper]}});
        } else {
            for (const Flavour flavour : order) threads.push_back({{flavour}});
        }
        if (game.level() == 2) threads.insert(threads.end(), 2, {{Flavour::soy}});
        game.rng().shuffle(threads);
        for (int index = 0; index < std::ssize(threads); ++index)
            threads[index].home = stall.width * (index + 0.5F) / threads.size();
    }

    [[nodiscard]] float x_of(const Thread& thread, float seconds) const {
        return wrap(thread.home + rope_speed * seconds, stall.width);
    }

    [[nodiscard]] bool is_next(const Thread& thread) const {
        const auto still_wanted = std::span{order}.subspan(stack.size());
        return !thread.pile.empty() && std::ranges::mismatch(thread.pile, still_wanted).in1 == thread.pile.end();
    }

    void tick(const Input& input, Context& game) {
        clock = game.seconds();
        skewer.move_to(game.over() ? skewer.at : micro::follow(input, skewer.at, skewer_range));
        if (game.over()) return;
        if (game.tick() >= grace) jarred = false;
        if (input.pressed(Button::pointer) && !jarred) poke(game);
        if (game.time_is_up()) game.sound("droop");
    }

    void poke(Context& game) {
        poked_at = game.tick();
        newest = static_cast<int>(stack.size());
        const auto above = std::ranges::find_if(threads, [&](const Thread& thread) {
            return !thread.pile.empty() && std::abs(x_of(thread, clock) - skewer.at.x) <= reach;
        });
        if (above == threads.end()) return game.sound("whoosh");
        above->poked_at = game.tick();
        const bool right = is_next(*above);
        jarred = !right && game.tick() < grace;
        if (jarred) return game.sound("deny");

        stack.insert(stack.end(), above->pile.begin(), above->pile.end());
        above->pile.clear();
        if (!right) {
            game.sound("twang");
            return game.send_result(false);
        }
        game.sound("squish", 2 * newest);
        game.burst({skewer.at.x, lowest_hanging}, palette::sakura, 10, Particles::petals);
        if (stack != order) return;
        game.sound("munch");
        micro::win(game, {skewer.at.x, 300});
    }

    void draw(Canvas& canvas) const {
        canvas.backdrop("teahouse");
        canvas.sprite(moon_is_dango ? "moon-gone" : "moon", Vec2{130, 345});
        for (const Thread& thread : threads) draw_thread(canvas, thread);
        draw_order(canvas);
        draw_rabbit(canvas);
        if (stack.empty() && !canvas.lost()) kit::control_card(canvas, Control::pointer, "@how", {110, 530});
        draw_skewer(canvas);
    }

    void draw_dango(Canvas& canvas, Flavour flavour, Vec2 at, const char* face, Look look = {}) const {
        constexpr std::array names{"mugwort", "plain", "blossom", "soy"};
        const bool is_moon = moon_is_dango && flavour == Flavour::plain;
        if (is_moon) canvas.glow({at, 120 * look.scale}, palette::gold.faded(0.7F * look.alpha));
        canvas.sprite(is_moon ? "moon-dango" : names[static_cast<int>(flavour)], at, look);
        look.scale *= 0.56F;
        canvas.sprite(face, at + Vec2{0, 16 * look.scale}, look);
    }

    void draw_thread(Canvas& canvas, const Thread& thread) const {
        const auto inside = canvas.clip(stall);
        const float x = x_of(thread, canvas.seconds());
        const bool aimed_at = !thread.pile.empty() && std::abs(x - skewer.at.x) <= reach;
        const char* face = kit::by_result(canvas, aimed_at ? "face-alarm" : "face-smile", "face-sleep", "face-joy");
        const int count = static_cast<int>(thread.pile.size());
        const Vec2 lowest{x, lowest_hanging + (count > 1 ? 44 : 0) + 4 * wave(canvas.seconds() + x / 500, 0.8F)};
        // One that is leaving by one side is already coming in by the other.
        for (const float lap : {-stall.width, 0.0F, stall.width}) {
            const Vec2 at = lowest + Vec2{lap, 0};
            if (!stall.grown(60).contains(at)) continue;
            canvas.line({at.x, rope}, {at.x, count > 0 ? at.y : rope + 40}, 5, palette::paper);
            canvas.shape(Circle{{at.x, rope}, 10}, palette::vermilion, 4);
            for (int index = count - 1; index >= 0; --index)
                draw_dango(canvas, thread.pile[index], at - Vec2{0, spacing * index}, face,
                           {.scale = aimed_at ? 1.15F : 1.05F, .stretch = kit::squash(canvas.since(thread.poked_at))});
        }
        if (hints && !canvas.lost() && is_next(thread)) canvas.stroke(Circle{lowest, 76}, 9, palette::gold);
    }

    void draw_order(Canvas& canvas) const {
        if (canvas.won()) return;
        const auto view = canvas.view({.alpha = 1 - kit::outro(canvas, 0.3F, 0.5F)});
        kit::card(canvas, order_card);
        draw_stick(canvas, order_card.at(0.5F, 0.07F), order_card.at(0.5F, 0.93F));
        const float size = 2.8F / order.size();
        for (int index = 0; index < std::ssize(order); ++index) {
            const Vec2 at = order_card.at(0.5F, 0.85F) - Vec2{0, 86 * size * (index + 0.5F)};
            draw_dango(canvas, order[index], at, "face-smile", {.scale = size});
            if (index < std::ssize(stack))
                canvas.sprite(stack[index] == order[index] ? "tick" : "cross", Circle{at + Vec2{66, 0}, 24});
            else if (index == std::ssize(stack))
                canvas.sprite("arrow", at - Vec2{88, 0}, {.scale = 1.4F, .tint = palette::gold});
        }
    }

    static void draw_stick(Canvas& canvas, Vec2 tip, Vec2 end) {
        const std::array outline{tip, tip + Vec2{8, 34}, end + Vec2{8, 0}, end - Vec2{8, 0}, tip + Vec2{-8, 34}};
        canvas.shape(outline, rgb(0xF0C48C), 4);
    }

    static void draw_rabbit(Canvas& canvas) {
        const float stuffed = canvas.won() ? kit::outro(canvas, 0.35F, 0.65F) : 0;
        const float droop = canvas.lost() ? 1.5F * ease_back(kit::outro(canvas, 0.1F, 0.45F)) : 0;
        const auto view = canvas.view(
            {.at = rabbit + Vec2{0, 3 * wave(canvas.seconds(), 1)}, .stretch = {1 + 0.45F * ease_back(stuffed), 1}});
        for (const float side : {-1.0F, 1.0F})
            canvas.sprite("ear", Vec2{38 * side, -66}, {.angle = side * (0.2F + droop)});
        canvas.sprite("rabbit", Vec2{0, 20});
        canvas.sprite(kit::by_result(canvas, "face-smile", "face-joy", "face-dizzy"), Vec2{0, -6});
    }

    void draw_skewer(Canvas& canvas) const {
        const float age = canvas.since(poked_at);
        const float thrust = 170 * (1 - ease_in_out(progress(age, 0.04F, 0.24F)));
        const Vec2 seat{skewer.shown(canvas).x + (jarred ? kit::tremble(canvas).x : 0), lowest_stacked - thrust};
        const float tip = seat.y - spacing * (order.size() - 0.25F);
        draw_stick(canvas, {seat.x, tip}, seat + Vec2{0, 90});
        canvas.sprite("paw", seat + Vec2{0, 200});
        if (hints && stack.empty() && !canvas.lost())
            canvas.sprite("arrow", Vec2{seat.x, tip - 34}, {.scale = 1.2F, .angle = -pi / 2, .tint = palette::gold});
        // Faint ones show what is still wanted.
        for (int index = static_cast<int>(stack.size()); index < std::ssize(order) && !canvas.lost(); ++index)
            draw_dango(canvas, order[index], seat - Vec2{0, spacing * index}, "face-sleep",
                       {.scale = 0.85F, .alpha = index == std::ssize(stack) ? 0.6F : 0.25F});
        for (int index = 0; index < std::ssize(stack); ++index) {
            const float slid = index < newest ? 1 : ease_in(progress(age, 0, 0.2F));
            const Vec2 at{seat.x, mix(lowest_hanging - spacing * (index - newest), seat.y - spacing * index, slid)};
            // In the end they fly into the rabbit's mouth, or pile up on its head.
            const float flown = kit::outro(canvas, 0.2F + 0.05F * index, 0.45F + 0.05F * index);
            if (canvas.won() && flown == 1) continue;
            const Vec2 landing = rabbit + (canvas.won() ? Vec2{0, 20} : Vec2{8 * index, -118 - spacing * index});
            draw_dango(canvas, stack[index], kit::lob(at, landing, 150, flown), "face-joy",
                       {.stretch = age > 0.2F ? kit::squash(age - 0.2F) : Vec2{1, 1}});
        }
    }
};

struct Expert {
    int waits_until = 0;  // It sees what one poke took before it chooses the next.

    Input play(const Game& game, Hand& hand) {
        if (hand.tick < waits_until || game.stack.size() >= game.order.size()) return {};
        const auto next = std::ranges::find_if(game.threads, [&](const Thread& one) { return game.is_next(one); });
        if (next == game.threads.end()) return {};
        const float x = game.x_of(*next, game.clock + hand.lead());
        const Vec2 under = skewer_range.nearest({x, screen.centre().y});
        if (distance(hand.pointer, under) > 20 || std::abs(x - under.x) > 40 || !hand.can_press)
            return Input{}.point(under);
        waits_until = hand.tick + hand.limits.reaction + 2;
        return Input{}.click(under);
    }
};

}  // namespace dango_stack

ENNICHI_GAME(dango_stack::Game, bot<dango_stack::Expert>("expert"))

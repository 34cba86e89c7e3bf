// Watch! Keep your eye on the bowl that hides the chick while the tanuki shuffles, and then pick it.
// At level 2 the chick dashes from one bowl to another, and at level 3 there are two chicks to find.
#include <ennichi/micro.hpp>

#include <vector>

namespace shell_game {
using namespace ennichi;

constexpr int covered_at = ticks(1.5), shuffled_at = ticks(4.2);
constexpr float table = 490, raised = 165;  // Where a bowl's middle rests, and how far it is lifted.
constexpr Vec2 tanuki{640, 235};

struct Place {
    Vec2 at;
    bool has_chick = false;
    int picked_at = 0;  // The tick when its bowl was lifted; 0 until then.

    [[nodiscard]] bool contains(Vec2 point) const { return Rect::around(at, {200, 230}).contains(point); }
    [[nodiscard]] bool hides_chick() const { return has_chick && picked_at == 0; }
};

/// Two bowls change places, one of them with a chick. In a dash, the chick goes without its bowl.
struct Move {
    int from = 0, to = 0;
    bool dash = false;
};

struct ShellGame {
    const char* bird;  // The surprise is a penguin.
    std::vector<Place> places;
    int move_count, moves_made = 0;
    int dash_move;  // Which move is the dash; 0 for none.
    std::optional<Move> move;
    int now = 0;
    std::optional<int> hovered;

    explicit ShellGame(Context& game)
        : bird(game.rng().below(12) == 0 ? "penguin" : "chick"), move_count(game.by_level(3, 5, 4)),
          dash_move(game.level() == 2 ? game.rng().whole(2, 4) : 0) {
        // There are enough bowls that a guess wins one time in four, and at level 3 one in ten.
        const int bowls = game.by_level(4, 4, 5);
        const float gap = game.by_level(250, 250, 212);
        for (int bowl = 0; bowl < bowls; ++bowl)
            places.push_back({{tanuki.x + gap * (bowl - (bowls - 1) / 2.0F), table}});
        for (int chick = 0; chick < game.by_level(1, 1, 2); ++chick) places[any_place(game, false)].has_chick = true;
    }

    [[nodiscard]] int any_place(Context& game, bool with_chick) const {
        std::vector<int> fitting;
        for (int place = 0; place < std::ssize(places); ++place)
            if (places[place].has_chick == with_chick) fitting.push_back(place);
        return game.rng().pick(fitting);
    }

    /// The tick when a move begins, counting them from 0.
    [[nodiscard]] int start_of(int number) const {
        return covered_at + (shuffled_at - covered_at) * number / move_count;
    }

    static void on_start(Context& game) { game.sound("cheep"); }

    void tick(const Input& input, Context& game) {
        now = game.tick();
        if (now <= shuffled_at && now == start_of(moves_made)) shuffle(game);
        hovered = now >= shuffled_at && !game.over() ? input.topmost(places) : std::nullopt;
        if (hovered && input.pressed(Button::pointer) && places[*hovered].picked_at == 0) pick(places[*hovered], game);
    }

    void shuffle(Context& game) {
        if (move) std::swap(places[move->from].has_chick, places[move->to].has_chick);
        move.reset();
        if (moves_made == move_count) {
            game.sound("ready");
            return;
        }
        ++moves_made;
        const int from = any_place(game, true);
        move = Move{from, any_place(game, false), moves_made == dash_move};
        // At level 1 the chick always passes in front, where it is easy to follow.
        if (game.level() > 1 && !move->dash && game.rng().chance(0.5F)) std::swap(move->from, move->to);
        game.sound(move->dash ? "cheep" : "slide", moves_made - 1);
    }

    void pick(Place& place, Context& game) {
        place.picked_at = game.tick();
        if (!place.has_chick) {
            game.sound("croak");
            game.send_result(false);
            return;
        }
        game.sound("cheep", 2);
        game.burst(place.at, palette::gold, 12, Particles::petals);
        if (std::ranges::none_of(places, &Place::hides_chick)) {
            game.sound("bonk");
            micro::win(game, place.at - Vec2{0, 130});
        }
    }

    /// How far the present move has gone, 0 to 1.
    [[nodiscard]] float moved(const Canvas& canvas) const {
        return progress(canvas.seconds() * ticks_per_second, start_of(moves_made - 1), start_of(moves_made));
    }

    /// Where the bowl of a place is. In a swap, the one at `from` goes round the front.
    [[nodiscard]] Vec2 bowl_at(const Canvas& canvas, int place) const {
        const Vec2 home = places[place].at;
        if (!move || (place != move->from && place != move->to)) return home;
        if (move->dash) return home - Vec2{0, 110 * std::min(2.5F * sine(pi * moved(canvas)), 1.0F)};
        const bool front = place == move->from;
        return kit::lob(home, places[front ? move->to : move->from].at, front ? -80 : 70, ease_in_out(moved(canvas)));
    }

    void draw(Canvas& canvas) const {
        canvas.backdrop("stall");
        draw_tanuki(canvas);
        const bool swapping = move && !move->dash;
        if (swapping) draw_place(canvas, move->to);
        for (int place = 0; place < std::ssize(places); ++place)
            if (!swapping || (place != move->from && place != move->to)) draw_place(canvas, place);
        if (swapping) draw_place(canvas, move->from);
        if (move && move->dash) draw_dash(canvas, *move);
        if (moves_made == 0) draw_swap_hint(canvas);
        if (now >= shuffled_at && !canvas.won() && !canvas.lost()) {
            const auto view = canvas.view({.at = {985, 255}, .scale = kit::pop(canvas.since(shuffled_at))});
            kit::control_card(canvas, Control::pointer, "@which", {});
        }
    }

    void draw_tanuki(Canvas& canvas) const {
        const float sway = sine(tau * progress(canvas.seconds() * ticks_per_second, covered_at, shuffled_at));
        const float laugh = canvas.lost() ? 12 * std::abs(wave(canvas.since_result(), 0.7F)) : 0;
        const float bonked = canvas.won() ? kit::outro(canvas, 0.3F, 0.36F) : 0;
        {
            const auto behind_table = canvas.clip({0, 0, screen.width, 402});
            const auto view = canvas.view({.at = tanuki + Vec2{30 * sway, 26 * bonked - laugh}, .angle = 0.08F * sway});
            canvas.sprite("tanuki", {0, 30});
            const char* face =
                kit::by_result(canvas, "face-smile", bonked > 0 ? "face-dizzy" : "face-alarm", "face-joy");
            canvas.sprite(face, {0, 14}, {.scale = 1.3F});
        }
        // Each paw goes out to a moving bowl and comes back.
        for (const int side : {-1, 1}) {
            const Vec2 shoulder = tanuki + Vec2{side * 112, 135};
            Vec2 paw = tanuki + Vec2{side * 150, 165};
            if (move && !move->dash) {
                const int place = (side < 0) == (move->from < move->to) ? move->from : move->to;
                paw = mix(paw, bowl_at(canvas, place) - Vec2{0, 80}, std::min(3 * sine(pi * moved(canvas)), 1.0F));
            }
            canvas.line(shoulder, paw, 50, palette::ink);
            canvas.line(shoulder, paw, 40, highlight(palette::indigo, 0.12F));
            canvas.shape(Circle{paw, 27}, shade(palette::wood, 0.4F));
        }
    }

    void draw_place(Canvas& canvas, int number) const {
        const Place& place = places[number];
        const Vec2 at = bowl_at(canvas, number);
        kit::shadow(canvas, {at.x, (move && move->dash ? table : at.y) + 62}, 200);

        // The chicks show at first, and those that were missed show at the end.
        const float peek =
            1 - ease_in(progress(canvas.seconds() * ticks_per_second, covered_at - ticks(0.25), covered_at));
        const float missed = canvas.lost() ? ease_out(kit::outro(canvas, 0.2F, 0.4F)) : 0;
        const float picked = place.picked_at > 0 ? ease_out(progress(canvas.since(place.picked_at), 0, 0.15F)) : 0;
        const float lift = std::max(picked, place.has_chick ? std::max(peek, missed) : 0);
        if (lift > 0.2F) draw_hidden(canvas, place, lift);

        if (canvas.won() && place.picked_at == std::ranges::max(places, {}, &Place::picked_at).picked_at) {
            // The last bowl lands on the tanuki's head.
            const float flight = kit::outro(canvas, 0, 0.33F);
            canvas.sprite("bowl", kit::lob(at, tanuki - Vec2{0, 84}, 170, flight), {.angle = (tau + 0.15F) * flight});
            return;
        }
        const bool chosen = hovered == number && lift == 0;
        if (chosen) canvas.glow({at, 170}, palette::gold);
        canvas.sprite("bowl", at - Vec2{0, raised * lift}, {.scale = chosen ? 1.08F : 1, .angle = -0.2F * lift});
        if (now >= shuffled_at && lift == 0)
            canvas.text("?", at + Vec2{0, 2}, {.size = 60 * kit::pop(canvas.since(shuffled_at) + 0.12F)});
    }

    /// Under a wrong bowl is a frog in a poor disguise.
    void draw_hidden(Canvas& canvas, const Place& place, float lift) const {
        if (!place.has_chick) {
            canvas.sprite("frog", place.at, {.scale = 1.25F * kit::pop(canvas.since(place.picked_at))});
            return;
        }
        const Vec2 hop{0, canvas.won() ? 0 : -12 * lift * std::abs(wave(canvas.seconds(), 0.6F))};
        const Vec2 leap{0, canvas.won() ? -30 * sine(pi * kit::outro(canvas, 0, 0.9F)) : 0};
        canvas.glow({place.at, 170}, palette::paper.faded(0.7F * lift));
        const auto view =
            canvas.view({.at = place.at + hop + leap, .scale = mix(0.6F, canvas.won() ? 1.4F : 1.0F, lift)});
        draw_bird(canvas, kit::by_result(canvas, "face-smile", "face-joy", "face-cross"));
    }

    void draw_dash(Canvas& canvas, const Move& dash) const {
        const float run = moved(canvas);
        const Vec2 at = kit::lob(places[dash.from].at, places[dash.to].at, -80, ease_in_out(run));
        const auto view = canvas.view({.at = at + Vec2{0, 20},
                                       .scale = 0.85F * std::min(4 * sine(pi * run), 1.0F),
                                       .angle = dash.to > dash.from ? 0.25F : -0.25F});
        draw_bird(canvas, "face-alarm");
    }

    void draw_bird(Canvas& canvas, const char* face) const {
        canvas.sprite(bird, Vec2{});
        canvas.sprite(face, {0, -6}, {.scale = 0.72F});
        canvas.sprite("beak", {0, 9});
    }

    /// Arrows between the bowls say that they are about to change places.
    void draw_swap_hint(Canvas& canvas) const {
        for (std::size_t place = 1; place < places.size(); ++place)
            canvas.sprite("swap", mix(places[place - 1].at, places[place].at, 0.5F) + Vec2{0, 112});
    }
};

struct Expert {
    const Place* clicked = nullptr;
    int landed_at = 0;  // When its last click should have reached the game.

    Input play(const ShellGame& game, Hand& hand) {
        const auto chick = std::ranges::find_if(game.places, [&](const Place& place) {
            return place.hides_chick() && (&place != clicked || hand.tick > landed_at);
        });
        if (game.now < shuffled_at || chick == game.places.end()) return Input{}.point(hand.pointer);
        const Vec2 aim = chick->at - Vec2{0, 50};
        if (hand.reaches(aim) && hand.can_press) {
            clicked = &*chick;
            landed_at = hand.tick + hand.limits.reaction + 1;
        }
        return hand.click(aim);
    }
};

}  // namespace shell_game

ENNICHI_GAME(shell_game::ShellGame, ennichi::bot<shell_game::Expert>("expert"))

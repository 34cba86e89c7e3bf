// Grab! Two to four players run for one star. Bump the others out of your way.
#include <ennichi/party.hpp>
using namespace ennichi;

constexpr float speed = 4, size = 44;  // Pixels a tick, and a player's radius.
constexpr Rect field = party_field.shrunk(60);

struct MyGame {
    PerPlayer<Vec2> at;
    Circle star;

    explicit MyGame(Context& game) : at(game.starting_places()), star{game.rng().point_in(field), 36} {}

    void tick(Players players, Context& game) {
        for (const Player player : players) {
            at[player] = field.nearest(at[player] + player.input.direction() * speed);
            player.set_hero(at[player]);  // So that a mouse can steer.
        }
        for (Vec2& one : at)
            for (Vec2& other : at) {
                const Vec2 push = normalised(one - other) * std::max(2 * size - distance(one, other), 0.0F) / 2;
                one += push;
                other -= push;
            }

        // The nearest gets it, so that no seat comes first.
        int nearest = 0;
        for (const Player player : players)
            if (distance(at[player], star.centre) < distance(at[nearest], star.centre)) nearest = player.seat;
        if (!star.grown(size).contains(at[nearest])) return;
        players[nearest].add_score(1);
        players[nearest].add_feat();
        game.sound("pickup");
        game.burst(star.centre, players[nearest].colour());
        star.centre = game.rng().point_in(field);
    }

    void draw(Canvas& canvas) const {
        canvas.backdrop("night");
        canvas.sprite("star", star);
        for (const auto& player : canvas.players()) canvas.character(player, at[player]);
    }
};

// It plays the CPUs. Its hand says which seat is its own, and is slower when the CPU is easier.
struct Runner {
    static Input play(const MyGame& game, Hand& hand) {
        return Input{}.steer(normalised(game.star.centre - game.at[hand]));
    }
};

ENNICHI_GAME(MyGame, bot<Runner>("expert"))

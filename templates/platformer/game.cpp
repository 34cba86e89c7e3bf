#include <ennichi/game.hpp>

using namespace ennichi;

// The world is measured in the pixels of its art, and the camera shows them four times as large.
constexpr int tile = 16;
constexpr Canvas::Sheet fox_frames{"fox", tile, tile};  // Standing, two of running, and jumping.
constexpr Canvas::Sheet tiles{"tiles", tile, tile};
constexpr std::string_view tile_letters = "=#xo!";  // In the sheet's order: grass, earth, crate, coin, lantern.

// Run and jump to the lantern.
struct MyGame {
    std::vector<std::string> map{
        "                                            ", "                                            ",
        "                          ooo               ", "                                            ",
        "                  oo      xxx               ", "                                   o o      ",
        "        oo        xx  x                   ! ", "                      x                 ====",
        "      x      o        x         o      =####", "===========     ===========   ===   ===#####",
        "###########     ###########   ###   ########", "###########     ###########   ###   ########",
    };
    Vec2 fox{40, 136}, speed;
    float facing = 1;
    int ticks_in_air = 0;
    Canvas::Camera camera{.centre = {160, 96}, .zoom = 4};

    char letter_at(Vec2 point) const {
        if (point.x < 0 || point.x >= map[0].size() * tile) return '#';  // The ends of the map are walls.
        if (point.y < 0 || point.y >= map.size() * tile) return ' ';
        return map[point.y / tile][point.x / tile];
    }

    // Moves the fox, unless one of its corners would be in a wall.
    bool move(Vec2 by) {
        for (const Vec2 corner : {Vec2{-5, -6}, Vec2{5, -6}, Vec2{-5, 7.9}, Vec2{5, 7.9}}) {
            const char letter = letter_at(fox + by + corner);
            if (letter == '=' || letter == '#' || letter == 'x') return false;
        }
        fox += by;
        return true;
    }

    void tick(const Input& input, Context& game) {
        if (game.over()) return;
        speed.x = approach(speed.x, input.direction().x * 0.9F, 0.06F);
        if (speed.x != 0) facing = speed.x > 0 ? 1 : -1;
        // A jump is still allowed just after an edge, and goes higher while the button is held.
        if (input.pressed(Button::a) && ticks_in_air < ticks(0.1)) {
            speed.y = -2.3F;
            ticks_in_air = ticks(0.1);
            game.sound("whoosh");
        }
        speed.y += speed.y < 0 && input.held(Button::a) ? 0.045F : 0.08F;

        ++ticks_in_air;
        if (!move({speed.x, 0})) speed.x = 0;
        if (!move({0, speed.y})) {
            if (speed.y > 0) ticks_in_air = 0;
            speed.y = 0;
        }
        camera.centre.x =
            std::clamp(mix(camera.centre.x, fox.x + 30 * facing, 0.04F), 160.0F, map[0].size() * tile - 160.0F);
        game.set_hero(camera.to_screen(fox));

        if (letter_at(fox) == 'o') {
            map[fox.y / tile][fox.x / tile] = ' ';
            game.add_score(100);
            game.sound("pickup");
            game.burst(fox, palette::gold);  // In the world: the camera takes it along.
        } else if (letter_at(fox) == '!') {
            game.sound("win");
            kit::celebrate(game, fox, game.score() + game.ticks_left() / 10);
        } else if (fox.y > 220) {
            game.sound("miss");
            game.send_result(false);
        }
    }

    void draw(Canvas& canvas) const {
        canvas.cover("hills");
        {
            const auto world = canvas.camera(camera);  // Until this block ends.
            for (std::size_t row = 0; row < map.size(); ++row)
                for (std::size_t column = 0; column < map[row].size(); ++column)
                    if (const std::size_t number = tile_letters.find(map[row][column]); number != tile_letters.npos)
                        canvas.sprite(tiles[number], Rect{column * tile, row * tile, tile, tile});

            int frame = speed.x == 0 ? 0 : 1 + static_cast<int>(canvas.seconds() * 10) % 2;
            if (ticks_in_air > ticks(0.05)) frame = 3;
            canvas.sprite(fox_frames[frame], fox + kit::cheer(canvas, 8), {.stretch = {facing, 1}});
        }
        kit::score(canvas);
    }
};

ENNICHI_GAME(MyGame)

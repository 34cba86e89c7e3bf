// Escape! Steer through the rooms of a haunted house to the exit, before the ghost drifts over.
// Level 2 has two ways, with an umbrella goblin in one. At level 3 the lamps are out, and the door needs its key.
#include <ennichi/micro.hpp>

#include <deque>
#include <vector>

namespace ghost_house {
using namespace ennichi;

// Places are counted in rooms. In a plan, a room's letter lies between those of its walls: u is the umbrella, k the
// key.
constexpr int columns = 5, rows = 3;
using Plan = std::array<std::string_view, 2 * rows + 1>;
using Plans = std::array<Plan, 2>;

// clang-format off
constexpr Plans one_way{{
    {"###########",
     "#       # #",
     "# ##### # #",
     "#   #      ",
     "### ### # #",
     "#     # # #",
     "###########"},
    {"###########",
     "#   #     #",
     "### # #####",
     "#     #    ",
     "# ### # ###",
     "#   #     #",
     "###########"}}};
constexpr Plans two_ways{{
    {"###########",
     "# #    u  #",
     "# # ##### #",
     "#   #   #  ",
     "### ### # #",
     "#         #",
     "###########"},
    {"###########",
     "#     #   #",
     "# ### # # #",
     "# #     #  ",
     "# # ##### #",
     "#      u  #",
     "###########"}}};
constexpr Plans with_key{{
    {"###########",
     "#   #  u  #",
     "### # ### #",
     "#     #k#  ",
     "# ### # # #",
     "#   #     #",
     "###########"},
    {"###########",
     "#     #   #",
     "# # # # # #",
     "# #k#   #  ",
     "# ####### #",
     "#      u  #",
     "###########"}}};
// clang-format on

constexpr Vec2 start{0, 1}, door{columns - 0.5F, 1}, outside{columns, 1};
constexpr std::array ways{Vec2{1, 0}, Vec2{0, 1}, Vec2{0, -1}, Vec2{-1, 0}};
constexpr float pace = 2.8F * seconds_per_tick, touch = 0.5F;
constexpr float least_tilt = 0.3F;
constexpr Vec2 lair{76, 250};  // On the screen.

constexpr Vec2 on_screen(Vec2 place) { return {248 + 180 * place.x, 250 + 154 * place.y}; }
inline Vec2 room_of(Vec2 place) { return {std::round(place.x), std::round(place.y)}; }

struct House {
    Plan plan;
    bool locked = false;

    [[nodiscard]] char letter(Vec2 place) const {
        const Vec2 cell = room_of(place * 2 + Vec2{1, 1});
        const bool indoors = cell.x <= 2 * columns;
        return indoors ? plan[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)] : '#';
    }

    [[nodiscard]] std::optional<Vec2> find(char wanted) const {
        for (int room = 0; room < columns * rows; ++room)
            if (const Vec2 place{room % columns, room / columns}; letter(place) == wanted) return place;
        return std::nullopt;
    }

    [[nodiscard]] bool leads(Vec2 room, Vec2 way) const {
        const Vec2 wall = room + way / 2;
        return letter(wall) != '#' && !(locked && wall == door);
    }

    /// One tick's walk. It keeps to the middle of the rooms, so that a turn made early or late still gets round.
    [[nodiscard]] Vec2 walk(Vec2 from, Vec2 tilt) const {
        const Vec2 room = room_of(from);
        const Vec2 off = from - room;
        std::array wishes{Vec2{tilt.x, 0}, Vec2{0, tilt.y}};
        if (off == Vec2{} ? std::abs(tilt.y) > std::abs(tilt.x) : off.y != 0) std::swap(wishes[0], wishes[1]);
        for (const Vec2 wish : wishes) {
            if (length(wish) < least_tilt) continue;
            const Vec2 way = room_of(normalised(wish));
            const bool open = leads(room, way);
            if (dot(off, way) < 0 || (open && cross(off, way) != 0)) return approach(from, room, pace);
            if (open) return from + way * pace;
        }
        return from;
    }
};

struct GhostHouse {
    bool has_babies;  // The surprise: little ghosts take the fox for their mother.
    House house;
    std::optional<Vec2> umbrella, key;
    micro::Mover fox{start};
    std::vector<Vec2> footprints{start};
    float facing = 1;
    float dread = 0;  // How far the ghost has come, 0 to 1.
    int unlocked_at = -ticks(1);

    explicit GhostHouse(Context& game)
        : has_babies(game.rng().below(12) == 0), house{game.rng().pick(game.by_level(one_way, two_ways, with_key))} {
        if (game.rng().chance(0.5F)) std::ranges::reverse(house.plan);
        umbrella = house.find('u');
        key = house.find('k');
        house.locked = key.has_value();
        game.set_hero(on_screen(start));
    }

    static void on_start(Context& game) { game.sound("wail"); }

    void tick(const Input& input, Context& game) {
        fox.move_to(house.walk(fox.at, input.direction()));
        if (game.over()) return;
        game.set_hero(on_screen(fox.at));
        dread = progress(game.tick(), 0, game.tick() + game.ticks_left());
        if (fox.at.x != fox.before.x) facing = fox.at.x > fox.before.x ? 1 : -1;
        if (fox.at != fox.before) footprints.push_back(fox.at);
        if (room_of(fox.at) != room_of(fox.before)) game.sound("creak", static_cast<int>(room_of(fox.at).x));

        if (key && house.locked && distance(fox.at, *key) < touch) {
            house.locked = false;
            unlocked_at = game.tick();
            game.sound("pickup");
            game.burst(on_screen(*key), palette::gold);
        }
        if (umbrella && distance(fox.at, *umbrella) < touch) game.send_result(false);
        if (fox.at.x > door.x) micro::win(game, on_screen(outside) - Vec2{0, 150});
    }

    static void on_end(bool success, Context& game) { game.sound(success ? "slam" : "lick"); }

    void draw(Canvas& canvas) const {
        canvas.backdrop("house");
        const Vec2 at = on_screen(mix(fox.shown(canvas), outside, canvas.won() ? kit::outro(canvas, 0, 0.15F) : 0));
        if (key) canvas.fill(Rect{158, 173, 900, 462}, palette::ink.faded(0.75F));
        canvas.glow({at, 290}, palette::fox.faded(0.6F));
        canvas.glow({at, 150}, palette::gold.faded(0.6F));
        draw_walls(canvas, at);
        draw_exit(canvas);
        if (key && house.locked) {
            canvas.glow({on_screen(*key), 110}, palette::gold.faded(0.7F));
            canvas.sprite("key", on_screen(*key), {.angle = 0.2F * wave(canvas.seconds(), 1)});
        }
        if (umbrella)
            canvas.sprite("umbrella", on_screen(*umbrella) - Vec2{0, 16 * std::abs(wave(canvas.seconds(), 0.8F))});
        if (has_babies) draw_babies(canvas);
        if (canvas.lost()) {
            draw_lick(canvas, at);
            return;
        }
        draw_ghost(canvas, at);
        draw_fox(canvas, at);
    }

    /// With the lamps out, only the walls near the lantern are bright.
    void draw_walls(Canvas& canvas, Vec2 lantern) const {
        const auto wall = [&](const char* sprite, Vec2 place) {
            if (house.letter(place) != '#') return;
            const float gloom = progress(distance(on_screen(place), lantern), 170, 430) * (key ? 0.9F : 0.25F);
            canvas.sprite(sprite, on_screen(place), {.tint = mix(palette::white, palette::indigo, gloom)});
        };
        for (int row = 0; row <= rows; ++row) {
            for (int column = 0; column < columns; ++column) wall("wall-across", {column, row - 0.5F});
            for (int column = 0; row < rows && column <= columns; ++column) wall("wall-down", {column - 0.5F, row});
        }
    }

    void draw_exit(Canvas& canvas) const {
        canvas.text("@exit", {1170, 268}, {.size = 42, .colour = palette::ink, .max_width = 130});
        const float unlocked = progress(canvas.since(unlocked_at), 0, 0.3F);
        if (house.locked || canvas.since_result() > 0.12F) canvas.sprite("door", on_screen(door));
        if (house.locked || unlocked < 1) {
            const float flight = house.locked ? 0 : unlocked;
            canvas.sprite("padlock", kit::lob(on_screen(door), {1180, 560}, 120, flight), {.angle = 3 * flight});
        } else if (!canvas.won()) {
            const Vec2 beckon{-40 + 12 * wave(canvas.seconds(), 1.2F), 0};
            canvas.sprite("arrow", on_screen(outside) + beckon, {.scale = 2.2F, .tint = palette::matcha});
        }
    }

    void draw_fox(Canvas& canvas, Vec2 at) const {
        const float stride = fox.at == fox.before ? 0 : wave(canvas.seconds(), 4);
        kit::shadow(canvas, at + Vec2{0, 50}, 90);
        {
            const auto view =
                canvas.view({.at = at + kit::cheer(canvas), .stretch = {-facing, 1}, .angle = 0.1F * stride});
            kit::mascot(canvas, {0, -8}, 0.52F, canvas.won() ? Mood::joy : Mood::alarm);
            kit::lantern(canvas, {-54, -8}, palette::gold, 0.9F);
        }
        if (footprints.size() == 1) kit::control(canvas, Control::direction, {80, 480}, 76);
    }

    void draw_babies(Canvas& canvas) const {
        for (int baby = 3; baby > 0; --baby) {
            const int step = std::max(static_cast<int>(footprints.size()) - 1 - baby * ticks(0.14), 0);
            const Vec2 at =
                on_screen(footprints[step]) + Vec2{-30 - 14 * baby, 8 * wave(canvas.seconds() + baby * 0.3F, 1)};
            canvas.sprite("ghost", at, {.scale = 0.4F, .tint = highlight(palette::sakura)});
            canvas.sprite("face-joy", at - Vec2{0, 4}, {.scale = 0.32F});
        }
    }

    /// It drifts through walls, but not through a door that is slammed in its face.
    void draw_ghost(Canvas& canvas, Vec2 prey) const {
        const Vec2 drift =
            mix(lair, prey - Vec2{70, 50}, dread * dread * dread) + Vec2{0, 10 * wave(canvas.seconds(), 0.7F)};
        const float dash = canvas.won() ? kit::outro(canvas, 0, 0.25F) : 0;
        const float flat = canvas.won() ? kit::outro(canvas, 0.25F, 0.32F) : 0;
        const Vec2 stuck = on_screen(door) + Vec2{-58, 70 * kit::outro(canvas, 0.45F, 0.9F)};
        const auto view = canvas.view({.at = mix(drift, stuck, dash),
                                       .scale = 0.8F + 0.5F * dash,
                                       .stretch = {1 - 0.55F * flat, 1 + 0.2F * flat},
                                       .alpha = mix(0.85F, 1.0F, dash)});
        canvas.sprite("ghost", Vec2{});
        canvas.sprite(flat > 0 ? "face-dizzy" : "leer", {0, -6}, {.scale = 0.9F});
        for (int star = 0; flat > 0 && star < 3; ++star)
            canvas.sprite("star", {120 * sine(canvas.seconds() * 6 + star * tau / 3), -100}, {.stretch = {1.6F, 0.6F}});
    }

    /// Whoever caught the fox looms up and licks it, and it turns green.
    void draw_lick(Canvas& canvas, Vec2 from) const {
        const float near = ease_out(kit::outro(canvas, 0, 0.2F));
        const float lick = ease_in_out(kit::outro(canvas, 0.2F, 0.55F));
        canvas.fill(screen, palette::ink.faded(0.5F * near));
        const auto view = canvas.view({.at = mix(from, screen.centre(), near), .scale = mix(0.4F, 1.0F, near)});
        if (umbrella && distance(fox.at, *umbrella) < touch) {
            canvas.sprite("umbrella", {-200, -70}, {.scale = 3.2F});
        } else {
            canvas.sprite("ghost", {-200, -20}, {.scale = 2.6F});
            canvas.sprite("face-joy", {-200, -50}, {.scale = 2});
        }
        {
            const auto licked = canvas.view({.at = Vec2{150, 50 - 50 * lick} + kit::tremble(canvas, 4 * lick),
                                             .stretch = {1.4F - 0.3F * lick, 1.4F + 0.45F * lick}});
            const Look chill{.tint = mix(palette::white, rgb(0xA0FFC8), lick)};
            for (const char* part : {"tomoshi-tail", "tomoshi-body", "tomoshi-head", "tomoshi-alarm"})
                canvas.sprite(part, Vec2{}, chill);
        }
        const auto mouth = canvas.view({.at = {-200, -4}, .angle = mix(0.7F, -0.25F, lick)});
        canvas.sprite("tongue", {150, 0});
    }
};

struct Expert {
    std::deque<Vec2> on_the_way;  // Its answers that the game has yet to get.

    Input play(const GhostHouse& game, Hand& hand) {
        Vec2 at = game.fox.at;
        for (const Vec2 tilt : on_the_way) at = game.house.walk(at, tilt);
        const Vec2 way = way_from(room_of(at), game);
        on_the_way.push_back(way);
        while (std::ssize(on_the_way) > hand.limits.reaction) on_the_way.pop_front();
        return Input{}.steer(way);
    }

    /// Searches outward from the goal until it meets `room`.
    static Vec2 way_from(Vec2 room, const GhostHouse& game) {
        std::vector found{game.house.locked ? game.key.value_or(outside) : outside};
        if (room == found.front()) return {1, 0};
        for (std::size_t next = 0; next < found.size(); ++next) {
            for (const Vec2 way : ways) {
                const Vec2 beside = found[next] + way;
                if (!game.house.leads(found[next], way) || beside == game.umbrella) continue;
                if (beside == room) return -way;
                if (std::ranges::find(found, beside) == found.end()) found.push_back(beside);
            }
        }
        return {};
    }
};

}  // namespace ghost_house

ENNICHI_GAME(ghost_house::GhostHouse, ennichi::bot<ghost_house::Expert>("expert"))

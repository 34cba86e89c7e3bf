// Pull! Follow the prize's string through the tangle with your eyes, and pull the ring on its other end.
// At level 2 the strings are all one colour and a kitten drifts over them, and level 3 has two prizes to pull.
#include <ennichi/micro.hpp>

#include <numeric>
#include <vector>

namespace string_lottery {
using namespace ennichi;

constexpr Rect tangle{290, 66, 640, 570};
constexpr float shelf_x = 144, ring_x = 975, ring_reach = 80;
constexpr Vec2 tomoshi{1192, 556};
constexpr int twists = 4, points_per_twist = 12;
constexpr int grace = ticks(1.2);  // Until then a wrong string only twangs.
constexpr float haul_seconds = 0.3F;
constexpr std::array dyes{palette::sakura, palette::teal, palette::sky};
constexpr std::array rubbish{"boot", "bones", "can"};

struct String {
    std::vector<Vec2> path;  // From the shelf to the ring.
    Colour dye = palette::paper;
    const char* item = nullptr;
    bool wins = false, pulled = false;
    int tugged_at = -ticks(1);

    [[nodiscard]] Vec2 ring() const { return path.back(); }
    [[nodiscard]] bool still_to_win() const { return wins && !pulled; }

    /// Where it is, `share` of the way from the shelf.
    [[nodiscard]] Vec2 along(float share) const {
        const float place = share * (path.size() - 1);
        const std::size_t index = std::min(static_cast<std::size_t>(place), path.size() - 2);
        return mix(path[index], path[index + 1], place - index);
    }

    void curve_to(Vec2 end) {
        const Vec2 start = path.back();
        for (int point = 1; point <= points_per_twist; ++point) {
            const float share = static_cast<float>(point) / points_per_twist;
            path.emplace_back(mix(start.x, end.x, share), mix(start.y, end.y, ease_in_out(share)));
        }
    }
};

struct StringLottery {
    std::vector<String> strings;
    Vec2 finger = screen.centre();
    float lane_height;
    bool has_kitten;
    bool for_the_moon;     // Now and then the prize is the moon itself.
    int last_pulled = -1;  // The string whose item lands on Tomoshi; -1 if none does.

    explicit StringLottery(Context& game)
        : strings(game.by_level(3, 4, 5)), lane_height(tangle.height / strings.size()), has_kitten(game.level() == 2),
          for_the_moon(game.rng().chance(1 / 12.0F)) {
        const std::size_t prizes = game.by_level(1, 1, 2);
        for (std::size_t index = 0; index < strings.size(); ++index) {
            String& string = strings[index];
            string.wins = index < prizes;
            string.item = string.wins ? "bear" : rubbish[index % rubbish.size()];
        }
        if (for_the_moon) strings.front().item = "moon";
        game.rng().shuffle(strings);
        if (game.level() == 1)
            for (std::size_t index = 0; index < strings.size(); ++index) strings[index].dye = dyes[index];
        braid(game.rng());
    }

    [[nodiscard]] float lane_y(int lane) const { return tangle.y + (lane + 0.5F) * lane_height; }

    /// Only neighbours change places, so that every crossing is a clear one of two strings.
    void braid(Rng& rng) {
        const int count = static_cast<int>(strings.size());
        std::vector<int> in_lane(count);
        std::iota(in_lane.begin(), in_lane.end(), 0);
        for (int lane = 0; lane < count; ++lane)
            strings[lane].path = {{shelf_x, lane_y(lane)}, {tangle.x, lane_y(lane)}};

        const int first_pair = rng.below(2);
        const int loose_twist = rng.whole(1, twists);  // It may skip a crossing, so the pattern cannot be learnt.
        for (int twist = 1; twist <= twists; ++twist) {
            const int left_alone = twist == loose_twist ? rng.below(count) : -1;
            for (int lane = (first_pair + twist) % 2; lane + 1 < count; lane += 2)
                if (lane != left_alone) std::swap(in_lane[lane], in_lane[lane + 1]);
            for (int lane = 0; lane < count; ++lane) {
                const float slack = twist < twists ? lane_height * rng.real(-0.26F, 0.26F) : 0;
                strings[in_lane[lane]].curve_to({tangle.x + tangle.width * twist / twists, lane_y(lane) + slack});
            }
        }
        for (String& string : strings) string.path.emplace_back(ring_x, string.ring().y);
    }

    /// The string whose ring is within reach; -1 if there is none.
    [[nodiscard]] int string_at(Vec2 at) const {
        const auto away = [at](const String& string) { return distance(string.ring(), at); };
        const auto nearest = std::ranges::min_element(strings, {}, away);
        return away(*nearest) < ring_reach && !nearest->pulled ? static_cast<int>(nearest - strings.begin()) : -1;
    }

    void tick(const Input& input, Context& game) {
        if (game.over()) return;
        finger = micro::follow(input, finger);
        const int chosen = string_at(finger);
        if (chosen < 0 || !input.pressed(Button::pointer)) return;

        String& string = strings[chosen];
        string.tugged_at = game.tick();
        if (!string.wins && game.tick() <= grace) return game.sound("twang");
        string.pulled = true;
        last_pulled = chosen;
        game.sound("haul");
        if (!string.wins) return game.send_result(false);
        game.burst(string.ring(), palette::gold);
        if (std::ranges::none_of(strings, &String::still_to_win)) micro::win(game, string.ring());
    }

    void on_end(bool success, Context& game) {
        game.sound(success ? "hug" : "booby");
        if (!success && last_pulled >= 0 && strings[last_pulled].wins) last_pulled = -1;
    }

    void draw(Canvas& canvas) const {
        canvas.backdrop("stall");
        kit::lantern(canvas, {1200, 44}, palette::gold, 1.8F);
        const int chosen = canvas.since_result() > 0 ? -1 : string_at(finger);
        for (int index = 0; index < std::ssize(strings); ++index) draw_string(canvas, strings[index], index == chosen);
        if (has_kitten) draw_kitten(canvas);
        for (int index = 0; index < std::ssize(strings); ++index) {
            const String& string = strings[index];
            const bool in_finale = index == last_pulled && canvas.since_result() > haul_seconds;
            if (!in_finale) draw_item(canvas, string, {.at = string.along(hauled(canvas, string)), .scale = size()});
        }
        draw_finale(canvas);
    }

    /// The scale at which an item fits on its shelf.
    [[nodiscard]] float size() const { return lane_height / 175; }

    static float hauled(const Canvas& canvas, const String& string) {
        return string.pulled ? progress(canvas.since(string.tugged_at), 0, haul_seconds) : 0;
    }

    void draw_string(Canvas& canvas, const String& string, bool chosen) const {
        const Vec2 shelf = string.path.front() + Vec2{0, lane_height / 2 - 4};
        canvas.shape(Rounded{Rect::around(shelf, {222, 14}), 5}, palette::wood, 4);

        const float share = hauled(canvas, string);
        if (share == 1) return;
        const Points rest = Points(string.path).subspan(static_cast<std::size_t>(share * (string.path.size() - 2)));
        canvas.line(rest, 21, palette::ink);
        canvas.line(rest, 10, string.pulled ? palette::gold : string.dye);
        if (string.still_to_win()) {
            // A star sets off along the string, to start the eye on its way.
            const float run = wrap(canvas.seconds(), 1.2F) / 1.2F;
            canvas.sprite("star", Circle{string.along(0.22F * run), 24}, {.alpha = progress(run, 1, 0.8F)});
        }
        if (string.pulled) return;
        const Vec2 ring = string.ring() + Vec2{20, 0};
        const Colour colour = chosen ? palette::gold : string.dye;
        canvas.sprite("ring", ring,
                      {.scale = chosen ? 1.25F : 1.05F,
                       .stretch = kit::squash(canvas.since(string.tugged_at), 0.4F),
                       .tint = colour});
        canvas.sprite("arrow", ring + Vec2{70 + 5 * wave(canvas.seconds(), 1.5F), 0}, {.tint = palette::gold});
    }

    static void draw_item(Canvas& canvas, const String& string, const View& where) {
        const auto placed = canvas.view(where);
        if (!string.wins) return canvas.sprite(string.item, Vec2{0, 14});
        canvas.glow({{}, 170}, palette::gold.faded(0.8F));
        const auto rocking = canvas.view({.scale = 1.12F, .angle = 0.08F * wave(canvas.seconds(), 1)});
        canvas.sprite(string.item, Vec2{});
        canvas.sprite(kit::by_result(canvas, "face-smile", "face-joy", "face-cross"), Vec2{0, -14}, {.scale = 0.72F});
        for (const Vec2 at : {Vec2{-88, -30}, Vec2{84, -58}})
            canvas.sprite("spark", Circle{at, 18 + 4 * wave(canvas.seconds() + at.x, 1)});
    }

    static void draw_kitten(Canvas& canvas) {
        const Vec2 drift{120 * wave(canvas.seconds(), 0.13F), -190 * wave(canvas.seconds(), 0.3F)};
        const auto floating =
            canvas.view({.at = tangle.centre() + drift, .angle = 0.1F * wave(canvas.seconds(), 0.6F)});
        canvas.sprite("kitten", Vec2{});
        canvas.sprite(kit::by_result(canvas, "face-smile", "face-alarm", "face-joy"), Vec2{0, 62}, {.scale = 0.6F});
    }

    /// The prize is huge and flattens Tomoshi, and rubbish becomes a hat. Pulling nothing ends in a tangle.
    void draw_finale(Canvas& canvas) const {
        constexpr Vec2 feet = tomoshi + Vec2{0, 84};
        const float leap = kit::outro(canvas, haul_seconds, haul_seconds + 0.15F);
        const bool landed = leap == 1;
        if (for_the_moon && canvas.won()) canvas.fill(screen, palette::ink.faded(0.6F * leap));
        const auto closer = canvas.view({.scale = canvas.reduced_motion() ? 1 : 1 + 0.5F * leap, .pivot = {1280, 650}});
        kit::shadow(canvas, feet, 150);
        {
            const Vec2 stretch = canvas.won() && landed ? Vec2{1.15F, 0.55F} : Vec2{1, 1};
            const auto pressed = canvas.view({.stretch = stretch, .pivot = feet});
            kit::mascot(canvas, tomoshi, 0.64F, canvas.lost() && landed ? Mood::dizzy : kit::mood(canvas));
        }
        if (leap == 0) return;
        if (last_pulled < 0) return canvas.sprite("tangle", mix(tangle.centre(), tomoshi, leap), {.scale = 0.85F});

        const String& string = strings[last_pulled];
        const Vec2 perch = tomoshi - (string.wins ? Vec2{44, 112} : Vec2{0, 96});
        draw_item(canvas, string,
                  {.at = kit::lob(string.ring(), perch, 90, leap),
                   .scale = mix(size(), string.wins ? 1.35F : 1.1F, leap),
                   .stretch = kit::squash(std::max(0.0F, canvas.since_result() - haul_seconds - 0.15F))});
        if (!string.wins && landed) canvas.sprite("stink", perch - Vec2{0, 70 + 30 * kit::outro(canvas, 0.45F, 0.9F)});
    }
};

struct Expert {
    static Input play(const StringLottery& game, Hand& hand) {
        const auto prize = std::ranges::find_if(game.strings, &String::still_to_win);
        return prize == game.strings.end() ? Input{} : hand.click(prize->ring());
    }
};

}  // namespace string_lottery

ENNICHI_GAME(string_lottery::StringLottery, ennichi::bot<string_lottery::Expert>("expert"))

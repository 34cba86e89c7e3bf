// The lobby: a press joins, and a second says that they are ready.
#include "host/decor.hpp"
#include "host/party/lobby_seats.hpp"
#include "host/scenes.hpp"
#include "stage/cast.hpp"
#include "ui/form.hpp"
#include "ui/note_scene.hpp"

#include <algorithm>
#include <utility>

namespace ennichi {
namespace {

using namespace palette;
using Member = LobbySeats::Member;

constexpr Rect back_box{20, 644, 190, 54}, start_box{442, 618, 396, 88}, games_box{860, 644, 400, 54},
    cpus_box{222, 644, 204, 54};
/// Seconds from when everybody is ready, in which a friend can still join; and from when anybody is.
constexpr float wait_for_friends = 1.5F, wait_for_stragglers = 10;

Rect seat_box(int player) { return {44 + player * 304, 150, 280, 450}; }
Vec2 arrow_at(int player, int side) { return seat_box(player).at(0.5F, 0) + Vec2{side * 122, 180}; }
Circle face_at(int character) { return {{674 + character * 104, 70}, 46}; }

class LobbyScene : public Scene {
public:
    LobbyScene(Ui ui, Navigator& navigator, PartyChoice choice)
        : Scene("party", Role::choosing), ui_(ui), navigator_(navigator), choice_(std::move(choice)), pills_(ui) {}

    void resume() override {
        ui_.sounds.music("party");
        // Seats may have passed to other pads during play.
        for (int player = 0; playing_ && player < seats_.people(); ++player)
            seats_.members[player].controller = *playing_->players[player].controller;
        playing_.reset();
        std::erase_if(seats_.members, [this](const Member& member) { return unplugged_.contains(member.controller); });
        for (Member& member : seats_.members) {
            member.is_ready = false;
            member.hand = Seat(member.controller);
        }
        resumed_at_ = age();
        starts_at_.reset();
    }

    void hear(const Event& event) override {
        if (event.kind == Event::Kind::unplugged) unplugged_.insert(event.from);
        if (!on_top()) return;
        std::erase_if(seats_.members, [this](const Member& member) { return unplugged_.contains(member.controller); });
        Member* member = seats_.owner_of(event);
        if (event.is_press() && (event.button == Button::menu || (event.button == Button::b && member == nullptr)))
            return leave();
        if (event.is_press() && event.button == Button::pointer && click_pill(ui_.controllers.pointer)) return;
        if (member != nullptr) return member->hand.hear(event);
        if (!event.is_press() || !seats_.join(event)) return;
        changed_at_[seats_.people() - 1] = age();
        ui_.sounds.effect("join", seats_.people() - 1);
        starts_at_.reset();
    }

    void tick(const Input& /*input*/) override {
        for (int player = 0; player < seats_.people(); ++player) obey(player, seats_.members[player].hand.next());
        const auto ready = std::ranges::count_if(seats_.members, &Member::is_ready);
        if (ready == 0) return starts_at_.reset();
        const float soonest = age() + (ready == seats_.people() ? wait_for_friends : wait_for_stragglers);
        starts_at_ = std::min(soonest, starts_at_.value_or(soonest));
        if (age() < *starts_at_) return;
        for (Member& member : seats_.members) member.is_ready = false;
        playing_ = std::make_shared<Lineup>(seats_.lineup(ui_.controllers));
        navigator_.open_party(playing_, choice_);
    }

    /// Only as it opens, since several people may press within a moment of one another.
    [[nodiscard]] float quiet_needed() const override { return age() < resumed_at_ + 1 ? Scene::quiet_needed() : 0; }

    void draw(Canvas& canvas) override {
        draw_night(canvas);
        {
            const auto view = canvas.view({.at = {400, 70}, .angle = -0.04F});
            canvas.text("@party", {}, {.size = 76, .colour = sakura, .max_width = 340, .rim = paper});
        }
        const Lineup lineup = seats_.lineup(ui_.controllers);
        draw_cast(canvas, lineup);
        for (int player = 0; player < most_players; ++player) draw_seat(canvas, lineup, player);
        pills_.clear();
        pills_.shortcut(Button::b, back_box, "@back", {});
        if (seats_.people() > 0) {
            pills_.shortcut(Button::y, cpus_box, {"@cpu-count", seats_.cpus()}, {});
            pills_.shortcut(Button::x, games_box, {"@game-is", canvas.translate(choice_.title())}, {});
        }
        pills_.draw(canvas);
        draw_start(canvas);
    }

private:
    void leave() {
        ui_.sounds.effect("back");
        close();
    }

    /// A pointer works these without taking a seat.
    bool click_pill(Vec2 at) {
        if (back_box.contains(at)) leave();
        if (games_box.contains(at)) pick_game();
        if (cpus_box.contains(at)) seats_.change_cpus();
        for (int player = seats_.people(); player < seats_.people() + seats_.cpus(); ++player)
            if (skill_box(player).contains(at)) return change_skill(at.y < skill_box(player).centre().y ? 1 : -1);
        if (start_box.contains(at) && seats_.people() > 0) {
            for (Member& member : seats_.members) member.is_ready = true;
            return true;
        }
        return back_box.contains(at) || games_box.contains(at) || cpus_box.contains(at);
    }

    void obey(int player, const Input& input) {
        Member& member = seats_.members[player];
        int way = static_cast<int>(input.step().x);
        const bool clicked = input.pressed(Button::pointer);
        for (const int side : {-1, 1})
            if (clicked && Circle{arrow_at(player, side), 44}.contains(ui_.controllers.pointer)) way = side;
        for (int character = 0; character < cast_size; ++character)
            if (clicked && face_at(character).contains(ui_.controllers.pointer))
                return pick_character(player, character);
        if (way != 0) {
            seats_.change_character(member, way);
            changed_at_[player] = age();
            ui_.sounds.effect("move");
        } else if (input.step().y != 0 && seats_.cpus() > 0) {
            change_skill(-static_cast<int>(input.step().y));
        } else if ((input.pressed(Button::a) || clicked) && !std::exchange(member.is_ready, true)) {
            ui_.sounds.effect("confirm");
        } else if (input.pressed(Button::x)) {
            pick_game();
        } else if (input.pressed(Button::y)) {
            seats_.change_cpus();
            ui_.sounds.effect("move");
        } else if (input.pressed(Button::b) && !std::exchange(member.is_ready, false)) {
            if (seats_.people() == 1) return leave();
            seats_.members.erase(seats_.members.begin() + player);
            ui_.sounds.effect("back");
        }
    }

    void pick_character(int player, int character) {
        if (std::ranges::count(seats_.members, character, &Member::character) > 0) return;
        seats_.members[player].character = character;
        changed_at_[player] = age();
        ui_.sounds.effect("move");
    }

    bool change_skill(int way) {
        seats_.skill = std::clamp(seats_.skill + way, 1, Contestant::skills);
        ui_.sounds.effect("move", seats_.skill);
        return true;
    }

    void pick_game() {
        ui_.sounds.effect("confirm");
        navigator_.open_party_picker([this](const PartyChoice& choice) { choice_ = choice; });
    }

    static Rect skill_box(int player) { return {seat_box(player).x, 474, 280, 122}; }

    static void draw_cast(Canvas& canvas, const Lineup& lineup) {
        kit::card(canvas, {610, 12, 648, 122}, shade(wood, 0.45F), 26);
        for (int character = 0; character < cast_size; ++character) {
            const auto owner = std::ranges::find(lineup.players, character, &Contestant::character);
            const bool is_taken = owner != lineup.players.end();
            const abi::Figure who{.number = is_taken ? static_cast<int>(owner - lineup.players.begin()) : 3,
                                  .character = character};
            const Circle place = face_at(character);
            canvas.shape(place, is_taken ? who.colour() : night, 4);
            canvas.portrait(who, place.centre + Vec2{0, 8},
                            {.scale = 0.42F, .mood = is_taken ? Mood::joy : Mood::smile});
            if (is_taken) kit::badge(canvas, who.number, place.centre + Vec2{32, 34}, 33);
        }
    }

    void draw_seat(Canvas& canvas, const Lineup& lineup, int player) const {
        const Rect box = seat_box(player), window{box.x + 10, box.y + 56, box.width - 20, 254};
        const bool is_taken = player < lineup.size(), is_a_person = player < seats_.people();
        const Colour colour = abi::Figure{.number = player}.colour();
        canvas.shape(window, is_taken ? shade(colour, 0.45F) : night);
        if (is_taken) canvas.glow({window.centre(), 128}, highlight(colour).faded(0.7F));
        for (const float x : {box.x, box.right() - 14}) canvas.shape(Rect{x, window.y, 14, window.height}, wood, 4);
        for (int stripe = 0; stripe < 8; ++stripe)
            canvas.shape(Rounded{{box.x - 4 + stripe * 36, box.y + 22, 36, 52}, 14}, stripe % 2 == 0 ? colour : paper,
                         4);
        canvas.shape(Rounded{{box.x - 8, window.bottom() - 6, box.width + 16, 22}, 11}, wood, 4);
        kit::card(canvas, {box.x + 14, box.y - 6, 252, 58}, is_taken ? paper : mist, 20);
        kit::badge(canvas, player, box.at(0, 0) + Vec2{40, 20}, 50);
        Words title = is_taken ? "@cpu" : "@free-seat";
        if (is_a_person) title = character_name(lineup.players[player].character);
        canvas.text(title, box.at(0.5F, 0) + Vec2{14, 19}, {.size = 30, .colour = ink, .max_width = 150});

        if (!is_taken) {
            canvas.glow({window.centre() - Vec2{0, 30}, 90 + 8 * wave(canvas.seconds(), 0.87F)}, gold.faded(0.5F));
            canvas.sprite("lantern", window.centre() - Vec2{0, 30}, {.scale = 1.7F, .tint = gold});
            canvas.label("@press-to-join", window.at(0.5F, 1) - Vec2{0, 50},
                         {.size = 28, .max_width = 236, .second = gold});
            return draw_ways_to_join(canvas, skill_box(player));
        }
        const bool is_ready = is_a_person && seats_.members[player].is_ready;
        const float since = is_a_person && !canvas.reduced_motion() ? age() - changed_at_[player] : 1;
        canvas.character(lineup.figure(player), window.at(0.5F, 1) - Vec2{0, 96},
                         {.scale = 0.76F,
                          .stretch = kit::squash(since),
                          .mood = is_ready || since < 0.6F ? Mood::joy : Mood::smile});
        if (!is_a_person) return draw_skill(canvas, skill_box(player));
        if (is_ready) canvas.sprite("tick", Circle{box.at(1, 0) + Vec2{-26, 20}, 26});
        for (const int side : {-1, 1})
            canvas.sprite("arrow", arrow_at(player, side), {.scale = 0.9F, .stretch = {side, 1}, .tint = gold});
        draw_controls(canvas, seats_.members[player], skill_box(player));
    }

    void draw_skill(Canvas& canvas, Rect box) const {
        kit::dark_card(canvas, box, 20);
        for (int star = 0; star < Contestant::skills; ++star)
            canvas.sprite("star", Circle{box.at(0, 0) + Vec2{66 + star * 48, 36}, 20},
                          {.alpha = star < seats_.skill ? 1 : 0.25F});
        canvas.text(fmt::format("@skill-{}", seats_.skill), box.at(0, 0) + Vec2{114, 88},
                    {.size = 32, .max_width = 180});
        for (const int side : {-1, 1})
            canvas.sprite("arrow", box.at(1, 0.5F) + Vec2{-40, side * 28},
                          {.scale = 0.8F, .angle = side * pi / 2, .tint = gold});
    }

    static void draw_pad(Canvas& canvas, Vec2 at, const std::string& label) {
        canvas.shape(Rounded{Rect::around(at, {128, 66}), 30}, mist, 4);
        for (const Vec2 size : {Vec2{38, 13}, Vec2{13, 38}})
            canvas.fill(Rounded{Rect::around(at - Vec2{30, 0}, size), 3}, gold);
        canvas.shape(Circle{at + Vec2{30, 0}, 19}, gold, 3);
        canvas.text(label, at + Vec2{30, 0}, {.size = 24, .colour = ink});
    }

    void draw_ways_to_join(Canvas& canvas, Rect box) const {
        kit::dark_card(canvas, box, 20);
        draw_pad(canvas, box.at(0, 0.5F) + Vec2{80, 0}, "");
        float top = box.y + 16;
        for (const int half : {0, 1}) {
            const Controller keys{Device::keyboard, half};
            const auto holds_it = [keys](const Member& member) {
                return member.controller == keys && member.has_own_half;
            };
            if (std::ranges::any_of(seats_.members, holds_it)) continue;
            draw_key(canvas, ui_.controllers.key_names(keys)[static_cast<int>(Button::a)].c_str(),
                     {box.x + 160, top, 104, 40});
            top += 50;
        }
    }

    void draw_controls(Canvas& canvas, const Member& member, Rect box) const {
        kit::card(canvas, box, paper, 20);
        const Controller device = member.controller;
        const KeyNames keys = ui_.controllers.key_names(device);
        const std::string& a_key = keys[static_cast<int>(Button::a)];
        if (device.device != Device::keyboard) {
            if (device.device == Device::pad) draw_pad(canvas, box.at(0, 0.5F) + Vec2{80, -4}, a_key);
            if (device.device == Device::pointer)
                canvas.sprite("hand", box.at(0, 0.5F) + Vec2{66, -30}, {.scale = 1.3F});
            return canvas.label(device.device == Device::pad ? "@pad" : "@mouse", box.at(1, 0.5F) - Vec2{68, 4},
                                {.size = 28, .colour = ink, .max_width = 116, .second = vermilion});
        }
        // Somebody who has the whole keyboard is shown the arrows, as every other screen teaches.
        const KeyNames ways = seats_.shares_keyboard() ? keys : ui_.controllers.key_names({Device::keyboard, 1});
        constexpr std::array places{Vec2{0, -22}, Vec2{0, 22}, Vec2{-44, 22}, Vec2{44, 22}};
        const std::map<std::string, std::string> arrows{{"Up", "↑"}, {"Down", "↓"}, {"Left", "←"}, {"Right", "→"}};
        for (std::size_t way = 0; way < places.size(); ++way)
            draw_key(canvas, (arrows.contains(ways[way]) ? arrows.at(ways[way]) : ways[way]).c_str(),
                     Rect::around(box.at(0, 0.5F) + Vec2{80, -4} + places[way], {40, 40}));
        draw_key(canvas, a_key.c_str(), Rect::around(box.at(1, 0.5F) + Vec2{-66, 18}, {108, 40}));
    }

    void draw_start(Canvas& canvas) const {
        if (seats_.people() == 0)
            return canvas.label("@everybody-press", {640, 660}, {.size = 36, .colour = gold, .second = paper});
        kit::card(canvas, start_box, gold, 44);
        const Vec2 left = start_box.at(0, 0.5F) + Vec2{76, -4};
        if (starts_at_)
            canvas.text(static_cast<int>(std::ceil(std::max(*starts_at_ - age(), 0.01F))), left,
                        {.size = 56, .colour = vermilion});
        else
            kit::control(canvas, Control::a, left);
        canvas.label("@start", start_box.centre() + Vec2{50, -4}, {.size = 40, .colour = ink, .max_width = 240});
    }

    Ui ui_;
    Navigator& navigator_;
    PartyChoice choice_;
    LobbySeats seats_;
    LineupRef playing_;
    std::set<Controller> unplugged_;
    std::array<float, most_players> changed_at_{};
    float resumed_at_ = 0;
    std::optional<float> starts_at_;
    Form pills_;  // It is only drawn: each person's presses are heard apart.
};

}  // namespace

SceneRef lobby_scene(Ui ui, Navigator& navigator, PartyChoice choice) {
    return std::make_unique<LobbyScene>(ui, navigator, std::move(choice));
}

}  // namespace ennichi

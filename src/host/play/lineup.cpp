#include "host/play/lineup.hpp"

#include <algorithm>

namespace ennichi {

Player Player::person(const Studio& studio, std::optional<Controller> controller) {
    const Controller in_hand = controller.value_or(studio.in_hand);
    Player player{std::make_shared<Seat>(in_hand, in_hand.device == Device::pointer ? studio.pointer : nowhere),
                  controller};
    if (const auto pad = studio.pads.find(in_hand.unit); in_hand.device == Device::pad && pad != studio.pads.end())
        player.pad = pad->second;
    return player;
}

void Player::take(Stage& stage) const {
    if (seat)
        stage.give_to(seat);
    else if (inputs)
        stage.give_to(make_replay(*inputs));
    else
        stage.give_to_bot(bot.empty() ? stage.best_bot() : bot,
                          {.lapses = lapses[skill], .variety = skill > 0 ? fresh_seed() : 0});
}

bool Lineup::hear(const Event& event, const Studio& studio) {
    using Kind = Event::Kind;
    const auto owner = std::ranges::find_if(players, [&](const Player& player) {
        return player.seat && player.controller.value_or(event.from) == event.from;
    });
    if (owner == players.end() && event.from.device == Device::pad &&
        (event.kind == Kind::plugged || event.is_press())) {
        // A pad that comes back gets its own seat. Any other takes an empty one with a press.
        const auto known = studio.pads.find(event.from.unit);
        const std::string pad = known != studio.pads.end() ? known->second : "";
        auto empty =
            std::ranges::find_if(players, [&](const Player& player) { return player.unplugged && player.pad == pad; });
        if (empty == players.end() && event.is_press()) empty = std::ranges::find_if(players, &Player::unplugged);
        if (empty != players.end()) {
            empty->controller = event.from;
            empty->pad = pad;
            empty->unplugged = false;
        }
    }
    bool dropped = false;
    if (owner != players.end()) {
        dropped = event.kind == Kind::unplugged && (owner->controller || owner->seat->in_hand() == event.from);
        if (dropped && owner->controller) owner->unplugged = true;
        owner->seat->hear(event);
    }
    const bool people = std::ranges::any_of(players, [](const Player& player) { return player.seat != nullptr; });
    return dropped || (people && event.kind == Kind::focus_lost) || (event.is_press() && event.button == Button::menu);
}

void Lineup::settle() const {
    for (const Player& player : players)
        if (player.seat) player.seat->settle();
}

void Lineup::release_all() const {
    for (const Player& player : players)
        if (player.seat) player.seat->release_all();
}

std::optional<int> Lineup::unplugged() const {
    const auto found = std::ranges::find_if(players, &Player::unplugged);
    return found != players.end() ? std::optional(static_cast<int>(found - players.begin())) : std::nullopt;
}

LineupRef alone(const Studio& studio, const std::string& bot) {
    return std::make_shared<Lineup>(Lineup{{bot.empty() ? Player::person(studio) : Player{.bot = bot}}});
}

void draw_badge(Canvas& canvas, int player, Vec2 at, float size) {
    const auto view = canvas.view({.at = at, .scale = size / 52});
    const std::array triangle{Vec2{0, -32}, Vec2{31, 22}, Vec2{-31, 22}};
    const std::array diamond{Vec2{0, -31}, Vec2{29, 0}, Vec2{0, 31}, Vec2{-29, 0}};
    const std::array<Shape, most_players> shapes{Circle{{}, 25}, Rounded{{-23, -23, 46, 46}, 6}, triangle, diamond};
    canvas.shape(shapes[player], player_colours[player], 4);
    canvas.text(player + 1, {0, player == 2 ? 4 : 0}, {.size = 30, .colour = palette::ink});
}

}  // namespace ennichi

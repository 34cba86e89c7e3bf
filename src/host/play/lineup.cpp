#include "host/play/lineup.hpp"

#include <algorithm>

namespace ennichi {

Contestant Contestant::person(const Controllers& controllers, std::optional<Controller> controller) {
    const Controller in_hand = controller.value_or(controllers.in_hand);
    const Vec2 pointer = in_hand.device == Device::pointer ? controllers.pointer : nowhere;
    Contestant player{std::make_shared<Seat>(in_hand, pointer), controller};
    if (in_hand.device == Device::pad && controllers.pads.contains(in_hand.unit))
        player.pad = controllers.pads.at(in_hand.unit);
    return player;
}

RunOrder Contestant::order_for(const RunSpec& spec, int place) const {
    if (seat) return {spec};
    if (champion_inputs) return {spec, {.script = *champion_inputs}};
    if (skill == 0) return RunOrder::for_bot(spec, bot);
    if (bot.empty() && (spec.course->is_shared() || spec.course->kind == CourseKind::full))
        return RunOrder::for_bot(spec, std::string(cpu_bot),
                                 {.lapses = spec.course->is_shared() ? 0 : lapses[skill],
                                  .variety = place + 1,
                                  .skill = (skill - 1.0F) / (skills - 1)});
    if (spec.course->is_shared()) return RunOrder::for_bot(spec, bot);
    // A rival must play on the players' seed, and the author's proof has its own. An empty name with lapses gives the
    // game's expert or, if it has none, the masher.
    return RunOrder::for_bot(spec, bot == "expert" ? "" : bot, {.lapses = lapses[skill], .variety = place + 1});
}

bool Lineup::hear(const Event& event, const Controllers& controllers) {
    using Kind = Event::Kind;
    const auto owner =
        std::ranges::find_if(players, [&](const Contestant& player) { return player.holds(event.from); });
    bool dropped_out = false;
    if (event.kind == Kind::unplugged && event.from == undecided) undecided.reset();
    if (owner == players.end()) {
        reseat(event, controllers);
    } else {
        dropped_out = event.kind == Kind::unplugged && (owner->controller || owner->seat->in_hand() == event.from);
        if (dropped_out && owner->controller) owner->unplugged = true;
        owner->seat->hear(event);
    }
    const bool asked = event.is_press() && event.button == Button::menu;
    return asked || dropped_out || undecided || (event.kind == Kind::focus_lost && has_people());
}

/// A pad that comes back gets its own seat, if no other could be its own. Any other takes an empty one with a press.
void Lineup::reseat(const Event& event, const Controllers& controllers) {
    if (event.from.device != Device::pad || (event.kind != Event::Kind::plugged && !event.is_press())) return;
    const std::string pad = Contestant::person(controllers, event.from).pad;
    std::vector<int> empty, its_own;
    for (int place = 0; place < size(); ++place) {
        if (players[place].unplugged) empty.push_back(place);
        if (players[place].unplugged && players[place].pad == pad) its_own.push_back(place);
    }
    const std::vector<int>& possible = its_own.empty() && event.is_press() ? empty : its_own;
    if (possible.size() == 1) give_seat(possible.front(), event.from, controllers);
    if (possible.size() > 1 && !undecided) undecided = event.from;
}

void Lineup::give_seat(int player, Controller pad, const Controllers& controllers) {
    players[player].controller = pad;
    players[player].pad = Contestant::person(controllers, pad).pad;
    players[player].unplugged = false;
    if (undecided == pad) undecided.reset();
}

bool Lineup::has_people() const {
    return std::ranges::any_of(players, [](const Contestant& player) { return player.seat != nullptr; });
}

Contestant Lineup::contestant(int number) const {
    if (number < size()) return players[number];
    std::vector<int> free;
    for (int character = 0; character < cast_size; ++character)
        if (std::ranges::count(players, character, &Contestant::character) == 0) free.push_back(character);
    // With no person, they are whatever bot is being watched.
    Contestant guest = has_people() ? Contestant{.skill = guests_skill} : players.front();
    guest.character = free.at(number - size());
    return guest;
}

abi::Figure Lineup::figure(int number) const {
    const Contestant who = contestant(number);
    return {.seat = number, .number = number, .character = who.character, .is_cpu = !who.seat && has_people()};
}

void Lineup::settle() const {
    for (const Contestant& player : players)
        if (player.seat) player.seat->settle();
}

void Lineup::release_all() const {
    for (const Contestant& player : players)
        if (player.seat) player.seat->release_all();
}

std::optional<int> Lineup::unplugged() const {
    const auto found = std::ranges::find_if(players, &Contestant::unplugged);
    return found != players.end() ? std::optional(static_cast<int>(found - players.begin())) : std::nullopt;
}

LineupRef alone(const Controllers& controllers, const std::string& bot) {
    return std::make_shared<Lineup>(Lineup{{bot.empty() ? Contestant::person(controllers) : Contestant{.bot = bot}}});
}

}  // namespace ennichi

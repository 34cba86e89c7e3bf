#include "host/party/lobby_seats.hpp"

#include <algorithm>
#include <utility>

namespace ennichi {

LobbySeats::Member* LobbySeats::owner_of(const Event& event) {
    const auto is_on_keys = [](const Member& member) { return member.controller.device == Device::keyboard; };
    if (event.from.device == Device::keyboard && std::ranges::count_if(members, is_on_keys) == 1) {
        Member& alone = *std::ranges::find_if(members, is_on_keys);
        if (!event.is_press() || event.button != Button::a) return &alone;
        if (!std::exchange(alone.has_own_half, true)) alone.controller = event.from;
    }
    const auto found = std::ranges::find(members, event.from, &Member::controller);
    return found != members.end() ? &*found : nullptr;
}

bool LobbySeats::join(const Event& event) {
    if (people() == most_players) return false;
    Member joined{event.from, event.from.device != Device::keyboard || event.button == Button::a};
    while (is_taken(joined.character)) ++joined.character;
    members.push_back(std::move(joined));
    return true;
}

bool LobbySeats::is_taken(int character) const {
    return std::ranges::count(members, character, &Member::character) > 0;
}

void LobbySeats::change_character(Member& member, int way) const {
    int next = member.character;
    while (is_taken(next)) next = wrap(next + way, cast_size);
    member.character = next;
}

int LobbySeats::cpus() const {
    if (people() == 0) return 0;
    return std::clamp(cpus_.value_or(people() == 1 ? most_players : 0), people() == 1 ? 1 : 0, most_players - people());
}

void LobbySeats::change_cpus() { cpus_ = people() + cpus() == most_players ? 0 : cpus() + 1; }

bool LobbySeats::shares_keyboard() const {
    return std::ranges::count(members, Device::keyboard,
                              [](const Member& member) { return member.controller.device; }) > 1;
}

Lineup LobbySeats::lineup(const Controllers& controllers) const {
    Lineup made{.guests_skill = skill};
    for (const Member& member : members) {
        Contestant& person = made.players.emplace_back(Contestant::person(controllers, member.controller));
        person.character = member.character;
        person.has_both_halves = member.controller.device == Device::keyboard && !shares_keyboard();
    }
    for (int cpu = 0; cpu < cpus(); ++cpu) made.players.push_back(made.contestant(made.size()));
    return made;
}

}  // namespace ennichi

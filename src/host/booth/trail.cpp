#include "host/booth/trail.hpp"

#include "system/shared_memory.hpp"

namespace ennichi {

TrailRef shared_trail(const std::string& name, bool make) {
    return std::static_pointer_cast<Trail>(share_memory(name, sizeof(Trail), make));
}

std::string write_rush(const Lineup& lineup, const std::vector<rush::Tally>& tallies) {
    Json players = Json::array();
    for (std::size_t index = 0; index < tallies.size(); ++index) {
        const Player& player = lineup.players[index];
        Json json = Json::object({{"record", write_record(tallies[index].record())},
                                  {"person", player.seat != nullptr},
                                  {"skill", player.skill},
                                  {"pad", player.pad}});
        if (player.controller)
            json.set("device", static_cast<int>(player.controller->device)).set("unit", player.controller->unit);
        players.push(json);
    }
    return Json::object({{"players", players}}).line();
}

InterruptedRush read_rush(std::string_view text, const Studio& studio) {
    InterruptedRush found{std::make_shared<Lineup>(), {}};
    Document document(text, "the interrupted Rush");
    for (const Field& json : document.root()["players"].items()) {
        found.so_far.push_back(parse_record(json["record"].text(), "the interrupted Rush"));
        std::optional<Controller> controller;
        if (json["device"]) controller = {static_cast<Device>(json["device"].whole(0, 2)), json["unit"].whole()};
        // Pads have new ids now, so each waits for its own as after being unplugged.
        const bool on_a_pad = controller && controller->device == Device::pad;
        if (on_a_pad) controller->unit = -1;
        Player player = json["person"].flag() ? Player::person(studio, controller) : Player{};
        player.skill = json["skill"].whole(0, Player::skills);
        player.pad = json["pad"].text();
        player.unplugged = on_a_pad;
        found.lineup->players.push_back(std::move(player));
    }
    document.finish();
    return found;
}

}  // namespace ennichi

// Who is playing: one person with any device, or up to four players with one each.
#pragma once

#include "stage/stage.hpp"

namespace ennichi {

struct Contestant {
    static constexpr int skills = 3;
    /// How much a bot's mind wanders, by skill.
    static constexpr std::array<float, skills + 1> lapses{0, 2.0F, 0.7F, 0.15F};

    // A person has a seat, a champion a record, and a bot neither.
    std::shared_ptr<Seat> seat{};
    std::optional<Controller> controller{};  ///< Without one, every device is theirs.
    bool has_both_halves = false;            ///< Of the keyboard, since nobody else is on it.
    std::string pad{};                       ///< Which pad it is, to know it when it comes back.
    bool unplugged = false;
    std::optional<std::string> champion_inputs{};
    std::string champion_name{};
    std::string bot{};  ///< Empty for the game's best.
    int skill = 0;      ///< Of a Party's bot, from 1. With 0 it never lapses.

    int character = 0;

    static Contestant person(const Controllers& controllers, std::optional<Controller> controller = {});
    /// How a runner is to play for them. `place` is theirs in the lineup.
    [[nodiscard]] RunOrder order_for(const RunSpec& spec, int place) const;
    [[nodiscard]] bool holds(Controller device) const {
        return seat && (!controller || controller == device || (has_both_halves && device.device == Device::keyboard));
    }
};

struct Lineup {
    std::vector<Contestant> players;
    int guests_skill = 2;
    /// A pad that could be for any of several empty seats, so that its holder must be asked.
    std::optional<Controller> undecided{};

    /// Gives the event to whoever it belongs to. True if it should pause the game.
    bool hear(const Event& event, const Controllers& controllers);
    void give_seat(int player, Controller pad, const Controllers& controllers);
    /// These two do to every seat what Seat's do.
    void settle() const;
    void release_all() const;
    [[nodiscard]] bool has_people() const;
    /// A number past the last player's is a CPU that makes up the numbers, as a character that nobody else has.
    [[nodiscard]] Contestant contestant(int number) const;
    [[nodiscard]] abi::Figure figure(int number) const;
    /// The first player whose pad has dropped out.
    [[nodiscard]] std::optional<int> unplugged() const;
    [[nodiscard]] int size() const { return static_cast<int>(players.size()); }

private:
    void reseat(const Event& event, const Controllers& controllers);
};

using LineupRef = std::shared_ptr<Lineup>;
/// One person, or the bot of this name.
LineupRef alone(const Controllers& controllers, const std::string& bot = "");

}  // namespace ennichi

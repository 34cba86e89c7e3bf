// Who is playing: one person with any device, or up to four players with one each.
#pragma once

#include "stage/stage.hpp"

namespace ennichi {

inline constexpr std::array player_colours{rgb(0xFF6B4A), rgb(0x55BBFF), rgb(0xFFE14D), rgb(0xF4F0FF)};

struct Contestant {
    static constexpr int skills = 3;
    /// How much a bot's mind wanders, by skill.
    static constexpr std::array<float, skills + 1> lapses{0, 2.0F, 0.7F, 0.15F};

    // A person has a seat, a champion a record, and a bot neither.
    std::shared_ptr<Seat> seat{};
    std::optional<Controller> controller{};  ///< Without one, every device is theirs.
    std::string pad{};                       ///< Which pad it is, to know it when it comes back.
    bool unplugged = false;
    std::optional<std::string> champion_inputs{};
    std::string bot{};  ///< Empty for the game's best.
    int skill = 0;      ///< Of a Party's bot, from 1. With 0 it never lapses.

    static Contestant person(const Controllers& controllers, std::optional<Controller> controller = {});
    /// How a runner is to play for them. `place` is theirs in the lineup.
    [[nodiscard]] RunOrder order_for(const RunSpec& spec, int place) const;
};

struct Lineup {
    std::vector<Contestant> players;
    /// A pad that could be for any of several empty seats, so that its holder must be asked.
    std::optional<Controller> undecided{};

    /// Gives the event to whoever it belongs to. True if it should pause the game.
    bool hear(const Event& event, const Controllers& controllers);
    void give_seat(int player, Controller pad, const Controllers& controllers);
    /// These two do to every seat what Seat's do.
    void settle() const;
    void release_all() const;
    [[nodiscard]] bool has_people() const;
    /// The first player whose pad has dropped out.
    [[nodiscard]] std::optional<int> unplugged() const;
    [[nodiscard]] int size() const { return static_cast<int>(players.size()); }

private:
    void reseat(const Event& event, const Controllers& controllers);
};

using LineupRef = std::shared_ptr<Lineup>;
/// One person, or the bot of this name.
LineupRef alone(const Controllers& controllers, const std::string& bot = "");

/// A player's number on their own shape and colour, so that neither alone has to tell them apart.
void draw_badge(Canvas& canvas, int player, Vec2 at, float size = 52);

}  // namespace ennichi

#pragma once

#include "host/play/lineup.hpp"

namespace ennichi {

/// Who has joined, on what, and as whom.
class LobbySeats {
public:
    struct Member {
        Controller controller;
        /// On a keyboard, false until they have pressed one half's A.
        bool has_own_half = true;
        int character = 0;
        bool is_ready = false;
        Seat hand{};  ///< Their input, for the lobby alone.
    };

    std::vector<Member> members;
    int skill = 2;

    /// Null if it is nobody's. One person at a keyboard has all of it, until a second presses the other half's A.
    Member* owner_of(const Event& event);
    /// False if there is no seat for it.
    bool join(const Event& event);
    /// To the next character that way that no other person has.
    void change_character(Member& member, int way) const;
    void change_cpus();

    [[nodiscard]] int people() const { return static_cast<int>(members.size()); }
    /// Until it has been changed, a lone player has three, and friends have none.
    [[nodiscard]] int cpus() const;
    [[nodiscard]] bool shares_keyboard() const;
    /// The people, and then the CPUs.
    [[nodiscard]] Lineup lineup(const Controllers& controllers) const;

private:
    [[nodiscard]] bool is_taken(int character) const;

    std::optional<int> cpus_;
};

}  // namespace ennichi

// Two to four players in one game. It includes game.hpp, so it can be a party game's only header.
#pragma once

#include <ennichi/game.hpp>

#include <vector>

namespace ennichi {

/// One player, for the length of a tick. The host shows their score, and works out the places.
class Player {
public:
    Player(int its_seat, const Input& its_input, Context& game)
        : seat(its_seat), input(its_input), run_(game.state()) {}

    const int seat;  ///< From 0.
    const Input& input;

    /// 0 or 1. The first seats are the first team's.
    [[nodiscard]] int team() const { return state().team; }
    /// For their bursts and floating text. In a game of two teams it is the team's.
    [[nodiscard]] Colour colour() const;

    [[nodiscard]] int score() const { return state().score; }
    /// Their character is glad of a gain, and alarmed at a loss.
    void add_score(int points) const;
    /// Whoever goes out later is placed higher. The run ends when one player, or one team, is left.
    void knock_out() const;
    [[nodiscard]] bool is_out() const { return state().out_at > 0; }
    /// Ends the run with their team first, whatever the scores are.
    void win_for_team() const;
    /// Counts one more of what the course's `award` is for.
    void add_feat() const;
    /// Says where their character is. The pointer gives the direction from there.
    void set_hero(Vec2 at) const { state().hero = at; }

private:
    [[nodiscard]] abi::SeatState& state() const { return run_.seating.seats[seat]; }

    abi::RunState& run_;
};

/// All of them, in order of seat, those who are out too.
class Players {
public:
    Players(const detail::EverySeat& seats) : seats_(seats) {}

    [[nodiscard]] int size() const { return seats_.context.player_count(); }
    /// Throws if there is no such seat.
    [[nodiscard]] Player operator[](int seat) const;

    struct Iterator {
        const Players* players;
        int seat;

        Player operator*() const { return (*players)[seat]; }
        Iterator& operator++() {
            ++seat;
            return *this;
        }
        bool operator==(const Iterator&) const = default;
    };
    [[nodiscard]] Iterator begin() const { return {this, 0}; }
    [[nodiscard]] Iterator end() const { return {this, size()}; }

private:
    detail::EverySeat seats_;
};

/// A value for each player. Index it with a Player, one of `canvas.players()`, a bot's Hand or a seat's number.
template <class Value>
class PerPlayer {
public:
    explicit PerPlayer(const Context& game, const Value& each = {}) : values_(game.player_count(), each) {}
    PerPlayer(std::vector<Value> values) : values_(std::move(values)) {}

    decltype(auto) operator[](const auto& who) { return values_.at(seat_of(who)); }
    decltype(auto) operator[](const auto& who) const { return values_.at(seat_of(who)); }
    [[nodiscard]] int size() const { return static_cast<int>(values_.size()); }
    [[nodiscard]] auto begin() { return values_.begin(); }
    [[nodiscard]] auto end() { return values_.end(); }
    [[nodiscard]] auto begin() const { return values_.begin(); }
    [[nodiscard]] auto end() const { return values_.end(); }

private:
    static int seat_of(const auto& who) {
        if constexpr (requires { who.seat; })
            return who.seat;
        else
            return static_cast<int>(who);
    }

    std::vector<Value> values_;
};

/// West and East.
inline constexpr std::array team_colours{palette::vermilion, palette::teal};
/// What the host's scores and timer leave uncovered.
inline constexpr Rect party_field{0, 80, 1280, 560};

}  // namespace ennichi

/// Beside ENNICHI_GAME, in a game whose party courses have a struct of their own. Its bots are its own too.
#define ENNICHI_PARTY(Game, ...)                                                                                       \
    extern "C" ENNICHI_EXPORT const ennichi::abi::Module* ennichi_party_module() {                                     \
        return ennichi::detail::Wrapper<Game>::table(__VA_ARGS__);                                                     \
    }

// Plays a game's struct inside a test, with no host, so that the test can look at its members.
#pragma once

#include <ennichi/module.hpp>

#include <string>
#include <utility>

namespace ennichi {

struct TrialSetup {
    std::string course_id{};
    std::string course{};
    int level = 1;
    std::uint64_t seed = 1;
    int seconds = 0;  ///< 0 is no time limit.
    bool timeout_wins = false;
    int players = 1;
    std::vector<int> teams{};  ///< The size of each.
};

template <class Game>
class Trial {
    TrialSetup setup_;
    abi::RunState run_ = [this] {
        auto run = referee::open(setup_.course_id, setup_.course, setup_.level, setup_.seed, ticks(setup_.seconds));
        referee::seat(run, setup_.players, setup_.teams);
        return run;
    }();
    Context context_{run_};
    std::array<Input, abi::most_seats> last_;

public:
    Game game = detail::make_game<Game>(context_);

    explicit Trial(TrialSetup setup = {}) : setup_(std::move(setup)) { detail::start_game(game, context_); }

    /// Plays `count` ticks of one input.
    void tick(const Input& input = {}, int count = 1) { tick_all({input}, count); }

    /// The same, with an input for each seat.
    void tick_all(const std::array<Input, abi::most_seats>& inputs, int count = 1) {
        for (; count > 0; --count) {
            for (int seat = 0; seat < abi::most_seats; ++seat) last_[seat] = inputs[seat].following(last_[seat]);
            referee::begin_tick(run_);
            detail::tick_game(game, last_.data(), context_);
            if (referee::end_tick(run_, setup_.timeout_wins)) detail::end_game(game, run_);
        }
    }

    [[nodiscard]] Context& context() { return context_; }
    [[nodiscard]] bool won() const { return run_.outcome == abi::Outcome::won; }
    [[nodiscard]] bool lost() const { return run_.outcome == abi::Outcome::lost; }
    [[nodiscard]] int score() const { return run_.score; }
    [[nodiscard]] int score(int seat) const { return run_.seating.seats.at(seat).score; }
    [[nodiscard]] int place(int seat) const { return run_.seating.place_of(seat); }
};

}  // namespace ennichi

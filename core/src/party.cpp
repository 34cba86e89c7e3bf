#include <ennichi/party.hpp>

#include <stdexcept>
#include <tuple>

namespace ennichi {

int abi::Seating::score_of_side(int side) const {
    int sum = 0;
    for (int seat = 0; seat < count; ++seat) sum += side_of(seat) == side ? seats[seat].score : 0;
    return sum;
}

int abi::Seating::place_of(int seat) const {
    const auto standing = [this](int side) {
        int lasted = 0;
        for (int member = 0; member < count; ++member)
            if (side_of(member) == side)
                lasted = std::max(lasted, seats[member].out_at > 0 ? seats[member].out_at : INT32_MAX);
        return std::tuple(teams > 0 && side == winning_team, lasted, score_of_side(side));
    };
    int place = 1;
    for (int side = 0; side < (teams > 0 ? teams : count); ++side)
        place += standing(side) > standing(side_of(seat)) ? 1 : 0;
    return place;
}

Colour abi::Figure::colour() const {
    return std::array{rgb(0xFF6B4A), rgb(0x55BBFF), rgb(0xFFE14D), rgb(0xF4F0FF)}.at(number);
}

std::vector<Vec2> Context::starting_places(Rect area) const {
    std::vector<Vec2> places{area.at(0, 0), area.at(1, 0), area.at(0, 1), area.at(1, 1)};
    places.resize(player_count());
    return places;
}

Colour Player::colour() const {
    return run_.seating.teams > 1 ? team_colours[team()] : abi::Figure{.number = seat}.colour();
}

void Player::add_score(int points) const {
    if (run_.settled || points == 0) return;
    state().score += points;
    (points > 0 ? state().gained_at : state().lost_at) = run_.tick;
}

void Player::knock_out() const {
    if (!run_.settled && !is_out()) state().out_at = std::max(run_.tick, 1);
}

void Player::win_for_team() const {
    if (run_.outcome != abi::Outcome::playing) return;
    run_.seating.winning_team = team();
    Context(run_).send_result(true);
}

void Player::add_feat() const {
    if (!run_.settled) ++state().feats;
}

Player Players::operator[](int seat) const {
    if (seat < 0 || seat >= size()) throw std::out_of_range("there is no seat " + std::to_string(seat));
    return {seat, seats_.inputs[seat], seats_.context};
}

}  // namespace ennichi

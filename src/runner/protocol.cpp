#include "runner/protocol.hpp"

#include <algorithm>

namespace ennichi {

Result RunStatus::result() const {
    Result result{.success = outcome == abi::Outcome::won, .score = score, .ticks = has_result() ? end_tick : tick};
    for (const abi::Stat& stat : stats) {
        const std::string name(stat.name.begin(), std::ranges::find(stat.name, '\0'));
        if (!name.empty()) result.stats[name] = stat.value;
    }
    for (int seat = 0; seat < seating.count && seating.count > 1; ++seat) {
        result.seats.push_back({seating.seats[seat].score, seating.place_of(seat), seating.seats[seat].feats});
        if (score == 0) result.score = std::max(result.score, seating.score_of_side(seating.side_of(seat)));
    }
    return result;
}

abi::Moment RunStatus::completed(abi::Moment moment) const {
    if (waiting_for_bot) moment.fraction = 1;
    moment.seconds = std::max(0.0F, tick - 1 + moment.fraction) * seconds_per_tick;
    moment.score = score;
    moment.outcome = outcome;
    moment.since_result = has_result() ? std::max(0.0F, moment.seconds - end_tick * seconds_per_tick) : 0;
    return moment;
}

BySeat<abi::Figure> usual_cast() {
    BySeat<abi::Figure> cast;
    for (int seat = 0; seat < most_players; ++seat) cast[seat] = {.number = seat, .character = seat};
    return cast;
}

BySeat<abi::Figure> RunStatus::completed(BySeat<abi::Figure> cast) const {
    const auto is_fresh = [this](int at) { return at > 0 && tick - at < ticks(0.6); };
    for (int seat = 0; seat < seating.count; ++seat) {
        const abi::SeatState& state = seating.seats[seat];
        abi::Figure& figure = cast[seat];
        figure.seat = seat;
        figure.team = state.team;
        figure.score = state.score;
        figure.place = seating.place_of(seat);
        figure.is_out = state.out_at > 0;
        if (is_fresh(state.gained_at)) figure.mood = Mood::joy;
        if (is_fresh(state.lost_at) && state.lost_at >= state.gained_at) figure.mood = Mood::alarm;
        if (has_result()) figure.mood = figure.place == 1 && outcome == abi::Outcome::won ? Mood::joy : Mood::alarm;
        if (figure.is_out && (!has_result() || figure.mood != Mood::joy)) figure.mood = Mood::dizzy;
    }
    return cast;
}

}  // namespace ennichi

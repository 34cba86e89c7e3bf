#include "match/match.hpp"

#include <algorithm>
#include <numeric>

namespace ennichi {

void Match::count(const Course& course, RoundRuns runs) {
    score_round(course, runs);
    ++rounds_played_;
    past_marks_.push_back(marks());
    for (int player = 0; player < players(); ++player) {
        if (!runs[player]) continue;
        Record& run = runs_[player].emplace_back(std::move(*runs[player]));
        run.mode = mode_;
        if (std::ssize(runs_[player]) != rounds_played_) run.round = rounds_played_;
        if (run.ending == Ending::crashed) drop_game(run.game);
    }
}

void Match::drop_game(const std::string& id) {
    dropped_games_.insert(id);
    forget_game(id);
}

bool Match::expects(const Course& course, const RoundRuns& runs) const {
    const Record* first = nullptr;
    for (int player = 0; player < players(); ++player) {
        if (runs[player].has_value() != (course.is_shared() ? player == 0 : in_play(player))) return false;
        if (!runs[player]) continue;
        const Record& run = *runs[player];
        if (first == nullptr) first = &run;
        const bool same_for_all = run.game == first->game && run.course == first->course;
        if (!same_for_all || dropped_games_.contains(run.game) || !calls_for(course, run)) return false;
    }
    return first != nullptr;
}

Record Match::record_of_player(Record header, int player, int score) const {
    header.mode = mode_;
    header.ending = decided() ? Ending::finished : Ending::abandoned;
    header.result.score = score;
    header.rounds = runs_[player];
    for (const Record& run : header.rounds) {
        header.result.ticks += run.result.ticks;
        if (!run.bot.empty()) header.bot = run.bot;
    }
    for (const Record& run : runs_[0])
        for (const Record::SeatLog& seat : run.seats)
            if (seat.number == player && !seat.bot.empty()) header.bot = seat.bot;
    return header;
}

Record Match::record_of_party(Record header, const std::vector<int>& scores) const {
    header.game = party_id;
    Record party = header;
    for (int player = 0; player < players(); ++player)
        party.players.push_back(record_of_player(header, player, scores[player]));

    const Record& first = party.players.front();
    party.mode = first.mode;
    party.ending = first.ending;
    party.result.score = std::ranges::max(scores);
    for (const Record& player : party.players) party.result.ticks = std::max(party.result.ticks, player.result.ticks);
    const bool has_people = std::ranges::count(party.players, "", &Record::bot) > 0;
    if (!has_people) party.bot = first.bot;
    return party;
}

std::vector<int> best_first(const std::vector<int>& marks) {
    std::vector<int> order(marks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](int a, int b) { return marks[a] != marks[b] ? marks[a] > marks[b] : a < b; });
    return order;
}

bool has_failure(const RoundRuns& runs) {
    return std::ranges::any_of(runs, [](const auto& run) { return run && run->ending == Ending::crashed; });
}

}  // namespace ennichi

#include "match/awards.hpp"

#include <algorithm>

namespace ennichi {
namespace {

int presses_in(const std::string& inputs, int length) {
    InputReader reader(inputs);
    int presses = 0;
    for (int tick = 0; tick < length; ++tick) presses += reader.next().pressed_buttons != 0 ? 1 : 0;
    return presses;
}

/// The one player with the most of something, if that is more than none.
std::optional<int> leader_in(const std::vector<int>& counts) {
    const auto most = std::ranges::max_element(counts);
    if (*most <= 0 || std::ranges::count(counts, *most) > 1) return std::nullopt;
    return static_cast<int>(most - counts.begin());
}

class Judge {
public:
    Judge(const Match& match, const Catalogue& catalogue) : match_(match) {
        for (const RoundRuns& runs : rounds_of(match.record())) {
            if (has_failure(runs)) continue;
            if (runs[0] && !runs[0]->seats.empty())
                watch_shared(*runs[0], RunSpec::of(*runs[0], catalogue));
            else
                watch_side_by_side(runs);
        }
        // The better awards come first.
        offer_to_leader(firsts_, {"Lightning hands", "はやわざ めいじん"},
                        {"First to finish ×{}", "いちばんのり {}かい"});
        offer_for_places();
        offer_to_leader(presses_, {"Busiest fingers", "れんだの おに"}, {"{} presses", "{}かい おした"});
        offer_to_leader(team_wins_, {"Best teammate", "たよれる なかま"}, {"Team wins ×{}", "チームで {}しょう"});
        for (int player = 0; player < match.players(); ++player) {
            offer(player, cleared_, {"Stall hopper", "やたい めぐり"}, {"Cleared ×{}", "{}かい クリア"});
            offer(player, team_wins_, {"Team spirit", "なかま おもい"}, {"Team wins ×{}", "チームで {}しょう"});
            offer(player, scored_, {"Hard worker", "がんばりや"}, {"Scored {} in all", "ぜんぶで {}てん とった"});
            offer(player, presses_, {"Never gave up", "あきらめない こころ"}, {"{} presses", "{}かい おした"});
        }
    }

    [[nodiscard]] std::vector<Award> decide() const {
        std::vector<Award> awards(match_.players());
        for (const bool may_repeat : {false, true})
            for (const auto& [player, award] : offers_) {
                const auto is_the_same = [&title = award.title](const Award& given) {
                    return given.title.english == title.english;
                };
                if (awards[player].title.empty() && (may_repeat || std::ranges::none_of(awards, is_the_same)))
                    awards[player] = award;
            }
        for (Award& award : awards)
            if (award.title.empty())
                award = {{"Calm as the moon", "おちつき めいじん"}, {"Took it all in", "じっくり みていた"}};
        return awards;
    }

private:
    void watch_shared(const Record& run, const RunSpec& spec) {
        std::vector<int> feats(match_.players());
        for (std::size_t seat = 0; seat < run.seats.size(); ++seat) {
            const int player = run.seats[seat].number;
            if (player >= match_.players()) continue;
            const SeatResult& result = run.result.seats.at(seat);
            feats[player] = result.feats;
            scored_[player] += result.score;
            presses_[player] += presses_in(run.seats[seat].inputs, run.result.ticks);
            team_wins_[player] += !spec.course->teams.empty() && run.result.success && result.place == 1 ? 1 : 0;
        }
        if (const auto player = leader_in(feats); player && !spec.course->award.empty())
            offers_.emplace_back(*player, Award{spec.course->award, spec.game->title});
    }

    void watch_side_by_side(const RoundRuns& runs) {
        std::vector<int> haste(runs.size());
        for (std::size_t player = 0; player < runs.size(); ++player) {
            if (!runs[player]) continue;
            const Result& result = runs[player]->result;
            presses_[player] += presses_in(runs[player]->inputs, result.ticks);
            cleared_[player] += result.success ? 1 : 0;
            haste[player] = result.success ? longest_run - result.ticks : 0;
        }
        if (const auto first = leader_in(haste)) ++firsts_[*first];
    }

    void offer_for_places() {
        const std::vector<int> marks = match_.marks(), places = places_of(marks, std::greater<>());
        std::vector<int> climbed(marks.size());
        for (const std::vector<int>& earlier : match_.past_marks())
            for (std::size_t player = 0; player < marks.size(); ++player)
                climbed[player] =
                    std::max(climbed[player], places_of(earlier, std::greater<>())[player] - places[player]);
        offer_to_leader(climbed, {"Great comeback", "だいぎゃくてん"}, {"Places climbed: {}", "{}にん ぬいた"});

        std::vector<int> behind(marks.size());
        for (int player = 0; player < match_.players(); ++player) {
            behind[player] = std::ranges::max(marks) - marks[player];
            if (places[player] == 2 && behind[player] <= 3 && marks[player] > 0)
                offer(player, behind, {"So very close", "おしかったね"}, {"Only {} behind", "たった {}てんさ"});
        }
    }

    void offer(int player, const std::vector<int>& counts, const Phrase& title, Wording reason) {
        if (counts[player] > 0) offers_.emplace_back(player, Award{title, reason(counts[player])});
    }
    void offer_to_leader(const std::vector<int>& counts, const Phrase& title, Wording reason) {
        if (const auto player = leader_in(counts)) offer(*player, counts, title, reason);
    }

    const Match& match_;
    std::vector<int> presses_ = std::vector<int>(match_.players());
    std::vector<int> firsts_ = presses_, cleared_ = presses_, team_wins_ = presses_, scored_ = presses_;
    std::vector<std::pair<int, Award>> offers_;
};

}  // namespace

std::vector<Award> awards_of(const Match& match, const Catalogue& catalogue) {
    return Judge(match, catalogue).decide();
}

}  // namespace ennichi

#include "match/match.hpp"
#include "scores/score_book.hpp"
#include "system/places.hpp"
#include "tools/tools.hpp"

namespace ennichi {
namespace {

Json describe(const BoardKey& key, const Course& course, const std::vector<Score>& scores) {
    Json entries = Json::array();
    for (const Score& score : scores)
        entries.push(Json::object(
            {{"score", score.result.score}, {"name", score.name}, {"value", course.shown_measure().of(score.result)}}));
    return Json::object({{"game", key.game},
                         {"course", key.course},
                         {"level", key.level},
                         {"measure", course.shown_measure().name},
                         {"entries", entries}});
}

void print(const BoardKey& key, const Course& course, const std::vector<Score>& scores) {
    const Measure& measure = course.shown_measure();
    fmt::print("{} {}, level {}, by {}\n", key.game, key.course, key.level, measure.name);
    const auto is_better = [&](const Score& a, const Score& b) {
        return std::is_gt(course.compare(a.result, b.result));
    };
    const std::vector<int> places = places_of(scores, is_better);
    for (std::size_t row = 0; row < scores.size(); ++row)
        fmt::print("{:>5}  {:>10}  {}\n", places[row], measure.of(scores[row].result), scores[row].name);
}

}  // namespace

int run_boards(const Catalogue& catalogue, const fs::path& data_folder, bool json) {
    ScoreBook book(catalogue, data_folder, spare_folders());
    if (const auto fault = book.read_block_list(data_folder)) fmt::print(stderr, "{}\n", *fault);
    for (const std::string& refusal : book.catch_up()) fmt::print(stderr, "{}\n", refusal);

    Json all = Json::array();
    bool any = false;
    for (const BoardKey& key : book.keys()) {
        const std::vector<Score>& scores = book.board(key);
        if (scores.empty()) continue;  // All of it is hidden.
        any = true;
        if (json)
            all.push(describe(key, *key.course_in(catalogue), scores));
        else
            print(key, *key.course_in(catalogue), scores);
    }
    if (json) fmt::print("{}", all.page());
    if (!json && !any) fmt::print("No score is on a board yet.\n");
    return status_done;
}

}  // namespace ennichi

#include "match/rush.hpp"

#include "system/platform.hpp"

#include <algorithm>

namespace ennichi::rush {
namespace {

constexpr int rounds_per_step = 4, rounds_per_boss = 10;
constexpr int percent_per_step = 15;

}  // namespace

const Course& course() {
    static const Course ranking = [] {
        Course made;
        made.id = endless;
        made.has_levels = false;
        made.medals = {5, 12, 24};
        return made;
    }();
    return ranking;
}

Round Round::of(std::int64_t rush_seed, int number, bool in_showcase) {
    const auto seed = static_cast<std::int64_t>(Rng(Rng(rush_seed).bits() + number).bits() & largest_seed);
    if (in_showcase) return {number, 1, 1, false, seed};
    const int steps = (number - 1) / rounds_per_step;
    const double speed = (100 + steps * percent_per_step) / 100.0;
    return {number, std::min(1 + (number - 1) / rounds_per_boss, top_level), std::min<double>(speed, top_rush_speed),
            number % rounds_per_boss == 0, seed};
}

bool Tally::expects(const Record& played, const Course& its_course) const {
    const Round due = round();
    return lives_ > 0 && played.seed == due.seed && played.speed == due.speed &&
           played.level == (its_course.has_levels ? due.level : 1) &&
           (its_course.kind == CourseKind::rush || (due.boss && its_course.kind == CourseKind::boss));
}

void Tally::count(const Record& played) {
    if (played.result.success) {
        ++wins_;
        if (round().boss) lives_ = std::min(lives_ + 1, rush::lives);
    } else if (played.ending != Ending::crashed && !showcase_) {
        --lives_;
    }
    rounds_.push_back(played);
}

Record Tally::record() const {
    Record made;
    made.game = rush_id;
    made.course = showcase_ ? showcase : endless;
    made.seed = seed_;
    made.result.score = wins_;
    for (const Record& played : rounds_) {
        made.result.ticks += played.result.ticks;
        if (!played.bot.empty()) made.bot = played.bot;
    }
    made.ending = lives_ == 0 || showcase_ ? Ending::finished : Ending::abandoned;
    made.medal = lives_ == 0 ? course().medal(made.result) : 0;
    made.played_at = local_time();
    made.mode = "rush";
    made.rules = version;
    made.rounds = rounds_;
    return made;
}

Bag::Bag(const std::vector<GameRef>& games, std::int64_t seed) : rng_(Rng(seed).fork()) {
    for (const GameRef& game : games) {
        if (!game->courses_of(CourseKind::rush).empty()) quick_.all.push_back(game);
        if (!game->courses_of(CourseKind::boss).empty()) bosses_.all.push_back(game);
    }
}

std::optional<RunSpec> Bag::draw(const Round& round) {
    if (quick_.all.empty()) return std::nullopt;
    const bool boss = round.boss && !bosses_.all.empty();
    Pile& pile = boss ? bosses_ : quick_;
    // A lone boss has no choice of turn, so the round before it must leave its game alone.
    const bool lone_boss_next = bosses_.all.size() == 1 && (round.number + 1) % rounds_per_boss == 0;
    const auto fresh = [&](const GameRef& game) {
        return game != last_ && !(lone_boss_next && game == bosses_.all[0]);
    };
    if (std::ranges::none_of(pile.left, fresh)) {
        std::vector<GameRef> refill = pile.all;
        std::erase_if(refill, [&](const GameRef& game) { return std::ranges::count(pile.left, game) > 0; });
        rng_.shuffle(refill);
        pile.left.insert(pile.left.end(), refill.begin(), refill.end());
    }
    auto drawn = std::ranges::find_if(pile.left, fresh);
    if (drawn == pile.left.end()) drawn = pile.left.end() - (pile.left.back() == last_ && pile.left.size() > 1 ? 2 : 1);
    last_ = *drawn;
    pile.left.erase(drawn);
    return RunSpec(last_, rng_.pick(last_->courses_of(boss ? CourseKind::boss : CourseKind::rush)), round.level,
                   round.seed);
}

void Bag::remove(const GameRef& game) {
    for (Pile* pile : {&quick_, &bosses_}) {
        std::erase(pile->all, game);
        std::erase(pile->left, game);
    }
}

}  // namespace ennichi::rush

#include "scores/score.hpp"

#include "match/rush.hpp"

namespace ennichi {

const Course* BoardKey::course_in(const Catalogue& catalogue) const {
    if (game == rush_id) return course == rush::endless ? &rush::course() : nullptr;
    if (const GameRef found = catalogue.find(game))
        for (const auto& known : found->courses)
            if (known->id == course) return known.get();
    return nullptr;
}

Score Score::of(const Record& record, std::string file, const Catalogue& catalogue) {
    Score score{{record.game, record.course, record.level},
                record.identity(),
                std::move(file),
                record.result,
                0,
                record.played_at};
    const Course* course = score.board.course_in(catalogue);
    if (course != nullptr && record.may_rank() && course->ranks(record.result)) {
        score.standing = Standing::ranked;
        score.medal = course->medal(record.result);
    }
    return score;
}

}  // namespace ennichi

#include "match/single_course.hpp"

namespace ennichi {

Record SingleCourse::record() const {
    if (decided()) return runs_of(0).front();
    Record unplayed = round_.spec.record();
    unplayed.ending = Ending::abandoned;
    return unplayed;
}

void SingleCourse::score_round(const Course& course, const RoundRuns& runs) {
    for (int player = 0; player < players(); ++player)
        for (const std::optional<Record>& other : runs)
            if (runs[player] && other && std::is_gt(course.compare(runs[player]->result, other->result)))
                ++beaten_[player];
}

bool SingleCourse::calls_for(const Course& course, const Record& run) const {
    return !decided() && course.id == round_.spec.course->id && run.seed == round_.spec.seed;
}

}  // namespace ennichi

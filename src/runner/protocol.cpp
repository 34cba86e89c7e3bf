#include "runner/protocol.hpp"

#include <algorithm>

namespace ennichi {

Result RunStatus::result() const {
    Result result{.success = outcome == abi::Outcome::won, .score = score, .ticks = has_result() ? end_tick : tick};
    for (const abi::Stat& stat : stats) {
        const std::string name(stat.name.begin(), std::ranges::find(stat.name, '\0'));
        if (!name.empty()) result.stats[name] = stat.value;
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

}  // namespace ennichi

#include "records/course.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ennichi {

int Measure::of(const Result& result) const {
    if (name == "score") return result.score;
    if (name == "ticks") return result.ticks;
    if (name == "success") return result.success ? 1 : 0;
    const auto stat = result.stats.find(name);
    return stat != result.stats.end() ? stat->second : 0;
}

std::strong_ordering Course::compare(const Result& a, const Result& b) const {
    if (!ranks(a) || !ranks(b)) return ranks(a) <=> ranks(b);
    for (const Measure& measure : order)
        if (const auto verdict = measure.compare(measure.of(a), measure.of(b)); std::is_neq(verdict)) return verdict;
    return std::strong_ordering::equal;
}

bool Course::earns_a_place(const Result& result) const {
    if (!ranks(result)) return false;
    const Measure& measure = shown_measure();
    if (measure.high_is_best) return measure.of(result) != 0;
    // Where less is better, doing nothing would lead the board.
    return result.success || result.score != 0;
}

int Course::medal(const Result& result) const {
    if (!ranks(result)) return 0;
    const auto earned = [&](int mark) { return std::is_gteq(medal_measure.compare(medal_measure.of(result), mark)); };
    return static_cast<int>(std::ranges::count_if(medals, earned));
}

bool Course::is_close_to_a_medal(const Result& result) const {
    const int won = medal(result);
    if (!ranks(result) || won == std::ssize(medals)) return false;
    const std::int64_t mark = medals[won];
    return 10 * std::abs(mark - medal_measure.of(result)) <= std::abs(mark);
}

std::string Course::layout() const {
    // A checkout on Windows may add carriage returns, and is still the same course.
    std::string text = fmt::format("{} {} {}", time_limit, timeout_wins, bytes);
    for (const int size : teams) text += fmt::format(" team of {}", size);
    std::erase(text, '\r');
    return fingerprint(text);
}

std::string fingerprint(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;  // FNV-1a
    for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3;
    return fmt::format("{:016x}", hash);
}

}  // namespace ennichi

#include <ennichi/context.hpp>
#include <ennichi/courses.hpp>

#include <bitset>
#include <charconv>
#include <cmath>
#include <stdexcept>
#include <string>

namespace ennichi {

using Kind = abi::Cue::Kind;

void Context::hold_clock() {
    // begin_tick has already taken this tick off the clock. Put it back, but only once.
    if (!run_.clock_held && run_.ticks_left != abi::RunState::untimed) ++run_.ticks_left;
    run_.clock_held = true;
}

void Context::send_result(bool success) {
    if (!over()) run_.outcome = success ? abi::Outcome::won : abi::Outcome::lost;
}

void Context::set_score(int points) {
    if (!run_.settled) run_.score = points;
}

void Context::set_stat(std::string_view name, int value) {
    if (run_.settled) return;
    for (abi::Stat& stat : run_.stats) {
        // Slots fill in order, so reaching a free one means that the name is new.
        const bool is_free = stat.name[0] == '\0';
        if (is_free && name.size() < stat.name.size()) name.copy(stat.name.data(), name.size());
        if (name == stat.name.data()) {
            stat.value = value;
            return;
        }
    }
    throw std::length_error("the stat \"" + std::string(name) +
                            "\" does not fit: use up to 16 names of up to 23 bytes");
}

void Context::sound(std::string_view name, int step) {
    emit({.kind = Kind::sound, .words = name, .amount = static_cast<float>(step)});
}

void Context::music(std::string_view name) {
    run_.pulse = {};
    emit({.kind = Kind::music, .words = name});
}

void Context::music(std::string_view name, float tempo, float first_beat) {
    if (std::isnan(tempo) || tempo < 10 || tempo > 1000)
        throw std::out_of_range("a tempo must be from 10 to 1000 beats a minute");
    std::uint64_t piece = 0;
    for (const unsigned char byte : name) piece = Rng(piece ^ byte).bits();
    if (run_.pulse.piece == piece && run_.pulse.tempo == tempo) return;
    run_.pulse = {tempo, seconds() + first_beat, piece};
    emit({.kind = Kind::music, .words = name, .amount = tempo});
}

float abi::Pulse::beat_at(float seconds) const {
    if (tempo == 0) throw std::logic_error("beat() needs a tempo: call game.music(name, tempo) in the constructor");
    return (seconds - first_at) * tempo / 60;
}

void Context::burst(Vec2 at, Colour colour, int count, Particles particles) {
    emit(
        {.kind = Kind::burst, .at = at, .colour = colour, .amount = static_cast<float>(count), .particles = particles});
}

void Context::float_text(Vec2 at, std::string_view words, Colour colour, float size) {
    emit({.kind = Kind::text, .words = words, .at = at, .colour = colour, .amount = size});
}

void Context::float_points(Vec2 at, int points, Colour colour) {
    std::array<char, 16> digits{'+'};
    char* const start = points < 0 ? digits.data() : digits.data() + 1;  // A minus sign overwrites the plus.
    const char* end = std::to_chars(start, &digits.back(), points).ptr;
    float_text(at, {digits.data(), end}, colour);
}

void Context::shake(float pixels) { emit({.kind = Kind::shake, .amount = pixels}); }
void Context::hit_stop(float seconds) { emit({.kind = Kind::hit_stop, .amount = seconds}); }
void Context::log(std::string_view line) { emit({.kind = Kind::log, .words = line}); }

void Context::emit(const abi::Cue& cue) const {
    if (run_.cue != nullptr) run_.cue(run_.host, &cue);
}

abi::RunState referee::open(std::string_view course_id, std::string_view course, int level, std::uint64_t seed,
                            int time_limit) {
    abi::RunState run;
    run.course_id = course_id;
    run.course = course;
    run.level = level;
    run.rng = Rng(seed).fork();
    if (time_limit > 0) run.ticks_left = run.time_limit = time_limit;
    // No time has been spent yet, so a call of hold_clock() before the first tick must not add any.
    run.clock_held = true;
    return run;
}

void referee::begin_tick(abi::RunState& run) {
    ++run.tick;
    run.clock_held = run.settled;  // After the result the clock has stopped, so hold_clock() must not add to it.
    if (!run.settled && run.ticks_left > 0) --run.ticks_left;
}

void referee::seat(abi::RunState& run, int players, const std::vector<int>& teams) {
    run.seating = {.count = players, .teams = static_cast<int>(teams.size())};
    for (int seat = 0; seat < players; ++seat)
        run.seating.seats[seat].team = teams.size() > 1 && seat >= teams[0] ? 1 : 0;
}

namespace {

/// Players who are all on one team go on to the last, and then have lost.
void end_if_one_side_is_left(abi::RunState& run) {
    const abi::Seating& seating = run.seating;
    std::bitset<abi::most_seats> sides;
    for (int seat = 0; seat < seating.count; ++seat)
        if (seating.seats[seat].out_at == 0) sides.set(seating.side_of(seat));
    const bool together = seating.teams == 1;
    if (sides.count() <= (together ? 0U : 1U)) Context(run).send_result(!together);
}

}  // namespace

bool referee::end_tick(abi::RunState& run, bool timeout_wins) {
    if (run.seating.count > 1) end_if_one_side_is_left(run);
    if (run.ticks_left == 0) Context(run).send_result(timeout_wins);
    if (run.settled || run.outcome == abi::Outcome::playing) return false;
    run.end_tick = run.tick;
    run.settled = true;
    run.clock_held = true;
    return true;
}

std::vector<std::string_view> lines_of(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::vector<std::string_view> lines;
    while (true) {
        // Files that were joined end to end have the mark on later lines too.
        if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
        if (text.empty()) return lines;
        lines.push_back(text.substr(0, text.find_first_of("\r\n")));
        text.remove_prefix(lines.back().size());
        if (text.starts_with('\r')) text.remove_prefix(1);
        if (text.starts_with('\n')) text.remove_prefix(1);
    }
}

}  // namespace ennichi

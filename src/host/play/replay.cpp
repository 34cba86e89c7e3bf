#include "host/play/replay.hpp"

#include "stage/cast.hpp"

#include <algorithm>

namespace ennichi {

std::vector<Replay::Part> Replay::parts_of(const Record& record, const Catalogue& catalogue) {
    std::vector<Part> parts;
    for (const RoundRuns& runs : rounds_of(record)) {
        Part part{.start = parts.empty() ? 0 : parts.back().start + parts.back().length};
        for (const std::optional<Record>& run : runs) {
            part.orders.emplace_back();
            if (!run) continue;
            part.orders.back() = RunOrder::for_replay(RunSpec::of(*run, catalogue), *run);
            part.speed = run->speed;
            part.length = std::max(part.length, run->result.ticks);
        }
        if (part.start + part.length > longest_run) throw Error("it is longer than twelve hours");
        parts.push_back(std::move(part));
    }
    std::erase_if(parts, [](const Part& part) {
        return std::ranges::none_of(part.orders, [](const auto& order) { return order.has_value(); });
    });
    if (parts.empty()) throw Error("it was left before any game was played");
    return parts;
}

int Replay::now() const {
    int furthest = 0;
    for (const Stage* stage : stages_->stages()) furthest = std::max(furthest, stage->tick());
    return parts_[part_].start + std::min(furthest, parts_[part_].length);
}

void Replay::load(std::size_t part) {
    std::vector<std::unique_ptr<Stage>> stages;
    for (const std::optional<RunOrder>& order : parts_[part].orders)
        stages.push_back(order ? std::make_unique<Stage>(services_, *order) : nullptr);
    stages_ = std::make_unique<SplitScreen>(std::move(stages));
    for (SplitScreen::Tag& tag : stages_->tags) {
        tag.who.character = characters_.at(tag.who.number);
        tag.name = character_name(tag.who.character);
    }
    part_ = part;
}

void Replay::seek(int tick) {
    tick = std::clamp(tick, 0, length());
    const auto after = std::ranges::upper_bound(parts_, tick, {}, &Part::start);
    const std::size_t part = after - parts_.begin() - 1;
    if (!stages_ || part != part_) load(part);
    for (Stage* stage : stages_->stages()) stage->seek(tick - parts_[part].start);
}

bool Replay::advance(double seconds, double speed) {
    for (Stage* stage : stages_->stages()) stage->speed = speed * parts_[part_].speed;
    stages_->advance(seconds);
    if (!stages_->done()) return true;
    if (part_ + 1 == parts_.size()) return false;
    load(part_ + 1);
    return true;
}

}  // namespace ennichi

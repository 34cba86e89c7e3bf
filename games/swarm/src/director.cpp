#include "director.hpp"

#include <utility>

namespace swarm {
namespace {

constexpr int breather = ticks(2.5), warning_time = ticks(2);
constexpr float most_heat = 14;

}  // namespace

Director::Director(Programme programme, int level, Rng rng)
    : programme_(std::move(programme)), level_(level), rng_(rng) {
    plan_act();
}

std::optional<Order> Director::next(bool field_clear) {
    if (act_given()) {
        if (!field_clear || last_act()) return std::nullopt;
        ++acts_done_;
        plan_act();
        clock_ = -breather;
    }
    const bool is_due = clock_ >= orders_[given_].due;
    ++clock_;
    if (!is_due) return std::nullopt;
    return orders_[given_++];
}

float Director::heat() const { return std::min(most_heat, level_ + acts_done_ * programme_.heat_per_act); }

void Director::plan_act() {
    using What = Order::What;
    orders_.clear();
    dealt_.clear();
    given_ = 0;
    for (const Bag bag : act().bags) deal(bag);

    const int length = ticks(act().seconds);
    if (length > 0) orders_.add({0, What::area});
    const int waves = std::min(dealt_.size(), length > 0 ? act().most_waves : 1);
    for (int index = 0; index < waves; ++index) orders_.add({length * index / waves, What::wave, dealt_[index]});
    if (act().boss == nullptr) return;

    if (length > 0) orders_.add({length, What::warning});
    const int arrival = length > 0 ? length + warning_time : 0;
    orders_.add({arrival, What::boss});
    deal(Bag::escort);
    orders_.add({arrival, What::wave, dealt_[dealt_.size() - 1]});
}

void Director::deal(Bag bag) {
    const int first = dealt_.size();
    for (const Formation& formation : formations()) {
        if (formation.bag != bag) continue;
        const int side = rng_.sign();
        dealt_.add({&formation, side, rng_.real(-most_shift, most_shift)});
    }
    std::span fresh(dealt_.begin() + first, dealt_.end());
    rng_.shuffle(fresh);
}

}  // namespace swarm

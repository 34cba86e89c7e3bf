#include "host/menu/preview.hpp"

#include <algorithm>

namespace ennichi {

void Preview::show(std::vector<RunSpec> specs) {
    specs_ = std::move(specs);
    // Games of one course come first: they read best in a small window, and cost least to start.
    rng_.shuffle(specs_);
    std::ranges::stable_partition(specs_, [](const RunSpec& spec) { return spec.game->courses.size() == 1; });
    stage_.reset();
    turn_ = 0;
    waited_ = 0;
    all_closed_ = false;
}

void Preview::advance(double seconds) {
    constexpr double patience = 0.1, shortest_showing = 1, longest_showing = 45;
    waited_ += seconds;
    if (waited_ < patience || specs_.empty()) return;
    if (!stage_ || (stage_->done() && shown_for_ > shortest_showing) || shown_for_ > longest_showing) start_next();
    if (!stage_) return;

    stage_->update();
    if (stage_->report().failure) {
        std::erase_if(specs_, [this](const RunSpec& spec) { return spec.game == stage_->spec().game; });
        all_closed_ = specs_.empty();
        stage_.reset();
    } else if (stage_->ready()) {
        shown_for_ += seconds;
        stage_->advance(seconds);
    }
}

void Preview::start_next() {
    stage_.reset();
    std::erase_if(specs_, [this](const RunSpec& spec) { return library_.disabled().holds(*spec.game); });
    all_closed_ = specs_.empty();
    if (all_closed_) return;
    RunSpec& next = specs_[turn_++ % specs_.size()];
    ++next.seed;
    RunOrder order = RunOrder::for_bot(next);
    std::ranges::copy(cast, order.cast.begin());
    if (cast.size() > 1) order.others.assign(cast.size() - 1, order.driver);
    stage_ = std::make_unique<Stage>(services_, order);
    stage_->volume = 0;
    library_.watch({stage_.get()}, "preview");
    shown_for_ = 0;
}

void Preview::draw(Canvas& canvas, Rect box, std::string_view icon) {
    const float shown = stage_ && stage_->ready() ? progress(static_cast<float>(shown_for_), 0, 0.15F) : 0;
    if (shown < 1) {
        canvas.fill(box, palette::indigo);
        canvas.sprite(icon, box.centre() - Vec2{0, all_closed_ ? 24 : 0});
    }
    if (all_closed_)
        canvas.text("@stall-closed", box.at(0.5F, 1) - Vec2{0, 34}, {.size = 28, .max_width = box.width - 30});
    if (shown > 0) stage_->draw(box, shown);
}

}  // namespace ennichi

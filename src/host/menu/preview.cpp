#include "host/menu/preview.hpp"

namespace ennichi {

void Preview::show(std::vector<RunSpec> specs) {
    specs_ = std::move(specs);
    stage_.reset();
    turn_ = 0;
    waited_ = 0;
}

void Preview::advance(double seconds) {
    constexpr double patience = 0.1, longest_showing = 45;
    waited_ += seconds;
    if (waited_ < patience) return;
    if (stage_ && stage_->run().fault()) {
        std::erase_if(specs_, [this](const RunSpec& spec) { return spec.game == stage_->spec().game; });
        stage_.reset();
    }
    if (!specs_.empty() && (!stage_ || (stage_->done() && shown_for_ > 1) || shown_for_ > longest_showing)) {
        const auto next = specs_.begin() + static_cast<std::ptrdiff_t>(turn_++ % specs_.size());
        ++next->seed;
        try {
            stage_ = std::make_unique<Stage>(studio_, *next);
            stage_->volume = 0;
            stage_->give_to_bot(stage_->best_bot());
            shown_for_ = 0;
        } catch (const Error&) {
            specs_.erase(next);  // Whoever picks this game is told why it does not work.
        }
    }
    if (!stage_ || !stage_->loaded()) return;
    shown_for_ += seconds;
    stage_->advance(seconds);
}

void Preview::draw(Canvas& canvas, Rect box, std::string_view icon) {
    const float shown = stage_ && stage_->loaded() ? progress(static_cast<float>(shown_for_), 0, 0.15F) : 0;
    if (shown < 1) {
        canvas.fill(box, palette::indigo);
        canvas.sprite(icon, box.centre());
    }
    if (shown > 0) stage_->draw(box, shown);
}

}  // namespace ennichi

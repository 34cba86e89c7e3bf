#include "host/play/split_screen.hpp"

#include "host/play/lineup.hpp"

#include <algorithm>

namespace ennichi {
namespace {

Rect cell_of(int player, int players) {
    if (players == 1) return screen;
    if (players == 2) return {12 + player * 632, 200, 624, 351};
    const bool alone_in_row = players == 3 && player == 2;
    const int column = player % 2, row = player / 2;
    const int left = alone_in_row ? 352 : 56 + column * 592;
    return {left, 28 + row * 340, 576, 324};
}

}  // namespace

SplitScreen::SplitScreen(std::vector<std::unique_ptr<Stage>> stages) : stages_(std::move(stages)) {
    for (int player = 0; player < players(); ++player) {
        if (!stages_[player]) continue;
        Stage& stage = *in_play_.emplace_back(stages_[player].get());
        stage.volume = 1 / std::sqrt(static_cast<float>(players()));  // Together they are as loud as one.
        stage.pan = cell_of(player, players()).centre().x / screen.centre().x - 1;
        if (players() > 1) stage.cursor_colour = player_colours[player];
    }
}

void SplitScreen::update() { std::ranges::for_each(in_play_, &Stage::update); }

void SplitScreen::advance(double seconds) {
    for (Stage* stage : in_play_) stage->advance(seconds);
}

bool SplitScreen::ready() const { return std::ranges::all_of(in_play_, &Stage::ready); }

bool SplitScreen::decided() const {
    return cut_short() || std::ranges::all_of(in_play_, [](const Stage* stage) { return stage->report().over(); });
}

bool SplitScreen::done() const { return cut_short() || std::ranges::all_of(in_play_, &Stage::done); }

const Stage* SplitScreen::failed_stage() const {
    const auto found =
        std::ranges::find_if(in_play_, [](const Stage* stage) { return stage->report().failure.has_value(); });
    return found != in_play_.end() ? *found : nullptr;
}

bool SplitScreen::cut_short() const {
    return std::ranges::any_of(
        in_play_, [](const Stage* stage) { return stage->report().failure && !stage->status().has_result(); });
}

RoundRuns SplitScreen::runs() const {
    RoundRuns runs(stages_.size());
    for (int player = 0; player < players(); ++player)
        if (stages_[player]) runs[player] = stages_[player]->record();
    return runs;
}

void SplitScreen::draw(Canvas& canvas, Rect box, float alpha) {
    const float scale = box.width / screen.width;
    const auto view = canvas.view({.at = box.at(0, 0), .scale = scale, .alpha = alpha});
    if (players() > 1) canvas.sprite("night", screen);
    for (int player = 0; player < players(); ++player) {
        const Rect cell = cell_of(player, players());
        if (stages_[player])
            stages_[player]->draw(Transform::of(box.at(0, 0), {scale, scale}).bounds(cell), alpha, cell);
        if (players() > 1) draw_frame(canvas, player, cell);
    }
}

void SplitScreen::draw_frame(Canvas& canvas, int player, Rect cell) const {
    const Stage* stage = stages_[player].get();
    if (stage == nullptr) {
        canvas.fill(cell, palette::night);
        canvas.sprite("life-lost", cell.centre());
    }
    canvas.stroke(Rounded{cell.grown(2), 8}, 11, palette::ink);
    canvas.stroke(Rounded{cell.grown(2), 8}, 5, player_colours[player]);
    // Two players' badges stand above their stages, and more players' beside them.
    const bool two = players() == 2;
    const bool on_the_left = player % 2 == 0;
    const Vec2 beside = on_the_left ? cell.at(0, 0) + Vec2{-24, 30} : cell.at(1, 0) + Vec2{24, 30};
    const Vec2 badge = two ? cell.at(0.5F, 0) - Vec2{0, 60} : beside;
    if (champion == player)
        canvas.sprite("crown", badge, {.scale = 1.5F});
    else
        draw_badge(canvas, player, badge, two ? 78 : 52);
    if (stage == nullptr) return;

    const Vec2 pointer = stage->status().input.pointer();
    if (stage->report().over()) {
        const bool won = stage->status().outcome == abi::Outcome::won;
        canvas.sprite(won ? "tick" : "cross", badge + (two ? Vec2{80, 0} : Vec2{0, 60}));
    } else if (spec().game->controls.is_pointer_only() && screen.contains(pointer)) {
        draw_badge(canvas, player, cell.at(pointer.x / screen.width, pointer.y / screen.height) + Vec2{34, 30}, 33);
    }
}

}  // namespace ennichi

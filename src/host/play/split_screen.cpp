#include "host/play/split_screen.hpp"

#include <algorithm>

namespace ennichi {
namespace {

Rect cell_of(int player, int players) {
    if (players == 1) return screen;
    if (players == 2) return {12 + player * 632, 200, 624, 351};
    const bool alone_in_row = players == 3 && player == 2;
    return {alone_in_row ? 352 : 56 + player % 2 * 592, 28 + player / 2 * 340, 576, 324};
}

bool all_stages(const std::vector<std::unique_ptr<Stage>>& stages, auto holds) {
    return std::ranges::all_of(stages, [&](const auto& stage) { return !stage || holds(*stage); });
}

}  // namespace

SplitScreen::SplitScreen(Host& host, const RunSpec& spec, LineupRef lineup, double speed, const std::vector<bool>& out)
    : spec_(spec), lineup_(std::move(lineup)), stages_(lineup_->size()) {
    const int players = lineup_->size();
    for (int player = 0; player < players; ++player) {
        if (player < std::ssize(out) && out[player]) continue;
        Stage& stage = *(stages_[player] = std::make_unique<Stage>(host.studio, spec));
        stage.speed = speed;
        stage.best = host.best(spec);
        stage.volume = 1 / std::sqrt(static_cast<float>(players));  // Together they are as loud as one.
        stage.pan = cell_of(player, players).centre().x / screen.centre().x - 1;
        if (players > 1) stage.cursor_colour = player_colours[player];
        lineup_->players[player].take(stage);
    }
}

void SplitScreen::advance(double seconds) {
    for (const auto& stage : stages_)
        if (stage) stage->advance(seconds);
}

bool SplitScreen::loaded() const {
    return all_stages(stages_, [](const Stage& stage) { return stage.loaded(); });
}
bool SplitScreen::decided() const {
    return all_stages(stages_, [](const Stage& stage) { return stage.run().over(); });
}
bool SplitScreen::done() const {
    return all_stages(stages_, [](const Stage& stage) { return stage.done(); });
}

std::optional<std::string> SplitScreen::fault() const {
    for (const auto& stage : stages_)
        if (stage && stage->run().fault())
            return fmt::format("{} ({}, level {}, seed {}) failed at tick {}: {}", spec_.game->id, spec_.course->id,
                               spec_.level, spec_.seed, stage->run().state().tick, *stage->run().fault());
    return std::nullopt;
}

void SplitScreen::draw(Canvas& canvas, Rect box, float alpha) {
    const int players = lineup_->size();
    const float scale = box.width / screen.width;
    const auto view = canvas.view({.at = box.at(0, 0), .scale = scale, .alpha = alpha});
    if (players > 1) canvas.sprite("night", screen);
    for (int player = 0; player < players; ++player) {
        const Rect cell = cell_of(player, players);
        if (stages_[player])
            stages_[player]->draw(Transform::of(box.at(0, 0), {scale, scale}).bounds(cell), alpha, cell);
        if (players > 1) draw_frame(canvas, player, cell);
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
    const bool two = lineup_->size() == 2;
    const Vec2 tag =
        two ? cell.at(0.5F, 0) - Vec2{0, 60} : cell.at(player % 2, 0) + Vec2{player % 2 == 0 ? -24 : 24, 30};
    if (lineup_->players[player].inputs)
        canvas.sprite("crown", tag, {.scale = 1.5F});
    else
        draw_badge(canvas, player, tag, two ? 78 : 52);
    if (stage == nullptr) return;

    const Run& run = stage->run();
    if (run.over())
        canvas.sprite(run.result().success ? "tick" : "cross", two ? tag + Vec2{80, 0} : tag + Vec2{0, 60});
    else if (const Controls& controls = spec_.game->controls;
             controls.is_pointer_only() && screen.contains(run.input().pointer()))
        draw_badge(canvas, player,
                   cell.at(run.input().pointer_x / screen.width, run.input().pointer_y / screen.height) + Vec2{34, 30},
                   33);
}

void draw_pause_button(Canvas& canvas) {
    if (canvas.device() != Device::pointer) return;
    canvas.shape(pause_button.grown(-6), palette::paper, 4);
    for (const int side : {-7, 7})
        canvas.line(pause_button.centre + Vec2{side, -8}, pause_button.centre + Vec2{side, 8}, 7, palette::ink);
}

bool hear_players(Lineup& lineup, const Event& event, const Studio& studio) {
    return (event.is_press() && event.button == Button::pointer && pause_button.contains(studio.pointer)) ||
           lineup.hear(event, studio);
}

}  // namespace ennichi

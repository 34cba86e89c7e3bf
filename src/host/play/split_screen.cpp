#include "host/play/split_screen.hpp"

#include "host/decor.hpp"
#include "match/rush.hpp"
#include "stage/cast.hpp"

#include <algorithm>

namespace ennichi {
namespace {

using namespace palette;

/// The most room that each stage can have.
Vec2 room_for(int players) { return players == 2 ? Vec2{628, 610} : Vec2{628, 348}; }

/// The focus, as large as it fits, and as much around it as then fills the room.
Rect part_to_show(Rect focus, Vec2 room) {
    const float scale = std::min(room.x / focus.width, room.y / focus.height);
    const Vec2 size{std::min(room.x / scale, screen.width), std::min(room.y / scale, screen.height)};
    const Rect middles{size.x / 2, size.y / 2, screen.width - size.x, screen.height - size.y};
    return Rect::around(middles.nearest(focus.centre()), size);
}

/// Where a part of the screen goes when the whole is put in `box`.
Rect shrunk_into(Rect box, Rect part) {
    const float scale = box.width / screen.width;
    return Transform::of(box.at(0, 0), {scale, scale}).bounds(part);
}

Rect cell_of(int player, int players, Rect part) {
    if (players == 1) return screen;
    const Vec2 room = room_for(players), size = part.size() * std::min(room.x / part.width, room.y / part.height);
    const int column = player % 2, row = player / 2;
    const float top = players == 2 ? 8 + std::round((room.y - size.y) / 8) : 6 + 360.0F * row;
    return {320 + 640 * column - size.x / 2, top, size.x, size.y};
}

}  // namespace

SplitScreen::SplitScreen(std::vector<std::unique_ptr<Stage>> stages) : stages_(std::move(stages)) {
    for (const auto& stage : stages_)
        if (stage) in_play_.push_back(stage.get());
    if (spec().course->is_shared()) stages_.resize(1);
    if (players() == 1) return;
    shown_part_ = part_to_show(spec().course->focus, room_for(players()));
    for (int player = 0; player < players(); ++player) {
        tags.push_back({usual_cast()[player], character_name(player)});
        if (!stages_[player]) continue;
        Stage& stage = *stages_[player];
        stage.volume = 1 / std::sqrt(static_cast<float>(players()));  // Together they are as loud as one.
        stage.pan = player % 2 == 0 ? -0.5F : 0.5F;
        stage.cursor_colour = tags[player].who.colour();
        stage.shown_part = shown_part_;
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

void SplitScreen::draw(Canvas& canvas, Rect box, float alpha, Rect rests_at) {
    if (players() == 1) return first().draw(box, alpha, rests_at);
    const float scale = box.width / screen.width;
    const auto view = canvas.view({.at = box.at(0, 0), .scale = scale, .alpha = alpha});
    canvas.sprite("night", screen);
    if (players() == 3) kit::mascot(canvas, {960, 550}, 1, Mood::joy);
    for (int player = 0; player < players(); ++player) {
        const Rect cell = cell_of(player, players(), shown_part_);
        const float shrink = cell.width / shown_part_.width;
        const Rect whole =
            Transform::of(cell.at(0, 0) - shown_part_.at(0, 0) * shrink, {shrink, shrink}).bounds(screen);
        if (stages_[player]) stages_[player]->draw(shrunk_into(box, whole), alpha, shrunk_into(rests_at, whole));
        draw_frame(canvas, player, cell);
        if (!stages_[player] || stages_[player]->report().over() || !spec().game->controls.is_pointer_only()) continue;
        const Rect clear_of_tags{cell.x + 24, cell.y + 66, cell.width - 48, cell.height - 90};
        if (const Vec2 pointer = stages_[player]->status().input.pointer(); shown_part_.contains(pointer))
            kit::badge(canvas, player, clear_of_tags.nearest(whole.at(0, 0) + pointer * shrink + Vec2{34, 30}), 33);
    }
}

void SplitScreen::draw_frame(Canvas& canvas, int player, Rect cell) const {
    const Stage* stage = stages_[player].get();
    abi::Figure who = tags[player].who;
    const bool is_over = stage != nullptr && stage->report().over(),
               won = is_over && stage->status().outcome == abi::Outcome::won;
    if (is_over) who.mood = won ? Mood::joy : Mood::alarm;
    if (stage == nullptr) {
        canvas.fill(cell, night);
        canvas.character(who, cell.centre() + Vec2{0, 20}, {.scale = 0.9F, .mood = Mood::dizzy});
    }
    canvas.stroke(Rounded{cell, 8}, 11, ink);
    canvas.stroke(Rounded{cell, 8}, 5, who.colour());
    if (is_over && spec().course->kind != CourseKind::full)
        canvas.sprite(won ? "tick" : "cross", Circle{cell.at(1, 1) - Vec2{40, 40}, 30});

    if (players() > 2)
        return draw_tag(canvas, player, {player % 2 == 0 ? cell.x : cell.right() - 176, cell.y, 176, 44});
    // Two players stand under their stages, as large as the room there allows.
    const float room = screen.height - cell.bottom(), middle = 320 + 640.0F * player;
    const Vec2 at{middle + (player == 0 ? -190 : 190), cell.bottom() + room / 2 + 8};
    if (room < 150)
        canvas.portrait(who, at, {.scale = room / 190});
    else
        canvas.character(who, at, {.scale = room / 330});
    draw_tag(canvas, player, Rect::around({middle + (player == 0 ? 100 : -100), cell.bottom() + room / 2}, {370, 72}));
}

void SplitScreen::draw_tag(Canvas& canvas, int player, Rect box) const {
    const Tag& tag = tags[player];
    const bool is_large = box.width > 300;
    const Vec2 left = box.at(0, 0.5F), right = box.at(1, 0.5F);
    kit::dark_card(canvas, box, box.height / 3, tag.who.colour());
    if (tag.is_champion)
        canvas.sprite("crown", left + Vec2{40, 0});
    else
        kit::badge(canvas, player, left + Vec2{is_large ? 40 : 26, 0}, is_large ? 48 : 33);
    if (is_large) canvas.text(tag.name, left + Vec2{76, 0}, {.size = 28, .align = Align::left, .max_width = 140});
    if (tag.lives)
        return kit::lives(canvas, *tag.lives, Rush::most_lives, right - Vec2{is_large ? 80 : 66, 0},
                          is_large ? 0.42F : 0.35F);

    const Measure& measure = spec().course->shown_measure();
    const Stage* stage = stages_[player].get();
    const std::string so_far = stage != nullptr ? value_text(measure, measure.of(stage->report().result())) : "";
    canvas.text(tag.points ? Words("@points-count", *tag.points) : Words(so_far), right - Vec2{16, 0},
                {.size = is_large ? 36.0F : 28, .colour = gold, .align = Align::right, .max_width = 120});
}

}  // namespace ennichi

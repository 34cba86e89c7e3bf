#include "host/play/interlude.hpp"

#include "host/decor.hpp"
#include "ui/form.hpp"

#include <algorithm>

namespace ennichi {
namespace {

using namespace palette;

constexpr Vec2 stall_at{640, 436};
constexpr float stall_scale = 1.2F;
constexpr Vec2 stall_front = stall_at + Vec2{0, 164 * stall_scale};

void draw_lives(Canvas& canvas, const std::vector<int>& lives) {
    if (lives.size() == 1) return kit::lives(canvas, lives[0], Rush::most_lives, {168, 72}, 0.9F);
    for (int player = 0; player < std::ssize(lives); ++player) {
        kit::badge(canvas, player, {50, 46 + player * 62});
        kit::lives(canvas, lives[player], Rush::most_lives, {176, 50 + player * 62}, 0.5F);
    }
}

void draw_round(Canvas& canvas, int number, float since_hit) {
    const auto view =
        canvas.view({.at = {1140, 128},
                     .stretch = since_hit > 0 && !canvas.reduced_motion() ? kit::squash(since_hit) : Vec2{1, 1}});
    canvas.sprite("drum", Vec2{});
    canvas.text("@round", {0, -32}, {.size = 22, .colour = vermilion, .max_width = 90});
    canvas.text(number, {0, 14}, {.size = 66, .colour = ink, .max_width = 96});
}

void draw_curtain(Canvas& canvas, Rect window, float shut) {
    const auto inside = canvas.clip(window);
    for (int strip = 0; strip < 4; ++strip) {
        const Rect cloth{window.x + strip * window.width / 4, window.y - window.height * (1 - shut), window.width / 4,
                         window.height};
        canvas.shape(cloth, indigo, 4);
        canvas.sprite("petal", cloth.centre(), {.scale = 2, .tint = sakura});
    }
}

void draw_closed(Canvas& canvas, const Game& game) {
    const Rect sign = Rect::around(stall_at - Vec2{0, 16}, {420, 120});
    kit::card(canvas, sign, paper, 18);
    canvas.label("@stall-closed", sign.centre() - Vec2{0, 4},
                 {.size = 36, .colour = ink, .max_width = 380, .second = vermilion});
    canvas.text(game.title, stall_front, {.size = 34, .max_width = 480});
    canvas.label("@no-life-lost", {660, 120}, {.size = 66, .colour = gold, .max_width = 640, .second = paper});
}

void draw_game_card(Canvas& canvas, const Game& game, float age) {
    canvas.text(game.title, stall_front - Vec2{0, 18}, {.size = 34, .max_width = 480});
    canvas.text({"@by", game.author}, stall_front + Vec2{0, 22}, {.size = 24, .max_width = 480});

    // One card is large. More stand in two columns, as large as the room beside the stall allows.
    const std::vector<Controls::Entry> entries = game.controls.on(canvas.device());
    const int count = static_cast<int>(entries.size());
    const int columns = std::min(count, 2);
    const int rows = (count + 1) / 2;
    const float scale = (count == 1 ? 1.4F : 0.92F) * (canvas.reduced_motion() ? 1 : kit::pop(age));
    const auto view =
        canvas.view({.at = {1130, rows < 3 ? 470 : 445}, .scale = scale, .angle = count == 1 ? 0.06F : 0});
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const Vec2 from_middle{index % columns - (columns - 1) / 2.0F, row - (rows - 1) / 2.0F};
        kit::control_card(canvas, entries[index].control, entries[index].label,
                          {from_middle.x * 156, from_middle.y * 188});
    }
}

}  // namespace

Interlude::Interlude(const Rush& rush, bool goes_on)
    : last_(rush.pace_of(std::max(rush.rounds_played(), 1))), next_(goes_on ? rush.pace() : last_) {
    for (int player = 0; player < rush.players(); ++player) {
        if (!rush.is_showcase()) lives_.push_back(rush.lives(player));
        if (rush.rounds_played() > 0) won_.push_back(rush.won_last_round(player));
    }
}

void Interlude::introduce(Words title) {
    title_ = std::move(title);
    beat = command_beat - beats;
}

const char* Interlude::news() const {
    if (next_.number == last_.number) return nullptr;
    if (next_.boss) return "@boss";
    if (next_.level > last_.level) return "@level-up";
    return next_.speed > last_.speed ? "@speed-up" : nullptr;
}

bool Interlude::happy() const { return std::ranges::count(won_, true) > 0 || std::ranges::count(won_, false) == 0; }

Mood Interlude::mood_after_game() const {
    if (won_.empty() || closed) return Mood::smile;
    return happy() ? Mood::joy : Mood::alarm;
}

float Interlude::since(float mark) const {
    return (beat - mark) * Rush::interlude_seconds / beats / static_cast<float>(speed());
}

float Interlude::age_of_headline(float mark) const { return is_hurried() ? 1 : since(mark); }

void Interlude::draw(Canvas& canvas, SplitScreen* last, SplitScreen* next) const {
    if (title_ && beat < command_beat) return draw_opening(canvas);
    // The games change places behind the curtain.
    constexpr float change_beat = 1.6F;
    const bool changed = next != nullptr && beat >= change_beat;
    SplitScreen* shown = changed ? next : last;
    const Colour colour = shown != nullptr ? shown->spec().game->colour : teal;
    const bool ready = shown != nullptr && shown->ready();
    const bool fades = canvas.reduced_motion() || is_hurried();
    const float left_behind = fades ? progress(beat, 0, 1.1F) : ease_out(progress(beat, 0, 0.45F));
    const float zoom = changed ? ease_in(progress(beat, 3.45F, beats)) : 1 - left_behind;
    const Rect window = stall_window(stall_at, stall_scale);

    canvas.backdrop("burst");
    kit::firework(canvas, {{250, 250}, 66}, gold);
    kit::firework(canvas, {{1210, 270}, 44}, teal);
    if (ready && (zoom == 0 || fades))
        shown->draw(canvas, window);
    else
        canvas.fill(window, night);
    const float fallen = last == nullptr || closed ? 1 : progress(beat, 1.1F, 1.5F);
    const float not_yet_risen = next != nullptr ? progress(beat, 2.1F, 1.7F) : 1;
    const float shut = fallen * not_yet_risen;
    if ((next != nullptr || closed) && shut > 0) draw_curtain(canvas, window, shut);
    draw_big_stall(canvas, stall_at, colour, stall_scale);
    draw_lives(canvas, lives_);
    draw_round(canvas, round_shown(), since(round_beat));

    const bool announcing = next != nullptr && beat >= command_beat;
    canvas.sprite("cloud", Vec2{166, 610});
    kit::mascot(canvas, {160, 490}, 0.95F, announcing ? Mood::smile : mood_after_game());
    if (announcing)
        draw_game_card(canvas, *next->spec().game, since(command_beat));
    else
        draw_result(canvas);

    if (ready && zoom > 0) shown->draw(canvas, fades ? screen : mix(window, screen, zoom), fades ? zoom : 1);
    if (announcing) command(canvas, next->spec().course->command, {660, 132}, age_of_headline(command_beat));
}

/// Three cards, one on each beat.
void Interlude::draw_opening(Canvas& canvas) const {
    constexpr float first_beat = command_beat - beats;
    canvas.backdrop("burst");
    command(canvas, *title_, {640, 110}, since(first_beat), 110);
    const std::array captions{"@rush-read", "@rush-be-quick", "@rush-lives"};
    for (int index = 0; index < (lives_.empty() ? 2 : 3); ++index) {
        const float age = since(first_beat + 0.5F * index);
        if (age < 0) continue;
        const auto view = canvas.view({.at = {(lives_.empty() ? 440 : 240) + 400 * index, 470},
                                       .scale = canvas.reduced_motion() ? 1 : kit::pop(age)});
        kit::dark_card(canvas, {-186, -170, 372, 340}, 30, gold);
        canvas.label(captions[index], {0, 100}, {.size = 38, .max_width = 340, .second = gold});
        if (index == 0)
            canvas.text("@rush-example", {0, -50},
                        {.size = 80, .colour = white, .max_width = 320, .rim = paper, .lower = gold});
        if (index == 1) canvas.sprite("icon-rush", Circle{{0, -50}, 110});
        if (index == 2) kit::lives(canvas, Rush::most_lives, Rush::most_lives, {0, -50}, 1);
    }
}

void Interlude::draw_result(Canvas& canvas) const {
    constexpr Vec2 headline{660, 120};
    if (closed) return draw_closed(canvas, *closed);
    if (beat >= round_beat && news() != nullptr)
        command(canvas, news(), headline, age_of_headline(round_beat), 96);
    else if (won_.empty())
        command(canvas, "@ready", headline, since(0), 96);
    else if (won_.size() == 1 && won_[0].has_value() && !is_hurried())
        command(canvas, *won_[0] ? "@nice" : "@oops", headline, since(0), 96);

    if (won_.size() == 1 && won_[0].has_value() && is_hurried())
        canvas.sprite(*won_[0] ? "tick" : "cross", stall_front);
    if (won_.size() < 2) return;
    for (int player = 0; player < std::ssize(won_); ++player) {
        const float from_middle = player - (std::ssize(won_) - 1) / 2.0F;
        const Vec2 at = stall_front + Vec2{from_middle * 120 - 24, 0};
        kit::badge(canvas, player, at);
        if (won_[player].has_value()) canvas.sprite(*won_[player] ? "tick" : "cross", at + Vec2{50, 0});
    }
}

}  // namespace ennichi

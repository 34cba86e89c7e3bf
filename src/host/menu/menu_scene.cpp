#include "host/decor.hpp"
#include "host/live_settings.hpp"
#include "host/menu/preview.hpp"
#include "host/menu/stalls.hpp"
#include "host/scenes.hpp"
#include "match/rush.hpp"
#include "ui/form.hpp"

#include <algorithm>

namespace ennichi {
namespace {

using namespace palette;

constexpr Vec2 big_stall_at{560, 416};
constexpr Rect play_box{376, 638, 368, 70}, corner_box{104, 646, 262, 54};
constexpr double idle_before_tour = 20, seconds_at_each_stall = 7;

/// Where the stall stands that is `offset` places from the chosen one.
float street_x(float offset) {
    constexpr float to_neighbour = 310, between_small = 163;
    const float places = std::abs(offset);
    const float outward = std::min(places, 1.0F) * to_neighbour + std::max(places - 1, 0.0F) * between_small;
    return big_stall_at.x + (offset < 0 ? -outward : outward);
}

Vec2 arrow_at(int side) { return big_stall_at + Vec2{side * 212, 20}; }

class MenuScene : public Scene {
public:
    MenuScene(Ui ui, Navigator& navigator, GameLibrary& library, const Boards& boards, LiveSettings& settings,
              Preview preview, int stall)
        : Scene("menu", Role::street), ui_(ui), navigator_(navigator), library_(library), boards_(boards),
          stalls_(stalls_of(library)), edition_(library.edition()), chosen_(stall), preview_(std::move(preview)),
          settings_(settings), form_(ui) {}

    void resume() override {
        ui_.sounds.music("menu");
        follow_offer();
        choose(0);
    }

    void tick(const Input& input) override {
        follow_offer();
        int move = static_cast<int>(arrows_.step(input).x);
        for (const int offset : offsets())
            if (input.clicked(Rect::around({street_x(offset), 450}, {160, 290}))) move = offset;
        for (const int side : {-1, 1})
            if (input.clicked(Circle{arrow_at(side), 36})) move = side;
        if (move != 0) {
            ui_.sounds.effect("move");
            choose(move);
        } else if (input.pressed(Button::a) || input.clicked(play_box) ||
                   input.clicked(Rect::around(big_stall_at - Vec2{0, 40}, {460, 520}))) {
            ui_.sounds.effect("confirm");
            stalls_[chosen_].open(navigator_);
            preview_.show({});  // Out of sight, it would only hold memory.
        }
        form_.tick(input);
    }

    void advance(double seconds) override {
        follow_offer();
        since_choice_ += static_cast<float>(seconds);
        if (ui_.controllers.idle_seconds > idle_before_tour && since_choice_ > seconds_at_each_stall) choose(1);
        preview_.advance(seconds);
    }

    void draw(Canvas& canvas) override {
        draw_street(canvas);
        canvas.sprite("logo", Vec2{204, 122});
        const float slide = canvas.reduced_motion() ? 0 : moved_ * (1 - ease_out(progress(since_choice_, 0, 0.22F)));
        for (const int offset : offsets())
            draw_small_stall(canvas, stall_at(offset), std::round(street_x(offset + slide)));
        draw_chosen(canvas);
        draw_plaque(canvas);
        canvas.sprite("crowd-left", Vec2{48, 648});
        canvas.sprite("crowd-right", Vec2{1200, 658});
        kit::shadow(canvas, {846, 706}, 150);
        kit::mascot(canvas, {838, 616}, 0.75F, moved_ != 0 && since_choice_ < 0.7F ? Mood::joy : Mood::smile);
        kit::prompt(canvas, Control::a, "@play", play_box.centre());
        form_.draw(canvas);
    }

private:
    void add_shortcuts() {
        form_.clear();
        if (!library_.offer().is_public)
            form_.shortcut(Button::menu, corner_box, "@settings", [this] { navigator_.open_settings(true); });
        if (const std::optional<BoardKey> board = board_shown())
            form_.shortcut(Button::y, {1006, 262, 220, 50}, "@boards",
                           [this, board] { navigator_.open_boards(*board); });
        form_.shortcut(Button::x, {916, 646, 210, 54}, "@other-language", [this] { settings_.switch_language(); });
        if (navigator_.end_turn)
            form_.shortcut(Button::b, {445, 24, 230, 54}, "@done", [this] { navigator_.open_leaving(); });
    }

    [[nodiscard]] int count() const { return static_cast<int>(stalls_.size()); }
    [[nodiscard]] const Stall& stall_at(int offset) const { return stalls_[wrap(chosen_ + offset, count())]; }

    /// The neighbours that show, the farthest first.
    [[nodiscard]] std::vector<int> offsets() const {
        const std::array nearest_first{1, -1, 2, -2, 3};
        const int shown = std::min<int>(count() - 1, nearest_first.size());
        return {nearest_first.rend() - shown, nearest_first.rend()};
    }

    /// A game may have been turned off, imported or removed.
    void follow_offer() {
        if (edition_ == library_.edition()) return;
        edition_ = library_.edition();
        std::vector<Stall> stalls = stalls_of(library_);
        if (stalls.empty()) return;  // That happens only in a booth, which then takes the street away.
        const auto same = std::ranges::find(stalls, stalls_[chosen_].id, &Stall::id);
        if (same != stalls.end()) chosen_ = static_cast<int>(same - stalls.begin());
        stalls_ = std::move(stalls);
        choose(0);
    }

    void choose(int offset) {
        chosen_ = wrap(chosen_ + offset, count());
        moved_ = offset;
        since_choice_ = 0;
        library_.in_focus = stalls_[chosen_].game;
        preview_.show(stalls_[chosen_].preview);
        add_shortcuts();
    }

    /// At home a game's is the one that was last played on.
    [[nodiscard]] std::optional<BoardKey> board_shown() const {
        const Stall& stall = stalls_[chosen_];
        if (stall.id == "daily") return BoardKey{std::string(rush_id), Rush::daily_id(date_of(boards_.now()))};
        if (!stall.game || library_.offer().is_public) return stall.board;
        return boards_.latest(stall.game->id).value_or(*stall.board);
    }

    static void draw_small_stall(Canvas& canvas, const Stall& stall, float x) {
        const Vec2 at{x, 490};
        canvas.sprite("stall-cloth", at, {.tint = stall.colour});
        canvas.sprite("stall", at);
        canvas.sprite(stall.icon, Circle{at + Vec2{0, -12}, 58});
        const Rect sign{x - 78, 322, 156, 74};
        kit::dark_card(canvas, sign, 14, stall.colour);
        canvas.label(stall.title, sign.centre(),
                     {.size = 27, .max_width = 138, .second = highlight(stall.colour, 0.25F), .outline = none});
    }

    void draw_chosen(Canvas& canvas) {
        const Stall& stall = stalls_[chosen_];
        const float drop = canvas.reduced_motion() || moved_ == 0 ? 0 : std::round(22 * (1 - kit::pop(since_choice_)));
        const Vec2 at = big_stall_at + Vec2{0, drop};
        canvas.sprite("glow", Rect{250, 580, 620, 110}, {.alpha = 0.7F, .tint = gold});
        preview_.draw(canvas, stall_window(at), stall.icon);
        draw_big_stall(canvas, at, stall.colour);
        canvas.label(stall.blurb, at + Vec2{0, 164}, {.size = 32, .max_width = 350});
        canvas.sprite("sign", at + Vec2{0, -256 + drop});
        canvas.label(stall.title, at + Vec2{0, -258 + drop}, {.size = 50, .colour = ink, .max_width = 276});
        for (const int side : {-1, 1}) kit::lives(canvas, 1, 1, at + Vec2{side * 214, -74}, 0.62F);
        if (count() == 1) return;
        const float nudge = std::round(4 * wave(canvas.seconds(), 0.87F));
        for (const int side : {-1, 1})
            canvas.sprite("arrow", arrow_at(side) + Vec2{side * nudge, 0}, {.stretch = {side, 1}, .tint = gold});
    }

    void draw_plaque(Canvas& canvas) const {
        const Stall& stall = stalls_[chosen_];
        if (!board_shown()) return;
        const BoardKey key = *board_shown();
        const bool today = library_.offer().period() == Period::today || !stall.board;
        const Course& course = *key.course_in(library_.catalogue());
        canvas.sprite("plaque", Vec2{1116, 132});
        if (today) {
            canvas.label("@todays-best", {1116, 64},
                         {.size = 26, .colour = ink, .max_width = 240, .second = vermilion});
        } else if (stall.game) {
            const std::string level = course.has_levels ? " " + canvas.translate({"@short-level", key.level}) : "";
            canvas.text("@best", {1116, 52}, {.size = 26, .colour = ink});
            canvas.text(canvas.translate(course.title) + level, {1116, 78},
                        {.size = 22, .colour = vermilion, .max_width = 240});
        } else {
            canvas.label("@best", {1116, 64}, {.size = 26, .colour = ink, .second = vermilion});
        }
        draw_board(canvas, {996, 92, 240, 144}, boards_.board(key, library_.offer().period()), course);
    }

    Ui ui_;

    Navigator& navigator_;
    GameLibrary& library_;
    const Boards& boards_;
    std::vector<Stall> stalls_;
    int edition_;  // Of the offer that the stalls were made from.
    int chosen_;
    int moved_ = 0;  // By how many places, at the last choice.
    float since_choice_ = 0;
    Preview preview_;
    LiveSettings& settings_;
    Repeater arrows_;
    Form form_;
};

}  // namespace

void preload_street(Assets& art) {
    // In the order drawn.
    art.preload({"street", "firework", "glow", "lantern", "logo", "stall-cloth", "stall", "big-stall-cloth",
                 "big-stall", "sign", "plaque", "crowd-left", "crowd-right"});
}

SceneRef menu_scene(Ui ui, Navigator& navigator, GameLibrary& library, const Boards& boards, LiveSettings& settings,
                    Preview preview, int stall) {
    return std::make_unique<MenuScene>(ui, navigator, library, boards, settings, std::move(preview), stall);
}

}  // namespace ennichi

// The standings of a cup, shown before each of its courses, and the podium after any Party.
#include "host/decor.hpp"
#include "host/scenes.hpp"
#include "match/cup.hpp"
#include "ui/form.hpp"

#include <algorithm>

namespace ennichi {
namespace {

using namespace palette;

std::vector<int> places_by(const std::vector<int>& marks) { return cup::places(marks, std::greater<>()); }

/// The players, best first.
std::vector<int> in_order(const std::vector<int>& marks) {
    std::vector<int> order(marks.size());
    for (int player = 0; player < std::ssize(order); ++player) order[player] = player;
    std::ranges::stable_sort(order, [&](int a, int b) { return marks[a] > marks[b]; });
    return order;
}

class CupScene : public Scene {
public:
    CupScene(Host& host, LineupRef lineup, int courses)
        : Scene("standings"), host_(host), lineup_(std::move(lineup)),
          specs_(cup::programme(host.games(), courses, fresh_seed())), points_(lineup_->size()), gained_(points_),
          form_(host.studio) {
        if (specs_.empty()) throw Error("there is no game with a full course of at most two minutes");
        form_.button({820, 530, 400, 86}, "@next", [this] { go_on(); });
        form_.back([this] { close(); });
    }

    void resume() override {
        host_.studio.play_music("party");
        shown_at_ = age();
    }
    void hear(const Event& event) override {
        if (on_top()) lineup_->hear(event, host_.studio);
    }
    void tick(const Input& input) override { form_.tick(input); }
    [[nodiscard]] float quiet_needed() const override { return 0.6F; }

    void draw(Canvas& canvas) override {
        draw_night(canvas);
        heading(canvas, "@standings");
        const std::vector<int> places = places_by(points_);
        for (int row = 0; const int player : in_order(points_)) {
            const auto view = enter(canvas, age() - shown_at_ - 0.06F * row);
            const Rect card{80, 160 + row++ * 116, 660, 100};
            const Vec2 left = card.at(0, 0.5F) - Vec2{0, 4};
            kit::card(canvas, card, places[player] == 1 && played_ > 0 ? gold : paper, 30);
            if (played_ > 0)
                canvas.text(fmt::format("@place-{}", places[player]), left + Vec2{80, 0}, {.size = 44, .colour = ink});
            draw_badge(canvas, player, left + Vec2{210, 0}, 68);
            if (gained_[player] > 0)
                canvas.text({"+{}", gained_[player]}, left + Vec2{400, 0}, {.size = 40, .colour = vermilion});
            canvas.text(points_[player], left + Vec2{620, 0}, {.size = 66, .colour = ink, .align = Align::right});
        }
        if (played_ < std::ssize(specs_))
            draw_next(canvas, specs_[played_]);
        else
            kit::mascot(canvas, {1020, 340}, 1.2F, Mood::joy);
        form_.draw(canvas);
    }

private:
    void go_on() {
        if (played_ == std::ssize(specs_)) {
            close();
            return host_.app.push(podium_scene(host_, points_));
        }
        // Counted now, so that a course that fails or is left does not hold the cup up.
        const RunSpec& spec = specs_[played_++];
        gained_.assign(gained_.size(), 0);
        const auto award = [this, course = spec.course](const std::vector<Result>& results) {
            const auto better = [&](const Result& a, const Result& b) { return std::is_gt(course->compare(a, b)); };
            for (int player = 0; const int place : cup::places(results, better)) {
                gained_[player] = cup::points_by_place[place - 1];
                points_[player] += gained_[player];
                ++player;
            }
        };
        host_.open(
            [&] { return play_scene(host_, {.spec = spec, .lineup = lineup_, .mode = "party", .after = award}); });
    }

    void draw_next(Canvas& canvas, const RunSpec& spec) const {
        kit::dark_card(canvas, {820, 160, 400, 348}, 30, spec.game->colour);
        canvas.text(fmt::format("{} / {}", played_ + 1, specs_.size()), {1020, 202}, {.size = 34, .colour = gold});
        canvas.sprite(host_.icon(*spec.game), Circle{{1020, 316}, 110});
        canvas.label(spec.game->title, {1020, 448},
                     {.size = 44, .max_width = 360, .second = highlight(spec.game->colour)});
    }

    Host& host_;
    LineupRef lineup_;
    std::vector<RunSpec> specs_;
    std::vector<int> points_, gained_;
    int played_ = 0;
    float shown_at_ = 0;
    Form form_;
};

class PodiumScene : public Scene {
public:
    PodiumScene(Host& host, std::vector<int> marks) : Scene("podium"), marks_(std::move(marks)), form_(host.studio) {
        form_.button({956, 622, 300, 78}, "@ok", [this] { close(); });
        form_.back([this] { close(); });
        host.studio.play_music("party");
        host.studio.play("fanfare");
    }

    void tick(const Input& input) override {
        if (ticks_++ % ticks(0.9) == 0)
            effects_.burst({ticks_ % 216 == 1 ? 400 : 880, 220}, gold, 40, Particles::confetti);
        form_.tick(input);
    }
    void advance(double seconds) override { effects_.advance(static_cast<float>(seconds)); }
    [[nodiscard]] float quiet_needed() const override { return 0.8F; }

    void draw(Canvas& canvas) override {
        canvas.backdrop("burst");
        kit::firework(canvas, {{170, 170}, 120}, teal);
        kit::firework(canvas, {{1120, 150}, 110}, gold);
        const std::vector<int> places = places_by(marks_);
        constexpr std::array columns{640, 410, 870, 1100};
        for (int column = 0; const int player : in_order(marks_)) {
            const int place = places[player];
            const float height = 290 - place * 48.0F;
            const Rect step{columns[column++] - 105, 606 - height, 210, height};
            const auto view = enter(canvas, age() - 0.15F * (most_players - place));
            kit::mascot(canvas, step.at(0.5F, 0) - Vec2{-8, 92}, 0.8F, place == 1 ? Mood::joy : Mood::smile);
            kit::card(canvas, step, player_colours[player], 16);
            draw_badge(canvas, player, step.at(0, 0) + Vec2{42, 44});
            canvas.text(fmt::format("@place-{}", place), step.at(0, 0) + Vec2{140, 44}, {.size = 48, .colour = ink});
            if (place < 3) canvas.text(marks_[player], step.at(0.5F, 1) - Vec2{0, 62}, {.size = 66, .colour = ink});
            if (place == 1) canvas.sprite("crown", step.at(0.5F, 0) - Vec2{-14, 214}, {.scale = 1.3F});
        }
        canvas.label("@well-done", {640, 62}, {.size = 54, .colour = gold, .second = paper});
        form_.draw(canvas);
        effects_.draw(canvas);
    }

private:
    std::vector<int> marks_;
    Form form_;
    Effects effects_;
    int ticks_ = 0;
};

}  // namespace

SceneRef cup_scene(Host& host, LineupRef lineup, int courses) {
    return std::make_unique<CupScene>(host, std::move(lineup), courses);
}
SceneRef podium_scene(Host& host, std::vector<int> marks) {
    return std::make_unique<PodiumScene>(host, std::move(marks));
}

}  // namespace ennichi

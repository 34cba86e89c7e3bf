// The end of any Party.
#include "host/play/live_match.hpp"
#include "host/scenes.hpp"
#include "match/awards.hpp"
#include "stage/cast.hpp"
#include "ui/form.hpp"

namespace ennichi {
namespace {

using namespace palette;

/// In seconds: the others are shown first, then the winner, and only then do presses count.
constexpr float winner_shown_at = 1.6F, shortest_stay = 4;

struct Finisher {
    abi::Figure who;
    int points;
    bool is_crowned;
    Award award;
};

class PodiumScene : public Scene {
public:
    PodiumScene(Ui ui, Navigator& navigator, const LiveMatch& live, const Catalogue& catalogue, Action again)
        : Scene("podium", Role::reward), ui_(ui), navigator_(navigator), again_(std::move(again)), form_(ui) {
        const Match& match = live.match();
        const std::vector<int> marks = match.marks(), places = places_of(marks, std::greater<>());
        const std::vector<Award> awards = awards_of(match, catalogue);
        for (const int player : best_first(marks)) {
            finishers_.push_back({live.lineup()->figure(player), marks[player],
                                  places[player] == 1 && match.may_be_crowned(player), awards[player]});
            finishers_.back().who.place = places[player];
        }
        ui.sounds.music("party");
        ui.sounds.effect("drum");
    }

    void tick(const Input& input) override {
        if (++ticks_ == ticks(winner_shown_at)) ui_.sounds.effect(winners() > 0 ? "fanfare" : "win");
        constexpr int between_bursts = ticks(0.9);
        if (ticks_ >= ticks(winner_shown_at) && ticks_ % between_bursts == 0 && winners() > 0)
            effects_.burst({ticks_ / between_bursts % 2 == 0 ? 140 : 420, 180}, gold, 40, Particles::confetti);
        if (age() < shortest_stay) return wait_for_quiet();
        if (has_time_ != navigator_.has_time()) offer_ways_on();
        form_.tick(input);
    }
    void advance(double seconds) override { effects_.advance(static_cast<float>(seconds)); }
    [[nodiscard]] float quiet_needed() const override { return 0.8F; }

    void draw(Canvas& canvas) override {
        canvas.backdrop("burst");
        kit::firework(canvas, {{90, 110}, 100}, teal);
        kit::firework(canvas, {{500, 90}, 80}, gold);
        const int others = static_cast<int>(finishers_.size()) - 1;
        for (int index = 0; index < others; ++index) {
            const auto view = enter(canvas, age() - 0.35F * (others - 1 - index));
            draw_step(canvas, finishers_[index + 1], 920 + 232 * (index - (others - 1) / 2.0F));
        }
        if (age() >= winner_shown_at) {
            {
                const auto view = enter(canvas, age() - winner_shown_at);
                draw_stage(canvas, finishers_.front());
            }
            command(canvas, headline(canvas), {910, 76}, age() - winner_shown_at, 88);
        }
        form_.draw(canvas);
        effects_.draw(canvas);
    }

private:
    [[nodiscard]] int winners() const {
        return static_cast<int>(std::ranges::count_if(finishers_, &Finisher::is_crowned));
    }

    [[nodiscard]] Words headline(const Canvas& canvas) const {
        if (winners() != 1) return winners() == 0 ? "@well-done" : "@shared-win";
        const Words winner = character_name(finishers_.front().who.character);
        const bool in_english = canvas.language() == Language::english;
        const std::string first = canvas.translate(winner), second = canvas.second_language(winner);
        return Phrase{(in_english ? first : second) + " wins!", (in_english ? second : first) + " ゆうしょう！"};
    }

    void offer_ways_on() {
        has_time_ = navigator_.has_time();
        form_.clear();
        form_.shortcut(Button::b, {640, 646, 240, 54}, "@done", [this] { close(); });
        form_.button({900, 628, 356, 80}, *has_time_ ? "@again" : "@ok", [this] {
            close();
            if (*has_time_) again_();
        });
    }

    static void draw_figure(Canvas& canvas, const Finisher& finisher, Vec2 feet, float scale) {
        const bool is_glad = finisher.is_crowned || finisher.who.place == 2;
        const float hop =
            finisher.is_crowned && !canvas.reduced_motion() ? 14 * std::abs(wave(canvas.seconds(), 1.3F)) : 0;
        const Vec2 at = feet - Vec2{0, 120 * scale + hop};
        canvas.character(finisher.who, at, {.scale = scale, .mood = is_glad ? Mood::joy : Mood::smile});
        if (finisher.is_crowned) canvas.sprite("crown", at - Vec2{0, 92 * scale}, {.scale = 1.3F * scale});
    }

    static void draw_award(Canvas& canvas, const Award& award, Vec2 at, float size, float width) {
        canvas.text(award.title, at - Vec2{0, size * 0.55F}, {.size = size, .colour = gold, .max_width = width});
        canvas.text(award.reason, at + Vec2{0, size * 0.65F}, {.size = 22, .max_width = width});
    }

    void draw_stage(Canvas& canvas, const Finisher& first) const {
        for (const float x : {100.0F, 436.0F}) canvas.shape(Rounded{{x, 380, 24, 316}, 8}, wood);
        canvas.sprite("drum", Vec2{130, 290}, {.scale = 0.6F});
        draw_figure(canvas, first, {290, 338}, 1.05F);
        canvas.shape(Rounded{{70, 334, 420, 26}, 10}, wood);
        for (int stripe = 0; stripe < 10; ++stripe)
            canvas.shape(Rounded{{80 + stripe * 40, 358, 40, 56}, 16}, stripe % 2 == 0 ? vermilion : paper, 4);
        kit::card(canvas, {112, 440, 336, 140});
        canvas.shape(Circle{{176, 504}, 44}, gold);
        canvas.text(first.is_crowned || winners() > 0 ? "@place-1" : "-", {176, 504},
                    {.size = 36, .colour = ink, .max_width = 76});
        canvas.text(first.points, {332, 488}, {.size = 80, .colour = ink, .max_width = 190});
        canvas.text("@points", {332, 546}, {.size = 24, .colour = vermilion});
        kit::card(canvas, {90, 574, 380, 104}, shade(vermilion, 0.2F), 14);
        draw_award(canvas, first.award, {280, 620}, 34, 350);
    }

    static void draw_step(Canvas& canvas, const Finisher& finisher, float x) {
        const Rect card{x - 110, 372 + 12.0F * finisher.who.place, 220, 116};
        draw_figure(canvas, finisher, card.at(0.5F, 0), 0.68F);
        kit::dark_card(canvas, {card.x, card.bottom() - 24, card.width, 106}, 16, finisher.who.colour());
        kit::card(canvas, card, paper, 16);
        canvas.fill(Rounded{{card.x + 8, card.y + 8, card.width - 16, 38}, 10}, finisher.who.colour());
        canvas.text(finisher.who.is_cpu ? Words("@cpu") : character_name(finisher.who.character),
                    card.at(0, 0) + Vec2{18, 27}, {.size = 26, .colour = ink, .align = Align::left, .max_width = 126});
        canvas.text(fmt::format("@place-{}", finisher.who.place), card.at(1, 0) + Vec2{-18, 27},
                    {.size = 26, .colour = ink, .align = Align::right});
        canvas.text({"@points-count", finisher.points}, card.at(0.5F, 0) + Vec2{0, 76},
                    {.size = 42, .colour = ink, .max_width = 200});
        draw_award(canvas, finisher.award, card.at(0.5F, 1) + Vec2{0, 38}, 24, 202);
    }

    Ui ui_;
    Navigator& navigator_;
    Action again_;
    std::vector<Finisher> finishers_;  // The best first.
    std::optional<bool> has_time_;     // When the ways on were last offered.
    Form form_;
    Effects effects_;
    int ticks_ = 0;
};

}  // namespace

SceneRef podium_scene(Ui ui, Navigator& navigator, const LiveMatch& match, const Catalogue& catalogue, Action again) {
    return std::make_unique<PodiumScene>(ui, navigator, match, catalogue, std::move(again));
}

}  // namespace ennichi

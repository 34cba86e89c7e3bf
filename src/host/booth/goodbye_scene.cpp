#include "host/booth/stamp_card.hpp"
#include "host/decor.hpp"
#include "ui/form.hpp"

namespace ennichi {
namespace {

using namespace palette;

constexpr Rect card_box{28, 30, 772, 668};
constexpr std::size_t most_places = 6;
constexpr float first_stamp_at = 0.5F, between_stamps = 0.3F, seconds_shown = 9;

class GoodbyeScene : public Scene {
public:
    GoodbyeScene(Ui ui, Club& club, const Boards& boards, StampCard card, std::string visitor,
                 std::optional<PrizeTicket> ticket, Action done)
        : Scene("hand-over", ticket ? Role::ticket : Role::other), ui_(ui), club_(club), card_(std::move(card)),
          places_(card_.places()), name_(std::move(visitor)), ticket_(std::move(ticket)), done_(std::move(done)),
          form_(ui) {
        std::ranges::stable_partition(places_, &StampCard::Place::stamped);
        if (places_.size() > most_places) places_.erase(places_.begin() + most_places, places_.end());
        for (const Score& score : card_.scores())
            if (const auto rank = boards.rank(score, Period::today))
                best_rank_ = std::min(*rank, best_rank_.value_or(*rank));
        form_.button({890, 628, 300, 76}, "@done", done_);
        ui.sounds.effect("fanfare");
        for (const Vec2 at : {Vec2{880, 200}, Vec2{1200, 200}}) effects_.burst(at, gold, 40, Particles::confetti);
    }

    void tick(const Input& input) override {
        if (may_be_dismissed()) form_.tick(input);
    }

    void advance(double seconds) override {
        effects_.advance(static_cast<float>(seconds));
        if (sounded_ < std::min<int>(card_.stamps(), most_places) && since_stamped(sounded_) >= 0)
            ui_.sounds.effect("drum", sounded_++);
        if (!may_be_dismissed()) wait_for_quiet();
        if (!ticket_ && age() > seconds_shown) done_();
    }
    [[nodiscard]] float quiet_needed() const override { return 0.6F; }

    void draw(Canvas& canvas) override {
        canvas.backdrop("night");
        {
            const auto view = enter(canvas, age());
            draw_card(canvas);
        }
        {
            const auto view = canvas.view({.at = {1040, 74}, .angle = -0.05F});
            canvas.text("@thank-you", {}, {.size = 70, .colour = white, .max_width = 400, .rim = paper, .lower = gold});
        }
        kit::firework(canvas, {{864, 190}, 54}, teal);
        kit::firework(canvas, {{1220, 170}, 54}, sakura);
        kit::mascot(canvas, {1044, 246}, 0.85F, Mood::joy);
        if (ticket_) {
            draw_ticket(canvas);
        } else {
            kit::card(canvas, {826, 372, 428, 108}, paper, 34);
            canvas.label("@next-persons-turn", {1040, 422},
                         {.size = 32, .colour = ink, .max_width = 390, .second = vermilion});
            if (club_.is_known()) club_.draw_banner(canvas, {840, 502, 400, 106});
        }
        if (may_be_dismissed()) form_.draw(canvas);
        effects_.draw(canvas);
    }

private:
    [[nodiscard]] bool may_be_dismissed() const { return age() > 2.5F; }
    [[nodiscard]] float since_stamped(int index) const { return age() - first_stamp_at - between_stamps * index; }

    void draw_card(Canvas& canvas) const {
        kit::card(canvas, card_box);
        {
            const auto top = canvas.clip({card_box.x - 4, card_box.y - 4, card_box.width + 8, 106});
            canvas.shape(Rounded{card_box, 24}, vermilion);
        }
        canvas.line({card_box.x, 132}, {card_box.right(), 132}, 5, ink);
        canvas.shape(Circle{{76, 76}, 13}, night, 4);
        canvas.line(std::array{Vec2{38, -6}, Vec2{74, 66}, Vec2{94, -6}}, 5, gold);
        canvas.label("@stamp-card", {114, 82}, {.size = 48, .align = Align::left, .max_width = 390});
        if (!name_.empty()) {
            kit::card(canvas, {520, 50, 260, 66}, paper, 33);
            canvas.text(verbatim(name_), {650, 79}, {.size = 36, .colour = ink, .max_width = 224});
        }
        const int count = static_cast<int>(places_.size()), columns = std::min(count, 3);
        for (int index = 0; index < count; ++index) {
            const int row = index / 3;
            draw_place(canvas, index,
                       {414 + 248 * (index % 3 - (columns - 1) / 2.0F), (count > 3 ? 222 : 330) + 222 * row});
        }
        draw_totals(canvas);
    }

    void draw_place(Canvas& canvas, int index, Vec2 at) const {
        const StampCard::Place& place = places_[index];
        canvas.label(place.title, at + Vec2{0, 110},
                     {.size = 26, .colour = ink, .max_width = 230, .second = vermilion});
        const float since = since_stamped(index);
        if (!place.stamped || since < 0) {
            for (int dash = 0; dash < 18; ++dash) canvas.arc({at, 74}, dash * pi / 9, (dash + 0.5F) * pi / 9, 4, mist);
            canvas.sprite(place.icon, Circle{at - Vec2{0, 28}, 32}, {.alpha = 0.35F});
            if (!place.stamped)
                canvas.label("@next-time", at + Vec2{0, 26},
                             {.size = 22, .colour = indigo, .max_width = 132, .outline = none});
            return;
        }
        const float slam = canvas.reduced_motion() ? 1 : mix(1.8F, 1, ease_in(progress(since, 0, 0.12F)));
        const auto view = canvas.view(
            {.at = at, .scale = slam, .angle = index % 2 == 0 ? -0.08F : 0.06F, .alpha = progress(since, 0, 0.08F)});
        const Colour dye = shade(place.colour);
        canvas.fill(Circle{{}, 76}, mix(paper, place.colour, 0.22F));
        canvas.stroke(Circle{{}, 75}, 7, dye);
        for (int dot = 0; dot < 40; ++dot) canvas.fill(Circle{rotated({64, 0}, dot * pi / 20), 1.8F}, dye);
        canvas.sprite(place.icon, Circle{{}, 54});
        canvas.sprite("tick", Circle{{-62, -50}, 19});
        if (place.medal > 0) draw_medal(canvas, place.medal, {78, 40}, 0.85F);
    }

    void draw_totals(Canvas& canvas) const {
        kit::dark_card(canvas, {46, 594, 736, 84}, 20);
        const auto total = [&](float x, const Words& number, const Words& label) {
            canvas.text(number, {x, 636}, {.size = 44, .colour = gold, .align = Align::right, .max_width = 110});
            canvas.label(label, {x + 10, 636}, {.size = 22, .align = Align::left, .max_width = 140, .second = gold});
        };
        total(170, fmt::format("{}/{}", card_.stamps(), card_.places().size()), "@stamps");
        total(
            366,
            static_cast<int>(std::ranges::count_if(card_.places(), [](const auto& place) { return place.medal > 0; })),
            "@medals");
        if (best_rank_) total(616, *best_rank_, "@best-rank");
    }

    void draw_ticket(Canvas& canvas) const {
        const float size = canvas.reduced_motion() ? 1 : kit::pop(age() - 0.3F);
        const auto view = canvas.view({.at = {1040, 478}, .scale = size, .angle = -0.05F});
        kit::card(canvas, {-208, -132, 416, 268}, gold, 16);
        canvas.stroke(Rounded{{-194, -118, 388, 152}, 10}, 3, vermilion);
        for (const int side : {-1, 1}) canvas.shape(Circle{{side * 208, 44}, 13}, indigo, 4);
        for (int dash = -13; dash <= 13; ++dash) canvas.line({dash * 14 - 3, 44}, {dash * 14 + 3, 44}, 3, ink);
        canvas.sprite("gift", Vec2{-138, -42});
        canvas.label("@prize-ticket", {52, -76}, {.size = 36, .colour = ink, .max_width = 260});
        canvas.shape(Rounded{{-80, -30, 264, 52}, 26}, paper, 4);
        canvas.text(fmt::format("No. {:04} / {}", ticket_->number, ticket_->time.substr(11, 5)), {52, -4},
                    {.size = 28, .colour = ink, .max_width = 240});
        canvas.shape(Rounded{{-192, 56, 384, 64}, 14}, vermilion, 4);
        canvas.label("@show-the-staff", {0, 88}, {.size = 28, .max_width = 360});
    }

    Ui ui_;
    Club& club_;
    StampCard card_;
    std::vector<StampCard::Place> places_;  // Those that there is room for.
    std::string name_;
    std::optional<PrizeTicket> ticket_;
    std::optional<int> best_rank_;
    Action done_;
    int sounded_ = 0;
    Form form_;
    Effects effects_;
};

}  // namespace

SceneRef goodbye_scene(Ui ui, Club& club, const Boards& boards, StampCard card, std::string visitor,
                       std::optional<PrizeTicket> ticket, Action done) {
    return std::make_unique<GoodbyeScene>(ui, club, boards, std::move(card), std::move(visitor), std::move(ticket),
                                          std::move(done));
}

}  // namespace ennichi

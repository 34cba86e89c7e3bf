// The lobby: anybody joins by pressing anything, and then any of them picks what to play.
#include "host/decor.hpp"
#include "host/scenes.hpp"
#include "match/cup.hpp"
#include "ui/form.hpp"

#include <algorithm>

namespace ennichi {
namespace {

using namespace palette;

Rect seat_box(int player) { return {52 + player * 298, 140, 282, 290}; }

class LobbyScene : public Scene {
public:
    LobbyScene(Ui ui, Navigator& navigator) : Scene("party", Role::choosing), ui_(ui), form_(ui) {
        const auto cycle = [](int& value, int low, int high) {
            return [&value, low, high](int way) { value = low + wrap(value - low + way, high - low + 1); };
        };
        form_.button({52, 448, 580, 86}, "@party-rush", [this, &navigator] {
            if (take_seats()) navigator.open_rush({playing_});
        });
        form_.button({648, 448, 580, 86}, "@cup", [this, &navigator] {
            if (take_seats()) navigator.open_cup(playing_, courses_);
        });
        form_.dial(
            {52, 552, 300, 68}, "@bots", [this] { return Words(bots()); },
            [this](int way) { bots_ = wrap(bots() + way, most_players - people() + 1); });
        form_.dial(
            {364, 552, 440, 68}, "@skill", [this] { return Words(skill_name()); },
            cycle(skill_, 1, Contestant::skills));
        form_.dial(
            {816, 552, 412, 68}, "@courses", [this] { return Words(courses_); },
            cycle(courses_, Cup::fewest_courses, Cup::most_courses));
        form_.back([this] { close(); });
    }

    void resume() override {
        ui_.sounds.music("party");
        // Seats may have passed to other pads during play.
        if (playing_) people_ = playing_->players;
        playing_.reset();
        std::erase_if(people_, [](const Contestant& player) { return !player.seat || player.unplugged; });
    }

    void hear(const Event& event) override {
        if (!on_top()) return;
        const auto joined = std::ranges::find(people_, event.from, &Contestant::controller);
        if (event.kind == Event::Kind::unplugged && joined != people_.end()) people_.erase(joined);
        if (!event.is_press() || event.button == Button::menu) return;
        if (joined != people_.end()) {
            if (event.button != Button::b || people() == 1) return;
            people_.erase(joined);
            ui_.sounds.effect("back");
        } else {
            const bool on_a_button = event.from.device == Device::pointer &&
                                     ui_.controllers.pointer.y > seat_box(0).bottom() && people() > 0;
            if (people() == most_players || on_a_button) return;
            joined_at_[people()] = age();
            ui_.sounds.effect("join", people());
            people_.push_back(Contestant::person(ui_.controllers, event.from));
        }
        wait_for_quiet();  // Or the form would get this press too.
    }

    void tick(const Input& input) override { form_.tick(input); }
    /// It waits for quiet only as it opens, since several people may press to join within a moment of one another.
    [[nodiscard]] float quiet_needed() const override {
        return age() < 1 && people_.empty() ? Scene::quiet_needed() : 0;
    }

    void draw(Canvas& canvas) override {
        draw_night(canvas);
        heading(canvas, "@party", sakura);
        for (int player = 0; player < most_players; ++player) draw_seat(canvas, player);
        form_.draw(canvas);
    }

private:
    [[nodiscard]] int people() const { return static_cast<int>(people_.size()); }
    [[nodiscard]] int bots() const { return std::min(bots_, most_players - people()); }
    [[nodiscard]] std::string skill_name() const { return fmt::format("@skill-{}", skill_); }

    /// Makes the lineup. False if nobody has joined.
    bool take_seats() {
        if (people() == 0) {
            ui_.sounds.effect("deny");
            return false;
        }
        if (people() + bots() == 1) bots_ = 1;  // A lone player gets a bot as a rival.
        playing_ = std::make_shared<Lineup>(Lineup{people_});
        playing_->players.resize(people() + bots(), Contestant{.skill = skill_});
        return true;
    }

    void draw_seat(Canvas& canvas, int player) const {
        const Rect box = seat_box(player);
        const Vec2 middle = box.centre();
        if (player >= people() + bots()) {
            kit::dark_card(canvas, box);
            canvas.sprite("lantern", middle + Vec2{0, -50 + std::round(4 * wave(canvas.seconds(), 0.8F))},
                          {.scale = 1.8F, .tint = mist});
            canvas.label("@press-to-join", middle + Vec2{0, 80}, {.size = 28, .max_width = 250, .second = gold});
            return;
        }
        const bool person = player < people();
        kit::card(canvas, box, player_colours[player]);
        const float since = age() - joined_at_[player];
        if (person)
            kit::mascot(canvas, middle + Vec2{0, -30}, 0.72F * (canvas.reduced_motion() ? 1 : kit::pop(since)),
                        since < 1.2F ? Mood::joy : Mood::smile);
        else
            canvas.sprite("gear", middle + Vec2{0, -30}, {.scale = 2.6F, .angle = canvas.seconds() * 0.4F * skill_});
        draw_badge(canvas, player, box.at(0, 0) + Vec2{40, 42});
        if (person && people_[player].controller->device == Device::keyboard)
            return draw_keys(canvas, people_[player].controller->unit, middle + Vec2{0, 98});
        const char* device = "@bot";
        if (person) device = people_[player].controller->device == Device::pad ? "@pad" : "@mouse";
        canvas.label(device, middle + Vec2{0, 98}, {.size = 28, .colour = ink, .max_width = 250});
    }

    /// Shows which keys are this player's, since in a Party each half of the keyboard is a separate controller.
    void draw_keys(Canvas& canvas, int half, Vec2 at) const {
        const KeyNames keys = ui_.controllers.key_names({Device::keyboard, half});
        const auto key_for = [&keys](Button button) { return keys[static_cast<int>(button)]; };
        const std::string up_left_down_right =
            key_for(Button::up) + key_for(Button::left) + key_for(Button::down) + key_for(Button::right);
        const std::string arrows = key_for(Button::up) == "Up" ? canvas.translate("@arrow-keys") : up_left_down_right;

        canvas.text(half == 0 ? "@left-keys" : "@right-keys", at - Vec2{0, 14},
                    {.size = 28, .colour = ink, .max_width = 250});
        canvas.text(fmt::format("{} + {}", arrows, key_for(Button::a)), at + Vec2{0, 16},
                    {.size = 22, .colour = ink, .max_width = 250});
    }

    Ui ui_;
    std::vector<Contestant> people_;
    std::array<float, most_players> joined_at_{};
    LineupRef playing_;
    int bots_ = 0, skill_ = 2, courses_ = Cup::fewest_courses;
    Form form_;
};

}  // namespace

SceneRef lobby_scene(Ui ui, Navigator& navigator) { return std::make_unique<LobbyScene>(ui, navigator); }

}  // namespace ennichi

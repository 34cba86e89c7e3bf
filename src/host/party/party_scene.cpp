// A Party from its first card to its last game. It never waits for a press.
#include "host/party/party_view.hpp"
#include "host/scenes.hpp"
#include "ui/form.hpp"

#include <utility>

namespace ennichi {
namespace {

// In seconds.
constexpr float shortest_card = 2, longest_card = 6, command_time = 1.5F, standings_time = 3.2F;

class PartyScene : public Scene {
    enum class Phase : std::uint8_t { card, command, playing, standings };

public:
    PartyScene(Ui ui, Navigator& navigator, GameLibrary& library, Preview preview, std::shared_ptr<LiveMatch> match,
               Action again)
        : Scene("party game", Role::rush), ui_(ui), navigator_(navigator), library_(library),
          preview_(std::move(preview)), match_(std::move(match)), party_(dynamic_cast<const Party&>(match_->match())),
          again_(std::move(again)), shown_points_(party_.marks()) {
        if (!match_->open_round()) throw Error("no game that works can be played by {} players", party_.players());
        introduce();
    }

    void resume() override {
        match_->lineup()->release_all();
        if (phase_ == Phase::playing) enter(Phase::command);
    }

    void closing() override {
        match_->close_round();
        match_->end();
    }

    void hear(const Event& event) override {
        const Lineup& lineup = *match_->lineup();
        for (int player = 0; player < lineup.size(); ++player)
            if (phase_ == Phase::card && event.is_press() && event.button > Button::right &&
                lineup.players[player].holds(event.from))
                ready_.insert(player);
        if (match_->hear(event) && on_top()) navigator_.open_pause(match_->lineup(), {}, [this] { close(); });
    }

    void advance(double seconds) override {
        if (stages() != nullptr) stages()->update();
        if (stages() == nullptr || stages()->ready() || phase_ == Phase::standings)
            in_phase_ += static_cast<float>(seconds);
        if (phase_ != Phase::standings && stages()->cut_short()) return end_round();
        switch (phase_) {
        case Phase::card:
            preview_.advance(seconds);
            if (in_phase_ > (all_are_ready() ? shortest_card : longest_card)) give_command();
            break;
        case Phase::command:
            if (in_phase_ > command_time) start();
            break;
        case Phase::playing:
            match_->advance(seconds);
            if (stages()->done()) end_round();
            break;
        case Phase::standings:
            if (stages() == nullptr && !match_->saving() && (!game_failed_ || in_phase_ > standings_time))
                return finish();
            if (stages() != nullptr && in_phase_ > standings_time) introduce();
            break;
        }
    }

    void draw(Canvas& canvas) override {
        if (phase_ == Phase::card)
            return draw_round_card(canvas, *match_, preview_, library_.icon(*stages()->spec().game), ui_.controllers,
                                   ready_);
        if (phase_ == Phase::standings) {
            draw_standings(canvas, *match_, points_before_, in_phase_);
            if (game_failed_) canvas.text("@stall-closed", {640, 150}, {.size = 32, .colour = palette::sakura});
            return;
        }
        stages()->draw(canvas);
        if (phase_ == Phase::command && on_top()) draw_command(canvas);
        draw_pause_button(canvas);
    }

    /// Presses mean nothing until play starts, and the first game may be about mashing.
    [[nodiscard]] float quiet_needed() const override { return 0; }
    [[nodiscard]] const Stage* stage() const override { return stages() != nullptr ? &stages()->first() : nullptr; }

private:
    /// Of the round that is on, or is loading behind the standings; null after the last.
    [[nodiscard]] SplitScreen* stages() const { return match_->stages(); }
    [[nodiscard]] bool is_microgame() const {
        return stages() != nullptr && stages()->spec().course->kind == CourseKind::rush;
    }
    [[nodiscard]] bool all_are_ready() const {
        const auto is_a_person = [](const Contestant& player) { return player.seat != nullptr; };
        return std::ssize(ready_) == std::ranges::count_if(match_->lineup()->players, is_a_person);
    }

    void enter(Phase phase) {
        phase_ = phase;
        in_phase_ = 0;
    }

    /// A microgame needs no card.
    void introduce() {
        news_ = news_of(party_);
        if (news_ != nullptr) ui_.sounds.effect("speed-up");
        if (is_microgame()) return give_command();
        enter(Phase::card);
        ready_.clear();
        preview_.show({stages()->spec()});
        preview_.cast = stages()->first().report().order.figures();
        ui_.sounds.music("party");
    }

    void give_command() {
        enter(Phase::command);
        preview_.show({});
        if (is_microgame()) ui_.sounds.music("rush");
        ui_.sounds.duck();
        ui_.sounds.effect("count");
    }

    void start() {
        match_->lineup()->settle();
        stages()->first().music().start(is_microgame() ? StageMusic::Say::if_rhythmic : StageMusic::Say::all);
        ui_.sounds.effect("go");
        enter(Phase::playing);
    }

    /// The microgames of a burst follow one another with no standings between.
    void end_round() {
        const bool was_microgame = is_microgame();
        game_failed_ = stages()->cut_short();
        match_->close_round();
        match_->open_round();
        if (was_microgame && is_microgame() && !game_failed_) return introduce();
        points_before_ = std::exchange(shown_points_, party_.marks());
        enter(Phase::standings);
        if (stages() == nullptr) return;
        ui_.sounds.music("party");
        ui_.sounds.effect("medal");
    }

    void finish() {
        close();
        navigator_.open_podium(*match_, again_);
    }

    void draw_command(Canvas& canvas) const {
        const RunSpec& spec = stages()->spec();
        command(canvas, spec.course->command.empty() ? Words("@ready") : Words(spec.course->command), {640, 196},
                in_phase_, 130);
        if (!is_microgame()) return;
        canvas.text(news_ != nullptr ? news_ : "@first-gets-two", {640, 76}, {.size = 44, .colour = palette::gold});
        const std::vector<Controls::Entry> entries = spec.game->controls.on(canvas.device());
        for (float column = (1 - std::ssize(entries)) / 2.0F; const Controls::Entry& entry : entries)
            kit::control_card(canvas, entry.control, entry.label, {640 + 160 * column++, 436});
    }

    Ui ui_;
    Navigator& navigator_;
    GameLibrary& library_;
    Preview preview_;
    std::shared_ptr<LiveMatch> match_;
    const Party& party_;
    Action again_;
    Phase phase_ = Phase::card;
    float in_phase_ = 0;
    const char* news_ = nullptr;
    std::set<int> ready_;                            // The people who have pressed at the card.
    std::vector<int> shown_points_, points_before_;  // At the latest standings, and at those before.
    bool game_failed_ = false;                       // The last game failed.
};

}  // namespace

SceneRef party_scene(Ui ui, Navigator& navigator, GameLibrary& library, Preview preview,
                     std::shared_ptr<LiveMatch> match, Action again) {
    return std::make_unique<PartyScene>(ui, navigator, library, std::move(preview), std::move(match), std::move(again));
}

}  // namespace ennichi

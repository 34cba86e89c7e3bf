#include "host/play/live_match.hpp"

#include "host/decor.hpp"

namespace ennichi {
namespace {

constexpr Circle pause_button{{1244, 36}, 30};

}  // namespace

LiveMatch::LiveMatch(StageServices& services, GameLibrary& library, const ScoreBook& scores, RecordKeeper& keeper,
                     std::unique_ptr<Match> match, LineupRef lineup, Labels labels)
    : services_(services), library_(library), scores_(scores), keeper_(keeper), match_(std::move(match)),
      lineup_(std::move(lineup)), labels_(labels) {}

void LiveMatch::drop_disabled_games() {
    for (const GameRef& game : library_.failed_games())
        if (library_.disabled().holds(*game)) match_->drop_game(game->id);
    if (match_->decided()) end();
}

bool LiveMatch::open_round() {
    drop_disabled_games();
    const std::optional<Round> round = match_->draw_round();
    if (!round) {
        end();
        return false;
    }

    std::vector<std::unique_ptr<Stage>> stages(match_->players());
    std::vector<Stage*> watched;
    std::optional<int> champion;
    for (int place = 0; place < match_->players(); ++place) {
        if (!match_->in_play(place)) continue;
        const Contestant& player = lineup_->players[place];
        stages[place] = std::make_unique<Stage>(services_, player.order_for(round->spec, place));
        Stage& stage = *stages[place];
        stage.speed = round->speed;
        stage.best = best_value(scores_, round->spec);
        if (player.seat) stage.give_to(player.seat);
        if (player.champion_inputs)
            champion = place;  // A stored record that fails is not held against its game.
        else
            watched.push_back(&stage);
    }
    library_.watch(watched, match_->mode());
    stages_ = std::make_unique<SplitScreen>(std::move(stages));
    stages_->champion = champion;
    stages_->update();
    round_counted_ = false;
    return true;
}

void LiveMatch::advance(double seconds) {
    stages_->advance(seconds);
    if (stages_->decided()) count_round();
}

void LiveMatch::count_round() {
    if (round_counted_) return;
    round_counted_ = true;
    match_->count(*stages_->spec().course, stages_->runs());
    if (match_->decided()) end();
}

std::unique_ptr<SplitScreen> LiveMatch::close_round() {
    if (!stages_) return nullptr;
    if (stages_->decided() || match_->counts_unfinished_round()) count_round();
    if (stages_->failed_stage() != nullptr) match_->drop_game(stages_->spec().game->id);
    return std::move(stages_);
}

void LiveMatch::withdraw_round() {
    match_->drop_game(stages_->spec().game->id);
    stages_.reset();
}

std::unique_ptr<Stage> LiveMatch::make_trial() const {
    const RunOrder unplayed{stages_->spec()};
    return std::make_unique<Stage>(services_, unplayed);
}

void LiveMatch::end() {
    if (ended_) return;
    ended_ = true;
    if (lineup_->has_people()) score_ = keeper_.keep(record());
}

Record LiveMatch::record() const {
    Record made = match_->record();
    made.seed_given = labels_.seed_given;
    made.retry = labels_.retry;
    return made;
}

bool LiveMatch::hear(const Event& event) {
    const bool clicked = event.is_press() && event.button == Button::pointer;
    if (clicked && pause_button.contains(services_.controllers.pointer)) return true;
    if (event.kind == Event::Kind::finger && event.down && pause_button.contains(event.at)) return true;
    return lineup_->hear(event, services_.controllers);
}

void draw_pause_button(Canvas& canvas) {
    if (canvas.device() != Device::pointer) return;
    canvas.shape(pause_button.grown(-6), palette::paper, 4);
    for (const int side : {-7, 7})
        canvas.line(pause_button.centre + Vec2{side, -8}, pause_button.centre + Vec2{side, 8}, 7, palette::ink);
}

}  // namespace ennichi

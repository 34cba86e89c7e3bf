#include "host/play/live_match.hpp"

#include "host/decor.hpp"
#include "stage/cast.hpp"

namespace ennichi {
namespace {

constexpr Circle pause_button{{1244, 36}, 30};

}  // namespace

LiveMatch::LiveMatch(StageServices& services, GameLibrary& library, const ScoreBook& scores, RecordKeeper& keeper,
                     std::unique_ptr<Match> match, LineupRef lineup, Labels labels)
    : services_(services), library_(library), scores_(scores), keeper_(keeper), match_(std::move(match)),
      lineup_(std::move(lineup)), labels_(std::move(labels)) {}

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
    for (int player = 0; player < match_->players(); ++player) {
        const bool is_shared = round->spec.course->is_shared();
        if (is_shared ? player > 0 : !match_->in_play(player)) continue;
        stages[player] = is_shared ? shared_stage(*round) : own_stage(*round, player);
        // A stored record that fails is not held against its game.
        if (!lineup_->players[player].champion_inputs) watched.push_back(stages[player].get());
    }
    library_.watch(watched, match_->mode());
    stages_ = std::make_unique<SplitScreen>(std::move(stages));
    update_tags();
    stages_->update();
    round_counted_ = false;
    return true;
}

std::unique_ptr<Stage> LiveMatch::shared_stage(const Round& round) const {
    std::vector<int> seating = round.seating;
    while (round.seating.empty() && std::ssize(seating) < round.spec.course->most_seats)
        seating.push_back(static_cast<int>(seating.size()));

    RunOrder order = lineup_->contestant(seating[0]).order_for(round.spec, 0);
    for (int seat = 0; const int number : seating) {
        if (seat > 0) order.others.push_back(lineup_->contestant(number).order_for(round.spec, seat).driver);
        order.cast[seat++] = lineup_->figure(number);
    }
    auto stage = std::make_unique<Stage>(services_, order);
    for (int seat = 0; seat < std::ssize(seating); ++seat)
        if (const auto person = lineup_->contestant(seating[seat]).seat) stage->give_to(person, seat);
    return stage;
}

std::unique_ptr<Stage> LiveMatch::own_stage(const Round& round, int player) const {
    const Contestant& contestant = lineup_->players[player];
    RunOrder order = contestant.order_for(round.spec, player);
    // A game may hold its clock for as long as a player does nothing.
    if (match_->mode() == "party" && round.spec.course->time_limit > 0)
        order.last_tick = round.spec.course->time_limit + ticks(15);
    if (labels_.so_far) order.driver.script = labels_.so_far->inputs;
    auto stage = std::make_unique<Stage>(services_, order);
    if (labels_.so_far) stage->seek(labels_.so_far->result.ticks);
    stage->speed = round.speed;
    stage->best = best_value(scores_, round.spec);
    if (contestant.seat) stage->give_to(contestant.seat);
    return stage;
}

void LiveMatch::update_tags() {
    for (int player = 0; SplitScreen::Tag & tag : stages_->tags) {
        const Contestant& contestant = lineup_->players[player];
        tag = {lineup_->figure(player), character_name(contestant.character), match_->lives_left(player)};
        if (tag.who.is_cpu) tag.name = "@cpu";
        if (match_->mode() == "race") tag.name = "@you";
        if (contestant.champion_inputs)
            tag.name = contestant.champion_name.empty() ? Words("@champion") : verbatim(contestant.champion_name);
        tag.is_champion = contestant.champion_inputs.has_value();
        if (match_->mode() == "party" && stages_->spec().course->kind != CourseKind::full)
            tag.points = match_->marks()[player];
        ++player;
    }
}

void LiveMatch::advance(double seconds) {
    stages_->advance(seconds);
    if (match_->mode() == "party" && stages_->spec().course->kind == CourseKind::full) keep_nobody_waiting();
    if (stages_->decided()) count_round();
}

/// A is pressed for a person who has not begun. Once no person is playing, the rest is played out unseen.
void LiveMatch::keep_nobody_waiting() {
    const int limit = stages_->spec().course->time_limit;
    bool somebody_plays = !lineup_->has_people();
    for (int player = 0; player < lineup_->size(); ++player) {
        const Stage* stage = stages_->stage_of(player);
        const auto& seat = lineup_->players[player].seat;
        if (stage == nullptr || !seat || stage->done()) continue;
        const RunStatus& status = stage->status();
        const bool has_begun = status.ticks_left < limit;
        somebody_plays = somebody_plays || has_begun || status.tick < ticks(8);
        if (!has_begun && status.tick > ticks(4) && status.input.pressed_buttons == 0)
            for (const bool down : {true, false}) seat->hear({Event::Kind::button, seat->in_hand(), Button::a, down});
    }
    if (somebody_plays) return;
    for (Stage* stage : stages_->stages())
        if (!stage->done()) stage->seek(longest_run);
}

void LiveMatch::count_round() {
    if (round_counted_) return;
    round_counted_ = true;
    RoundRuns runs = stages_->runs();
    runs.resize(match_->players());
    match_->count(*stages_->spec().course, std::move(runs));
    update_tags();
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
    for (std::size_t player = 0; player < made.players.size(); ++player)
        made.players[player].character = lineup_->players[player].character;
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

// Microgames back to back, for one player or for a Party, on the beat of the music.
#include "host/play/interlude.hpp"
#include "host/play/split_screen.hpp"
#include "host/scenes.hpp"
#include "match/rush.hpp"
#include "ui/form.hpp"

#include <algorithm>
#include <utility>

namespace ennichi {
namespace {

std::vector<GameRef> pool_of(const Host& host, const RushOuting& outing) {
    std::vector<GameRef> games = host.games();
    std::erase_if(games, [&](const GameRef& game) { return outing.showcase && !game->added; });
    return games;
}

class RushScene : public Scene {
public:
    RushScene(Host& host, RushOuting outing)
        : Scene("rush"), host_(host), outing_(std::move(outing)),
          seed_(outing_.so_far.empty() ? outing_.seed.value_or(fresh_seed()) : outing_.so_far[0].seed),
          bag_(pool_of(host, outing_), seed_), tallies_(outing_.lineup->size(), {seed_, outing_.showcase}),
          showcase_rounds_(bag_.size()) {
        catch_up(std::exchange(outing_.so_far, {}), std::exchange(outing_.without, {}));
        prepare_round();
        if (stages_) return;
        host_.policy->rush_stands(*outing_.lineup, {});
        throw Error("there is no game with a rush course that works");
    }

    ~RushScene() override { keep_records(); }

    void resume() override {
        outing_.lineup->release_all();
        if (finished_) return;
        play_music(true);
        // After a pause in mid-game, a moment to find the controls again.
        if (playing_) ready_in_ = 1;
    }

    void hear(const Event& event) override {
        if (!hear_players(*outing_.lineup, event, host_.studio) || !on_top() || finished_) return;
        host_.app.push(
            pause_scene(host_, outing_.lineup, party() ? Action() : [this] { play_again(); }, [this] { close(); }));
    }

    void advance(double seconds) override {
        const double beats = seconds * interlude_.round.speed * Interlude::beats / rush::interlude_seconds;
        const bool on_beat = std::floor(music_beat_ + beats) > std::floor(music_beat_);
        music_beat_ += beats;
        if (!playing_) return advance_interlude(static_cast<float>(beats));
        if (ready_in_ > 0) {
            ready_in_ -= seconds;
            outing_.lineup->settle();
            return;
        }
        stages_->advance(seconds);
        if (on_beat && (stages_->done() || stages_->fault())) end_round();
    }

    void draw(Canvas& canvas) override {
        // The result has a headline and a mascot of its own.
        if (finished_ && !on_top()) return canvas.backdrop("burst");
        if (playing_)
            stages_->draw(canvas);
        else
            interlude_.draw(canvas, last_stages_.get(), stages_.get());
        if (!on_top()) return;
        if (ready_in_ > 0)
            command(canvas, stages_->spec().course->command, {640, 300}, static_cast<float>(1 - ready_in_));
        draw_pause_button(canvas);
    }

    /// An interlude takes no presses, and the first game may be about mashing.
    [[nodiscard]] float quiet_needed() const override { return 0; }
    /// Until the next game's command, the one that was just played.
    [[nodiscard]] const Stage* stage() const override {
        const SplitScreen* arena = last_stages_ ? last_stages_.get() : stages_.get();
        for (int player = 0; arena != nullptr && player < outing_.lineup->size(); ++player)
            if (arena->stage(player) != nullptr) return arena->stage(player);
        return nullptr;
    }

private:
    [[nodiscard]] bool party() const { return outing_.lineup->size() > 1; }

    /// The round that crashed is played again, with another game.
    void catch_up(const std::vector<Record>& so_far, const std::string& without) {
        for (std::size_t player = 0; player < so_far.size(); ++player) {
            for (const Record& round : so_far[player].rounds) tallies_[player].count(round);
            const auto played = static_cast<int>(so_far[player].rounds.size());
            survived_[player] = played - (tallies_[player].lives() > 0 ? 0 : 1);
            rounds_ = std::max(rounds_, played);
        }
        for (int number = 1; number <= rounds_; ++number)
            bag_.draw(interlude_.round = rush::Round::of(seed_, number, outing_.showcase));
        for (const GameRef& game : pool_of(host_, outing_)) {
            if (game->id != without || bag_.size() == 1) continue;
            bag_.remove(game);
            showcase_rounds_ = bag_.size();
        }
    }

    void play_music(bool restart) {
        const bool boss = stages_ && stages_->spec().course->kind == CourseKind::boss;
        if (restart || boss != boss_music_) {
            host_.studio.audio.play_music(host_.studio.assets.sound(boss ? "boss" : "rush"), true);
            music_beat_ = 0;
        }
        boss_music_ = boss;
        host_.studio.audio.set_music_speed(static_cast<float>(interlude_.round.speed));
    }

    /// Loads the next game behind the interlude, unless the Rush is over.
    void prepare_round() {
        std::vector<bool> out;
        interlude_.lives.clear();
        for (const rush::Tally& tally : tallies_) {
            out.push_back(tally.lives() == 0);
            if (!outing_.showcase) interlude_.lives.push_back(tally.lives());
        }
        last_stages_ = std::move(stages_);
        interlude_.beat = 0;
        playing_ = false;
        const bool over =
            std::ranges::count(out, false) < (party() ? 2 : 1) || (outing_.showcase && rounds_ >= showcase_rounds_);
        if (over) return;
        host_.policy->rush_stands(*outing_.lineup, tallies_);
        interlude_.before = interlude_.round;
        interlude_.round = rush::Round::of(seed_, rounds_ + 1, outing_.showcase);
        while (!stages_) {
            const std::optional<RunSpec> spec = bag_.draw(interlude_.round);
            if (!spec) return;
            try {
                stages_ = std::make_unique<SplitScreen>(host_, *spec, outing_.lineup, interlude_.round.speed, out);
            } catch (const Error& error) {
                drop(spec->game, error.what());
                --showcase_rounds_;
            }
        }
    }

    void drop(const GameRef& game, const std::string& why) {
        bag_.remove(game);
        host_.app.notice("@game-failed", why);
    }

    void advance_interlude(float beats) {
        const float before = interlude_.beat;
        interlude_.beat += beats;
        const auto passes = [&](float beat) { return before < beat && interlude_.beat >= beat; };
        if (!stages_) {
            if (interlude_.beat >= 2 && !finished_) finish();
            return;
        }
        if (passes(1)) host_.studio.play(interlude_.news() != nullptr ? "speed-up" : "drum");
        if (passes(2)) {
            last_stages_.reset();
            host_.studio.audio.duck();
            host_.studio.play("go");
        }
        if (interlude_.beat < Interlude::beats) return;
        host_.studio.play("fuse");
        outing_.lineup->settle();
        playing_ = true;
    }

    void end_round() {
        const std::optional<std::string> fault = stages_->fault();
        if (fault) drop(stages_->spec().game, *fault);
        interlude_.won.assign(tallies_.size(), std::nullopt);
        for (int player = 0; player < outing_.lineup->size(); ++player) {
            const Stage* stage = stages_->stage(player);
            if (stage == nullptr) continue;
            Record round = stage->record();
            round.mode = "rush";
            if (round.ending == Ending::abandoned && fault) round.ending = Ending::crashed;
            tallies_[player].count(round);
            if (round.ending != Ending::crashed) interlude_.won[player] = round.result.success;
            survived_[player] = rounds_ + (tallies_[player].lives() > 0 ? 1 : 0);
        }
        ++rounds_;
        host_.studio.play(interlude_.happy() ? "win" : "miss");
        prepare_round();
        play_music(false);
        if (!stages_) keep_records();
    }

    [[nodiscard]] Record record_of(int player) const {
        Record record = tallies_[player].record();
        record.seed_given = outing_.seed.has_value();
        record.retry = outing_.retry;
        if (party()) record.mode = "party";
        if (stages_ && outing_.showcase) record.ending = Ending::abandoned;
        return record;
    }

    void keep_records() {
        if (std::exchange(kept_, true)) return;
        host_.policy->rush_stands(*outing_.lineup, {});
        for (int player = 0; player < outing_.lineup->size(); ++player)
            if (outing_.lineup->players[player].seat) score_ = host_.save(record_of(player));
    }

    void play_again() {
        keep_records();
        close();
        outing_.retry = true;
        host_.open([this] { return rush_scene(host_, outing_); });
    }

    void finish() {
        if (host_.scores.saving()) return;
        finished_ = true;
        host_.studio.audio.set_music_speed(1);
        if (party()) {
            close();
            return host_.app.push(podium_scene(host_, survived_));
        }
        if (!outing_.lineup->players[0].seat) return play_again();
        ResultSummary summary{"@finish",    tallies_[0].wins() > 0, std::make_shared<Course>(rush::course()),
                              "@games-won", record_of(0),           score_};
        summary.retry = [this] { play_again(); };
        summary.leave = [this] { close(); };
        host_.app.push(result_scene(host_, std::move(summary)));
    }

    Host& host_;
    RushOuting outing_;
    std::int64_t seed_;
    rush::Bag bag_;
    std::vector<rush::Tally> tallies_;
    std::vector<int> survived_ = std::vector<int>(tallies_.size());  // Rounds, for the podium.
    int showcase_rounds_, rounds_ = 0;

    Interlude interlude_;
    std::unique_ptr<SplitScreen> stages_, last_stages_;
    double music_beat_ = 0, ready_in_ = 0;
    bool playing_ = false, boss_music_ = false, finished_ = false, kept_ = false;
    std::optional<Score> score_;
};

}  // namespace

SceneRef rush_scene(Host& host, RushOuting outing) { return std::make_unique<RushScene>(host, std::move(outing)); }

}  // namespace ennichi

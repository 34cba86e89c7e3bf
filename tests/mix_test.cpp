// How loud the games are, over real play.
#include "sound/sequencer.hpp"
#include "support/levels.hpp"
#include "support/viewer.hpp"

using namespace ennichi;
using namespace ennichi::test;

namespace {

/// The music and effects of a game's first course at full volume, before the limiter. Short runs follow one another.
Stereo mix_of(StageServices& services, const GameRef& game, int seconds) {
    Assets assets(services.graphics, game->folder / "assets", game->texts, &services.assets);
    std::map<fs::path, std::shared_ptr<const Tune>> tunes;
    const auto tune = [&](std::string_view name) {
        const fs::path& file = assets.sound(name);
        if (!tunes.contains(file) && !file.empty()) tunes[file] = std::make_shared<Tune>(load_tune(file));
        return tunes[file];
    };
    const auto& course = game->courses.front();
    Sequencer sequencer;
    sequencer.play_music(tune(!course->music.empty() ? course->music : assets.has_sound("music") ? "music" : "stall"));

    Stereo sound(std::size_t{2} * seconds * sample_rate);
    std::span<float> rest = sound;
    for (int seed = 1; !rest.empty(); ++seed) {
        const auto run = services.runs.start(RunOrder::for_bot({game, course, top_level, seed}));
        services.runs.poll(*run, {});
        for (int outro = ticks(3); outro > 0 && !rest.empty(); outro -= run->report().over() ? 1 : 0) {
            run->play({.ticks = 1, .waits_for_bot = true});
            services.runs.poll(*run, {});
            for (const Cue& cue : run->take_cues()) {
                if (cue.kind == abi::Cue::Kind::sound) sequencer.play(tune(cue.words), static_cast<int>(cue.amount));
                if (cue.kind == abi::Cue::Kind::music) sequencer.play_music(tune(cue.words));
            }
            constexpr std::size_t tick_of_sound = 2 * sample_rate / ticks_per_second;
            sequencer.render(rest.first(tick_of_sound));
            rest = rest.subspan(tick_of_sound);
        }
    }
    return sound;
}

}  // namespace

TEST_CASE_FIXTURE(Viewer, "no game's mix clips, and the games are equally loud") {
    std::set<double> levels;
    for (const GameRef& game : built_games().games()) {
        const Stereo sound = mix_of(services, game, game->courses.size() == 1 ? 10 : 20);
        const double level = loudness(sound);
        const float highest = peak(sound);
        MESSAGE(fmt::format("{}: {:.1f} LUFS, peak {:.2f}", game->id, level, highest));
        CHECK_MESSAGE(highest < 1, game->id);
        levels.insert(level);
    }
    CHECK(*levels.rbegin() - *levels.begin() < 3);
}

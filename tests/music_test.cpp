// Recordings, and music that keeps in step with a game.
#include "sound/mixer.hpp"
#include "support/visitor.hpp"

using namespace ennichi;
using namespace ennichi::test;

namespace {

const fs::path recordings = fs::path(ENNICHI_SOURCE_DIR) / "tests" / "media";
/// Each lasts a second, and beeps a quarter of the way through.
constexpr std::array beeps{"beep.WAV", "beep-vorbis.ogg", "beep-opus.ogg", "beep.mp3"};
constexpr int buffer_frames = 512;

/// Plays a mixer a buffer at a time, as a device would, and notes when each sound begins.
struct Listener {
    Mixer mixer;
    double now = 0, last_loud = -1;
    std::vector<double> onsets;

    void listen(double seconds, const std::function<std::optional<MusicTime>()>& time = [] { return std::nullopt; }) {
        std::array<float, 2 * buffer_frames> stereo{};
        for (const double end = now + seconds; now < end;) {
            mixer.render(stereo, time());
            for (int frame = 0; frame < buffer_frames; ++frame, now += 1.0 / sample_rate) {
                if (std::abs(stereo[2 * frame]) < 0.1F) continue;
                if (now - last_loud > 0.2) onsets.push_back(now);
                last_loud = now;
            }
        }
    }
};

/// One sound in each second of it, a quarter of the way through.
std::vector<Music> pieces_with_a_tempo() {
    std::vector<Music> pieces;
    pieces.reserve(std::size(beeps) + 1);
    for (const char* name : beeps)
        pieces.push_back({.recording = std::make_unique<Recording>(recordings / name, true), .tempo = 120});
    pieces.push_back({.tune = std::make_shared<Tune>(parse_tune("tempo 60\nloop\nclack: . x . .", "")), .tempo = 120});
    return pieces;
}

RunOrder metronome() {
    const GameRef game = test_games().game("metronome");
    return {{game, game->courses.front(), 1, 1}};
}

}  // namespace

TEST_CASE("every format gives the same sound, on time") {
    for (const char* name : beeps) {
        INFO(std::string(name));
        CHECK_NOTHROW(try_sound(recordings / name));
        Listener listener;
        listener.mixer.play(std::make_unique<Recording>(recordings / name), 1, 0);
        listener.listen(2);
        REQUIRE(listener.onsets.size() == 1);
        CHECK(std::abs(listener.onsets[0] - 0.25) < 0.005);
        CHECK(std::abs(listener.last_loud - 0.35) < 0.005);
    }
    CHECK_THROWS_WITH(try_sound(recordings / "deep.png"), doctest::Contains("deep.png: is not a WAV, Ogg or MP3"));
}

TEST_CASE("music with a tempo waits for the game, and keeps in step through a pause, a seek and a change of speed") {
    for (Music& music : pieces_with_a_tempo()) {
        Listener listener;
        listener.mixer.play_music(std::move(music), false);
        listener.listen(1.5);
        CHECK(listener.onsets.empty());

        Rng rng(1);
        for (const auto& [from, speed] : {std::pair(0.0, 1.0), std::pair(61.9, 1.75), std::pair(0.7, 1.25)}) {
            const double began = listener.now, start = from, rate = speed;
            const auto game_time = [&](double at) { return start + (at - began) * rate; };
            listener.onsets.clear();
            // It is told the time with the jitter of a real device.
            listener.listen(4 / speed, [&] {
                return MusicTime{std::max(0.0, game_time(listener.now + rng.real(-0.005F, 0.005F))), rate};
            });
            CHECK(listener.onsets.size() == 4);
            for (const double onset : listener.onsets)
                CHECK(std::abs(std::fmod(game_time(onset), 1) - 0.25) / speed < 0.01);
            listener.listen(1);
            CHECK(listener.onsets.size() == 4);
        }
    }
}

TEST_CASE("music does not drift from a clock that is not the device's") {
    Listener listener;
    listener.mixer.play_music(std::move(pieces_with_a_tempo().back()), false);
    constexpr double fast = 1.04;
    listener.listen(60 / fast, [&] { return MusicTime{listener.now * fast, 1}; });
    CHECK(listener.onsets.size() == 60);
    CHECK(std::abs(listener.onsets.back() * fast - 59.25) < 0.01);
}

TEST_CASE("a game's beat and its music's time follow the ticks") {
    const TestFolder data;
    Visitor visitor(drum_alone(), data.path);
    Stage stage(visitor.services, metronome());
    stage.speed = 1.5;
    stage.update();
    CHECK(stage.music().is_rhythmic());
    for (int frame = 0; frame < 40; ++frame) stage.advance(1.0 / 60);
    CHECK(stage.status().tick == ticks(1));  // No hit-stop has held it up.
    CHECK(stage.status().score == 150);
    CHECK(std::abs(stage.music().seconds() - 1) < 0.01);

    for (const auto& [tick, beats, seconds] : {std::tuple(ticks(10), 1200, 8.0), std::tuple(ticks(0.5), 50, 0.5)}) {
        stage.seek(tick);
        stage.advance(0);
        CHECK(stage.status().score == beats);
        CHECK(std::abs(stage.music().seconds() - seconds) < 0.01);
    }
}

TEST_CASE("asking for the beat with no tempo says what to do") {
    abi::RunState run;
    CHECK_THROWS_WITH(std::ignore = Context(run).beat(), doctest::Contains("game.music(name, tempo)"));
}

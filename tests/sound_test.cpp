#include "sound/audio.hpp"
#include "sound/sequencer.hpp"
#include "support/levels.hpp"

#include <SDL.h>
#include <doctest/doctest.h>

#include <algorithm>
#include <complex>
#include <fstream>
#include <limits>
#include <numbers>
#include <random>

using namespace ennichi;
using namespace ennichi::test;
namespace fs = std::filesystem;

namespace {

std::shared_ptr<const Tune> tune_of(std::string_view text) {
    return std::make_shared<Tune>(parse_tune(text, "a.notes"));
}

std::string fault_of(std::string_view text) {
    try {
        tune_of(text);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "";
}

Stereo render(Sequencer& sequencer, float seconds) {
    Stereo sound(2 * static_cast<std::size_t>(seconds * sample_rate));
    sequencer.render(sound);
    return sound;
}

Stereo effect(std::string_view text, float seconds, int step = 0) {
    Sequencer sequencer;
    sequencer.play(tune_of(text), step);
    return render(sequencer, seconds);
}

// A click is a jump from one frame to the next.
float sharpest_jump(std::span<const float> sound) {
    float most = 0;
    for (std::size_t i = 2; i < sound.size(); ++i) most = std::max(most, std::abs(sound[i] - sound[i - 2]));
    return most;
}

// The strongest pitch within two semitones of `near`, to a tenth of a semitone.
float pitch_near(const Stereo& sound, float near) {
    std::pair<double, float> best;
    for (int tenths = -20; tenths <= 20; ++tenths) {
        const float pitch = near + static_cast<float>(tenths) / 10;
        const auto turn = std::polar(1.0, 2 * std::numbers::pi * hertz(pitch) / sample_rate);
        std::complex<double> sum;
        for (std::size_t i = 0; i < sound.size(); i += 2) sum = sum * turn + double{sound[i]};
        best = std::max(best, {std::abs(sum), pitch});
    }
    return best.second;
}

std::vector<float> onsets(const Stereo& sound) {
    std::vector<float> seconds;
    for (std::size_t i = 0; i < sound.size(); i += 2) {
        const float now = static_cast<float>(i) / (2 * sample_rate);
        if (std::abs(sound[i]) > 0.3F && (seconds.empty() || now > seconds.back() + 0.1F)) seconds.push_back(now);
    }
    return seconds;
}

void check_music(const std::shared_ptr<const Tune>& tune) {
    Sequencer sequencer;
    sequencer.play_music(tune);
    const auto sound = render(sequencer, tune->seconds() - 0.005F);
    CHECK(std::abs(loudness(sound) - music_loudness) < 1.5);
    const auto seam = render(sequencer, 0.1F);
    CHECK_MESSAGE(std::max(peak(sound), peak(seam)) < 1, "It clips: soften its loudest hits, or fill its silences.");
    // The seam is the opening on top of the ending's ring, so it can be no sharper than the two together.
    const std::size_t window = std::min(seam.size(), sound.size());
    CHECK(sharpest_jump(seam) <=
          1.1F * (sharpest_jump(std::span(sound).first(window)) + sharpest_jump(std::span(sound).last(window))));
}

void check_effect(const std::shared_ptr<const Tune>& tune) {
    Sequencer sequencer;
    sequencer.play(tune);
    const float loudest = peak(render(sequencer, tune->seconds() + 0.7F));
    CHECK_MESSAGE(loudest < 1, "It clips: turn its lines down, as in \"bell 60%:\".");
    CHECK(loudest > 0.01F);
}

}  // namespace

TEST_CASE("sound: steps become notes") {
    const auto notes = tune_of("koto 50% left: A4 - . F#4,Bb3! D4+D5? C4>C5 -,x")->notes;
    // Start, length, pitch, end pitch and gain.
    const std::vector<std::array<float, 5>> expected{
        {0, 1, 69, 69, 0.5F},     {1.5F, 0.25F, 66, 66, 0.5F}, {1.75F, 0.25F, 58, 58, 0.7F}, {2, 0.5F, 62, 62, 0.25F},
        {2, 0.5F, 74, 74, 0.25F}, {2.5F, 0.75F, 60, 72, 0.5F}, {3.25F, 0.25F, 69, 69, 0.5F}};
    REQUIRE(notes.size() == expected.size());
    for (std::size_t i = 0; i < notes.size(); ++i) {
        CHECK(std::array{notes[i].start, notes[i].length, notes[i].pitch, notes[i].end_pitch, notes[i].gain} ==
              expected[i]);
        CHECK(notes[i].pan < 0);
    }
}

TEST_CASE("sound: sections, repeats and swing are written out") {
    CHECK(*tune_of("loop b a b\nkane: . x\n[beat]\ntaiko: x .\n[a]\nuse beat\nbell: D5 . E5 .\n[b]\nbell: G5 .") ==
          *tune_of("loop\nkane: . x\ntaiko: . . x . x . . .\nbell: G5 . D5 . E5 . G5 ."));
    CHECK(*tune_of("beats 1\nbell: D5 . | . E5\n| - .") == *tune_of("bell: D5 . . E5 - ."));
    CHECK(tune_of("bell: D5 E5\ntaiko: x")->notes.size() == 3);  // An effect's lines do not repeat.
    const auto swung = tune_of("swing 20%\nbell: x x x")->notes;
    CHECK(swung[1].start == doctest::Approx(0.6));
    CHECK(swung[2].start == 1);
}

TEST_CASE("sound: a file reads the same however it was saved") {
    const auto clean = tune_of("tempo 90\nbell: F#5 Bb4\n");
    for (const auto* text : {"\xEF\xBB\xBFtempo 90\r\nbell: F#5 Bb4\r\n", "TEMPO 90\rBell:f#5\tBB4",
                             "# Title: 祭\n\n  tempo　90 # slow\n\t# note\nbell : F#5  Bb4 "})
        CHECK(*tune_of(text) == *clean);
}

TEST_CASE("sound: a fault names its file, its line and the mend") {
    const auto repeated = [](const std::string& text, int times) {
        std::string result;
        while (times-- > 0) result += text;
        return result;
    };
    const std::tuple<std::string, int, const char*> faults[] = {
        {"", 1, "add a line"},
        {"My song\nbell: x", 1, "# for a comment"},
        {"\nbel: x", 2, "one of: taiko"},
        {"bell: x\nbell: H5", 2, "a letter and an octave"},
        {"bell: D", 1, "a letter and an octave"},
        {"bell: D5,", 1, "a letter and an octave"},
        {"bell: . -", 1, "write . for a rest"},
        {"bell loud: x", 1, "such as 60%"},
        {"bell 900%: x", 1, "from 0 to 200"},
        {"tempo 0", 1, "from 20 to 2000"},
        {"bell: x\nbell:", 2, "write some"},
        {"bell: x . . . . . . . | x .", 1, "bar 2 has 2 steps; make it 8"},
        {"| x", 1, "above it"},
        {"\n\nloop b\n[a]\nbell: x", 3, "no section [b]"},
        {"[a]\n[A]", 2, "rename"},
        {"loop\nbell: x x x\nkane: x x", 3, "add or remove"},
        {std::string("b\0e\0", 4), 1, "save it as UTF-8"},
        {std::string(max_tune_bytes + 1, ' '), 1, "64 KiB"},
        {repeated("bell: x\n", 501), 501, "over 500"},
        {"tempo 20\nbell:" + repeated(" x", 401), 2, "10 minutes"},
        {"bell: x" + repeated(",x", 20'000), 1, "20000 notes"},
    };
    for (const auto& [text, line, mend] : faults) {
        const auto fault = fault_of(text);
        CAPTURE(fault);
        CHECK(fault.starts_with("a.notes:" + std::to_string(line) + ": "));
        CHECK(fault.find(mend) != std::string::npos);
    }
}

TEST_CASE("sound: a mangled tune is refused or plays finite sound") {
    std::mt19937 random(1);
    const std::string_view marks = " \n|,+>-.!?#:%[]x18db";
    for (int trial = 0; trial < 400; ++trial) {
        std::string text = "tempo 900\nswing 50%\nloop a\n[a]\nflute 80%: D5>A8 -,E1 B4+x! .\nboom: x C8?";
        text[random() % text.size()] = marks[random() % marks.size()];
        if (const auto fault = fault_of(text); !fault.empty())
            CHECK(fault.starts_with("a.notes:"));
        else
            CHECK(std::ranges::all_of(effect(text, 0.1F, trial % 41 - 20),
                                      [](float value) { return std::isfinite(value); }));
    }
}

TEST_CASE("sound: tuned instruments are in tune, and steps follow the scale") {
    for (const std::string name : {"bell", "bass", "koto", "shamisen", "flute", "sho", "whistle", "buzz"}) {
        CAPTURE(name);
        CHECK(std::abs(pitch_near(effect(name + ": E5 - -", 0.6F), 76) - 76) < 0.15F);
    }
    for (const auto& [step, pitch] :
         {std::pair{1, 76.0F}, {2, 79.0F}, {4, 83.0F}, {5, 86.0F}, {-1, 71.0F}, {-6, 59.0F}})
        CHECK(pitch_near(effect("whistle: D5", 0.2F, step), pitch) == pitch);
}

TEST_CASE("sound: speed changes the tempo and not the pitch") {
    for (const float speed : {1.0F, 1.75F}) {
        Sequencer sequencer;
        sequencer.set({.music_speed = speed});
        sequencer.play_music(tune_of("tempo 100\nloop\nclack: x ."));
        const auto sound = render(sequencer, 4.5F * 0.6F / speed);
        const auto beats = onsets(sound);
        REQUIRE(beats.size() == 5);
        CHECK(std::abs(beats[4] - 4 * 0.6F / speed) < 0.003F);
        CHECK(std::abs(pitch_near(sound, 86) - 86) < 0.25F);
    }
}

TEST_CASE("sound: music goes on, restarts, ducks, muffles and fades") {
    const auto* const text = "loop\nwhistle: A5 - - - - - - - - - - - - - - -";
    Sequencer plain;
    Sequencer changed;
    plain.play_music(tune_of(text));
    changed.play_music(tune_of(text));
    const auto level_after = [&](float seconds) {
        render(plain, seconds);
        render(changed, seconds);
        return peak(render(changed, 0.05F)) / peak(render(plain, 0.05F));
    };
    REQUIRE(level_after(0.5F) == 1);
    SUBCASE("the same notes") {
        changed.play_music(tune_of(text));
        CHECK(level_after(0) == 1);
    }
    SUBCASE("restart") {
        changed.play_music(tune_of(text), true);
        CHECK(level_after(0) != 1);
    }
    SUBCASE("duck") {
        changed.duck();
        CHECK(level_after(0.4F) == doctest::Approx(0.5).epsilon(0.03));
        CHECK(level_after(0.8F) == doctest::Approx(1).epsilon(0.03));
    }
    SUBCASE("muffle") {
        changed.set({.muffled = true});
        CHECK(level_after(1) == doctest::Approx(0.3).epsilon(0.03));
    }
    SUBCASE("fade") {
        changed.play_music(nullptr);
        CHECK(level_after(0) > 0.5F);
        CHECK(level_after(1.5F) < 0.01F);
    }
}

TEST_CASE("sound: an effect retriggered at once plays once") {
    const auto tune = tune_of("bell: x");
    Sequencer sequencer;
    for (const std::size_t voices : {1, 1, 2}) {
        sequencer.play(tune);
        render(sequencer, 0.02F);
        CHECK(sequencer.voices() == voices);
    }
}

TEST_CASE("sound: voices past the cap are stolen without a click") {
    Sequencer sequencer;
    // Deep held notes move so gently that cutting one off would stand out.
    for (std::size_t i = 0; i < Sequencer::max_voices; ++i) sequencer.play(tune_of("whistle: D2 - - - - - - -"));
    auto sound = render(sequencer, 0.5F);
    const float smooth = sharpest_jump(sound);
    for (int round = 0; round < 20; ++round) {
        for (int i = 0; i < 8; ++i) sequencer.play(tune_of("whistle: D2 - - - - - - -"));
        std::ranges::copy(render(sequencer, 0.013F), std::back_inserter(sound));
        CHECK(sequencer.voices() == Sequencer::max_voices);
    }
    CHECK(sharpest_jump(sound) < 1.5F * smooth);
}

TEST_CASE("sound: the limiter never clips, and leaves quiet sound alone") {
    std::mt19937 random(2);
    std::uniform_real_distribution<float> unit(-1, 1);
    Limiter limiter;
    for (int burst = 0; burst < 3000; ++burst) {
        Stereo sound(2 * (1 + random() % 400));
        const float level = std::pow(10.0F, 2.5F * unit(random));
        for (auto& value : sound) value = level * std::pow(unit(random), 9.0F);
        if (burst % 100 == 0) sound = {std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity()};
        if (burst % 10 == 0) limiter = {};
        limiter.apply(sound);
        REQUIRE(std::ranges::all_of(sound, [](float value) { return std::abs(value) < 0.95F; }));
    }
    const auto quiet = effect("bell: x", 0.1F);
    auto limited = quiet;
    Limiter().apply(limited);
    CHECK(std::equal(limited.begin() + 2 * Limiter::look_ahead, limited.end(), quiet.begin()));
}

TEST_CASE("sound: every tune in the repository plays cleanly") {
    int found = 0;
    for (const auto* folder : {"assets", "games"}) {
        std::error_code absent;
        for (const auto& entry : fs::recursive_directory_iterator(fs::path(ENNICHI_SOURCE_DIR) / folder, absent)) {
            if (entry.path().extension() != ".notes") continue;
            INFO(entry.path().generic_string());
            const auto tune = std::make_shared<const Tune>(load_tune(entry.path()));
            (tune->loops ? check_music : check_effect)(tune);
            ++found;
        }
    }
    CHECK(found >= 30);
}

TEST_CASE("sound: Audio is safe with no device, and plays what was asked for once there is one") {
    const auto folder = fs::temp_directory_path() / ("ennichi-sound-" + std::to_string(std::random_device()()));
    fs::create_directories(folder);
    std::ofstream(folder / u8"祭.notes") << "loop\nbell: x";
    const auto output = folder / "mix.raw";
    SDL_setenv("SDL_DISKAUDIOFILE", reinterpret_cast<const char*>(output.u8string().c_str()), 1);
    {
        Audio audio;
        audio.play_music(folder / u8"祭.notes");
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "absent", SDL_HINT_OVERRIDE);
        CHECK(audio.probe().has_value());
        audio.play(folder / u8"祭.notes");
        audio.forget();
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "disk", SDL_HINT_OVERRIDE);
        CHECK(!audio.probe().has_value());
        const auto before = fs::file_size(output);
        for (int wait = 0; wait < 1000 && fs::file_size(output) < before + 32'768; ++wait) SDL_Delay(10);
    }
    SDL_ResetHint(SDL_HINT_AUDIODRIVER);
    Stereo sound(fs::file_size(output) / sizeof(float));
    std::ifstream(output, std::ios::binary).read(reinterpret_cast<char*>(sound.data()), std::ssize(sound) * 4);
    CHECK(peak(sound) > 0.02F);
    fs::remove_all(folder);
}

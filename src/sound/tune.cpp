#include "sound/tune.hpp"

#include "sound/instruments.hpp"
#include "system/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <fstream>
#include <set>
#include <stdexcept>
#include <string>
#include <tuple>

namespace ennichi {
namespace {

constexpr std::size_t max_notes = 20'000;
constexpr std::size_t max_sections = 100;
constexpr std::size_t max_tracks = 500;
constexpr float max_seconds = 600;
constexpr int steps_per_beat = 2;

using Words = std::vector<std::string_view>;

// One instrument's line. Its notes are timed in steps until the tune is written out.
struct Track {
    int line = 0;
    Tone style;
    int steps = 0;
    std::vector<Tone> notes;
    std::size_t first_held = 0;  // A "-" lengthens the notes from here on.
};

struct Section {
    std::string_view name;
    std::set<std::size_t> tracks;
};

// Keeps empty pieces, so that a stray separator can be reported.
Words split(std::string_view text, char separator) {
    Words pieces;
    for (std::size_t from = 0; from <= text.size();) {
        const auto to = std::min(text.find(separator, from), text.size());
        pieces.push_back(text.substr(from, to - from));
        from = to + 1;
    }
    return pieces;
}

Words words_of(std::string_view text) {
    auto words = split(text, ' ');
    std::erase(words, "");
    return words;
}

// Lower case, with plain spaces and line ends, whatever the editor or the input method wrote.
std::string tidy(std::string_view text) {
    std::string plain = lower_case(with_plain_typing(text));
    for (const std::string_view space : {byte_order_mark, std::string_view("\u00A0"), std::string_view("\t")})
        plain = replaced(plain, space, " ");
    return replaced(replaced(plain, "\r\n", "\n"), "\r", "\n");
}

class Parser {
public:
    explicit Parser(std::string_view name) : name_(name) {}

    Tune parse(std::string_view raw) {
        if (raw.size() > max_tune_bytes) fail("the file is over 64 KiB; repeat sections with \"loop\" to shorten it");
        if (raw.find('\0') != std::string_view::npos) fail("the file is not UTF-8 text; save it as UTF-8");
        const auto text = tidy(raw);
        for (const auto line : split(text, '\n')) {
            // A "#" inside a word is a sharp.
            if (!line.starts_with('#')) read_line(line.substr(0, line.find(" #")));
            ++line_;
        }
        for (const auto& section : playing_order()) write_out(section);
        line_ = 1;
        if (tune_.notes.empty()) fail("there are no notes; add a line such as \"bell: D5 E5 G5\"");
        std::ranges::sort(tune_.notes, {},
                          [](const Tone& note) { return std::tie(note.start, note.instrument, note.pitch); });
        return std::move(tune_);
    }

private:
    template <class... Args>
    [[noreturn]] void fail(fmt::format_string<Args...> fault, Args&&... args) const {
        throw std::runtime_error(
            fmt::format("{}:{}: {}", name_, line_, fmt::format(fault, std::forward<Args>(args)...)));
    }

    void read_line(std::string_view line) {
        const auto words = words_of(line);
        if (words.empty()) return;
        if (words[0].starts_with('|')) {
            if (!in_track_) fail("a line that starts with \"|\" continues another; put an instrument's line above it");
            read_bars(line);
            return;
        }
        const auto colon = line.find(':');
        in_track_ = colon != std::string_view::npos;
        if (in_track_) {
            start_track(words_of(line.substr(0, colon)));
            read_bars(line.substr(colon + 1));
        } else {
            read_setting(words[0], {words.begin() + 1, words.end()});
        }
    }

    void read_setting(std::string_view word, const Words& values) {
        const auto value = values.size() == 1 ? values[0] : "";
        if (word == "tempo") {
            tune_.tempo = static_cast<float>(number(value, "the tempo", 20, 2000));
        } else if (word == "swing") {
            swing_ = static_cast<float>(number(value, "the swing", 0, 50)) / 100;
        } else if (word == "beats") {
            bar_steps_ = number(value, "the beats in a bar", 1, 16) * steps_per_beat;
        } else if (word == "loop") {
            tune_.loops = true;
            for (const auto name : values) order_.emplace_back(name, line_);
        } else if (word == "use" && !values.empty()) {
            for (const auto name : values) sections_.back().tracks.merge(std::set(section(name).tracks));
        } else if (word.size() > 2 && word.starts_with('[') && word.ends_with(']') && values.empty()) {
            const auto name = word.substr(1, word.size() - 2);
            if (std::ranges::count(sections_, name, &Section::name) > 0) fail("{} is written twice; rename one", word);
            if (sections_.size() > max_sections) fail("there are over {} sections; join some", max_sections);
            sections_.push_back({name, sections_.front().tracks});
        } else {
            fail("cannot read \"{}\"; start a line with tempo, swing, beats, loop, use NAME, [NAME], an instrument and "
                 "a colon (\"flute: D5\"), or # for a comment",
                 word);
        }
    }

    [[nodiscard]] int number(std::string_view word, std::string_view what, int low, int high) const {
        if (word.ends_with('%')) word.remove_suffix(1);
        int value = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
        if (error != std::errc{} || end != word.data() + word.size() || value < low || value > high)
            fail("cannot read {}; write one whole number from {} to {}", what, low, high);
        return value;
    }

    [[nodiscard]] const Section& section(std::string_view name) const {
        const auto found = std::ranges::find(sections_, name, &Section::name);
        if (found == sections_.end()) fail("there is no section [{}] yet; check the spelling, or write it above", name);
        return *found;
    }

    void start_track(const Words& words) {
        const auto name = words.empty() ? "" : words[0];
        const auto all = instruments();
        const auto found = std::ranges::find(all, name, &Instrument::name);
        if (found == all.end()) {
            std::string names;
            for (const auto& instrument : all) names += fmt::format(" {}", instrument.name);
            fail("\"{}\" is not an instrument; a colon may only follow one of:{}", name, names);
        }
        if (tracks_.size() == max_tracks) fail("there are over {} instrument lines; join some", max_tracks);
        Track track;
        track.line = line_;
        track.style = {.instrument = static_cast<std::size_t>(found - all.begin()), .pan = found->pan};
        for (const auto word : Words(words.begin() + 1, words.end())) {
            if (word == "left")
                track.style.pan = -0.6F;
            else if (word == "right")
                track.style.pan = 0.6F;
            else if (word == "centre" || word == "center")
                track.style.pan = 0;
            else if (word.ends_with('%'))
                track.style.gain = static_cast<float>(number(word, "the volume", 0, 200)) / 100;
            else
                fail("cannot read \"{}\"; before the colon write a volume such as 60%, left, centre or right", word);
        }
        sections_.back().tracks.insert(tracks_.size());
        tracks_.push_back(track);
    }

    void read_bars(std::string_view text) {
        const auto bars = split(text, '|');
        int count = 0;
        for (const auto bar : bars) {
            const auto steps = words_of(bar);
            if (steps.empty()) continue;
            ++count;
            if (bars.size() > 1 && std::ssize(steps) != bar_steps_)
                fail("bar {} has {} steps; make it {}, with . for a rest", count, steps.size(), bar_steps_);
            for (const auto step : steps) read_step(tracks_.back(), step);
        }
    }

    void read_step(Track& track, std::string_view step) const {
        const auto parts = split(step, ',');
        Tone note = track.style;
        note.start = static_cast<float>(track.steps++);
        note.length = 1 / static_cast<float>(parts.size());
        for (const auto part : parts) {
            if (part == "-") {
                if (track.first_held == track.notes.size()) fail("\"-\" has no note to hold; write . for a rest");
                for (auto i = track.first_held; i < track.notes.size(); ++i) track.notes[i].length += note.length;
            } else {
                track.first_held = track.notes.size();
                if (part != ".") read_chord(track, note, part);
            }
            note.start += note.length;
        }
    }

    void read_chord(Track& track, Tone note, std::string_view chord) const {
        if (chord.ends_with('!') || chord.ends_with('?')) {
            note.gain *= chord.ends_with('!') ? 1.4F : 0.5F;
            chord.remove_suffix(1);
        }
        for (const auto word : split(chord, '+')) {
            const auto arrow = word.find('>');
            note.pitch = pitch(word.substr(0, arrow), note);
            note.end_pitch = arrow == std::string_view::npos ? note.pitch : pitch(word.substr(arrow + 1), note);
            track.notes.push_back(note);
        }
    }

    [[nodiscard]] float pitch(std::string_view word, const Tone& note) const {
        if (word == "x") return instruments()[note.instrument].pitch;
        constexpr std::string_view keys = "c d ef g a b";
        const bool altered = word.size() == 3 && (word[1] == '#' || word[1] == 'b');
        const bool has_letter = (word.size() == 2 || altered) && keys.find(word[0]) != std::string_view::npos;
        if (!has_letter || word.back() < '1' || word.back() > '8')
            fail(
                "\"{}\" is not a note; write a letter and an octave from 1 to 8 (D5, F#4, Bb3), x to hit, . to rest or "
                "- to hold",
                word);
        int key = static_cast<int>(keys.find(word[0]));  // Semitones above C.
        if (altered) key += word[1] == '#' ? 1 : -1;
        const int octave = word.back() - '0';
        return static_cast<float>(12 * (octave + 1) + key);  // MIDI's pitches start at octave -1.
    }

    std::vector<const Section*> playing_order() {
        std::vector<const Section*> order;
        for (const auto& [name, line] : order_) {
            line_ = line;
            order.push_back(&section(name));
        }
        if (!order.empty()) return order;
        // The lines above the first [NAME] are a section of their own only when there is no other.
        const std::size_t first = sections_.size() > 1 ? 1 : 0;
        for (std::size_t i = first; i < sections_.size(); ++i) order.push_back(&sections_[i]);
        return order;
    }

    // Swing stretches the first step of each beat and squeezes the second.
    [[nodiscard]] float beat_of(float step) const {
        const float into_beat = std::fmod(step, float{steps_per_beat});
        const float delay = swing_ * (1 - std::abs(into_beat - 1));  // None on the beat, and most half way through it.
        return tune_.beats + (step + delay) / steps_per_beat;
    }

    void write_out(const Section* section) {
        int steps = 0;
        for (const auto index : section->tracks) steps = std::max(steps, tracks_[index].steps);
        for (const auto index : section->tracks) {
            const auto& track = tracks_[index];
            line_ = track.line;
            if (track.steps == 0) fail("this line has no steps; write some after the colon");
            if (tune_.loops && steps % track.steps != 0)
                fail("this line's {} steps do not repeat evenly in its section's {}; add or remove some", track.steps,
                     steps);
            for (int from = 0; from < steps; from += tune_.loops ? track.steps : steps) write_out(track, from);
        }
        tune_.beats += static_cast<float>(steps) / steps_per_beat;
        if (tune_.seconds() > max_seconds) fail("the tune lasts over 10 minutes; shorten it");
    }

    void write_out(const Track& track, int from) {
        for (auto note : track.notes) {
            const float step = static_cast<float>(from) + note.start;
            note.start = beat_of(step);
            note.length = beat_of(step + note.length) - note.start;
            tune_.notes.push_back(note);
        }
        if (tune_.notes.size() > max_notes) fail("the tune has over {} notes; shorten it", max_notes);
    }

    std::string_view name_;
    int line_ = 1;
    bool in_track_ = false;
    int bar_steps_ = 4 * steps_per_beat;
    float swing_ = 0;
    std::vector<Track> tracks_;
    std::vector<Section> sections_{1};                     // The first holds the lines above any [NAME].
    std::vector<std::pair<std::string_view, int>> order_;  // Each name after "loop", with its line.
    Tune tune_;
};

}  // namespace

Tune parse_tune(std::string_view text, std::string_view name) { return Parser(name).parse(text); }

Tune load_tune(const std::filesystem::path& file) {
    const auto utf8 = file.u8string();
    const std::string name(utf8.begin(), utf8.end());
    std::ifstream stream(file, std::ios::binary);
    if (!stream) throw std::runtime_error(name + ": cannot open the file; check its name and folder");
    std::string text(max_tune_bytes + 1, '\0');
    stream.read(text.data(), std::ssize(text));
    text.resize(static_cast<std::size_t>(stream.gcount()));
    return parse_tune(text, name);
}

}  // namespace ennichi

#include "runner/child/inspector.hpp"

#include "system/vitals.hpp"

#include <algorithm>
#include <set>

namespace ennichi {
namespace {

constexpr std::size_t most_mentions = 5000;
/// In this many frames, each language meets each device, and each device each moment within a tick.
constexpr int varieties = 12;

/// A running fingerprint.
struct Trace {
    std::uint64_t hash = 0;

    void add(std::string_view bytes) { hash = Rng(hash ^ std::hash<std::string_view>()(bytes)).bits(); }
    void add_values(const auto&... values) { (add({reinterpret_cast<const char*>(&values), sizeof values}), ...); }
};

class Inspector {
public:
    Inspector(Run& run, const Inspection& inspection) : run_(run), inspection_(inspection) {
        run.listen([this](const abi::Cue& cue) { hear(cue); });
    }

    Observations watch() {
        bool too_slow = false;
        while (run_.goes_on(inspection_.outro) && !too_slow) {
            const std::optional<BySeat<Input>> input = run_.inputs();
            if (!input) continue;
            if (inspection_.draws_every > 0 && run_.state().tick % inspection_.draws_every == 0) show_frame();
            too_slow = !tick_in_time(*input);
            const abi::RunState& state = run_.state();
            rules_.add_values(state.rng, state.score, state.ticks_left, state.outcome, state.hero, state.seating);
        }
        rules_.add_values(run_.state().stats);
        // A record of a failure in `draw` ends here, and does not say how its frame was asked for.
        for (int shown = 0; inspection_.draws_every > 0 && shown < varieties; ++shown) show_frame();
        picture_ = {};
        if (inspection_.draws_at_end) draw(0);
        return {.trace = rules_.hash,
                .picture = picture_.hash,
                .too_slow = too_slow,
                .mentions = {mentions_.begin(), mentions_.end()}};
    }

private:
    static Inspector& self(void* host) { return *static_cast<Inspector*>(host); }

    /// False once this second of play has spent its budget. It is the processor's time, so a busy machine fails nobody.
    bool tick_in_time(const BySeat<Input>& input) {
        if (inspection_.tick_budget == 0) {
            run_.tick(input);
            return true;
        }
        if (run_.state().tick % ticks_per_second == 0) spent_this_second_ = 0;
        const double began = cpu_seconds();
        run_.tick(input);
        spent_this_second_ += cpu_seconds() - began;
        return spent_this_second_ <= inspection_.tick_budget * ticks_per_second;
    }

    void show_frame() {
        run_.frame();
        draw(frames_shown_++);
    }

    /// `variety` picks the language, the device and so on, so that each is seen in turn.
    void draw(int variety) {
        abi::Surface surface = blank_surface();
        surface.host = this;
        surface.moment = run_.status().completed({.fraction = variety % 4 / 3.0F,
                                                  .has_best = variety % 5 == 1,
                                                  .language = static_cast<Language>(variety % 2),
                                                  .device = static_cast<Device>(variety % 3)});
        surface.fill = [](void* host, const abi::Fill* fill) {
            self(host).picture_.add_values(fill->points[0], fill->colour);
        };
        surface.sprite = [](void* host, const abi::Sprite* sprite) {
            self(host).picture_.add_values(sprite->place, sprite->tint);
            self(host).mention(Mention::Kind::sprite, sprite->name.view());
        };
        surface.frame = [](void* host, const abi::Sprite* sprite, const abi::Cell* cell) {
            self(host).picture_.add_values(sprite->place, sprite->tint, cell->number);
            self(host).mention(Mention::Kind::sprite, sprite->name.view(), *cell);
        };
        surface.font = [](void* host, abi::Bytes name) { self(host).mention(Mention::Kind::font, name.view()); };
        surface.lettering = [](void* host, const abi::Lettering* lettering) {
            self(host).picture_.add(lettering->words.view());
            self(host).mention(Mention::Kind::words, lettering->words.view());
        };
        surface.translate = [](void* host, abi::Bytes words, Language language) -> abi::Bytes {
            if (!Phrase::is_key(words.view())) return Phrase::part_of(words.view(), language);
            self(host).mention(Mention::Kind::words, words.view());
            return std::string_view("Words");
        };
        run_.draw(surface, usual_cast());
    }

    void hear(const abi::Cue& cue) {
        using Kind = abi::Cue::Kind;
        rules_.add_values(cue.kind, cue.at, cue.amount);
        if (cue.kind == Kind::sound || cue.kind == Kind::music) mention(Mention::Kind::sound, cue.words.view());
        if (cue.kind == Kind::text) mention(Mention::Kind::words, cue.words.view());
    }

    void mention(Mention::Kind kind, std::string_view text, std::optional<abi::Cell> frame = {}) {
        // Such words need no table and no rare glyph, and a score would fill the list with them.
        const auto is_ascii = [](char byte) { return byte >= ' ' && byte <= '~'; };
        if (kind == Mention::Kind::words && !Phrase::is_key(text) && std::ranges::all_of(text, is_ascii)) return;
        if (mentions_.size() < most_mentions)
            mentions_.insert({kind, std::string(text.substr(0, Cue::longest_words)), frame});
    }

    Run& run_;
    const Inspection& inspection_;
    Trace rules_, picture_;
    std::set<Mention> mentions_;
    int frames_shown_ = 0;
    double spent_this_second_ = 0;
};

}  // namespace

Observations inspect(Run& run, const Inspection& inspection) { return Inspector(run, inspection).watch(); }

}  // namespace ennichi

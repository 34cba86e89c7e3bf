#include "runner/child/recorder.hpp"

namespace ennichi {
namespace {

using Kind = Question::Kind;

/// Time spent on questions is not the game's, so a loop that asked them without end would never count as a hang.
constexpr int most_questions_in_a_frame = 500;
constexpr std::size_t most_answers_kept = 4000;

Recorder& self(void* host) { return *static_cast<Recorder*>(host); }

}  // namespace

void Recorder::draw(Run& run, const Draw& request) {
    // Only between frames, since a game holds on to a translation while it draws.
    if (answers_.size() > most_answers_kept) answers_.clear();
    questions_left_ = most_questions_in_a_frame;
    request_ = &request;
    list_.clear();
    font_.clear();

    abi::Surface surface = surface_for(request);
    surface.moment = run.status().completed(request.moment);
    const double began = cpu_seconds();
    run.draw(surface, request.cast);
    std::get<Drawing>(reply_).seconds = cpu_seconds() - began;
    host_.send(reply_);
}

abi::Surface Recorder::surface_for(const Draw& request) {
    return {.host = this,
            .moment = request.moment,
            .pixels_per_unit = request.pixels_per_unit,
            .clip = [](void* host, Rect box) { self(host).list_.clip(box); },
            .fill = [](void* host, const abi::Fill* call) { self(host).list_.fill(*call); },
            .sprite = [](void* host, const abi::Sprite* call) { self(host).list_.sprite(*call); },
            .lettering = [](void* host, const abi::Lettering* call) { self(host).list_.lettering(*call); },
            .cues = [](void* host) { self(host).list_.cues(); },
            .sprite_size = [](void* host, abi::Bytes name) { return self(host).ask(Kind::sprite_size, name).size; },
            .width = [](void* host, abi::Bytes words) { return self(host).ask(Kind::width, words).width; },
            .translate = [](void* host, abi::Bytes words, Language language) -> abi::Bytes {
                if (!Phrase::is_key(words.view())) return Phrase::part_of(words.view(), language);
                return std::string_view(self(host).ask(Kind::translation, words, 0, language).words);
            },
            .key_name = [](void* host, Button button) -> abi::Bytes {
                return std::string_view(self(host).request_->key_names.at(static_cast<int>(button)));
            },
            .fitting = [](void* host, abi::Bytes words, float width) -> std::size_t {
                constexpr std::size_t more_than_a_line = 1000;
                return self(host).ask(Kind::fitting, words.view().substr(0, more_than_a_line), width).bytes;
            },
            .frame = [](void* host, const abi::Sprite* call,
                        const abi::Cell* cell) { self(host).list_.frame(*call, *cell); },
            .font =
                [](void* host, abi::Bytes name) {
                    self(host).font_ = name.view().substr(0, Cue::longest_words);
                    self(host).list_.font(name);
                },
            .camera = [](void* host, const Transform* to_screen) { self(host).list_.camera(*to_screen); }};
}

const Answer& Recorder::ask(Kind kind, abi::Bytes words, float width, Language language) {
    words = words.view().substr(0, DrawList::longest_words);
    key_.clear();
    WireWriter write_key(key_);
    write_key(UpTo{kind, Kind::translation}, width, UpTo{language, Language::japanese}, words, font_);
    if (const auto known = answers_.find(key_); known != answers_.end()) return known->second;

    if (questions_left_ == 0) {
        // A later frame gets the true answer.
        guess_ = {.size = {64, 64}, .width = words.size * 0.5F, .bytes = static_cast<std::uint32_t>(words.size)};
        return guess_;
    }
    --questions_left_;
    host_.send(Question{kind, std::string(words.view()), width, language, font_});
    Request answer = host_.receive();
    if (!std::holds_alternative<Answer>(answer)) exit_at_once(EXIT_SUCCESS);  // The host has ended the run.
    return answers_[key_] = std::move(std::get<Answer>(answer));
}

}  // namespace ennichi

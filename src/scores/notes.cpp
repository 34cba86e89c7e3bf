#include "scores/notes.hpp"

#include "scores/score.hpp"

#include <algorithm>

namespace ennichi {

namespace {

/// 0 for a kind that holds no number.
int highest_number(Note::Kind kind) {
    switch (kind) {
    case Note::Kind::rating: return Note::top_rating;
    case Note::Kind::visit: return most_players;
    case Note::Kind::ticket: return 999999;
    default: return 0;
    }
}

}  // namespace

std::size_t Note::longest_text(Kind kind) {
    switch (kind) {
    case Kind::name:
    case Kind::day: return 32;
    case Kind::club_name: return 120;
    case Kind::club_message: return 240;
    case Kind::club_logo: return megabyte / 2;
    default: return 0;
    }
}

std::string write_note(const Note& note) {
    Json json = Json::object({{"format", Note::format}, {"id", note.id}, {"record", note.subject}});
    json.set("kind", Note::kind_names[static_cast<int>(note.kind)]);
    if (Note::longest_text(note.kind) > 0)
        json.set("value", note.text);
    else if (highest_number(note.kind) > 0)
        json.set("value", note.value);
    else
        json.set("value", note.value != 0);
    Json earlier = Json::array();
    for (const std::string& id : note.supersedes) earlier.push(id);
    return json.set("supersedes", earlier).page();
}

Note parse_note(std::string_view text, const std::string& file) {
    Document document(text, file);
    const Field json = document.root();
    if (json["format"].whole(1) > Note::format)
        json["format"].fault("is newer than this program knows; update Ennichi");
    document.finish();

    Note note{json["record"].text(), json["kind"].choice<Note::Kind>(Note::kind_names)};
    note.id = json["id"].text();
    for (const Field& id : json["supersedes"].items()) note.supersedes.push_back(id.text());
    const Field value = json["value"];
    const std::size_t longest = Note::longest_text(note.kind);
    if (longest > 0)
        note.text = value.text();
    else if (highest_number(note.kind) > 0)
        note.value = value.whole(1, highest_number(note.kind));
    else
        note.value = value.flag() ? 1 : 0;
    if (note.text.size() > longest || std::ranges::any_of(note.text, [](unsigned char letter) { return letter < ' '; }))
        value.fault(fmt::format("must be one line of at most {} bytes", longest));
    document.finish();
    return note;
}

Note read_note(const fs::path& file) { return parse_note(read_file(file, megabyte), utf8(file)); }

bool Notes::enter(Note note) {
    std::pair key(note.kind, note.subject);
    const auto [first, last] = notes_.equal_range(key);
    if (std::any_of(first, last, [&](const auto& known) { return known.second.id == note.id; })) return false;
    notes_.emplace(std::move(key), std::move(note));
    return true;
}

Note Notes::compose(Note note) const {
    note.id = fmt::format("{:014x}", fresh_seed());
    // All of them and not just the last, since another machine may get this one before those between.
    for (auto [known, last] = notes_.equal_range({note.kind, note.subject}); known != last; ++known)
        note.supersedes.push_back(known->second.id);
    return note;
}

const Note* Notes::standing(std::string_view subject, Note::Kind kind) const {
    const auto [first, last] = notes_.equal_range({kind, std::string(subject)});
    const Note* best = nullptr;
    for (auto entry = first; entry != last; ++entry) {
        const Note& note = entry->second;
        const auto replaces = [&](const auto& other) { return std::ranges::count(other.second.supersedes, note.id); };
        if (std::any_of(first, last, replaces)) continue;
        if (best == nullptr || std::tie(note.value, note.id) > std::tie(best->value, best->id)) best = &note;
    }
    return best;
}

std::string Notes::text(std::string_view subject, Note::Kind kind) const {
    const Note* note = standing(subject, kind);
    return note != nullptr ? note->text : "";
}

int Notes::value(std::string_view subject, Note::Kind kind) const {
    const Note* note = standing(subject, kind);
    return note != nullptr ? note->value : 0;
}

std::optional<int> Notes::rating(const std::string& record) const {
    const Note* note = standing(record, Note::Kind::rating);
    return note != nullptr ? std::optional(note->value) : std::nullopt;
}

std::vector<const Note*> Notes::all(Note::Kind kind, const std::string& since) const {
    std::vector<const Note*> found;
    for (auto entry = notes_.upper_bound({kind, since}); entry != notes_.end(); ++entry) {
        const Note& note = entry->second;
        if (note.kind != kind || !note.subject.starts_with(date_of(since))) break;
        found.push_back(&note);
    }
    return found;
}

int Notes::visitors(const std::string& since) const {
    int people = 0;
    for (const Note* visit : all(Note::Kind::visit, since)) people += visit->value;
    return people;
}

std::vector<std::string> Notes::blocked_words() const {
    std::vector<std::string> words;
    for (const Note* note : all(Note::Kind::blocked))
        if (note->value != 0 && note == standing(note->subject, note->kind)) words.push_back(note->subject);
    return words;
}

bool is_stored_json(const fs::path& file) {
    const std::string name = lower_case(utf8(file.filename()));
    return name.ends_with(".json") && !name.starts_with('.') && !name.starts_with('~');
}

std::vector<std::string> read_notes(const fs::path& data_folder, Notes& notes) {
    std::vector<std::string> faults;
    for (const fs::path& file : entries_of(notes_folder(data_folder))) {
        try {
            if (is_stored_json(file)) notes.enter(read_note(file));
        } catch (const Error& error) {
            faults.emplace_back(error.what());
        }
    }
    return faults;
}

}  // namespace ennichi

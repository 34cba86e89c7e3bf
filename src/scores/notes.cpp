#include "scores/notes.hpp"

#include "catalogue/run_spec.hpp"

#include <algorithm>

namespace ennichi {

std::string write_note(const Note& note) {
    Json json = Json::object({{"format", Note::format}, {"id", note.id}, {"record", note.record}});
    json.set("kind", Note::kind_names[static_cast<int>(note.kind)]);
    if (note.kind == Note::Kind::name)
        json.set("value", note.name);
    else if (note.kind == Note::Kind::rating)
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
    if (note.kind == Note::Kind::name)
        note.name = value.text();
    else if (note.kind == Note::Kind::rating)
        note.value = value.whole(1, Note::top_rating);
    else
        note.value = value.flag() ? 1 : 0;
    if (note.name.size() > Note::longest_name ||
        std::ranges::any_of(note.name, [](unsigned char letter) { return letter < ' '; }))
        value.fault(fmt::format("must be one line of at most {} bytes", Note::longest_name));
    document.finish();
    return note;
}

Note read_note(const fs::path& file) { return parse_note(read_file(file, megabyte), utf8(file)); }

bool Notes::enter(Note note) {
    std::pair key(note.record, note.kind);
    const auto [first, last] = notes_.equal_range(key);
    if (std::any_of(first, last, [&](const auto& known) { return known.second.id == note.id; })) return false;
    notes_.emplace(std::move(key), std::move(note));
    return true;
}

Note Notes::compose(Note note) const {
    note.id = fmt::format("{:014x}", fresh_seed());
    // All of them and not just the last, since another machine may get this one before those between.
    for (auto [known, last] = notes_.equal_range({note.record, note.kind}); known != last; ++known)
        note.supersedes.push_back(known->second.id);
    return note;
}

const Note* Notes::standing(const std::string& record, Note::Kind kind) const {
    const auto [first, last] = notes_.equal_range({record, kind});
    const Note* best = nullptr;
    for (auto entry = first; entry != last; ++entry) {
        const Note& note = entry->second;
        const auto replaces = [&](const auto& other) { return std::ranges::count(other.second.supersedes, note.id); };
        if (std::any_of(first, last, replaces)) continue;
        if (best == nullptr || std::tie(note.value, note.id) > std::tie(best->value, best->id)) best = &note;
    }
    return best;
}

std::string Notes::name(const std::string& record) const {
    const Note* note = standing(record, Note::Kind::name);
    return note != nullptr ? note->name : "";
}

std::optional<int> Notes::rating(const std::string& record) const {
    const Note* note = standing(record, Note::Kind::rating);
    return note != nullptr ? std::optional(note->value) : std::nullopt;
}

bool Notes::hidden(const std::string& record) const {
    const Note* note = standing(record, Note::Kind::hidden);
    return note != nullptr && note->value != 0;
}

bool Notes::name_hidden(const std::string& record) const {
    const Note* note = standing(record, Note::Kind::name_hidden);
    return note != nullptr && note->value != 0;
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

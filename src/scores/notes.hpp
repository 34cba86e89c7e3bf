// What is said of a record after it was made (a name, a rating, that it is hidden), and what a booth has to tell the
// others. Each is a file in records/notes/, written once, that cites its subject and the notes that it replaces. Clocks
// decide nothing, so any machines that hold the same files agree, in whatever order those came.
#pragma once

#include "system/files.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <optional>

namespace ennichi {

struct Note {
    /// docs/records.md has the subject and the value of each.
    enum class Kind : std::uint8_t {
        name,
        rating,
        hidden,
        name_hidden,
        day,
        closing,
        visit,
        ticket,
        blocked,
        club_name,
        club_message,
        club_logo
    };
    static constexpr std::array<std::string_view, 12> kind_names{"name",    "rating",    "hidden",       "name_hidden",
                                                                 "day",     "closing",   "visit",        "ticket",
                                                                 "blocked", "club_name", "club_message", "club_logo"};
    static constexpr std::string_view the_club = "club";
    static constexpr int format = 1, top_rating = 5;

    std::string subject{};  ///< A `Record::identity()`, a date, a time, a word or `the_club`.
    Kind kind{};
    std::string text{};
    int value = 0;  ///< A number, or 1 for true.

    std::string id{};  ///< The same in every copy, whatever its file is called.
    std::vector<std::string> supersedes{};

    /// In bytes; 0 for a kind that holds no text.
    static std::size_t longest_text(Kind kind);
    [[nodiscard]] std::string file_name() const { return id + ".json"; }
};

std::string write_note(const Note& note);
/// Throws an Error that names `file` and the fault.
Note parse_note(std::string_view text, const std::string& file);
Note read_note(const fs::path& file);

class Notes {
public:
    /// False if it was here already.
    bool enter(Note note);
    /// Gives a new note its id, and has it supersede all of its kind on its subject.
    [[nodiscard]] Note compose(Note note) const;

    /// The note that no other supersedes; null if there is none. Of several, the greatest value wins (so hidden beats
    /// shown), and then the greatest id.
    [[nodiscard]] const Note* standing(std::string_view subject, Note::Kind kind) const;
    /// These two are empty and 0 if there is no such note.
    [[nodiscard]] std::string text(std::string_view subject, Note::Kind kind) const;
    [[nodiscard]] int value(std::string_view subject, Note::Kind kind) const;

    /// It is given even if it is hidden.
    [[nodiscard]] std::string name(const std::string& record) const { return text(record, Note::Kind::name); }
    [[nodiscard]] std::optional<int> rating(const std::string& record) const;
    [[nodiscard]] bool hidden(const std::string& record) const { return value(record, Note::Kind::hidden) != 0; }
    [[nodiscard]] bool name_hidden(const std::string& record) const {
        return value(record, Note::Kind::name_hidden) != 0;
    }

    /// Every note of a kind, superseded or not, in order of subject. With `since`, only those later on its date.
    [[nodiscard]] std::vector<const Note*> all(Note::Kind kind, const std::string& since = "") const;
    [[nodiscard]] int visitors(const std::string& since) const;
    [[nodiscard]] std::vector<std::string> blocked_words() const;

private:
    std::multimap<std::pair<Note::Kind, std::string>, Note> notes_;
};

inline fs::path notes_folder(const fs::path& data_folder) { return data_folder / "records" / "notes"; }
/// Whether a file in records/ is ours. A name that starts with a dot or a tilde is a draft, or a copy under way.
bool is_stored_json(const fs::path& file);
/// Reads all the notes of a data folder into `notes`, and gives the reason for each file that it left out.
std::vector<std::string> read_notes(const fs::path& data_folder, Notes& notes);

}  // namespace ennichi

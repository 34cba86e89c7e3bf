// What is said of a record after it was made: a name, a rating, that it is hidden. Each is a file in records/notes/,
// written once, that cites the record and the notes that it replaces. Clocks decide nothing, so any machines that hold
// the same files agree, in whatever order those came.
#pragma once

#include "system/files.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <optional>

namespace ennichi {

struct Note {
    enum class Kind : std::uint8_t { name, rating, hidden, name_hidden };
    static constexpr std::array<std::string_view, 4> kind_names{"name", "rating", "hidden", "name_hidden"};
    static constexpr int format = 1, top_rating = 5;
    static constexpr std::size_t longest_name = 32;  ///< In bytes.

    std::string record;  ///< Its `Record::identity()`.
    Kind kind{};
    std::string name{};
    int value = 0;  ///< A rating from 1, or 1 for hidden and 0 for shown again.

    std::string id{};  ///< The same in every copy, whatever its file is called.
    std::vector<std::string> supersedes{};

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
    /// Gives a new note its id, and has it supersede all of its kind on its record.
    [[nodiscard]] Note compose(Note note) const;

    /// Empty if there is none. It is given even if it is hidden.
    [[nodiscard]] std::string name(const std::string& record) const;
    [[nodiscard]] std::optional<int> rating(const std::string& record) const;
    [[nodiscard]] bool hidden(const std::string& record) const;
    [[nodiscard]] bool name_hidden(const std::string& record) const;

private:
    /// The note that no other supersedes. If there are several, the greatest value wins (so hidden beats shown), and
    /// then the greatest id.
    [[nodiscard]] const Note* standing(const std::string& record, Note::Kind kind) const;

    std::multimap<std::pair<std::string, Note::Kind>, Note> notes_;
};

inline fs::path notes_folder(const fs::path& data_folder) { return data_folder / "records" / "notes"; }
/// Whether a file in records/ is ours. A name that starts with a dot or a tilde is a draft, or a copy under way.
bool is_stored_json(const fs::path& file);
/// Reads all the notes of a data folder into `notes`, and gives the reason for each file that it left out.
std::vector<std::string> read_notes(const fs::path& data_folder, Notes& notes);

}  // namespace ennichi

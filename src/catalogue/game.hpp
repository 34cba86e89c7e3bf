// A game as its folder describes it. docs/sdk.md lists the keys of game.json.
#pragma once

#include "records/record.hpp"
#include "system/json.hpp"

#include <ennichi/kit.hpp>

#include <map>
#include <vector>

namespace ennichi {

/// By key, without its "@".
using Texts = std::map<std::string, Phrase, std::less<>>;

inline constexpr std::array<std::string_view, 8> control_names{"direction", "horizontal", "vertical", "pointer",
                                                               "a",         "b",          "x",        "y"};

/// The control that pictures one of the buttons A, B, X and Y.
constexpr Control control_of(Button button) {
    return static_cast<Control>(static_cast<int>(Control::a) + static_cast<int>(button) - static_cast<int>(Button::a));
}

struct Controls {
    struct Entry {
        Control control;
        Phrase label{};
        std::optional<Rect> area{};  ///< Where the game draws this button itself, for the pointer to press.
    };
    std::vector<Entry> entries;  ///< The main one first.

    [[nodiscard]] bool has(Control control) const;
    /// What to picture: where a game takes a direction or a pointer, only the one that the device has.
    [[nodiscard]] std::vector<Entry> on(Device device) const;
    [[nodiscard]] bool is_pointer_only() const { return has(Control::pointer) && !has_direction(); }
    [[nodiscard]] bool has_direction() const {
        return has(Control::direction) || has(Control::horizontal) || has(Control::vertical);
    }
};

/// What a game tests. One about holding still may be won by the `idle` bot, and one about mashing by `masher`.
enum class About : std::uint8_t { skill, holding_still, mashing };

using Courses = std::vector<std::shared_ptr<const Course>>;

struct Game {
    static constexpr std::size_t largest_course_file = 16 * megabyte;

    fs::path folder;
    fs::path retired_folder;  ///< Where this build is kept once an import replaces or removes it.
    bool added = false;       ///< It is not one of the anthology's own.
    std::string id, author;
    Phrase title, blurb;
    std::vector<Phrase> credits;  ///< For the art and sound that it uses, a line each.
    int version = 1;
    std::string source;  ///< The fingerprint of its code, which the build leaves beside the module.
    Colour colour = palette::vermilion;
    About about = About::skill;
    bool takes_own_courses = false;  ///< Its list of courses invites players to bring their own.
    Controls controls;
    Texts texts;
    Course defaults;  ///< What a player's own courses start from.
    Courses courses;  ///< The default one first.

    /// Null if there is none with this id.
    [[nodiscard]] std::shared_ptr<const Course> find_course(std::string_view course_id) const;
    /// Throws an Error that lists the courses if there is none with this id.
    [[nodiscard]] std::shared_ptr<const Course> course(std::string_view course_id) const;
    [[nodiscard]] Courses courses_of(CourseKind kind) const;
    /// Its `folder`, or its `retired_folder` once an import has moved it there. It asks the disk.
    [[nodiscard]] const fs::path& folder_now() const;
    /// Its own subfolder of `retired`. Builds that differ in version, code or courses get different ones.
    [[nodiscard]] fs::path place_among(const fs::path& retired) const;
    /// A player's own course, as a record carries it.
    [[nodiscard]] std::shared_ptr<const Course> adopt(std::string course_id, Record::CarriedCourse carried) const;
};

using GameRef = std::shared_ptr<const Game>;

/// Reads game.json and the course files that it names. Throws FileFaults with everything that is wrong.
Game read_game(const fs::path& folder);
/// The fingerprint of the code that is built in `folder` now; empty if it has none.
std::string source_in(const fs::path& folder);
/// Reads a file of `"key": {"en": ..., "ja": ...}`.
Texts read_texts(const fs::path& file);

}  // namespace ennichi

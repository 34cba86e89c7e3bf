// What a player has chosen, and the settings.json that keeps it.
#pragma once

#include "input/event.hpp"
#include "system/files.hpp"

#include <map>
#include <optional>

namespace ennichi {

/// What an operator has chosen: docs/settings.md.
struct BoothSettings {
    static constexpr int most_minutes = 60, most_stamps = 6;
    /// Stands for a PIN that a damaged file may have held. Nothing that can be typed matches it.
    static constexpr std::string_view lost_pin = "lost";

    std::string pin;
    int minutes = 5;                        ///< Of each visitor's turn; 0 is no limit.
    int longest_course = 120;               ///< In seconds.
    int levels = 1;                         ///< How many are offered.
    std::map<std::string, bool> offer;      ///< By "game", "game/course" or a mode's name. It overrules the rest.
    std::string stick;                      ///< The folder to merge with, in place of a removable drive.
    std::string day_started;                ///< A note of the day overrules it.
    std::string share;                      ///< A folder to keep merging with.
    int prize_stamps = 0, prize_medal = 0;  ///< Reaching either wins a ticket; 0 is no prize.
    int wall_display = 0;                   ///< The monitor on which the booth shows the wall; 0 is none.

    static bool can_be_pin(std::string_view text) {
        return text.size() <= 8 && text.find_first_not_of("0123456789") == text.npos;
    }
    bool operator==(const BoothSettings&) const = default;
};

struct Settings {
    static constexpr int loudest = 10, most_displays = 16;

    std::optional<Language> language;  ///< The system's, until one is chosen.
    int music = 7, effects = 8;
    bool fullscreen = false, reduced_motion = false;
    Bindings keys = default_bindings;
    int display = 1;
    BoothSettings booth;

    bool operator==(const Settings&) const = default;
};

/// The stalls that are not games.
enum class Mode : std::uint8_t { rush, showcase, practice, party };
inline constexpr std::array<std::string_view, 4> mode_names{"rush", "showcase", "practice", "party"};

class Catalogue;
/// The keys of `offer` that are no mode, game or course.
std::vector<std::string> unknown_offers(const BoothSettings& booth, const Catalogue& catalogue);

class SettingsFile {
public:
    /// Never throws. What is wrong in the file keeps its default, and is named in `fault`. A PIN has no default: one
    /// that cannot be told is lost.
    explicit SettingsFile(fs::path file);

    Settings values;
    [[nodiscard]] const fs::path& path() const { return file_; }
    [[nodiscard]] const std::optional<std::string>& fault() const { return fault_; }
    /// Writes those of `values` that have changed, or throws an Error. The rest stay as the file has them now, since
    /// another copy of Ennichi may have changed them. A damaged file is first copied beside itself.
    void save();
    /// The same, even if nothing has changed.
    void rewrite();
    /// Has the next save write the PIN, whatever the file now holds.
    void set_pin(const std::string& pin) {
        values.booth.pin = pin;
        saved_.booth.pin = "unsaved";
    }

private:
    fs::path file_;
    Settings saved_;
    std::optional<std::string> fault_;
};

}  // namespace ennichi

// What a player has chosen, and the settings.json that keeps it.
#pragma once

#include "input/event.hpp"
#include "system/files.hpp"

#include <map>
#include <optional>

namespace ennichi {

/// What an operator has chosen: docs/settings.md.
struct BoothSettings {
    static constexpr int most_minutes = 60;

    std::string pin;
    int minutes = 5;                    ///< Of each visitor's turn; 0 is no limit.
    int longest_course = 120;           ///< In seconds.
    int levels = 1;                     ///< How many are offered.
    std::map<std::string, bool> offer;  ///< By "game", "game/course" or a mode's name. It overrules the rest.
    std::string stick;                  ///< The folder to merge with, in place of a removable drive.
    std::string day_started;

    bool operator==(const BoothSettings&) const = default;
};

struct Settings {
    static constexpr int loudest = 10;

    std::optional<Language> language;  ///< The system's, until one is chosen.
    int music = 7, effects = 8;
    bool fullscreen = false, reduced_motion = false;
    Bindings keys = default_bindings;
    BoothSettings booth;

    bool operator==(const Settings&) const = default;
};

/// The stalls that are not games.
enum class Mode : std::uint8_t { rush, showcase, practice, party };
inline constexpr std::array<std::string_view, 4> mode_names{"rush", "showcase", "practice", "party"};

class Catalogue;
/// Names each key of `offer` that is no mode, game or course. Nothing if all are.
std::optional<std::string> unknown_offers(const BoothSettings& booth, const Catalogue& catalogue);

class SettingsFile {
public:
    /// Never throws. What is wrong in the file keeps its default, and is named in `fault`.
    explicit SettingsFile(fs::path file);

    Settings values;
    [[nodiscard]] const std::optional<std::string>& fault() const { return fault_; }
    /// Writes those of `values` that have changed, or throws an Error. The rest stay as the file has them now, since
    /// another copy of Ennichi may have changed them. A damaged file is first copied beside itself.
    void save();

private:
    fs::path file_;
    Settings saved_;
    std::optional<std::string> fault_;
};

}  // namespace ennichi
